"""Yahtzee. The expert's mean is exact: its whole-number reckoning is repeated here for every card at once.

A choice is packed in one integer, as what the box thinks of it, then its rank in a tie, then what it truly comes to.
So the greatest of them is the box's choice, and brings its true worth along.
"""

import numpy as np

from gamebox.coach.solvers import yahtzee_cards as cards
from gamebox.coach.solvers import yahtzee_turn as turn
from gamebox.coach.solvers.yahtzee_turn import BARRED, FULL_CARD, KEEPS, Grid, Scoring
from gamebox.opponents import playing, simulation
from shared_rules.games.dice.yahtzee import BONUS_AT, EXTRA_YAHTZEE, UPPER
from shared_rules.games.dice.yahtzee_strategy import CURVES, POINT, STEPS
from tools.tables.yahtzee import entry_order

TRUE_BITS, RANK_BITS, TRUE_POINT = 33, 9, 1 << 22
THOUGHT_AT = TRUE_BITS + RANK_BITS
GAMES = 1000


def estimates() -> Grid:
    """What the box takes each card to have to come, from the committed table."""
    table, (filled, fifty) = (playing.TABLES_FOLDER / "yahtzee.table").read_bytes(), entry_order()
    shape = (1 << len(UPPER), CURVES, BONUS_AT + 1)
    curves_at = len(table) - int(np.prod(shape))
    entries = np.frombuffer(table[curves_at - 2 * len(filled) : curves_at], "<u2").astype(np.int64)
    curves = np.frombuffer(table[curves_at:], "u1").reshape(shape)
    thought = np.zeros(cards.at_the_end().shape, np.int64)
    thought[filled, fifty] = (entries // CURVES)[:, None] + curves[filled % len(curves), entries % CURVES]
    return thought * (POINT // STEPS)


def choices(thought: Grid, truth: Grid, scoring: Scoring, filled: int, fifty: Grid, upper: Grid) -> list[Grid]:
    """By rolls left, the packed choice for each hand and card. Its rank is a keep's row, or after those a box."""
    stand = np.zeros((len(turn.HANDS), len(upper)), np.int64)
    a_point = (POINT << THOUGHT_AT) + TRUE_POINT
    for box, points, of_hand in scoring.offers(filled):
        believed, real = (turn.after_filling(each, filled, fifty, upper, box, points) for each in (thought, truth))
        packed = points[:, None] * a_point + (believed << THOUGHT_AT) + (len(KEEPS) + box << TRUE_BITS) + real
        packed[points == BARRED] = 0
        np.maximum(stand, packed.take(of_hand, axis=0), out=stand)
    stand[turn.FIVE_ALIKE] += EXTRA_YAHTZEE * fifty * a_point
    chosen = [stand]
    for _ in range(2):
        keeps = turn.after_a_roll(chosen[-1] >> THOUGHT_AT) << THOUGHT_AT
        keeps += turn.after_a_roll(true_worth(chosen[-1])) + (np.arange(len(KEEPS))[:, None] << TRUE_BITS)
        keeps[turn.OF_SIZE[turn.DICE]] = stand
        chosen.append(turn.at_the_best_keep(keeps))
    return chosen


def true_worth(packed: Grid) -> Grid:
    return packed & (1 << TRUE_BITS) - 1


def expert_mean(joker: str) -> float:
    """Rounding takes less than 0.0001 off it."""
    thought, scoring = estimates(), Scoring(joker)
    truth = (cards.at_the_end() * TRUE_POINT).astype(np.int64)
    for filled in reversed(range(FULL_CARD)):
        fifty, upper = turn.cards_with(filled)
        first = choices(thought, truth, scoring, filled, fifty, upper)[-1]
        truth[filled, fifty, upper] = turn.after_a_roll(true_worth(first))[0]
    return float(truth[0, 0, 0] / TRUE_POINT)


def figures() -> list[tuple[str, str]]:
    rows = []
    for joker in ("forced", "free", "none"):
        best = cards.to_come(joker)[0, 0, 0]
        rows.append((f"expert's mean alone, joker {joker}", f"{expert_mean(joker):.3f} exactly, of {best:.4f}"))
    for better, worse in (("expert", "fair"), ("fair", "easy")):
        tally = simulation.simulate(simulation.SetUp("yahtzee", (better, worse)), GAMES)
        rows.append((f"{better} beats {worse}", simulation.share_text(tally.won_without[0, 1], GAMES)))
        rows.append((f"{worse}'s mean", f"{tally.mean_score(1):.1f} ± {tally.score_margin(1):.1f}"))
    return rows
