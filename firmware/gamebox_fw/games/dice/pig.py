"""Pig's screen: the dice, the pot and the race. The pitch and the ring climb with the pot."""

from gamebox_fw import lights, sound
from gamebox_fw.parts import cards
from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.parts.race import race
from gamebox_fw.parts.tray import Tray
from gamebox_fw.ui.dice import slots_in_a_row
from gamebox_fw.ui.font import DIGITS, LARGE, RIGHT_ARROW, SMALL
from gamebox_fw.ui.items import text
from shared_rules.games.dice.pig import USUAL_POT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item
    from shared_rules.games.dice.pig import Pig

_HEARTBEAT = ((0, 90), (1047, 45), (0, 70), (1047, 45))
_NEW_LEADER = ((0, 70), (2637, 70), (0, 30), (2637, 70), (3520, 220))


class PigScreen(GameScreen):
    game: "Pig"

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self._tray = Tray(self.referee, self._backdrop, lambda count: slots_in_a_row(count, 28, 0, 16, 62))
        self._initials: list[str] = []

    def scene(self) -> "list[Item]":
        game = self.game
        if not self.handing_over() or len(game.news) > 1 or game.best_rival() >= game.goal():
            return super().scene()
        leader, who_is_next = game.new_leader(), f"{RIGHT_ARROW} {game.player}"
        if leader is None:
            return cards.end_of_turn(self.box, game, self.title, who_is_next, self._race())
        return [
            text(game.news[0][1], 0, 0),
            text(game.players[leader] + " leads!", 0, 10, height=17, fonts=(LARGE, SMALL), inverted=True),
            text(who_is_next, 0, 28, height=16, fonts=(LARGE, SMALL)),
            self._race(),
        ]

    def turn_scene(self) -> "list[Item]":
        game = self.game
        note = "double!" if game.must_roll else f"{game.short_of_winning()} to win!" if self._could_win() else ""
        return self._backdrop() + self._tray.dice() + ([text(note, 66, 35, 62)] if note else [])

    def turn_labels(self) -> tuple[str, str]:
        if self.game.must_roll:
            return "roll again", ""
        return "roll", "win!" if self.game.short_of_winning() == 0 else "bank"

    def lights(self, count: int) -> "lights.Pattern":
        if self.handing_over():
            return super().lights(count)
        return lights.climbing(count, self.referee.colour(), self.game.total, USUAL_POT)

    def tune(self) -> "sound.Melody | None":
        game = self.game
        if game.mid_turn and not game.news:
            return sound.climbing(game.total, USUAL_POT) + (_HEARTBEAT if self._could_win() else ())
        return None if game.new_leader() is None else sound.GAINS[game.weight()] + _NEW_LEADER

    def _could_win(self) -> bool:
        """With the next roll."""
        return 0 < (self.game.short_of_winning() or 0) <= 6 * self.game.dice_due()

    def _race(self) -> "Item":
        game = self.game
        if len(self._initials) != len(game.players):
            self._initials = cards.initials_of(self.box, game.players)
        return race(game, self._initials, game.total)

    def _backdrop(self) -> "list[Item]":
        game = self.game
        pot = text(f"+{game.total}", 64, 15, 64, 20, (DIGITS, LARGE))
        return cards.wide_header(game.player, f"{game.scores[game.seat]}/{game.goal()}") + [pot, self._race()]


SCREEN = PigScreen
