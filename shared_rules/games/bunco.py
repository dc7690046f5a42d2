"""Bunco: six rounds, each a race to 21 on one face."""

from shared_rules.dice_game import DiceGame
from shared_rules.game import BUST, ROUND, SCORE
from shared_rules.options import Option

GOAL, ROUNDS = 21, 6


class Bunco(DiceGame):
    summary = "Six rounds, each a race to 21 on one face."
    how_to_play = (
        "In round 1 you want 1s, in round 2 you want 2s, and so on. Roll three dice: each such die is a point, and "
        "three of them are a Bunco, worth 21. Three of another face are 5.",
        "Roll on as long as you score. A round ends when somebody has 21 in it.",
    )
    declared_options = (Option("winner", "Won by", "Most points, or most rounds", ("points", "rounds")),)
    verbs = ("roll",)
    dice_count = 3
    has_own_rounds = True

    @classmethod
    def house_rules(cls, options: dict[str, int | str]) -> list[str]:
        return [f"After {ROUNDS} rounds, whoever has the most {options['winner']} wins."]

    def begin(self) -> None:
        self.round = 1
        self.points = [0] * self.max_players  # in this round

    def begin_turn(self) -> None:
        super().begin_turn()
        self.total = 0

    def choices(self) -> list[str]:
        return ["roll"]

    def status(self) -> str:
        return f"roll {self.round}s: has {self.points[self.seat]} of {GOAL}"

    def outlook(self) -> str:
        return self.status()

    def move_roll(self, arguments: str) -> None:
        faces = self.throw(arguments)
        points = faces.count(self.round)
        if faces.count(faces[0]) == 3:
            points = GOAL if points else 5
        self.points[self.seat] += points
        self.total += points
        by_points = self.options["winner"] == "points"
        self.scores[self.seat] += points if by_points else 0
        if self.points[self.seat] >= GOAL:
            self.scores[self.seat] += 0 if by_points else 1
            self.announce(ROUND, ("Bunco! " if points == GOAL else "") + f"{self.player} takes round {self.round}")
            self.close_round()
            self.over = self.round == ROUNDS
            if not self.over:
                self.round += 1
                self.points = [0] * self.max_players
                self.pass_turn()
        elif not points:
            self.announce(SCORE if self.total else BUST, f"{self.player} scores {self.total}")
            self.pass_turn()


GAME = Bunco
