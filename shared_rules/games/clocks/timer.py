"""One clock with no players, which the countdown, the intervals and the stopwatch all are."""

from shared_rules.errors import Refused
from shared_rules.game import TIME
from shared_rules.options import Number, Option
from shared_rules.text import clock_text, listed, whole_number
from shared_rules.timed import TimedGame

_MINUTES = (3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 45, 60, 90, 99)
STOPS = (5, 10, 15, 20, 30, 45, 60, 75, 90, 120, 150) + tuple(60 * minutes for minutes in _MINUTES)


class Timer(TimedGame):
    declared_options: tuple[Option, ...] = (Number("seconds", "Time", "Seconds on the clock", 60, STOPS, unit="s"),)
    verbs: tuple[str, ...] = ("start", "time", "set")
    undo_names = {"set": "setting"}
    min_players = max_players = 0

    def choices(self) -> list[str]:
        return ["time" if self.running else "start"]

    def length_option(self) -> Option:
        """The one that holds the time now on the face."""
        return self.declared_options[0]

    def what_happened(self, moves: dict[str, int]) -> str:
        if "start" not in moves:
            return "The clock was not started"
        return self.timing(has_rung=self.over and not self.cut_short and not self.running)

    def timing(self, has_rung: bool) -> str:
        times = listed([clock_text(seconds) for seconds in self.all_lengths()])
        return f"Counted down {times}" if has_rung else f"Set for {times}, and started"

    def all_lengths(self) -> list[int]:
        return [self.clock_seconds()]

    def say_set(self, who: str, what: str) -> str:
        return "The clock is set to " + clock_text(self.clock_seconds())

    def move_set(self, arguments: str) -> None:
        """It changes the option, so that a game begun with the same options has this time."""
        option = self.length_option()
        seconds = whole_number(arguments, 1, STOPS[-1], "the seconds")
        if self.running:
            raise Refused("running", "the clock is running")
        self.options[option.name] = seconds

    def move_time(self, arguments: str) -> None:
        self.expect_nothing(arguments)
        self.require_running()
        self.announce(TIME, "Time is up")
        self.seconds_left = 0
        self.running = False
        self.over = True
