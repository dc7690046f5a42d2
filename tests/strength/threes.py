from functools import cache

import numpy as np

from gamebox.coach.solvers.threes import least_mean
from shared_rules.games.dice.threes import Threes, points_of
from shared_rules.strategy import LEVELS
from tests.strength.turns import PAIRS, chance_to_be_lower, chances_of_a_turn, mean


@cache
def scores(level):
    def position(game):
        loose = tuple(sorted(game.faces_at(game.loose()))) if game.rolled else ()
        return points_of(game.faces_at(game.held)), loose

    return chances_of_a_turn("threes", Threes(["Ann", "Bo"]), level, position, lambda game: game.scores[0])


def wins(level, other):
    """Over three rounds."""

    def totals(level):
        turn = [scores(level).get(points, 0) for points in range(31)]
        return dict(enumerate(np.convolve(np.convolve(turn, turn), turn)))

    return chance_to_be_lower(totals(level), totals(other))


def figures() -> list[tuple[str, str]]:
    rows = [("The best mean turn", f"{least_mean(5):.6f}")]
    rows += [(f"{level}'s mean turn", f"{mean(scores(level)):.6f}") for level in LEVELS[::-1]]
    return rows + [(f"{level} beats {other}, exactly", f"{wins(level, other):.2%}") for level, other in PAIRS]
