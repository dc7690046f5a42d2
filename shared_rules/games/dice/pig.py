"""Pig: roll on for more, or bank before a 1 comes."""

from shared_rules.dice_game import WithDice
from shared_rules.errors import Refused
from shared_rules.game import BUST, ROUND, SCORE
from shared_rules.game.answers import weight_of
from shared_rules.options import Number, Option
from shared_rules.ties import announce_tie, plays_on, tie_rule, ties_option

TITLE = "Pig"
GROUP = "Dice"
PLACE = 1
IDEA = {
    "places": "table car",
    "needs": "nothing",
    "people": "1-8",
    "pitch": "Roll on, or bank before a 1 takes it all.",
}

USUAL_POT = 20
_WEIGHTS = (10, USUAL_POT, 35)  # the pots at which a bank or a bust becomes bigger news


class Pig(WithDice):
    summary = "Roll on for more, or bank before a 1 takes it away."
    how_to_play = (
        "Roll as often as you dare. Each roll adds to your turn's total.",
        "Bank to keep that total and pass the die. Roll a 1 and it is gone.",
    )
    declared_options = (
        Number("target", "Play to", "The score that wins", 100, (20, 30, 50, 75, 100, 150, 200, 300, 500, 1000)),
        Option("dice", "Dice", "Dice in each roll", (1, 2)),
        Option("last_turn", "Equal turns", "Finish the round once the target is reached", ("no", "yes")).later(),
        ties_option(),
    )
    common_options = ("target", "dice")
    verbs = ("roll", "bank")

    @classmethod
    def house_rules(cls, options: dict[str, int | str]) -> list[str]:
        two_dice = "Two 1s also wipe out your score, and after any other double you must roll again."
        rules = [two_dice] if options["dice"] == 2 else []
        if options["last_turn"] == "no":
            return ["The first to bank up to the target wins."] + rules
        ending = "Once somebody banks up to the target, the round is played out, and the highest score wins."
        return [ending] + tie_rule(options) + rules

    def begin(self) -> None:
        self.last_stake = 0  # what the last turn banked or lost

    def begin_turn(self) -> None:
        self.total = 0
        self.must_roll = True

    def dice_due(self) -> int:
        return self.number("dice")

    def choices(self) -> list[str]:
        return ["roll"] if self.must_roll else ["roll", "bank"]

    def status(self) -> str:
        return f"{self.total} this turn" if self.total else ""

    def outlook(self) -> str:
        if self.best_rival() >= self.number("target"):
            return f"last turn: {self.best_rival()} to beat"
        return f"{super().outlook()} of {self.options['target']}"

    def best_rival(self) -> int:
        return max([self.scores[seat] for seat in self.seats_in() if seat != self.seat] or [0])

    def short_of_winning(self) -> int | None:
        """How many more this turn needs before a bank wins. None if the game cannot end with this turn."""
        needed = max(self.number("target"), self.best_rival() + 1)
        return max(0, needed - self.scores[self.seat] - self.total) if self._may_end() else None

    def weight(self) -> int:
        return weight_of(self.last_stake, _WEIGHTS)

    def new_leader(self) -> int | None:
        """Whoever has just banked their way past everybody else."""
        if not self.news or self.news[0][0] != SCORE or len(self.seats_in()) < 2:
            return None
        leader, second = self.standings()[:2]
        has_passed = 0 < self.scores[leader] - self.scores[second] <= self.last_stake and self.scores[second] > 0
        return leader if has_passed and self.seat_after(leader) == self.seat else None

    def move_roll(self, arguments: str) -> None:
        self.dice = self.read_faces(arguments, self.dice_due())
        ones = self.dice.count(1)
        if ones == 0:
            self.total += sum(self.dice)
            self.must_roll = len(self.dice) == 2 and self.dice[0] == self.dice[1]
            return
        self.last_stake = self.total + (self.scores[self.seat] if ones == 2 else 0)
        if ones == 2:
            self.scores[self.seat] = 0
            self.announce(BUST, f"{self.player} is back to 0")
        elif self.total:
            self.announce(BUST, f"{self.player} loses {self.total}")
        else:
            self.announce(BUST, f"{self.player} rolls a 1")
        self.pass_turn()

    def move_bank(self, arguments: str) -> None:
        self.expect_nothing(arguments)
        if not self.total:
            raise Refused("roll-first", "roll first")
        if self.must_roll:
            raise Refused("double", "a double: roll again")
        self.scores[self.seat] += self.total
        self.last_stake = self.total
        self.announce(SCORE, f"{self.player} banks {self.total}")
        if self.scores[self.seat] >= self.number("target") > self.best_rival() and not self._may_end():
            self.announce(ROUND, f"Last turns: {self.player} has {self.scores[self.seat]}")
        self.pass_turn()

    def pass_turn(self) -> None:
        if max([self.scores[seat] for seat in self.seats_in()]) >= self.number("target") and self._may_end():
            self.over = not plays_on(self)
            if self.over:
                return
            announce_tie(self)
        super().pass_turn()

    def _may_end(self) -> bool:
        """With this turn."""
        return self.options["last_turn"] == "no" or self.seat_after(self.seat) <= self.seat


GAME = Pig
