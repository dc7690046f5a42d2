"""Farkle's rolls, grouped by what can be kept from them. The box works out the rest for the house rules in force.

The file begins with where each part begins, and where the last ends, in two bytes each. There is a part for each
`table` and `triple_ones`. In it are the number of keeps, and for each the dice that it leaves, its points in steps and
which of the `SETS` it is, from 1. Next are the number of weights, and each in two bytes. Then, for one die to six, with
a byte of 255 between, come the groups: the numbers of a group's keeps, and `WEIGHT` more than that of its weight.
"""

from collections import Counter
from itertools import accumulate

from gamebox.coach.solvers.farkle_rolls import Keeps, rolls_of
from shared_rules.games.dice.farkle import Farkle
from shared_rules.games.dice.farkle_strategy import SETS, STEP, WEIGHT

Keep = tuple[int, int, int]
_MORE_THAN_ANY = 10000


def tables() -> dict[str, bytes]:
    values = {option.name: option.values for option in Farkle.declared_options}
    parts = [
        _part({"table": table, "triple_ones": ones}) for table in values["table"] for ones in values["triple_ones"]
    ]
    starts = accumulate(map(len, parts), initial=2 * len(parts) + 2)
    return {"farkle.table": b"".join([start.to_bytes(2) for start in starts] + parts)}


def _part(options: dict[str, int | str]) -> bytes:
    groups = [_groups(options | dict.fromkeys(SETS, "none"), dice) for dice in range(1, Farkle.dice_count + 1)]
    keeps = sorted({keep for each in groups for group in each for keep in group})
    weights = sorted({ways for each in groups for ways in each.values()})
    assert len(keeps) <= WEIGHT < 255 - len(weights)
    runs = [
        b"".join(
            bytes([*map(keeps.index, group), WEIGHT + weights.index(ways)]) for group, ways in sorted(each.items())
        )
        for each in groups
    ]
    head = [bytes([len(keeps)]), *map(bytes, keeps), bytes([len(weights)]), *(ways.to_bytes(2) for ways in weights)]
    return b"".join(head) + b"\xff".join(runs)


def _groups(options: dict[str, int | str], dice: int) -> Counter[tuple[Keep, ...]]:
    plain = Keeps(Farkle(["A"], options))
    with_set = [Keeps(Farkle(["A"], options | {name: _MORE_THAN_ANY})) for name in SETS]
    groups: Counter[tuple[Keep, ...]] = Counter()
    for roll, ways in rolls_of(dice):
        keeps = {left: (left, points // STEP, 0) for left, points in plain.best(roll)}
        for number, rules in enumerate(with_set, 1):
            if rules.worth(roll) == _MORE_THAN_ANY:
                keeps[dice] = (dice, plain.worth(roll) // STEP, number)
        if plain.worth(roll) // STEP == max([steps for _, steps, _ in keeps.values()] + [1]):
            keeps = {6: keeps[6]}  # the most points and six new dice
        groups[tuple(keeps.values())] += ways
    return groups
