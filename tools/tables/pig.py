"""Pig for two with one die: the chance to win once a turn has ended, by the points that each still needs.

A row for each need of the rival's, from 1. It has the chance with a need of 1, in two bytes, and then by how much each
further point lowers it, in one.
"""

import numpy as np

from gamebox.coach.solver import unwatched
from gamebox.coach.solvers import pig_duel
from shared_rules.games.dice.pig_strategy import CERTAIN, FURTHEST


def tables() -> dict[str, bytes]:
    rivals = pig_duel.solve(FURTHEST, 0, 1, False, FURTHEST, unwatched)[0, ::-1, ::-1]
    rows = np.rint((1 - rivals) * CERTAIN).astype(int)
    return {"pig.table": b"".join(int(row[0]).to_bytes(2) + bytes((-np.diff(row)).tolist()) for row in rows)}
