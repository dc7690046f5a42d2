"""Going to Boston: three rolls, keeping the highest die of each."""

from shared_rules.game import SCORE
from shared_rules.rounds import WINS, WinsGame
from shared_rules.ties import ties_option

TITLE = "Going to Boston"
GROUP = "Dice"
PLACE = 70
IDEA = {"places": "table car", "needs": "nothing", "people": "1-8", "pitch": "Keep the highest die, three times."}


class GoingToBoston(WinsGame):
    summary = "Three rolls, keeping the highest die of each."
    how_to_play = (
        "Roll three dice, then two, then one. The box keeps the highest of each roll.",
        "The highest sum takes the round. Take enough rounds and you win.",
    )
    declared_options = (WINS, ties_option())
    verbs = ("roll",)
    dice_count = 3

    def choices(self) -> list[str]:
        return ["roll"]

    def status(self) -> str:
        kept = f"{sum(self.faces_at(self.held))} so far"
        return f"{kept}, {self.to_beat()} to beat" if self.to_beat() else kept

    def move_roll(self, arguments: str) -> None:
        faces = self.throw(arguments)
        self.held = self.held + [self.loose()[faces.index(max(faces))]]
        if not self.dice_due():
            self.results[self.seat] = sum(self.dice)
            self.announce(SCORE, f"{self.player} makes {sum(self.dice)}")
            self.pass_turn()


GAME = GoingToBoston
