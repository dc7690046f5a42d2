"""Charades: act it out before the buzzer."""

from shared_rules.errors import Refused
from shared_rules.games.party.guessing import CATCH_UP, LATE, SKIPS, GuessingGame
from shared_rules.options import Number, Option
from shared_rules.timed import seconds_option

TITLE = "Charades"
GROUP = "Party"
PLACE = 10
IDEA = {"places": "table outdoors", "needs": "nothing", "people": "4-16", "pitch": "Act it out, without a word."}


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
    )
    common_options = ("seconds", "turns")

    @classmethod
    def house_rules(cls, options: dict[str, int | str]) -> list[str]:
        one = options["prompts"] == "one"
        return ["A right guess ends the turn." if one else "Go on until the buzzer."] + super().house_rules(options)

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

    def after_got(self) -> None:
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
