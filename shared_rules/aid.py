"""What the box does for a game that is played on the table, and not on the box."""

from shared_rules.dice_game import WithDice
from shared_rules.game.answers import UNDECIDED, Result


class Aid(WithDice):
    is_aid = endless = True
    is_contest = scores_add_up = takes_turns = False
    min_players = max_players = 0

    def result(self) -> Result:
        return Result(UNDECIDED, [])

    def finish_warning(self, move: str = "finish") -> str:
        return "Then you can start afresh."

    def say_finish(self, who: str, what: str) -> str:
        return "It is put away"

    say_end = say_finish
