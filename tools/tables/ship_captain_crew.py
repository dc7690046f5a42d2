"""Ship-Captain-Crew: the chance that a cargo of 2 to 12 holds, when both dice are rolled again and when either is."""

import numpy as np

from gamebox.coach.solvers.ship_captain_crew import turn_of
from shared_rules.games.dice.taking_rounds import SURE


def tables() -> dict[str, bytes]:
    holds = np.array([turn.holds[turn.results > 0] for turn in map(turn_of, ("both", "either"))])
    return {"ship_captain_crew.table": np.rint(SURE * holds).astype(">u2").tobytes()}
