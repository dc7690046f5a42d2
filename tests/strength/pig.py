"""Pig's levels against each other and against the best reply, worked out from every choice that they can meet."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from gamebox.coach.solver import unwatched
from gamebox.coach.solvers import pig_duel
from gamebox.opponents import playing
from gamebox.opponents.simulation import SetUp, share_text, simulate
from shared_rules.games.dice.pig import Pig
from shared_rules.opponents import strategy_of
from shared_rules.strategy import EASY, EXPERT, FAIR, decided

REPLY = "the best reply"
NEGLIGIBLE = 1e-9


@cache
def banks(level, target, dice, seat):
    """By the other's score, one's own and the total: the chance to bank it. `seat` is None without equal turns."""
    game = Pig(["A", "B"], {"target": target, "dice": dice, "last_turn": "no" if seat is None else "yes"})
    strategy, odds = strategy_of("pig", b"", playing.tables), pig_duel.odds_of(dice)
    rolls = [[int(face) for face in move.split()[1:]] + [ways] for move, ways in game.next_throw().outcomes()]
    rolls = [(roll[:-1], sum(roll[:-1]), roll[-1] / 6**dice) for roll in rolls if 1 not in roll[:-1]]
    length = target + (0 if seat is None else pig_duel.PAST_THE_TARGET) + 2 * odds.most
    found = np.zeros((target, target, length + -length % odds.least))
    game.seat, game.must_roll = seat or 0, False
    for other, own in np.ndindex(target, target):
        game.scores = [other, own] if seat else [own, other]
        rolling, chosen = [1.0] + [0.0] * length, {}
        for total in range(length - odds.most):
            for faces, points, chance in rolls if rolling[total] > NEGLIGIBLE else ():
                game.dice, game.total = faces, total + points
                seen = (game.total, level == EASY and 6 in faces)
                if seen not in chosen:
                    chosen[seen] = decided(strategy.weigh(game, level)).move
                if chosen[seen] == "roll" or faces[1:] == faces[:1]:
                    rolling[game.total] += rolling[total] * chance
                else:
                    found[other, own, game.total] += rolling[total] * chance
    return found


def first_wins(first, second, target=100, dice=1, equal_turns=False):
    odds, seats = pig_duel.odds_of(dice), [0, 1] if equal_turns else [None, None]
    turns = [
        None if who == REPLY else banks(who, target, dice, seat)
        for who, seat in zip((first, second), seats, strict=True)
    ]
    length = next(turn for turn in turns if turn is not None).shape[2]
    ended = pig_duel.endings(1 + equal_turns, target, odds)[[0, -1]]
    chances = np.full((2, target, target), 0.5)  # by seat, own score and the other's
    while True:
        before = chances.copy()
        for seat, turn in enumerate(turns):
            ended[seat, :, :target] = 1 - chances[1 - seat]
            banked = sliding_window_view(ended[seat], length, axis=1)[:, :target]
            lost = odds.lost(banked[:, :, 0], banked[:, :1, 0])
            if turn is None:
                gain = pig_duel.best_turns(odds, banked.reshape(-1, length), lost.ravel())[0].reshape(lost.shape)
            else:
                gain = np.einsum("ijk,ijk->ij", turn, banked) - turn.sum(axis=2) * lost
            chances[seat] = (lost + gain).T
        if abs(chances - before).max() < NEGLIGIBLE:
            return chances[0, 0, 0]


def wins(one, other, **rules):
    """With the lead going round."""
    return (first_wins(one, other, **rules) + 1 - first_wins(other, one, **rules)) / 2


def figures():
    best = pig_duel.solve(100, 0, 1, False, 100, unwatched)[0, 0, 0]
    first, second = first_wins(EXPERT, REPLY), 1 - first_wins(REPLY, EXPERT)
    rows = [
        ("Pig to 100: expert begins against the best reply", f"{first:.5%} exactly, of {best:.5%}"),
        ("Pig to 100: the best reply begins against expert", f"{second:.5%} exactly, of {1 - best:.5%}"),
    ]
    for one, other in ((EXPERT, FAIR), (FAIR, EASY), (EXPERT, EASY)):
        rows.append((f"Pig to 100: {one} beats {other}", f"{wins(one, other):.2%} exactly"))
    for what, rules in {
        "to 50 with two dice": {"target": 50, "dice": 2},
        "to 30 with equal turns": {"target": 30, "equal_turns": True},
    }.items():
        against = [f"{wins(EXPERT, other, **rules):.2%}" for other in (REPLY, FAIR)]
        rows.append((f"Pig {what}: expert beats the best reply, and fair", " and ".join(against) + " exactly"))
    for what, set_up in {
        "to 200: expert beats fair": SetUp("pig", [EXPERT, FAIR], {"target": 200}),
        "for four: expert beats three of fair": SetUp("pig", [EXPERT, FAIR, FAIR, FAIR]),
    }.items():
        tally = simulate(set_up, 1000, workers=1)
        rows.append((f"Pig {what}", share_text(tally.wins[0], tally.games)))
    return rows
