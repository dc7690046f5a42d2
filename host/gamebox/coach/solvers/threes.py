"""Threes, solved: what matters of a turn so far is its points and how many dice are left."""

from functools import cache

from gamebox.coach.solver import Progress, Solver
from gamebox.coach.solvers.low_totals import LowTotalsSolver, later_rounds
from gamebox.coach.solvers.throws import faces_of, landings
from shared_rules.game import Game
from shared_rules.games.dice.threes import Threes, points_of


@cache
def least_mean(dice: int) -> float:
    """Of the points that so many dice, yet to be rolled, will come to."""
    if not dice:
        return 0.0
    mean = 0.0
    for faces, chance in landings(dice):
        best_first = sorted(faces, key=lambda face: points_of([face]))
        mean += chance * min(points_of(best_first[:kept]) + least_mean(dice - kept) for kept in range(1, dice + 1))
    return mean


class ThreesSolver(LowTotalsSolver):
    def mean_of(self, turns: int) -> float:
        return turns * least_mean(Threes.dice_count)

    def to_come(self, game: Threes) -> dict[str, float]:
        settled = points_of(game.faces_at(game.held)) + self.mean_of(later_rounds(game))
        keeps = {move: list(faces_of(move)) for move in game.legal_moves()}
        return {
            move: settled + points_of(kept) + least_mean(game.dice_due() - len(kept)) for move, kept in keeps.items()
        }


def solver_for(game: Game, progress: Progress) -> Solver | None:
    return ThreesSolver(game)
