"""Bunco: six rounds, each a race to 21 on one face."""

from shared_rules.dice_game import DiceGame
from shared_rules.game import BUST, ROUND, SCORE
from shared_rules.options import Option

TITLE = "Bunco"
GROUP = "Dice"
PLACE = 90
IDEA = {"places": "table", "needs": "nothing", "people": "2-8", "pitch": "Roll the round's number. No skill needed."}


GOAL, ROUNDS = 21, 6


class Bunco(DiceGame):
    summary = "Six rounds, each a race to 21 on one face."
    how_to_play = (
        "In round 1 you want 1s, in round 2 you want 2s, and so on. Roll three dice: each such die is a point, and "
        "three of them are a Bunco, worth 21. Three of another face are 5.",
        "Roll on as long as you score. A round ends when somebody has 21 in it.",
    )
    declared_options = (
        Option("winner", "Won by", "Most points, or most rounds", ("points", "rounds")),
        Option("teams", "Teams", "With 2, every other seat is a partner", ("no", 2, 3, 4)).later(),
    )
    common_options = ("winner", "teams")
    verbs = ("roll",)
    dice_count = 3
    has_own_rounds = True

    @classmethod
    def house_rules(cls, options: dict[str, int | str]) -> list[str]:
        rules = [f"After {ROUNDS} rounds, whoever has the most {options['winner']} wins."]
        if options["teams"] != "no":
            rules.append(
                f"The seats are dealt round to {options['teams']} teams: the first to A, the second to B, and so on. "
                "Partners add up their points, and win together."
            )
        return rules

    def begin(self) -> None:
        self.round = 1
        self.points = [0] * self.max_players  # in this round

    def begin_turn(self) -> None:
        super().begin_turn()
        self.total = 0

    def stage_reached(self) -> str:
        return f"Round {self.round} of {ROUNDS}"

    def team_of(self, seat: int) -> list[int]:
        """Its seats, with any who have left. Without teams, just this one."""
        if self.options["teams"] == "no":
            return [seat]
        return list(range(seat % self.number("teams"), len(self.players), self.number("teams")))

    def ranking_key(self, seat: int) -> tuple[int, ...]:
        return (-self._pooled(self.scores, seat),)

    def score_text(self, seat: int) -> str:
        return str(self._pooled(self.scores, seat))

    def winning_side(self) -> tuple[str, list[int]] | None:
        first = self.standings()[0]
        best = [seat for seat in self.seats_in() if self.ranking_key(seat) == self.ranking_key(first)]
        return (
            (self._team_name(first), best) if self._team_name(first) and set(best) <= set(self.team_of(first)) else None
        )

    def choices(self) -> list[str]:
        return ["roll"]

    def status(self) -> str:
        points, team = self._pooled(self.points, self.seat), self._team_name(self.seat)
        return (
            f"{team} wants {self.round}s: {points}/{GOAL}" if team else f"wants {self.round}s, has {points} of {GOAL}"
        )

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
        if self._pooled(self.points, self.seat) >= GOAL:
            self.scores[self.seat] += 0 if by_points else 1
            cheer, team = "Bunco! " if points == GOAL else "", self._team_name(self.seat)
            if team:
                self.announce(SCORE, f"{cheer}{self.player} scores {self.total}")
            self.announce(ROUND, f"{team or cheer + self.player} takes round {self.round}")
            self.close_round()
            self.over = self.round == ROUNDS
            if not self.over:
                self.round += 1
                self.points = [0] * self.max_players
                self.pass_turn()
        elif not points:
            self.announce(SCORE if self.total else BUST, f"{self.player} scores {self.total}")
            self.pass_turn()

    def _pooled(self, figures: list[int], seat: int) -> int:
        return sum([figures[each] for each in self.team_of(seat)])

    def _team_name(self, seat: int) -> str:
        return "" if self.options["teams"] == "no" else "Team " + "ABCD"[seat % self.number("teams")]


GAME = Bunco
