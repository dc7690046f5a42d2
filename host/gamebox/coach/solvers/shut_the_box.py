"""Shut the Box, solved for every set of open tiles. A set is a mask, whose lowest bit is the tile 1."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from gamebox.coach.solver import Progress, Solver
from gamebox.coach.solvers.low_totals import LowTotalsSolver, later_rounds
from gamebox.coach.solvers.throws import faces_of, landings
from shared_rules.game import Game
from shared_rules.games.dice.shut_the_box import ShutTheBox, combinations

Costs = NDArray[np.float64]


def mask_of(tiles: Iterable[int]) -> int:
    return sum(1 << tile - 1 for tile in tiles)


def tiles_of(mask: int) -> list[int]:
    return [bit + 1 for bit in range(mask.bit_length()) if mask >> bit & 1]


@cache
def totals(dice: int) -> dict[int, float]:
    """The chance of each."""
    counted = Counter[int]()
    for faces, chance in landings(dice):
        counted[sum(faces)] += round(chance * 6**dice)
    return {total: ways / 6**dice for total, ways in counted.items()}


class Box:
    def __init__(self, tiles: int) -> None:
        game = ShutTheBox(["Anybody"], {"tiles": tiles})
        self.masks = np.arange(1 << tiles)
        self.shuts = {total: [mask_of(each) for each in combinations(game.tiles, total)] for total in range(1, 13)}
        self.points = np.zeros(len(self.masks))
        self.allows_one_die = np.zeros(len(self.masks), bool)
        for mask in range(1, len(self.masks)):
            game.tiles = tiles_of(mask)
            self.points[mask], self.allows_one_die[mask] = sum(game.tiles), game.may_roll_one()

    def least_costs(self, if_stuck: Costs) -> Costs:
        """By the number of dice about to be rolled, and the mask. Row 0 is the better. A shut box costs nothing."""
        costs = np.zeros((3, len(self.masks)))
        sizes = np.array([mask.bit_count() for mask in range(len(self.masks))])
        for size in range(1, sizes[-1] + 1):
            masks = self.masks[sizes == size]
            for total, shuts in self.shuts.items():
                best = np.min([np.where(masks & shut == shut, costs[0, masks ^ shut], np.inf) for shut in shuts], 0)
                best = np.where(np.isinf(best), if_stuck[masks], best)
                for dice in (1, 2):
                    costs[dice, masks] += totals(dice).get(total, 0) * best
            costs[0, masks] = np.where(self.allows_one_die[masks], costs[1:, masks].min(0), costs[2, masks])
        return costs


box_of = cache(Box)


@cache
def least_means(tiles: int, later_turns: int = 0) -> Costs:
    """Of all that is still to be scored. Shutting the box ends the game, and so saves the later turns too."""
    later = least_means(tiles, later_turns - 1)[0, -1] if later_turns else 0
    return box_of(tiles).least_costs(box_of(tiles).points + later)


def best_chance_to_shut(tiles: int) -> float:
    return 1 - float(box_of(tiles).least_costs(np.ones(1 << tiles))[0, -1])


class ShutSolver(LowTotalsSolver):
    """A bare `roll` is of one die or of two, whichever is better."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._tiles = game.number("tiles")

    def mean_of(self, turns: int) -> float:
        return float(least_means(self._tiles, turns - 1)[0, -1]) if turns else 0.0

    def to_come(self, game: ShutTheBox) -> dict[str, float]:
        means, mask = least_means(self._tiles, later_rounds(game))[0], mask_of(game.tiles)
        return {move: float(means[mask ^ mask_of(faces_of(move))]) for move in game.legal_moves()}

    def before_landing(self, game: Game, move: str) -> list[float]:
        assert isinstance(game, ShutTheBox)
        means = least_means(self._tiles, later_rounds(game))[len(faces_of(move))]
        return self.final_scores(game, float(means[mask_of(game.tiles)]))

    def newly_counted(self, game: Game) -> list[float]:
        """A shut box calls off the others' turns, which is no luck of theirs."""
        assert isinstance(game, ShutTheBox)
        if game.tiles:
            return super().newly_counted(game)
        return [score - final for score, final in zip(game.scores, self.final_scores(game, 0), strict=True)]


def solver_for(game: Game, progress: Progress) -> Solver | None:
    return ShutSolver(game)
