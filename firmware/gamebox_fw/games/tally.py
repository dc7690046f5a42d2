"""The tally's screen."""

from gamebox_fw import sound
from gamebox_fw.screens.seat_play import SeatScreen

_LATE_POINT_MS = 1500  # a point just after the winning one must not begin a rematch


class TallyScreen(SeatScreen):
    def corner(self) -> str:
        return "" if self.game.endless else f"to {self.game.options['target']}"

    def turn_labels(self) -> tuple[str, str]:
        return "+1", "-1"

    def celebrate(self) -> None:
        super().celebrate()
        self.box.hand_over(_LATE_POINT_MS)

    def on_roll(self) -> None:
        self.box.play(sound.POINT)
        self.play(f"point {self.chosen() + 1}")

    def on_bank(self) -> None:
        self.play(f"minus {self.chosen() + 1}")
        self.box.play(sound.SKIPPED)


SCREEN = TallyScreen
