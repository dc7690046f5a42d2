"""A game's clock: its warning, its checkpoints and its buzzer."""

from gamebox_fw import lights, sound
from gamebox_fw.parts.part import Part
from gamebox_fw.ui.font import DIGITS, GIANT, LARGE
from gamebox_fw.ui.items import text
from shared_rules import events
from shared_rules.text import clock_text, split_verb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.parts.referee import Referee
    from gamebox_fw.ui.items import Item
    from shared_rules.game.answers import Undo
    from shared_rules.timed import TimedGame

CHECKPOINT_MS = 4000  # so that a power cut gives back less than 5 s
_QUIET_MS = 1000


class Clock(Part):
    """A turn that the rules call running is either ticking or paused. It comes back from flash paused."""

    def __init__(self, referee: "Referee") -> None:
        self._referee, self._box = referee, referee.box
        self._ends_at: int | None = None  # None unless ticking
        self._paused_by_menu = False
        self._last_second = 0  # as shown at the last tick
        referee.parts.append(self)

    @property
    def _game(self) -> "TimedGame":
        return self._referee.game  # type: ignore[return-value]  # only such a game is given a clock

    def left_ms(self) -> int:
        return self._saved_ms() if self._ends_at is None else max(0, self._ends_at - self._box.now)

    def seconds(self) -> int:
        return (self.left_ms() + 999) // 1000

    def clock_running(self) -> bool:
        return self._ends_at is not None

    def is_paused(self) -> bool:
        return self._game.running and not self.clock_running()

    def in_last_second(self) -> bool:
        return self.clock_running() and self.left_ms() <= _QUIET_MS

    def note(self) -> str:
        """For the pause menu's title."""
        return " at " + clock_text(self.reading()) if self._game.running else ""

    def reading(self) -> int:
        """The seconds that the table is shown."""
        game, seconds = self._game, self.seconds()
        if game.counts_up:
            return game.clock_seconds() - seconds
        return min(seconds, game.clock_seconds()) if game.delay_ms() else seconds

    def item(self, x: int, y: int, width: int, height: int) -> "Item":
        """In the last ten seconds it turns negative every other second."""
        seconds = self.seconds()
        warning = self.clock_running() and seconds <= lights.WARNING_SECONDS and seconds % 2 == 0
        fonts = (GIANT,) if height >= 40 else (DIGITS, LARGE)
        return text(clock_text(self.reading()), x, y, width, height, fonts, inverted=warning)

    def lights(self, count: int) -> "lights.Pattern":
        colour = self._referee.colour()
        if not self._game.running:
            return lights.solid(count, colour)
        return lights.countdown(count, colour, self.seconds(), self._game.clock_seconds(), self.clock_running())

    def start(self) -> None:
        if not self._game.running:
            self._referee.submit("start", melody=sound.GO)
            return
        self._checkpoint(self._saved_ms())  # a host learns from this that the pause is over
        self._run()
        self._answer(sound.GO)

    def pause(self) -> None:
        if self.clock_running():
            self.set(self.left_ms())
            self._answer(sound.CLICK)

    def set(self, left_ms: int) -> None:
        """Paused, with so much left."""
        self._checkpoint(left_ms, paused=True)
        self._ends_at = None

    def shift(self, change_ms: int) -> None:
        """So much more left, or less. It goes on ticking, or stays paused."""
        self._checkpoint(max(100, self.left_ms() + change_ms), paused=not self.clock_running())
        if self.clock_running():
            self._run()

    def follow(self, move: str) -> None:
        if not self._game.running:
            self._ends_at = None
        elif split_verb(move)[0] in self._game.clock_verbs:
            self._run()

    def undone(self, step: "Undo") -> None:
        game = self._game
        if not step.clock_ms or not game.running:
            return
        if step.clock_ms < 0:
            self.shift(step.clock_ms)
        else:  # a face that had not begun to move gets its delay back
            self.set(step.clock_ms if step.clock_ms < game.clock_ms() - game.delay_ms() else game.clock_ms())

    def on_pause(self) -> None:
        self._paused_by_menu = self.clock_running()
        if self._paused_by_menu:
            self.set(self.left_ms())

    def on_resume(self) -> None:
        if self._paused_by_menu:
            self.start()

    def tick(self) -> None:
        if self._ends_at is None:
            return
        left_ms, seconds = self.left_ms(), self.seconds()
        if left_ms == 0:
            self._referee.submit("time")
            return
        if seconds != self._last_second and seconds <= lights.WARNING_SECONDS:
            self._box.play(sound.TICK)
        self._last_second = seconds
        if self._saved_ms() - left_ms >= CHECKPOINT_MS and left_ms > _QUIET_MS:
            self._checkpoint(left_ms)

    def wake_at(self) -> int | None:
        return None if self._ends_at is None else self._ends_at - (self.seconds() - 1) * 1000

    def _saved_ms(self) -> int:
        saved = self._referee.match.clock_ms
        return saved if saved is not None and self._game.running else self._game.clock_ms()

    def _run(self) -> None:
        self._ends_at = self._box.now + self._saved_ms()
        self._last_second = self.seconds()

    def _answer(self, melody: "sound.Melody") -> None:
        self._box.play(melody)
        self._box.guard()

    def _checkpoint(self, left_ms: int, paused: bool = False) -> None:
        self._referee.note(f"{events.CLOCK} {left_ms}" + (" paused" if paused else ""))
