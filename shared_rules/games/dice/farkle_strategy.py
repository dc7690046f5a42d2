"""Farkle. The expert works out the best turn for the house rules in force, once a game, from a table of rolls.

Points are counted in steps of 50. A turn's stake is its total and the cost of a farkle, if this would be the third.
"""

from array import array

from shared_rules.options import limit
from shared_rules.strategy import EASY, EXPERT, Plan, Strategy
from shared_rules.text import spaced

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Sequence

    from shared_rules.games.dice.farkle import Farkle
    from shared_rules.strategy import Thinking

    Keeps = list[tuple[list[int], int]]  # the places, and the turn's total with them
    Work = Generator[None, None, None]

STEP = 50
SETS = ("straight", "three_pairs", "two_triples")
WEIGHT = 160  # in the table, a byte from this on ends a group of rolls
_POINT = 16  # in a mean
_FINE_STEP = 800
_CERTAIN = 65535
_FURTHEST_CHASE = 80  # steps; a longer one is played as if it were this long
_HOT_DICE = 14  # steps: the most by which the hope of six new dice raises the stake worth rolling for
_SAFE_LEAD = 2000
_FAIR_BANKS = (0, 300, 300, 300, 1000, 2000, 10000)  # by dice left


class FarklePlayer(Strategy):
    _rolls: "Sequence[bytes]" = ()  # by dice, from 1
    _gains: "Sequence[array[int]]" = ()  # for the stakes under `_top`, from which under five dice are not worth rolling
    _limits: "Sequence[int]" = ()
    _chased = 0  # the needs, in steps, for which `_reach` is known
    _top = _known = _bankable = 0  # gains are known from the second, and allow a bank from the third

    def weigh(self, view: "Farkle", level: str) -> "Thinking":
        keeps = (yield from _keeps(view, level == EXPERT)) if view.must_keep else [([], view.total)]
        if level != EXPERT:
            places, total = keeps[0]
            enough = 1000 if level == EASY else _FAIR_BANKS[view.dice_due() - len(places) or 6]
            is_enough = total >= enough or view.scores[view.seat] + total >= view.number("target")
            return _plan(view, places, is_enough and _short_by(view, total) <= 0, "")
        if not self._rolls:
            self._read(view)
            yield
        return (yield from (self._for_points if view.last_turns is None else self._for_the_lead)(view, keeps))

    def _for_points(self, view: "Farkle", keeps: "Keeps") -> "Thinking":
        places, total = max(keeps, key=lambda keep: keep[1])
        score = view.scores[view.seat] + total
        is_safe = all(seat == view.seat or view.scores[seat] + _SAFE_LEAD <= score for seat in view.playing())
        if is_safe and score >= view.number("target") and _short_by(view, total) <= 0:
            return _plan(view, places, True, f"{total} reaches the target")
        cost = view.number("three_farkles") if view.farkles[view.seat] == 2 else 0
        yield from self._find_gains(view, cost, (min([total for _, total in keeps]) + cost) // STEP)
        best = None
        for places, total in keeps:
            dice = view.dice_due() - len(places) or 6
            mean = total * _POINT + self._gain(dice, (total + cost) // STEP)
            if not best or mean > best[0]:
                best = (mean, dice, places, total)
        assert best
        mean, dice, places, total = best
        if _short_by(view, total) > 0:
            return _plan(view, places, False, f"a first bank needs {view.number('opening')}")
        if mean > total * _POINT:
            return _plan(view, places, False, f"{-(-mean // _POINT)} on average, {total} if you bank")
        stake = (total + cost) // STEP
        self._value_stake(stake)
        rolling = total + (self._rolled(dice, -stake * _FINE_STEP) + _POINT // 2) // _POINT
        return _plan(view, places, True, f"{total}, or {rolling} on average if you roll")

    def _for_the_lead(self, view: "Farkle", keeps: "Keeps") -> "Thinking":
        """In a last turn: for the best chance to take the lead, and then to keep it."""
        places, total = max(keeps, key=lambda keep: keep[1])
        if _short_by(view, total) > 0:
            short = _short_by(view, view.total)
            unseen = max(0, short - _FURTHEST_CHASE * STEP)
            needs = [max(1, -((unseen - _short_by(view, total)) // STEP)) for _, total in keeps]
            yield from self._chase(max(needs))
            chances = [self._reach[view.dice_due() - len(keep[0]) or 6][need] for keep, need in zip(keeps, needs)]
            places, total = keeps[chances.index(max(chances))]
            percent = 0 if unseen else (max(chances) * 100 + _CERTAIN // 2) // _CERTAIN
            why = f"{percent}% to take the lead" if percent else f"you need {_short_by(view, total)} more to lead"
            return _plan(view, places, False, why)
        score = view.scores[view.seat] + total
        leads = [(score - view.scores[seat]) // STEP + 1 for seat in view.last_turns or () if seat != view.seat]
        if not leads:
            return _plan(view, places, True, "that wins")
        yield from self._chase(_FURTHEST_CHASE)
        reach = self._reach[6]

        def stays_ahead(_: int, steps: int) -> int:
            chance = _CERTAIN
            for lead in leads:
                if lead + steps <= _FURTHEST_CHASE:
                    chance -= (chance >> 2) * reach[max(1, lead + steps)] >> 14
            return chance

        self._value_keeps(stays_ahead, 0)
        yield
        roll, bank = self._rolled(view.dice_due() - len(places) or 6, 0), stays_ahead(0, 0)
        return _plan(view, places, bank >= roll, f"about {min(99, max(roll, bank) * 100 // _CERTAIN)}% to stay ahead")

    def _read(self, view: "Farkle") -> None:
        read, part = self.tables("farkle.table"), 0
        for option in view.declared_options:
            if option.name in ("table", "triple_ones"):
                part = part * len(option.values) + option.values.index(view.options[option.name])
        ends = read(2 * part, 4)
        start = ends[0] << 8 | ends[1]
        rolls = read(start, (ends[2] << 8 | ends[3]) - start)
        sets = [0] + [(limit(view.options, name) + STEP // 2) // STEP for name in SETS]
        at = 1 + 3 * rolls[0]
        self._leaves = bytes([rolls[keep] for keep in range(1, at, 3)])
        self._steps = bytes([max(rolls[keep + 1], sets[rolls[keep + 2]]) for keep in range(1, at, 3)])
        self._values = [0] * rolls[0]
        end = at + 1 + 2 * rolls[at]
        self._weights = [rolls[place] << 8 | rolls[place + 1] for place in range(at + 1, end, 2)]
        self._rolls = rolls[end:].split(b"\xff")

    def _value_keeps(self, value: "Callable[[int, int], int]", lost: int) -> None:
        """Give each keep its value, from the dice that it leaves and the steps that it scores."""
        values, leaves = self._values, self._leaves
        for keep, steps in enumerate(self._steps):
            values[keep] = value(leaves[keep], steps) if steps else lost

    def _rolled(self, dice: int, lost: int) -> int:
        """The mean value of a roll, of which the best keep is taken."""
        values, weights, best, total = self._values, self._weights, lost, 0
        shift = 3 if dice == 6 else 0  # which keeps the sum small
        for code in self._rolls[dice - 1]:
            if code >= WEIGHT:
                total += weights[code - WEIGHT] * best >> shift
                best = lost
            elif values[code] > best:
                best = values[code]
        ways = 6**dice >> shift
        return int((total + ways // 2) // ways)

    def _find_gains(self, view: "Farkle", cost: int, lowest: int) -> "Work":
        """By dice and stake, down to the lowest: what the best play gains over the total, on average."""
        bankable = 0 if view.seat in view.on_board else -(-(view.number("opening") + cost) // STEP)
        if not self._limits:
            yield from self._find_limits()
        if not self._gains or self._top != max(self._limits[4], bankable):
            yield from self._begin_gains(max(self._limits[4], bankable))
        if bankable != self._bankable:
            self._known, self._bankable = max(self._known, self._bankable, bankable), bankable
        while self._known > lowest:
            stake = self._known - 1
            self._value_stake(stake)
            yield
            for dice in range(1, 7):
                gain = self._rolled(dice, -stake * _FINE_STEP) if stake < max(bankable, self._limits[dice]) else 0
                self._gains[dice][stake] = gain if stake < bankable else max(0, gain)
            self._known = stake
            yield

    def _find_limits(self) -> "Work":
        """By dice: a stake that is surely too much to risk on them."""
        self._value_keeps(lambda _, steps: steps * _FINE_STEP, 0)
        once = [0] + [self._rolled(dice, 0) for dice in range(1, 7)]
        yield
        self._value_keeps(lambda _, steps: 0, -_FINE_STEP * 50)
        self._risks = [1] + [-self._rolled(dice, -_FINE_STEP * 50) for dice in range(1, 7)]  # of 50 steps
        self._limits = [once[dice] * 50 // self._risks[dice] + (_HOT_DICE if dice < 6 else 1) for dice in range(7)]
        yield

    def _begin_gains(self, top: int) -> "Work":
        """From the top on, the gains of five dice and of six are taken to fall in straight lines."""
        self._gains, self._known, self._top = (), top, top
        self._bankable = self._top_five = self._top_six = 0
        for _ in range(3):
            self._value_stake(top)
            self._top_five, self._top_six = [max(0, self._rolled(dice, -top * _FINE_STEP)) for dice in (5, 6)]
            yield
        self._gains = [array("i", bytes(4 * top if dice else 0)) for dice in range(7)]

    def _gain(self, dice: int, stake: int) -> int:
        if stake < self._top:
            return self._gains[dice][stake]
        if dice == 5:
            return max(0, self._top_five - self._risks[5] * (stake - self._top) // 50)
        end = self._limits[6]
        return self._top_six * (end - stake) // (end - self._top) if dice == 6 and stake < end else 0

    def _value_stake(self, stake: int) -> None:
        """As `_value_keeps`, without a call for each, as this is where the time goes."""
        values, leaves, gains, top = self._values, self._leaves, self._gains, self._top
        for keep in range(len(values)):
            steps = self._steps[keep]
            dice, after = leaves[keep], stake + steps
            if steps:
                values[keep] = steps * _FINE_STEP + (gains[dice][after] if after < top else self._gain(dice, after))
            else:
                values[keep] = -stake * _FINE_STEP

    def _chase(self, furthest: int) -> "Work":
        """Find the best chance to make so many steps more, by the dice to roll."""
        if not self._chased:
            self._reach = [array("H", bytes(2 * _FURTHEST_CHASE + 2)) for _ in range(7)]
        reach = self._reach

        def reached(dice: int, steps: int) -> int:
            return reach[dice][need - steps] if steps < need else _CERTAIN

        while self._chased < furthest:
            need = self._chased + 1
            self._value_keeps(reached, 0)
            yield
            for dice in range(1, 7):
                reach[dice][need] = self._rolled(dice, 0)
            self._chased = need
            yield


def _keeps(view: "Farkle", every: bool) -> "Generator[None, None, Keeps]":
    """The one that scores most, or that of every size."""
    scoring = view.scoring
    best: dict[int, tuple[list[int], int]] = {}
    for mask in range(1 << len(scoring) if every else 0):
        places = [place for bit, place in enumerate(scoring) if mask >> bit & 1] or view.loose()
        total = view.total + view.worth(view.faces_at(places))
        if total > best.get(len(places), (places, view.total))[1]:
            best[len(places)] = (places, total)
        if mask & 3 == 3:
            yield
    return [best[size] for size in sorted(best)] or [(scoring, view.total + view.worth(view.faces_at(scoring)))]


def _short_by(view: "Farkle", total: int) -> int:
    """Of a bank that is allowed, and in a last turn takes the lead."""
    opening = 0 if view.seat in view.on_board else view.number("opening")
    return max(opening, view.to_beat() + 1 - view.scores[view.seat] if view.to_beat() else 0) - total


def _plan(view: "Farkle", places: list[int], banks: bool, why: str) -> Plan:
    move = "bank" if banks else "roll"
    if not places:
        return Plan(move, why=why)
    kept = "all" if len(places) == 6 else spaced(sorted(view.faces_at(places)))
    return Plan(move, f"Keep {kept}, {move}", why, places)


STRATEGY = FarklePlayer
