"""Yahtzee's table. What a card has to come is a base for its boxes, plus one of a few curves over its upper total.

In order:
- for each keep of under five dice and each face, where the keep with that die added is among those of its size;
- for each box and hand, the points with no joker;
- for the yahtzee box open, at 0 and at 50, and each set of other boxes filled, `base * CURVES + curve` in two bytes;
- for each set of upper boxes filled, its curves: a byte for each upper total.

It is of the forced joker. The other rules differ by too little to be worth tables of their own.
"""

import numpy as np

from gamebox.coach.solvers import yahtzee_cards as cards
from gamebox.coach.solvers import yahtzee_turn as turn
from gamebox.coach.solvers.yahtzee_turn import FULL_CARD, YAHTZEE_BOX, Grid
from shared_rules.games.dice.yahtzee import BONUS_AT, UPPER
from shared_rules.games.dice.yahtzee_strategy import CURVES, STEPS

_UPPER_SETS = 1 << len(UPPER)
_FINER = 16  # the fit is in whole numbers, so that every computer makes the same table
_HOW_OFTEN = (1, 2, 5, 9, 4, 1)  # roughly, an upper box is filled with none to five of its face
_ROUNDS = 20


def tables() -> dict[str, bytes]:
    entries, curves = fitted(cards.to_come("forced"))
    one_more = [(rows - turn.OF_SIZE[size + 1].start).T for size, rows in enumerate(turn.ONE_MORE)]
    parts = [
        (np.concatenate(one_more), "u1"),
        (turn.Scoring("forced").plain, "u1"),
        (entries, "<u2"),
        (curves, "u1"),
    ]
    assert all((part.astype(kind) == part).all() for part, kind in parts), "a number does not fit its bytes"
    return {"yahtzee.table": b"".join(part.astype(kind).tobytes() for part, kind in parts)}


def entry_order() -> tuple[Grid, Grid]:
    """The `filled` and the `fifty` of each entry."""
    everything = np.arange(FULL_CARD + 1)
    still_open, taken = (everything[everything >> YAHTZEE_BOX & 1 == bit] for bit in (0, 1))
    return np.concatenate([still_open, taken, taken]), np.repeat([0, 0, 1], len(taken))


def fitted(to_come: Grid) -> tuple[Grid, Grid]:
    filled, fifty = entry_order()
    exact = np.rint(to_come[filled, fifty] * STEPS * _FINER).astype(np.int64)
    entries, curves = np.zeros(len(filled), int), np.zeros((_UPPER_SETS, CURVES, BONUS_AT + 1), int)
    for above in range(_UPPER_SETS):
        rows, totals = filled % _UPPER_SETS == above, turn.upper_totals(above)
        values, weights = exact[rows][:, totals], _likelihoods(above)[totals]
        means = values @ weights // weights.sum()
        shapes, shape_of = _clusters(values - means[:, None], weights)
        lowest = shapes.min(axis=1)
        curves[above][:, totals] = _in_steps(shapes - lowest[:, None])
        entries[rows] = _in_steps(means + lowest[shape_of]).clip(0) * CURVES + shape_of
    return entries, curves


def _in_steps(fine: Grid) -> Grid:
    steps: Grid = (fine + _FINER // 2) // _FINER
    return steps


def _likelihoods(above: int) -> Grid:
    """Of each upper total, so that the fit is closest where games go."""
    ways = np.array([1], np.int64)
    for face in turn.FACES:
        if above >> face - 1 & 1:
            of_box = np.zeros(turn.DICE * face + 1, np.int64)
            of_box[::face] = _HOW_OFTEN
            ways = np.convolve(ways, of_box)
    return np.append(ways[:BONUS_AT], ways[BONUS_AT:].sum())


def _clusters(rows: Grid, weights: Grid) -> tuple[Grid, Grid]:
    """By k-means, from the rows that lie furthest apart: the centres, and the nearest to each row."""

    def distances(centres: Grid) -> Grid:
        squares: Grid = (rows[:, None] - centres) ** 2 @ weights
        return squares

    centres = rows[:1].copy()
    while len(centres) < CURVES:
        centres = np.vstack([centres, rows[distances(centres).min(axis=1).argmax()]])
    for _ in range(_ROUNDS):
        nearest = distances(centres).argmin(axis=1)
        for centre in np.unique(nearest):
            centres[centre] = rows[nearest == centre].sum(axis=0) // (nearest == centre).sum()
    return centres, distances(centres).argmin(axis=1)
