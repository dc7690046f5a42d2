"""Pig's screen: the dice, the turn's total, the target, and the best of the others."""

from gamebox_fw.parts import cards
from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.parts.tray import Tray
from gamebox_fw.ui.dice import slots_in_a_row
from gamebox_fw.ui.font import DIGITS, LARGE
from gamebox_fw.ui.items import bar, row, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item
    from shared_rules.games.dice.pig import Pig


class PigScreen(GameScreen):
    game: "Pig"

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self._tray = Tray(self.referee, self._backdrop, lambda count: slots_in_a_row(count, 28, 0, 16, 62))

    def turn_scene(self) -> "list[Item]":
        game = self.game
        note = "double!" if game.must_roll else f"{game.risk_percent()}% bust" if self.hints() else ""
        return self._backdrop(note) + self._tray.dice()

    def turn_labels(self) -> tuple[str, str]:
        if self.game.must_roll:
            return "roll again", ""
        return "roll", "win!" if self.game.bank_wins() else "bank"

    def _backdrop(self, note: str = "") -> "list[Item]":
        game = self.game
        score, target, rival = game.scores[game.seat], game.number("target"), game.best_rival()
        return cards.wide_header(game.player, f"{score}/{target}") + [
            text(f"+{game.total}", 64, 16, 64, 22, (DIGITS, LARGE)),
            bar(64, 38, 64, 2, score + game.total, target),
            row(note, f"{'to beat' if rival >= target else 'best rival'} {rival}" if rival else "", 44),
        ]


SCREEN = PigScreen
