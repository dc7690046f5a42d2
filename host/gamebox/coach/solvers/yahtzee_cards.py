"""What is still to come on every Yahtzee card, at the best play, worked back from the full card.

A table is indexed by `filled`, `fifty` and `upper`. It counts the upper bonus as coming at the very end.
"""

import numpy as np

from gamebox.coach.solver import Arrays, Progress, cached, unwatched
from gamebox.coach.solvers import yahtzee_turn as turn
from gamebox.coach.solvers.yahtzee_turn import BARRED, FULL_CARD, Grid, Scoring
from shared_rules.games.dice.yahtzee import BONUS, BONUS_AT, BOXES, EXTRA_YAHTZEE, Yahtzee


def at_the_end() -> Grid:
    """The table for somebody who has no turn left."""
    table = np.zeros((FULL_CARD + 1, 2, BONUS_AT + 1))
    table[:, :, BONUS_AT] = BONUS
    return table


def in_the_best_box(table: Grid, scoring: Scoring, filled: int, fifty: Grid, upper: Grid) -> Grid:
    """What each hand is worth once the rolling is over."""
    hands = np.zeros((len(turn.HANDS), len(upper)))
    for box, points, of_hand in scoring.offers(filled):
        worth = points[:, None] + turn.after_filling(table, filled, fifty, upper, box, points)
        worth[points == BARRED] = 0
        np.maximum(hands, worth.take(of_hand, axis=0), out=hands)
    hands[turn.FIVE_ALIKE] += EXTRA_YAHTZEE * fifty
    return hands


def keeps_by_rolls_left(hands: Grid) -> dict[int, Grid]:
    last = turn.after_a_roll(hands)
    return {1: last, 2: turn.after_a_roll(turn.at_the_best_keep(last))}


def to_come(joker: str, missed: int = 0, progress: Progress = unwatched) -> Grid:
    """Whoever has `missed` turns, by leaving and coming back, ends with that many boxes empty."""

    def solve() -> Arrays:
        table, scoring = at_the_end(), Scoring(joker)
        for filled in reversed(range(FULL_CARD)):
            if filled.bit_count() + missed < len(BOXES):
                fifty, upper = turn.cards_with(filled)
                keeps = keeps_by_rolls_left(in_the_best_box(table, scoring, filled, fifty, upper))
                table[filled, fifty, upper] = turn.after_a_roll(turn.at_the_best_keep(keeps[2]))[0]
            if filled % 64 == 0:
                progress("Solving Yahtzee", 1 - filled / FULL_CARD)
        return {"to_come": table}

    return cached(f"yahtzee-{joker}-{missed}", Yahtzee, solve, turn)["to_come"]
