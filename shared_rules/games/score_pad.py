"""The general score pad."""

from shared_rules.options import Option
from shared_rules.pads import MAX_HANDS, PointsPad
from shared_rules.word_or_number import WordOrNumber, limit

_TARGETS = (5, 7, 10, 15, 21, 31, 50, 61, 100, 121, 150, 200, 250, 300, 500, 750, 1000, 1500, 2000, 5000, 10_000)


class ScorePad(PointsPad):
    summary = "Keeps the score of any game."
    how_to_play = (
        "After each hand, enter what everybody scored. It may be less than nothing.",
        "The game ends after the hand in which somebody reaches the target, or after the set number of hands."
        " With neither, choose Finish now under MENU.",
    )
    declared_options = (
        Option("best", "Best score", "Whether high or low wins", ("high", "low")),
        WordOrNumber("target", "Play to", "The score that ends the game", _TARGETS + (100_000,)),
        WordOrNumber("rounds", "Hands", "Hands in a game", list(range(1, 21)) + [25, 30, 50, 100, MAX_HANDS]),
        WordOrNumber("floor", "Or to minus", "As far below zero ends it too", _TARGETS),
    )
    joinable = True  # unless low wins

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
