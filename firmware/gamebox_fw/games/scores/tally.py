"""The tally's screen."""

from gamebox_fw import sound
from gamebox_fw.games.scores.seats import SeatChooser
from gamebox_fw.parts.game_screen import GameScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.lights import Pattern
    from gamebox_fw.ui.items import Item


class TallyScreen(GameScreen):
    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self._seats = SeatChooser(self.referee)

    def scene(self) -> "list[Item]":
        return self._seats.scene("" if self.game.endless else f"to {self.game.options['target']}")

    def labels(self) -> tuple[str, str]:
        return "+1", "-1"

    def lights(self, count: int) -> "Pattern":
        return self._seats.lights(count)

    def on_roll(self) -> None:
        self.referee.submit(f"point {self._seats.chosen() + 1}", melody=sound.POINT)

    def on_bank(self) -> None:
        self.referee.submit(f"minus {self._seats.chosen() + 1}", melody=sound.SKIPPED)


SCREEN = TallyScreen
