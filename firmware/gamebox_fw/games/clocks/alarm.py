"""A countdown that has run out rings and flashes until somebody comes."""

from gamebox_fw import lights, sound
from gamebox_fw.screen import Screen
from gamebox_fw.ui.font import TITLE
from gamebox_fw.ui.items import text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item

RINGS_FOR_MS = 60_000
_RING_EVERY_MS, _BLINK_MS = 1440, 360


def times_up(inverted: bool = True) -> "list[Item]":
    return [text("Time's up!", 0, 4, height=44, fonts=(TITLE,), inverted=inverted)]


class Alarm(Screen):
    """Any press stops it, even one that is held back, and does nothing else."""

    def __init__(self, box: "Box") -> None:
        self.box = box
        self._began, self._rings_at = box.now, box.now + _RING_EVERY_MS

    def scene(self) -> "list[Item]":
        return times_up(self._elapsed() // _RING_EVERY_MS % 2 == 0)

    def labels(self) -> tuple[str, str]:
        return "stop ringing", ""

    def lights(self, count: int) -> "lights.Pattern":
        return lights.solid(count, lights.OFF if self._elapsed() // _BLINK_MS % 2 else lights.WHITE)

    def press(self, button: str) -> None:
        self.box.pop()
        self.box.play(())
        self.box.hand_over()

    def tick(self) -> None:
        if self._is_over():
            self.press("")
        elif self.box.now >= self._rings_at:
            self._rings_at += _RING_EVERY_MS
            self.box.play(sound.BUZZER)

    def wake_at(self) -> int:
        return self.box.now + (0 if self._is_over() else _BLINK_MS - self._elapsed() % _BLINK_MS)

    def clock_running(self) -> bool:
        return True

    def _is_over(self) -> bool:
        return self.box.presses.last_press_at > self._began or self._elapsed() >= RINGS_FOR_MS

    def _elapsed(self) -> int:
        return self.box.now - self._began
