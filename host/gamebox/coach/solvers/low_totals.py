"""What the solvers of Shut the Box and Threes share: each seat's final score, if it plays for the lowest mean."""

from abc import abstractmethod
from typing import Any

from gamebox.coach.solver import Solver
from shared_rules.game import Game
from shared_rules.games.dice.low_totals import LowTotalsGame


class LowTotalsSolver(Solver):
    measure = "points"

    def __init__(self, game: Game) -> None:
        self.exact = len(game.players) == 1
        if not self.exact:
            self.note = "An estimate: each player is taken to play alone, for the lowest score on average."

    @abstractmethod
    def mean_of(self, turns: int) -> float:
        """What so many whole turns add to a score."""

    @abstractmethod
    def to_come(self, game: Any) -> dict[str, float]:
        """What the mover has still to add after each move, in this turn and the later ones."""

    def values(self, game: Game) -> list[float]:
        if game.over:
            return [float(score) for score in game.scores]
        return self.final_scores(game, min(self.to_come(game).values()))

    def moves(self, game: Game) -> dict[str, list[float]]:
        if game.over:
            return {}
        return {move: self.final_scores(game, points) for move, points in self.to_come(game).items()}

    def final_scores(self, game: Game, movers_to_come: float) -> list[float]:
        assert isinstance(game, LowTotalsGame)
        finals = [float(score) for score in game.scores]
        for seat in game.playing():
            turns = later_rounds(game) + (0 if seat in game.played else 1)
            finals[seat] += movers_to_come if seat == game.seat else self.mean_of(turns)
        return finals


def later_rounds(game: LowTotalsGame) -> int:
    return game.number("rounds") - game.round
