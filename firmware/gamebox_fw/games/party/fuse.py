"""A clock that goes off at a moment that only the seed knows.

Invariant: it ticks, wakes and writes checkpoints as the clock of the longest fuse, so nothing differs until it goes.
"""

from gamebox_fw import sound
from gamebox_fw.parts.clock import CHECKPOINT_MS, Clock
from shared_rules.dice import pick

_STEPS = 200  # from the shortest fuse to the longest


class Fuse(Clock):
    def in_last_second(self) -> bool:
        return False

    def note(self) -> str:
        return ""

    def tick(self) -> None:
        if not self.clock_running():
            return
        left_ms, seconds = self.left_ms(), self.seconds()
        if left_ms <= self._left_when_it_goes():
            self._referee.submit("time")
            return
        if seconds != self._last_second:
            self._box.play(sound.TICK)
        self._last_second = seconds
        if self._saved_ms() - left_ms >= CHECKPOINT_MS:
            self._checkpoint(left_ms)

    def wake_at(self) -> int | None:
        next_second = super().wake_at()
        if next_second is None:
            return None
        return min(next_second, self._box.now + max(0, self.left_ms() - self._left_when_it_goes()))

    def _left_when_it_goes(self) -> int:
        """A fuse that was taken back is known, so the one in its place is drawn afresh."""
        match, game = self._referee.match, self._game
        step = pick(match.seed, f"fuse {game.whole_rounds} {match.take_backs}", _STEPS)
        return game.clock_ms() * 2 // 3 * step // _STEPS
