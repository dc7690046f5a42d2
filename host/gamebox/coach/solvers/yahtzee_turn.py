"""One turn of Yahtzee as arrays: a row for each set of dice, and a column for each card that is being weighed.

A card, as far as its future goes, is which boxes are `filled` (a bit each), whether the yahtzee box has its `fifty`,
and the `upper` total, which stops at the bonus. All scoring is asked of the shipped rules.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement
from typing import Any

import numpy as np
from numpy.typing import NDArray

from shared_rules.games.dice.yahtzee import BONUS_AT, BOXES, UPPER, Yahtzee

Grid = NDArray[Any]

DICE, FACES = Yahtzee.dice_count, range(1, Yahtzee.sides + 1)
YAHTZEE_BOX, FULL_CARD, BARRED = BOXES.index("yahtzee"), (1 << len(BOXES)) - 1, -1

KEEPS = [keep for size in range(DICE + 1) for keep in combinations_with_replacement(FACES, size)]
ROW_OF = {keep: row for row, keep in enumerate(KEEPS)}
_STARTS = [ROW_OF[(1,) * size] for size in range(DICE + 1)] + [len(KEEPS)]
OF_SIZE = [slice(_STARTS[size], _STARTS[size + 1]) for size in range(DICE + 1)]
HANDS = KEEPS[OF_SIZE[DICE]]
FIVE_ALIKE = [HANDS.index((face,) * DICE) for face in FACES]

# By size, the rows of each keep with one die more, and with one die less.
ONE_MORE = [
    np.array([[ROW_OF[tuple(sorted((*keep, face)))] for keep in KEEPS[rows]] for face in FACES])
    for rows in OF_SIZE[:DICE]
]
_ONE_LESS = [
    np.array([[ROW_OF[keep[:die] + keep[die + 1 :]] for keep in KEEPS[rows]] for die in range(size)])
    for size, rows in enumerate(OF_SIZE)
]


def after_a_roll(hands: Grid) -> Grid:
    """What each keep is worth, from what each hand is. Whole numbers are rounded down die by die, as on the box."""
    keeps = np.empty((len(KEEPS), hands.shape[1]), hands.dtype)
    keeps[OF_SIZE[DICE]] = hands
    for size in reversed(range(DICE)):
        total = keeps.take(ONE_MORE[size], axis=0).sum(axis=0)
        keeps[OF_SIZE[size]] = total / len(FACES) if hands.dtype.kind == "f" else total // len(FACES)
    return keeps


def at_the_best_keep(keeps: Grid) -> Grid:
    """What each hand is worth to somebody who may keep any part of it."""
    best = keeps.copy()
    for size in range(1, DICE + 1):
        rows = best[OF_SIZE[size]]
        for fewer in _ONE_LESS[size]:
            np.maximum(rows, best.take(fewer, axis=0), out=rows)
    return best[OF_SIZE[DICE]]


def card_of(game: Yahtzee, seat: int) -> tuple[int, int, int]:
    """Its `filled`, `fifty` and `upper`."""
    card = game.cards[seat]
    filled = sum(1 << box for box, points in enumerate(card) if points is not None)
    return filled, int(bool(card[YAHTZEE_BOX])), min(BONUS_AT, game.upper_total(seat))


@cache
def upper_totals(filled_above: int) -> list[int]:
    """Those that these upper boxes can add up to."""
    totals = {0}
    for face in FACES:
        if filled_above >> face - 1 & 1:
            totals = {min(BONUS_AT, total + face * count) for total in totals for count in range(DICE + 1)}
    return sorted(totals)


def cards_with(filled: int) -> tuple[Grid, Grid]:
    """The `fifty` and the `upper` of every card that can have these boxes filled."""
    totals, fifties = upper_totals(filled % (1 << len(UPPER))), 1 + (filled >> YAHTZEE_BOX & 1)
    return np.repeat(np.arange(fifties), len(totals)), np.tile(totals, fifties)


def after_filling(table: Grid, filled: int, fifty: Grid, upper: Grid, box: int, points: Grid) -> Grid:
    """A table's entries for these cards once the box is filled: a row for each number of points."""
    points = points[:, None]
    fifty = fifty | (points > 0) * (box == YAHTZEE_BOX)
    upper = np.minimum(upper + points, BONUS_AT) if box < len(UPPER) else upper
    entries: Grid = table[filled | 1 << box][fifty, upper]
    return entries


class Scoring:
    def __init__(self, joker: str) -> None:
        self._game = Yahtzee(["Solver"], {"joker": joker})
        self.plain = np.array([self._points(hand) for hand in HANDS]).T  # by box and hand, with no joker
        self._offers: dict[tuple[int, ...], tuple[Grid, Grid]] = {}

    def offers(self, filled: int) -> Iterator[tuple[int, Grid, Grid]]:
        """Each open box, the different points that it can take (or BARRED), and which of them each hand gets."""
        self._game.cards[0] = [0 if filled >> box & 1 else None for box in range(len(BOXES))]
        for box, alike in enumerate(zip(*[self._points(HANDS[hand]) for hand in FIVE_ALIKE], strict=True)):
            if not filled >> box & 1:
                if (box, *alike) not in self._offers:
                    points = self.plain[box].copy()
                    points[FIVE_ALIKE] = alike
                    self._offers[box, *alike] = np.unique(points, return_inverse=True)
                yield box, *self._offers[box, *alike]

    def _points(self, hand: tuple[int, ...]) -> list[int]:
        self._game.dice = list(hand)
        allowed = self._game.open_boxes()
        return [self._game.points_in(box) if box in allowed else BARRED for box in range(len(BOXES))]
