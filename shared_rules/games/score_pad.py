"""The general score pad."""

from shared_rules.options import Option
from shared_rules.pads import MAX_HANDS, PointsPad
from shared_rules.word_or_number import WordOrNumber, limit

_TARGETS = (5, 7, 10, 15, 21, 31, 50, 61, 100, 121, 150, 200, 250, 300, 500, 750, 1000, 1500, 2000, 5000, 10_000)


class ScorePad(PointsPad):
    summary = "Keeps the score of any game."
    how_to_play = ("After each hand, enter what everybody scored. It may be less than nothing.",)
    declared_options = (
        Option("best", "Best score", "Whether high or low wins", ("high", "low")),
        WordOrNumber("target", "Play to", "The score that ends the game", _TARGETS + (100_000,)),
        WordOrNumber("rounds", "Hands", "Hands in a game", list(range(1, 21)) + [25, 30, 50, 100, MAX_HANDS]),
        WordOrNumber("floor", "Or to minus", "As far below zero ends it too", _TARGETS),
    )
    joinable = True  # unless low wins

    @classmethod
    def house_rules(cls, options: dict[str, int | str]) -> list[str]:
        ends = {
            "target": "when somebody reaches {}",
            "floor": "when somebody is at minus {}",
            "rounds": "after hand {}",
        }
        when = [ends[name].format(options[name]) for name in ("target", "floor", "rounds") if limit(options, name)]
        ending = f"The game ends {', or '.join(when)}." if when else "To end it, choose Finish now under MENU."
        return [f"{ending} The {options['best']}est score wins."]

    def begin(self) -> None:
        super().begin()
        self.lowest_wins = self.options["best"] == "low"
        self.joinable = not self.lowest_wins
        self.endless = not any(limit(self.options, name) for name in ("target", "rounds", "floor"))

    def choices(self) -> list[str]:
        return self.hands_won_outright(5)

    def is_decided(self) -> bool:
        target, floor = limit(self.options, "target"), limit(self.options, "floor")
        scores = [self.scores[seat] for seat in self.seats_in()]
        if 0 < self.counted == limit(self.options, "rounds"):
            return True
        return 0 < target <= max(scores) or 0 < floor <= -min(scores)


GAME = ScorePad
