"""Mexico: one roll each, and the lowest loses a life."""

from shared_rules.game import BUST, SCORE
from shared_rules.options import Number
from shared_rules.rounds import RoundGame
from shared_rules.text import counted

TITLE = "Mexico"
GROUP = "Dice"
PLACE = 100
IDEA = {"places": "table car", "needs": "nothing", "people": "2-8", "pitch": "The lowest roll loses a life."}


class Mexico(RoundGame):
    summary = "One roll each; the lowest loses a life."
    how_to_play = (
        "Roll two dice once, and read the higher as tens. 21 beats everything. Then come the doubles from 66 down, "
        "and then 65 down to 31.",
        "All who are lowest lose a life, unless everybody ties. The last with a life wins.",
    )
    declared_options = (Number("lives", "Lives", "Lives that each player starts with", 3, range(1, 21)),)
    verbs = ("roll",)
    dice_count = 2
    min_players = 2
    joinable = scores_add_up = False

    def begin(self) -> None:
        super().begin()
        self.scores = [self.number("lives")] * len(self.players)

    def is_out(self, seat: int) -> bool:
        return not self.scores[seat]

    def choices(self) -> list[str]:
        return ["roll"]

    def describe(self, result: int) -> str:
        return str(result % 100)

    def outlook(self) -> str:
        rolled = [self.results[seat] for seat in self.playing() if self.results[seat]]
        lives = counted(self.scores[self.seat], "life", "lives")
        return f"{lives}; lowest is {self.describe(min(rolled))}" if rolled else lives

    def move_roll(self, arguments: str) -> None:
        low, high = sorted(self.throw(arguments))
        number = 10 * high + low
        self.results[self.seat] = number + (200 if number == 21 else 100 if high == low else 0)
        self.announce(SCORE, f"{self.player} rolls {number}")
        self.pass_turn()

    def finish_round(self) -> None:
        rolled = [seat for seat in self.playing() if self.results[seat]]  # not one who was away for their turn
        lowest = min([self.results[seat] for seat in rolled] or [0])
        losers = [seat for seat in rolled if self.results[seat] == lowest]
        if losers == rolled:
            self.announce(SCORE, "All tie")
            return
        for seat in losers:
            self.scores[seat] -= 1
        if len(losers) > 1:
            self.announce(BUST, f"{len(losers)} lose a life: lowest was {self.describe(lowest)}")
        else:
            self.announce(BUST, self.players[losers[0]] + (" is out" if self.is_out(losers[0]) else " loses a life"))
        self.over = len(self.playing()) < 2


GAME = Mexico
