"""The exact distribution of a roll's total, from icepool.

The box's roller is tested against this, so it takes no more from a roll than what was written.
"""

import decimal
import operator
import sys
from collections import Counter, defaultdict

from icepool import Die, d

from gamebox.errors import UserError
from shared_rules.notation.rolls import FATE, MOST_EXPLOSIONS, Dice, Roll

# Within these, any roll takes about ten seconds at most, and an ordinary one under a second.
MOST_TOTALS, MOST_KEPT_SIDES = 30_000, 2_000

_COMPARISONS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt, "=": operator.eq}
_EXACT = decimal.Context(prec=decimal.MAX_PREC, Emax=decimal.MAX_EMAX)


def distribution(roll: Roll) -> Die[int]:
    """Of one total, where the roll is made several times."""
    _refuse_what_takes_too_long([term for term in roll.terms if not term.successes])
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 5000))  # icepool goes down a call for each side of a die
    totals = [_total(term) if term.sign > 0 else -_total(term) for term in roll.terms]
    return _added([*totals, Die([roll.bonus])])


def _refuse_what_takes_too_long(summed: list[Dice]) -> None:
    span = sum(_most_counted(term) * term.sides for term in summed)
    if span > MOST_TOTALS:
        raise UserError(f"--odds takes dice that can add up to {MOST_TOTALS:,}, and these can explode to {span:,}")
    kept = sum(_kept_sides(term) for term in summed if term.selection)
    if kept > MOST_KEPT_SIDES:
        limit = f"--odds takes kept dice with {MOST_KEPT_SIDES:,} sides between them"
        raise UserError(f"{limit}, counting each that explodes five times, and these have {kept:,}")


def _most_counted(term: Dice) -> int:
    return len(_kept(term, term.count * (MOST_EXPLOSIONS + 1 if term.explodes else 1)))


def _kept_sides(term: Dice) -> int:
    """Once dice explode, all of the first ones may be kept although some are dropped."""
    return min(term.count, _most_counted(term)) * term.sides * (5 if term.explodes else 1)


def _kept(term: Dice, size: int) -> range:
    """The places that count, in a pool sorted from lowest to highest."""
    how, number = term.selection or ("dl", 0)
    ends = {"kh": (size - number, size), "kl": (0, number), "dh": (0, size - number), "dl": (number, size)}
    return range(*ends[how])


def _score(term: Dice, face: int) -> int:
    return int(_COMPARISONS[term.successes[0]](face, term.successes[1])) if term.successes else face


def _total(term: Dice) -> Die[int]:
    die = d(3) - 2 if term.kind == FATE else d(term.sides)
    if term.selection and term.explodes:
        return _kept_of_exploded(term)
    if term.selection:
        return _kept_of(term, die, term.count, _kept(term, term.count))
    one = die.map(lambda face: _score(term, face))
    if term.explodes:
        top, lower = _score(term, term.sides), d(term.sides - 1).map(lambda face: _score(term, face))
        for _ in range(MOST_EXPLOSIONS):
            one = Die([lower, one + top], times=[term.sides - 1, 1])
    return _added([one] * term.count)


def _kept_of(term: Dice, die: Die[int], count: int, places: range) -> Die[int]:
    if not places:
        return Die([0])
    if not term.successes:
        return die.pool(count)[places.start : places.stop].sum()
    number = term.successes[1]
    three_kinds = die.clip(number - 1, number + 1)  # below, on or above: far less to sort
    kept = three_kinds.pool(count)[places.start : places.stop]
    return kept.keep_outcomes([face for face in three_kinds if _score(term, face)]).size()


def _kept_of_exploded(term: Dice) -> Die[int]:
    """The pool is some dice that show less than the top face, and then so many that show it.

    Only the former need sorting. icepool's own `explode_to_pool` sorts them all, which takes minutes.
    """
    base = term.count + 1  # a number here is tops * base + lower dice
    one = Die([1, base], times=[term.sides - 1, 1])
    for _ in range(MOST_EXPLOSIONS):
        one = Die([1, one + base], times=[term.sides - 1, 1])
    lower_die, top = d(term.sides - 1), _score(term, term.sides)

    tops_by_lower: dict[tuple[int, range], Counter[int]] = defaultdict(Counter)
    for number, ways in _added([one] * term.count).items():
        tops, lower = divmod(number, base)
        places = _kept(term, lower + tops)
        of_lower = range(places.start, min(places.stop, lower))
        tops_by_lower[lower, of_lower][top * (len(places) - len(of_lower))] += ways
    cases = [
        _added([_kept_of(term, lower_die, lower, places), Die(tops).simplify()])
        for (lower, places), tops in tops_by_lower.items()
    ]
    return Die(cases, times=[tops.total() for tops in tops_by_lower.values()])


def _added(dice: list[Die[int]]) -> Die[int]:
    """icepool's `+` pairs every two outcomes, which takes minutes for 20d1000.

    So each die's weights are written side by side as one long number, and the product holds the sum's weights.
    `decimal` multiplies long numbers far more quickly than `int` does.
    """
    if len(dice) == 1:
        return dice[0]
    left, right = _added(dice[: len(dice) // 2]), _added(dice[len(dice) // 2 :])
    if min(len(left), len(right)) == 1:
        return left + right
    width = len(str(left.denominator() * right.denominator()))
    totals = range(left.min_outcome() + right.min_outcome(), left.max_outcome() + right.max_outcome() + 1)
    digits = str(_EXACT.multiply(_side_by_side(left, width), _side_by_side(right, width))).zfill(width * len(totals))
    return Die({total: int(digits[at * width : (at + 1) * width]) for at, total in enumerate(totals)})


def _side_by_side(die: Die[int], width: int) -> decimal.Decimal:
    weights = dict(die.items())
    outcomes = range(die.min_outcome(), die.max_outcome() + 1)
    return decimal.Decimal("".join(str(weights.get(outcome, 0)).zfill(width) for outcome in outcomes))
