"""The screen for lives."""

from gamebox_fw import sound
from gamebox_fw.screens.seat_play import SeatScreen
from gamebox_fw.ui.font import PICK_TAG, TICK_MARK
from shared_rules.text import spaced


class LivesScreen(SeatScreen):
    _ticked: tuple[int, ...] = ()

    def name_of(self, seat: int) -> str:
        return TICK_MARK * (seat in self._ticked) + super().name_of(seat)

    def turn_labels(self) -> tuple[str, str]:
        return (f"{len(self._ticked)} lose", "clear") if self._ticked else ("loses", PICK_TAG + "several")

    def on_pick(self) -> None:
        seat = self.chosen()
        others = tuple([other for other in self._ticked if other != seat])
        self._ticked = others if seat in self._ticked else others + (seat,)
        self.box.play(sound.CLICK)

    def on_roll(self) -> None:
        seats, self._ticked = sorted(self._ticked) or [self.chosen()], ()
        self.play("lose " + spaced([seat + 1 for seat in seats]))

    def on_bank(self) -> None:
        self._ticked = ()

    def on_pause(self) -> None:
        self._ticked = ()  # the menu may take one of them out


SCREEN = LivesScreen
