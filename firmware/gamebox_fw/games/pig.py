"""Pig's screen: the dice, the turn's total, and the score to beat."""

from gamebox_fw.parts import cards
from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.parts.tray import Tray
from gamebox_fw.ui.dice import slots_in_a_row
from gamebox_fw.ui.font import DIGITS, LARGE
from gamebox_fw.ui.items import bar, text
from gamebox_fw.ui.surface import WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item
    from shared_rules.games.pig import Pig


class PigScreen(GameScreen):
    game: "Pig"

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self._tray = Tray(self.referee, self._backdrop, lambda count: slots_in_a_row(count, 32, 0, 16, 66))

    def turn_scene(self) -> "list[Item]":
        return self._backdrop("double!" if self.game.must_roll else "") + self._tray.dice()

    def turn_labels(self) -> tuple[str, str]:
        game = self.game
        if game.must_roll:
            return "roll", ""
        wins = game.scores[game.seat] + game.total >= game.number("target")
        return f"risk {game.risk_percent()}%" if self.hints() else "roll", "win!" if wins else "bank"

    def _backdrop(self, note: str = "") -> "list[Item]":
        game = self.game
        rivals = [game.scores[seat] for seat in game.seats_in() if seat != game.seat]
        note = note or (f"to beat {max(rivals)}" if any(rivals) else f"goal {game.options['target']}")
        return cards.turn_header(game) + [
            text(f"+{game.total}", 67, 16, 61, 22, (DIGITS, LARGE)),
            text(note, 67, 38, 61),
            bar(0, 49, WIDTH, 3, game.scores[game.seat] + game.total, game.number("target")),
        ]


SCREEN = PigScreen
