from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.parts.tray import Tray

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.ui.dice import Slot
    from gamebox_fw.ui.items import Item


class DiceScreen(GameScreen):
    """A `GameScreen` with a `Tray`."""

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self.match = self.referee.match
        self._tray = Tray(self.referee, self.backdrop, lambda _: self.slots())

    def slots(self) -> "list[Slot]":
        raise NotImplementedError

    def backdrop(self) -> "list[Item]":
        raise NotImplementedError

    def can_bank(self) -> bool:
        return "bank" in self.game.legal_moves()

    def play(self, move: str) -> None:
        self.referee.submit(move)

    def turn_scene(self) -> "list[Item]":
        return self.backdrop() + self._tray.dice()

    def turn_labels(self) -> tuple[str, str]:
        return "roll", "bank" if self.can_bank() else ""
