"""Pig: roll on for more, or bank before a 1 comes."""

from shared_rules.errors import Refused
from shared_rules.game import BUST, SCORE, Game
from shared_rules.options import Number, Option


class Pig(Game):
    summary = "Roll on for more, or bank before a 1 takes it away."
    how_to_play = (
        "Roll as often as you dare. Each roll adds to your turn's total.",
        "Bank to keep that total and pass the die. Roll a 1 and it is gone.",
        "The first to bank up to the target wins.",
    )
    declared_options = (
        Number("target", "Play to", "The score that wins", 100, (20, 30, 50, 75, 100, 150, 200, 300, 500, 1000)),
        Option("dice", "Dice", "Dice in each roll", (1, 2)),
    )
    verbs = ("roll", "bank")

    @classmethod
    def house_rules(cls, options: dict[str, int | str]) -> list[str]:
        two_dice = "Two 1s also wipe out your score, and after any other double you must roll again."
        return [two_dice] if options["dice"] == 2 else []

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
        return f"{super().outlook()} of {self.options['target']}"

    def risk_percent(self) -> int:
        """The chance that the next roll ends the turn."""
        return 17 if self.dice_due() == 1 else 31

    def move_roll(self, arguments: str) -> None:
        self.dice = self.read_faces(arguments, self.dice_due())
        ones = self.dice.count(1)
        if ones == 0:
            self.total += sum(self.dice)
            self.must_roll = len(self.dice) == 2 and self.dice[0] == self.dice[1]
            return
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
        self.announce(SCORE, f"{self.player} banks {self.total}")
        if self.scores[self.seat] >= self.number("target"):
            self.over = True
        else:
            self.pass_turn()


GAME = Pig
