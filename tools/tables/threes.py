"""Threes: the least mean of no dice, of one, and so on, in thousandths of a point."""

import struct

from gamebox.coach.solvers.threes import least_mean
from shared_rules.games.dice.threes import Threes


def tables() -> dict[str, bytes]:
    means = [round(1000 * least_mean(dice)) for dice in range(Threes.dice_count)]
    return {"threes.table": struct.pack(f">{len(means)}H", *means)}
