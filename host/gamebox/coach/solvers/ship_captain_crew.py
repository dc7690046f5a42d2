"""Ship-Captain-Crew's solver."""

from collections.abc import Hashable
from functools import cache

from gamebox.coach.solver import Progress, Solver
from gamebox.coach.solvers.round_wins import Turn, round_wins_solver
from gamebox.coach.solvers.walked_turn import WalkedTurn
from shared_rules.game import Game
from shared_rules.games.dice.ship_captain_crew import ShipCaptainCrew


def _position(game: ShipCaptainCrew) -> Hashable:
    return game.rolls_left, game.aside, tuple(sorted(game.cargo)), game.kept


@cache
def turn_of(cargo: str) -> Turn:
    return WalkedTurn(f"ship-captain-crew-{cargo}", ShipCaptainCrew(["A", "B"], {"cargo": cargo}), _position)


def solver_for(game: Game, progress: Progress) -> Solver | None:
    return round_wins_solver(game, turn_of(str(game.options["cargo"])), progress)
