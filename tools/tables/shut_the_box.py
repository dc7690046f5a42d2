"""Shut the Box, as its strategy reads it. A box of nine is one of twelve with three shut."""

from collections import defaultdict

import numpy as np

from gamebox.coach.solvers.shut_the_box import box_of, least_means
from shared_rules.games.dice.shut_the_box_strategy import ALL_LEFT, MASKS

TILES = MASKS.bit_length() - 1


def _shares() -> bytes:
    """A byte is coarse, so one is raised wherever rounding would make a worse choice look as good as the best."""
    box, means = box_of(TILES), least_means(TILES)[0]
    betters = defaultdict(set)
    for mask in range(MASKS):
        for shuts in box.shuts.values():
            choices = [mask ^ shut for shut in shuts if mask & shut == shut]
            best = min(choices, key=lambda choice: means[choice], default=0)
            for choice in choices:
                if means[choice] > means[best] + 1e-12:
                    betters[choice].add(best)
    shares = bytearray(MASKS)
    for mask in np.argsort(means, kind="stable")[1:].tolist():
        share = round(ALL_LEFT * means[mask] / box.points[mask])
        shares[mask] = max([share] + [shares[better] + 1 for better in betters[mask]])
    return bytes(shares)


def tables() -> dict[str, bytes]:
    last_with_a_choice = np.flatnonzero(box_of(TILES).allows_one_die)[-1]
    by_dice = least_means(TILES)[1:, : last_with_a_choice + 1].T
    return {"shut_the_box.table": _shares() + np.rint(1000 * by_dice).astype(">u2").tobytes()}
