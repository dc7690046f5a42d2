"""A plain countdown, for any other game."""

from shared_rules.game import TIME
from shared_rules.options import Number, Option
from shared_rules.timed import TimedGame

_MINUTES = (3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 45, 60, 90, 99)
STOPS = (5, 10, 15, 20, 30, 45, 60, 75, 90, 120, 150) + tuple(60 * minutes for minutes in _MINUTES)


class Countdown(TimedGame):
    summary = "A timer for any other game."
    how_to_play: tuple[str, ...] = (
        "ROLL starts and pauses the clock. It warns of the last ten seconds, then buzzes.",
        "While it stands still, LEFT and RIGHT set the time.",
    )
    declared_options: tuple[Option, ...] = (Number("seconds", "Time", "Seconds on the clock", 60, STOPS, unit="s"),)
    verbs: tuple[str, ...] = ("start", "time")
    min_players = max_players = 0

    def choices(self) -> list[str]:
        return ["time" if self.running else "start"]

    def move_time(self, arguments: str) -> None:
        self.expect_nothing(arguments)
        self.require_running()
        self.announce(TIME, "Time is up")
        self.seconds_left = 0
        self.running = False
        self.over = True


GAME = Countdown
