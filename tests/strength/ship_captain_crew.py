from collections import Counter
from functools import cache

import numpy as np

from gamebox.coach.solvers.ship_captain_crew import turn_of
from shared_rules.games.dice.ship_captain_crew import ShipCaptainCrew
from shared_rules.strategy import EXPERT
from tests.strength.turns import PAIRS, chance_to_be_lower, chances_of_a_turn

WINS = 3


@cache
def cargoes(level, cargo, to_beat=None):
    """Of the second of two players, or with nothing to beat, of the first."""
    game = ShipCaptainCrew(["Ann", "Bo"], {"cargo": cargo})
    if to_beat is not None:
        game.results[1], game.played = to_beat, [1]  # and Bo leads the next round, so the turn passes

    def position(game):
        return game.rolls_left, game.aside, tuple(sorted(game.cargo))

    def result(game):
        return sum(game.dice[3:]) if game.dice[:3] == [6, 5, 4] else 0

    return chances_of_a_turn("ship-captain-crew", game, level, position, result)


def shortfall(cargo):
    """The most that the expert falls short of the best chance in a round for two, whatever there is to beat."""
    turn = turn_of(cargo)
    holds = dict(zip(turn.results.tolist(), turn.holds, strict=True))
    leading = sum(chance * holds[result] for result, chance in cargoes(EXPERT, cargo).items())
    short = [1 - held - chance_to_be_lower({each: 1}, cargoes(EXPERT, cargo, each)) for each, held in holds.items()]
    return float(np.abs([*short, turn.best(turn.holds[:, None])[0] - leading]).max())


def wins(level, other, cargo):
    """A game of three wins, in which each leads first half the time. A shared win is a half."""
    rounds = [Counter(), Counter()]  # by who leads: the chance of each pair of gains
    for lead, (first, second) in enumerate([(level, other), (other, level)]):
        for to_beat, p in cargoes(first, cargo).items():
            for result, q in cargoes(second, cargo, to_beat).items():
                gains = int(to_beat >= max(result, 1)), int(result >= max(to_beat, 1))
                rounds[lead][gains[::-1] if lead else gains] += p * q
    won, going_on = 0, {(0, 0, 0): 0.5, (0, 0, 1): 0.5}
    while sum(going_on.values()) > 1e-12:
        before, going_on = going_on, Counter()
        for (mine, theirs, lead), p in before.items():
            for (i, j), q in rounds[lead].items():
                if max(mine + i, theirs + j) < WINS:
                    going_on[mine + i, theirs + j, 1 - lead] += p * q
                else:
                    won += p * chance_to_be_lower({theirs + j: q}, {mine + i: 1})
    return won


def figures() -> list[tuple[str, str]]:
    rows = []
    for cargo in ("both", "either"):
        rows.append((f"cargo={cargo}: expert's most short of the best chance in a round", f"{shortfall(cargo):.6f}"))
        rows += [(f"cargo={cargo}: {a} beats {b}, exactly", f"{wins(a, b, cargo):.2%}") for a, b in PAIRS]
    return rows
