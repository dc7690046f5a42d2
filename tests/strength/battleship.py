from collections import Counter
from functools import cache
from statistics import fmean, stdev

from gamebox.opponents import playing
from shared_rules.games.pencil.battleship import Battleship, cells_under
from shared_rules.opponents import strategy_of
from shared_rules.strategy import LEVELS, decided
from tests.strength.turns import PAIRS


def with_fleets(whims, **options):
    game, strategy = Battleship(["Ann", "Bo"], options), strategy_of("battleship", whims, playing.tables)
    while game.is_placing():
        for move in decided(strategy.think(game.view(game.seat), "expert")).moves(game):
            game.play(move)
    return game, strategy


@cache
def shots(level, games):
    """How many it takes to sink a fleet that the computer has placed, in each of so many games."""
    counts = []
    for number in range(games):
        (game, strategy), count = with_fleets(f"{level} {number}".encode()), 0
        while not game.over:
            game.seat, count = 0, count + 1
            game.play(decided(strategy.think(game.view(0), level)).move)
        counts.append(count)
    return counts


def wins(level, other, games):
    """Neither player's shots bear on the other's, so any two hunts make a game. Each begins half of them."""
    pairs = [(ours, theirs) for ours in shots(level, games) for theirs in shots(other, games)]
    return fmean(1 if ours < theirs else 0.5 if ours == theirs else 0 for ours, theirs in pairs)


def cover(fleets):
    """By cell, the share of the computer's fleets that lie on it."""
    games = (with_fleets(b"%d" % number)[0] for number in range(fleets // 2))
    counts = Counter(cell for game in games for fleet in game.fleets for cell in cells_under(fleet))
    return [counts[divmod(cell, 10)] / fleets for cell in range(100)]


def figures(games: int = 300) -> list[tuple[str, str]]:
    rows = []
    for level in LEVELS[::-1]:
        counts = shots(level, games)
        rows.append((f"{level}'s mean shots", f"{fmean(counts):.1f} ± {1.96 * stdev(counts) / games**0.5:.1f}"))
    rows += [(f"{level} beats {other}", f"{wins(level, other, games):.0%}") for level, other in PAIRS]
    shares = cover(20 * games)
    return [*rows, ("A cell has one of its ships", f"{min(shares):.0%} to {max(shares):.0%} of the time")]
