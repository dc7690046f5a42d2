from functools import cache

from gamebox.coach.solvers.shut_the_box import least_means
from shared_rules.games.dice.shut_the_box import ShutTheBox
from shared_rules.strategy import LEVELS
from tests.strength.turns import PAIRS, chance_to_be_lower, chances_of_a_turn, mean


@cache
def scores(level, tiles=9):
    def position(game):
        return tuple(game.tiles), game.must_shut and tuple(game.dice)

    game = ShutTheBox(["Ann"], {"tiles": tiles})
    return chances_of_a_turn("shut-the-box", game, level, position, lambda game: game.scores[0])


def wins(level, other):
    """Each leads half the time. Two shut boxes are then a tie, as the leader's ends the game."""
    return chance_to_be_lower(scores(level), scores(other))


def figures() -> list[tuple[str, str]]:
    rows = []
    for tiles in (9, 12):
        rows.append((f"{tiles} tiles: the best mean turn", f"{least_means(tiles)[0, -1]:.6f}"))
        rows += [(f"{tiles} tiles: {level}'s mean turn", f"{mean(scores(level, tiles)):.6f}") for level in LEVELS[::-1]]
    return rows + [(f"{level} beats {other}, exactly", f"{wins(level, other):.2%}") for level, other in PAIRS]
