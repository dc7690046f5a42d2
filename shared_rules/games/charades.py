"""Charades: act it out before the buzzer."""

from shared_rules.errors import Refused
from shared_rules.options import Number, Option
from shared_rules.timed import SKIPS, GuessingGame, seconds_option


class Charades(GuessingGame):
    summary = "Act it out, without a word, before the buzzer."
    how_to_play = (
        "One of your team reads a prompt in secret and acts it out. No talking! The rest of the team guess.",
        "A right guess is a point. Every team has the same number of turns, and the most points win.",
    )
    declared_options = (
        seconds_option(120),
        Number("turns", "Turns each", "Turns for each team", 5, range(1, 31)),
        Option("prompts", "Prompts a turn", "One, or as many as time allows", ("one", "many")),
        SKIPS,
    )

    @classmethod
    def house_rules(cls, options: dict[str, int | str]) -> list[str]:
        one = options["prompts"] == "one"
        return ["A right guess ends the turn." if one else "Go on until the buzzer."] + super().house_rules(options)

    def progress(self) -> str:
        return f"turn {self.round}/{self.options['turns']}"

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

    def pass_turn(self) -> None:
        back_to_the_first = self.seat_after(self.seat) <= self.seat
        if back_to_the_first and self.round == self.number("turns"):
            self.over = True
            self.begin_turn()
            return
        self.round += 1 if back_to_the_first else 0
        super().pass_turn()


GAME = Charades
