"""The screen for lives."""

from gamebox_fw.games.scores.seats import SeatChooser
from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.ui.font import PICK_TAG
from shared_rules.text import spaced

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.lights import Pattern
    from gamebox_fw.ui.items import Item


class LivesScreen(GameScreen):
    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self._seats = SeatChooser(self.referee)

    def scene(self) -> "list[Item]":
        return self._seats.scene()

    def labels(self) -> tuple[str, str]:
        ticked = len(self.game.picked())
        return ("loses" if ticked == 1 else f"{ticked} lose", "clear") if ticked else ("loses", PICK_TAG + "several")

    def lights(self, count: int) -> "Pattern":
        return self._seats.lights(count)

    def on_pick(self) -> None:
        self.referee.hold(sorted(set(self.game.picked()) ^ {self._seats.chosen()}))

    def on_roll(self) -> None:
        self.referee.submit("lose " + spaced([seat + 1 for seat in self.game.picked() or [self._seats.chosen()]]))

    def on_bank(self) -> None:
        if self.game.picked():
            self.referee.hold([])


SCREEN = LivesScreen
