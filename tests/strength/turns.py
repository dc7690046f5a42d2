"""What a turn comes to at one of the box's levels: exactly, by playing every roll through the rules."""

from collections import Counter
from itertools import combinations

from gamebox.opponents import playing
from shared_rules.opponents import strategy_of
from shared_rules.strategy import LEVELS, decided

PAIRS = list(combinations(LEVELS[::-1], 2))  # the stronger first


def chances_of_a_turn(name, game, level, key, result):
    """`key` is all that matters of a turn so far, and `result` reads the game once the turn is over."""
    strategy, seat, known = strategy_of(name, b"", playing.tables), game.seat, {}

    def ends(game):
        if game.over or game.seat != seat:
            return {result(game): 1.0}
        position = key(game)
        if position not in known:
            known[position] = planned(game)
        return known[position]

    def planned(game):
        plan = decided(strategy.think(game, level))
        if plan.picks is not None:
            game.hold(plan.picks)
        for move in plan.moves(game):
            if move != "roll":
                game.play(move)
        if plan.move != "roll":
            return ends(game)
        throw, chances = game.next_throw(), Counter()
        for roll, ways in throw.outcomes():
            after = game.copy()
            after.play(roll)
            for end, chance in ends(after).items():
                chances[end] += chance * ways / throw.sides**throw.count
        return chances

    return ends(game.copy())


def mean(chances):
    return sum(result * chance for result, chance in chances.items())


def chance_to_be_lower(mine, theirs):
    """A tie is a half."""
    return sum(p * q * (1 if a < b else 0.5 if a == b else 0) for a, p in mine.items() for b, q in theirs.items())
