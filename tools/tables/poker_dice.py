"""Poker Dice, as `shared_rules.games.dice.poker_dice_strategy` reads it."""

import numpy as np

from gamebox.coach.solvers.poker_dice import HANDS, HOLDS, hold_number, turn_of
from shared_rules.games.dice.taking_rounds import SURE


def tables() -> dict[str, bytes]:
    parts = HOLDS[: -len(HANDS)]
    with_a_die = [hold_number((*held, face)) for held in parts for face in range(1, 7)]
    steps = bytes(number if number < len(parts) else number - len(parts) for number in with_a_die)
    holds = np.array([turn_of(rolls).holds for rolls in (2, 3)])
    return {"poker_dice.table": steps + np.rint(SURE * holds).astype(">u2").tobytes()}
