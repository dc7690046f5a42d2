"""Threes' screen."""

from gamebox_fw.parts import cards
from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.parts.holding_tray import HoldingTray
from shared_rules.games.dice.threes import points_of
from shared_rules.text import spaced

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item
    from shared_rules.games.dice.threes import Threes


class ThreesScreen(GameScreen):
    game: "Threes"

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self._tray = HoldingTray(self.referee, self._header)

    def turn_scene(self) -> "list[Item]":
        return self._tray.scene("3s count 0")

    def turn_labels(self) -> tuple[str, str]:
        return "roll" if self._dice_next() else "keep", "keep all"

    def on_roll(self) -> None:
        if self._dice_next():
            super().on_roll()
        else:
            self.on_bank()

    def on_bank(self) -> None:
        if self.handing_over():
            super().on_bank()
        else:
            self.referee.submit("keep " + spaced(self.game.faces_at(self.game.loose())))

    def _header(self) -> "list[Item]":
        game = self.game
        if not game.mid_turn:
            return cards.turn_header(game)
        points = points_of(game.faces_at(game.held_places()))
        return cards.wide_header(game.player, f"{game.scores[game.seat] or ''}+{points}")

    def _dice_next(self) -> int:
        return self.game.dice_due() - len(self.game.picked())


SCREEN = ThreesScreen
