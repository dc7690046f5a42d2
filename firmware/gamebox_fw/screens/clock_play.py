"""What the screens of timed games share: the clock, its warning, its checkpoints and its buzzer."""

from gamebox_fw import lights, sound
from gamebox_fw.screens.menu import clock_text
from gamebox_fw.screens.play import PlayScreen
from gamebox_fw.ui.font import DIGITS, GIANT
from gamebox_fw.ui.items import text
from shared_rules import events
from shared_rules.text import split_verb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item
    from shared_rules.timed import TimedGame

CHECKPOINT_MS = 4000  # so that a power cut gives back less than 5 s
_QUIET_MS = 1000


class ClockScreen(PlayScreen):
    """A turn that the rules call running is either ticking or paused. It comes back from flash paused."""

    game: "TimedGame"

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self._ends_at: int | None = None  # None unless ticking
        self._paused_by_menu = False
        self._last_second = 0  # as shown at the last tick

    def saved_ms(self) -> int:
        saved = self.match.clock_ms
        return saved if saved is not None and self.game.running else self.game.clock_ms()

    def left_ms(self) -> int:
        return self.saved_ms() if self._ends_at is None else max(0, self._ends_at - self.box.now)

    def shown_seconds(self) -> int:
        return (self.left_ms() + 999) // 1000

    def clock_item(self, x: int, y: int, width: int, height: int) -> "Item":
        """In the last ten seconds it turns negative every other second."""
        seconds = self.shown_seconds()
        warning = self.clock_running() and seconds <= lights.WARNING_SECONDS and seconds % 2 == 0
        return text(clock_text(seconds), x, y, width, height, (GIANT if height >= 40 else DIGITS,), inverted=warning)

    def start_clock(self) -> None:
        if self.game.running:
            self.checkpoint(self.saved_ms())  # a host learns from this that the pause is over
        else:
            self.box.table.record("start")
        self.run_clock()
        self.box.play(sound.GO)

    def run_clock(self) -> None:
        self._ends_at = self.box.now + self.saved_ms()
        self._last_second = self.shown_seconds()

    def pause_clock(self) -> None:
        if self._ends_at is not None:
            self.checkpoint(self.left_ms(), paused=True)
            self._ends_at = None

    def react(self) -> None:
        if not self.game.running:
            self._ends_at = None
        super().react()

    def next_undo(self) -> tuple[str, int, bool] | None:
        """The buzzer is nobody's choice, and time once used is used: undoing either takes back the whole turn."""
        undo = super().next_undo()
        if not undo or undo[0] not in ("time", "start"):
            return undo
        moves = 0
        for move in self.match.last_moves():
            moves += 1
            if split_verb(move)[0] == "start":
                break
        return "turn", moves, True

    def undo(self, moves: int, take_back: bool) -> None:
        # Other moves that stop the clock are made from the pause menu, which has left a checkpoint.
        told_the_time = not self.game.running and next(self.match.last_moves()).startswith(("got", "slips"))
        seconds_left = self.game.seconds_left
        super().undo(moves, take_back)
        if told_the_time and self.game.running:
            self.checkpoint(max(1, seconds_left) * 1000, paused=True)

    def pause_note(self) -> str:
        return "at " + clock_text(self.shown_seconds()) if self.game.running else ""

    def on_pause(self) -> None:
        self._paused_by_menu = self.clock_running()
        self.pause_clock()

    def on_resume(self) -> None:
        if self._paused_by_menu:
            self.start_clock()

    def tick(self) -> None:
        if self._ends_at is None:
            return
        left_ms, seconds = self.left_ms(), self.shown_seconds()
        if left_ms == 0:
            self.play("time")
            return
        if seconds != self._last_second and seconds <= lights.WARNING_SECONDS:
            self.box.play(sound.TICK)
        self._last_second = seconds
        if self.saved_ms() - left_ms >= CHECKPOINT_MS and left_ms > _QUIET_MS:
            self.checkpoint(left_ms)

    def wake_at(self) -> int | None:
        if self._ends_at is None:
            return super().wake_at()
        return self._ends_at - (self.shown_seconds() - 1) * 1000

    def lights(self, count: int) -> "lights.Pattern":
        if not self.game.running:
            return super().lights(count)
        whole = self.game.clock_seconds()
        return lights.countdown(count, self.colour(), self.shown_seconds(), whole, self.clock_running())

    def clock_running(self) -> bool:
        return self._ends_at is not None

    def in_last_second(self) -> bool:
        return self.clock_running() and self.left_ms() <= _QUIET_MS

    def checkpoint(self, left_ms: int, paused: bool = False) -> None:
        self.box.table.record(f"{events.CLOCK} {left_ms}" + (" paused" if paused else ""))
