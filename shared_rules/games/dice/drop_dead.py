"""Drop Dead: roll until every die has shown a 2 or a 5."""

from shared_rules.game import BUST, SCORE
from shared_rules.rounds import TotalsGame, rounds_option
from shared_rules.text import counted

TITLE = "Drop Dead"
GROUP = "Dice"
PLACE = 60
IDEA = {
    "places": "table car",
    "needs": "nothing",
    "people": "1-8",
    "pitch": "Score until 2s and 5s have killed your dice.",
}


class DropDead(TotalsGame):
    summary = "Roll on while your dice last; 2s and 5s drop out."
    how_to_play = (
        "Roll five dice. With no 2 or 5, they all score. With any, nothing scores and those dice are out.",
        "Your turn ends with your last die. The highest total wins.",
    )
    declared_options = (rounds_option(1),)
    verbs = ("roll",)
    dice_count = 5
    held_are_out = True

    def begin_turn(self) -> None:
        super().begin_turn()
        self.total = 0

    def choices(self) -> list[str]:
        return ["roll"]

    def status(self) -> str:
        return f"{self.total} so far" + (f", {counted(len(self.held), 'die', 'dice')} out" if self.held else "")

    def move_roll(self, arguments: str) -> None:
        faces = self.throw(arguments)
        dead = [place for place in self.loose() if self.dice[place] in (2, 5)]
        self.total += 0 if dead else sum(faces)
        self.held = self.held + dead
        if not self.dice_due():
            self.scores[self.seat] += self.total
            self.announce(SCORE if self.total else BUST, f"{self.player} scores {self.total}")
            self.pass_turn()


GAME = DropDead
