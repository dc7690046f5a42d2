"""Catan's two dice, and how often each total has come."""

from shared_rules.aid import Aid
from shared_rules.game import BUST
from shared_rules.text import counted

TITLE = "Catan"
GROUP = "Board games"
PLACE = 10


TOTALS = range(2, 13)
ROBBER = 7


def ways(total: int) -> int:
    """Of the 36 that two dice can fall."""
    return 6 - abs(total - 7)


class Catan(Aid):
    summary = "Two dice, with tonight's totals beside what fair dice would give."
    how_to_play = (
        "ROLL rolls two dice. On a 7 the robber moves.",
        "A solid bar is how often its total has come. The dotted bar beside it is what fair dice would give.",
    )
    verbs = ("roll",)

    def begin(self) -> None:
        self.times = [0] * len(TOTALS)

    def dice_due(self) -> int:
        return 2

    def choices(self) -> list[str]:
        return ["roll"]

    def headline(self) -> str:
        return str(sum(self.dice)) if self.dice else ""

    def status(self) -> str:
        return counted(sum(self.times), "roll")

    def notes(self) -> list[str]:
        rolls = sum(self.times)
        if rolls < 12:  # too few to say anything of
            return []
        luck = sorted([(36 * times - rolls * ways(total), total, times) for total, times in zip(TOTALS, self.times)])
        return [
            f"{word} {total}: {counted(times, 'time')}, not {(rolls * ways(total) + 18) // 36}"
            for word, (excess, total, times) in (("Lucky", luck[-1]), ("Unlucky", luck[0]))
            if abs(excess) > 18  # or the two numbers would be the same
        ]

    def bar_chart(self) -> list[tuple[str, int, float]]:
        return [(str(total), self.times[total - 2], sum(self.times) * ways(total) / 36) for total in TOTALS]

    def move_roll(self, arguments: str) -> None:
        self.dice = self.read_faces(arguments, 2)
        self.times[sum(self.dice) - 2] += 1
        if sum(self.dice) == ROBBER:
            self.announce(BUST, "The robber moves")

    def say_roll(self, who: str, what: str) -> str:
        return f"Rolled {self.dice[0]} + {self.dice[1]} = {sum(self.dice)}"


GAME = Catan
