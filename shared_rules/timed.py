"""Games against a clock. Whoever runs the game keeps the clock, and plays `time` when it runs out."""

from shared_rules.errors import Refused
from shared_rules.game.answers import Undo
from shared_rules.kinds import WithClock
from shared_rules.options import Number, Option
from shared_rules.text import split_verb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def seconds_option(default: int) -> Number:
    stops = (10, 15, 20, 30, 45, 60, 75, 90, 120, 150, 180, 240, 300, 600)
    return Number("seconds", "Turn length", "Seconds on the clock for a turn", default, stops, unit="s")


def own_time(seconds: Option, usual: int) -> list[Option]:
    """The `seat_options` of a game with an `allow` move."""
    stops = [int(stop) for stop in seconds.values]
    return [Number("allow", "Own time", "In place of the time that the others have", usual, stops, unit="s")]


class TimedGame(WithClock):
    """A clock that `start` sets going. The game declares an option `seconds`."""

    lists_every_move = False
    counts_up = False  # the table is shown the time used, not the time left
    seconds_left = 0  # as of the last move that told

    def clock_seconds(self) -> int:
        """The length of the turn that is running, or about to."""
        return self.number("seconds")

    def shows_clock(self) -> bool:
        return True

    def clock_is_score(self) -> bool:
        """Whether the time left is the score of whoever's turn it is."""
        return False

    def clock_ms(self) -> int:
        return 1000 * self.clock_seconds()

    def delay_ms(self) -> int:
        """How much of `clock_ms` goes by before the face begins to move."""
        return 0

    def undo_step(self, moves: "Iterator[str]") -> "Undo | None":
        """The buzzer is nobody's choice, and time once used is used: undoing either takes back the whole turn."""
        step = super().undo_step(moves)
        if step and step.name == "time":
            for move in moves:
                step.moves += 1
                if split_verb(move)[0] == "start":
                    break
        return Undo("turn", step.moves, seen=True) if step and step.name in ("time", "start") else step

    def say_start(self, who: str, what: str) -> str:
        return f"{who} starts" if who else "The clock starts"

    def say_time(self, who: str, what: str) -> str:
        return "The buzzer goes"

    def require_running(self) -> None:
        if not self.running:
            raise Refused("not-started", "start the clock first")

    def move_start(self, arguments: str) -> None:
        self.expect_nothing(arguments)
        if self.running:
            raise Refused("running", "the clock is running")
        self.running = True
        self.seconds_left = self.clock_seconds()

    def move_end(self, arguments: str) -> None:
        super().move_end(arguments)
        self.running = False
