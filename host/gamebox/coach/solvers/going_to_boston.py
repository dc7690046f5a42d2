"""Going to Boston has no choices, but it has a chance to win."""

from collections.abc import Hashable
from functools import cache

from gamebox.coach.solver import Progress, Solver
from gamebox.coach.solvers.round_wins import Turn, round_wins_solver
from gamebox.coach.solvers.walked_turn import WalkedTurn
from shared_rules.game import Game
from shared_rules.games.dice.going_to_boston import GoingToBoston


def _position(game: GoingToBoston) -> Hashable:
    return len(game.held), sum(game.faces_at(game.held))


@cache
def _turn() -> Turn:
    return WalkedTurn("going-to-boston", GoingToBoston(["A", "B"]), _position)


def solver_for(game: Game, progress: Progress) -> Solver | None:
    return round_wins_solver(game, _turn(), progress)
