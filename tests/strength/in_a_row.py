"""Tic-tac-toe, four in a row and Gomoku: the levels against each other."""

from collections import Counter

from gamebox.opponents import playing
from shared_rules import registry
from tests.strength.turns import PAIRS

GAMES = ("tic-tac-toe", "four-in-a-row", "gomoku")


def record(name, level, other, games):
    """The first level's wins, draws and losses. Each begins half the games."""
    ends = Counter()
    for number in range(games):
        game, seat = registry.new_game(name, ["Ann", "Bo"]), number % 2
        list(playing.play_out(name, game, [other, level] if seat else [level, other], b"%d" % number))
        ends[tuple(winner == seat for winner in game.winners())] += 1
    return ends[True,], ends[()], ends[False,]


def figures(games: int = 200) -> list[tuple[str, str]]:
    return [
        (f"{name}: {level} against {other}", "{} won, {} drawn, {} lost".format(*record(name, level, other, games)))
        for name in GAMES
        for level, other in PAIRS
    ]
