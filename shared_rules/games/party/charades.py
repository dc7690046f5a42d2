"""Charades: act it out before the buzzer."""

from shared_rules.errors import Refused
from shared_rules.games.party.guessing import CATCH_UP, LATE, SKIPS, GuessingGame
from shared_rules.options import Number, Option
from shared_rules.ties import SHARE
from shared_rules.timed import seconds_option

TITLE = "Charades"
GROUP = "Party"
PLACE = 3
IDEA = {"places": "table outdoors", "needs": "nothing", "people": "4-16", "pitch": "Act it out, without a word."}

QUICKER = "quicker"


class Charades(GuessingGame):
    summary = "Act it out, without a word, before the buzzer."
    how_to_play = (
        "One of your team reads a prompt in secret and acts it out. No talking! The rest of the team guess.",
        "A right guess is a point. After the last turn, the most points win.",
    )
    declared_options = (
        seconds_option(120),
        Number("turns", "Turns each", "Turns for each team", 5, range(1, 31)),
        Option("prompts", "Prompts a turn", "One, or as many as time allows", ("one", "many")),
        SKIPS,
        LATE,
        Option("ties", "A tie", "Share the win, or the quicker team takes it", (SHARE, QUICKER)).later(QUICKER),
    )
    common_options = ("prompts", "seconds")

    @classmethod
    def house_rules(cls, options: dict[str, int | str]) -> list[str]:
        one = options["prompts"] == "one"
        rules = ["A right guess ends the turn." if one else "Go on until the buzzer."]
        rules += ["In a tie, the team that took less time over its points wins."] if options["ties"] == QUICKER else []
        return rules + super().house_rules(options)

    def progress(self) -> str:
        return f"turn {self._turn_number()}/{self.options['turns']}"

    def how_far(self) -> str:
        return f"Turn {self._turn_number()} of {self.options['turns']}"

    def _turn_number(self) -> int:
        """The team's own, where it may be behind."""
        had = self.turns_had[self.seat]
        if self.options["late"] != CATCH_UP or (not had and self.head_starts[self.seat] > 0):
            return self.round
        return had if self.running else had + 1

    def briefing(self, on_paper: bool) -> tuple[str, str]:
        return "Act it out", "Take a slip and read it in secret. No talking!" if on_paper else "No talking!"

    def correction(self, change: int) -> str:
        if change > 0 and self.count and self.options["prompts"] == "one":
            raise Refused("one-prompt", "one prompt a turn")
        return super().correction(change)

    def begin(self) -> None:
        self.round = 1
        self.took = [0] * self.max_players  # seconds, in each turn up to its last point
        self.whole_took = list(self.took)  # as the whole rounds left them
        self.point_times: list[int] = []  # how far into the last turn each of its points came
        self.turn_length = self.turn_counted = 0  # its seconds, and how many of those `took` has

    def ranking_key(self, seat: int) -> tuple[int, ...]:
        breaks_ties = self.over and self.options["ties"] == QUICKER
        return -self.scores[seat], self.took[seat] if breaks_ties else 0

    def tie_break(self) -> str:
        first, second = (self.standings() * 2)[:2]
        ahead = self.ranking_key(second)[1] - self.ranking_key(first)[1]
        return f"Quicker by {ahead} s" if ahead and self.scores[first] == self.scores[second] else ""

    def close_round(self) -> None:
        super().close_round()
        self.whole_took = list(self.took)

    def move_start(self, arguments: str) -> None:
        super().move_start(arguments)
        self.turn_length, self.point_times, self.turn_counted = self.seconds_left, [], 0

    def move_adjust(self, arguments: str) -> None:
        """A point that is added beyond those of the turn came at the buzzer."""
        super().move_adjust(arguments)
        self._count_the_time()

    def move_finish(self, arguments: str) -> None:
        super().move_finish(arguments)
        self.took = list(self.whole_took)

    def _count_the_time(self) -> None:
        seat, times = self.actor or 0, [0] + self.point_times
        seconds = times[self.count] if self.count < len(times) else self.turn_length
        self.took[seat] += seconds - self.turn_counted
        if self.whole_rounds > self.rounds_before_turn:
            self.whole_took[seat] += seconds - self.turn_counted
        self.turn_counted = seconds

    def after_got(self) -> None:
        self.point_times.append(self.turn_length - self.seconds_left)
        self._count_the_time()
        if self.options["prompts"] == "one":
            self.end_turn()
            self.pass_turn()

    def turns_due(self) -> int:
        return min(super().turns_due(), self.number("turns"))

    def next_team(self) -> None:
        turns, seats = self.number("turns"), self.playing()
        later = [seat for seat in seats if seat > self.seat]
        if self.round < turns:
            self.round += 0 if later else 1
            later += seats
        elif self.options["late"] == CATCH_UP:  # the game waits for whoever is still behind
            later = [seat for seat in later + seats if self.turns_had[seat] < turns]
        if later:
            self.give_turn(later[0])
        else:
            self.over = True
            self.begin_turn()


GAME = Charades
