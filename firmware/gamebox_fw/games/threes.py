"""Threes' screen."""

from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.parts.tray import Tray
from shared_rules.games.threes import points_of
from shared_rules.text import spaced

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item
    from shared_rules.games.threes import Threes


class ThreesScreen(GameScreen):
    game: "Threes"

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self._tray = Tray(self.referee)

    def turn_scene(self) -> "list[Item]":
        return self._tray.scene(f"{points_of(self.game.faces_at(self.game.held_places()))} kept", "3s count 0")

    def turn_labels(self) -> tuple[str, str]:
        return f"roll {self._dice_next()}" if self._dice_next() else "keep", "keep all"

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

    def _dice_next(self) -> int:
        return self.game.dice_due() - len(self.game.picked())


SCREEN = ThreesScreen
