"""Farkle's screen: the best keep is picked already, with its worth and the risk of rolling on."""

from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.parts.tray import Tray
from shared_rules.games.farkle import FARKLE_PERCENT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item
    from shared_rules.games.farkle import Farkle


class FarkleScreen(GameScreen):
    game: "Farkle"

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self._tray = Tray(self.referee)

    def turn_scene(self) -> "list[Item]":
        game, worth = self.game, self._worth()
        if game.picked() and not worth:
            return self._tray.scene("each die must score")
        total = f"+{worth} = {game.total + worth}" if worth and game.total else str(game.total + worth)
        return self._tray.scene(total, f"risk {FARKLE_PERCENT[self._dice_next()]}%" if self.hints() else "")

    def turn_labels(self) -> tuple[str, str]:
        may_bank = not self.game.short_of_opening(self.game.total + self._worth())
        return f"roll {self._dice_next()}", "bank" if may_bank else ""

    def _worth(self) -> int:
        return self.game.worth(self.game.faces_at(self.game.picked()))

    def _dice_next(self) -> int:
        return self.game.dice_due() - len(self.game.picked()) or self.game.dice_count


SCREEN = FarkleScreen
