"""Games against a clock. Whoever runs the game keeps the clock, and plays `time` when it runs out."""

from shared_rules.errors import Refused
from shared_rules.game import SCORE, TIME, Game
from shared_rules.options import Number, Option
from shared_rules.text import quoted, whole_number

SKIPS = Option("skips", "Skips", "Skips allowed in a turn", ("any", 0, 1, 2, 3))


def seconds_option(default: int) -> Number:
    stops = (10, 15, 20, 30, 45, 60, 75, 90, 120, 150, 180, 240, 300, 600)
    return Number("seconds", "Turn length", "Seconds on the clock for a turn", default, stops, unit="s")


class TimedGame(Game):
    """A clock that `start` sets going. The game declares an option `seconds`."""

    running = False
    counts_up = False  # the table is shown the time used, not the time left
    seconds_left = 0  # as of the last move that told

    def clock_seconds(self) -> int:
        """The length of the turn that is running, or about to."""
        return self.number("seconds")

    def clock_ms(self) -> int:
        return 1000 * self.clock_seconds()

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


class GuessingGame(TimedGame):
    """Teams take turns to guess prompts, for a point each."""

    verbs: tuple[str, ...] = ("start", "got", "skip", "time", "adjust")
    verbs_when_over = ("adjust",)
    min_players = 2
    teams = True
    uses_prompts = True

    actor: int | None = None  # the seat whose turn is running, or ran last
    count = 0  # that turn's points
    skips = 0
    ended_by = ""  # the kind of news that ended that turn

    def after_got(self) -> None:
        """End the turn if this point does."""
        raise NotImplementedError

    def begin_turn(self) -> None:
        self.running = False

    def may_skip(self) -> bool:
        return self.options["skips"] == "any" or self.skips < self.number("skips")

    def may_adjust(self) -> bool:
        return not self.running and self.actor is not None and self.actor not in self.left

    def choices(self) -> list[str]:
        if self.running:
            return ["got", "skip", "time"] if self.may_skip() else ["got", "time"]
        return ["start"]

    def legal_moves(self) -> list[str]:
        moves = super().legal_moves()
        if self.may_adjust():
            moves += ["adjust +1", "adjust -1"] if self.count else ["adjust +1"]
        return moves

    def status(self) -> str:
        return f"{self.count} this turn" if self.running else ""

    def read_seconds(self, word: str) -> int:
        return whole_number(word or "0", 0, self.clock_seconds(), "the seconds left")

    def end_turn(self, kind: str = SCORE) -> None:
        self.announce(kind, f"{self.player} got {self.count}")
        self.ended_by = kind
        self.running = False

    def move_start(self, arguments: str) -> None:
        super().move_start(arguments)
        self.actor = self.seat
        self.count = self.skips = 0
        self.ended_by = ""

    def move_got(self, arguments: str) -> None:
        self.require_running()
        self.seconds_left = self.read_seconds(arguments)
        self.count += 1
        self.scores[self.seat] += 1
        self.after_got()

    def move_skip(self, arguments: str) -> None:
        self.expect_nothing(arguments)
        self.require_running()
        if not self.may_skip():
            raise Refused("no-skips", "no skips left")
        self.skips += 1

    def move_time(self, arguments: str) -> None:
        self.expect_nothing(arguments)
        self.require_running()
        self.seconds_left = 0
        self.end_turn(TIME)
        self.pass_turn()

    def move_adjust(self, arguments: str) -> None:
        if arguments not in ("+1", "-1", "1"):
            raise Refused("bad-arguments", f"adjust takes +1 or -1, not {quoted(arguments)}")
        if self.actor is None or not self.may_adjust():
            raise Refused("no-turn", "no finished turn to correct")
        change = int(arguments)
        if self.count + change < 0:
            raise Refused("below-zero", "the count is already 0")
        self.count += change
        self.scores[self.actor] += change

    def move_leave(self, arguments: str) -> None:
        super().move_leave(arguments)
        if self.over:
            self.running = False
