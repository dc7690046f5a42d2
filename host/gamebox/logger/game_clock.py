"""A box's clock, as a computer can follow it from the events that have arrived."""

from gamebox_fw.parts.clock import CHECKPOINT_MS
from shared_rules import events
from shared_rules.match import Match
from shared_rules.timed import TimedGame

PATIENCE_MS = CHECKPOINT_MS + 2000  # with no checkpoint for this long, the box has gone


class GameClock:
    """Times are in seconds, from any steady clock."""

    def __init__(self) -> None:
        self._set_by: tuple[str, int] | None = None
        self._set_at = 0.0
        self._set_to_ms = 0
        self._paused = True

    def follow(self, match: Match, log: list[tuple[int, str]], now: float) -> None:
        game = match.game
        if not isinstance(game, TimedGame):
            return
        verbs = (*game.clock_verbs, events.CLOCK)
        setters = (sequence for sequence, text in reversed(log) if text.startswith(verbs))
        if (set_by := (match.seed_hash, next(setters, 0))) != self._set_by:
            self._set_by, self._set_at = set_by, now
        self._set_to_ms = match.clock_ms if game.running and match.clock_ms is not None else game.clock_ms()
        self._paused = not game.running or match.clock_paused or match.set_aside or bool(match.outcome)

    def ticking(self, now: float) -> bool:
        return not self._paused and (now - self._set_at) * 1000 < PATIENCE_MS

    def left_ms(self, now: float) -> int:
        """A box that has gone will come back at its last checkpoint, so that is what stands."""
        return max(0, self._set_to_ms - int((now - self._set_at) * 1000) * self.ticking(now))
