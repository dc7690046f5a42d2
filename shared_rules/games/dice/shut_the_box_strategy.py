"""Shut the Box's players.

The expert's table goes by a mask of the open tiles. It has a byte for each: the share of their points that is left at
the end, on average. Then, where one die may be rolled, the mean with one and with two, in thousandths of a point.
"""

from shared_rules.games.dice.shut_the_box import ONE_DIE
from shared_rules.strategy import EASY, EXPERT, Plan, Strategy
from shared_rules.text import spaced

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.games.dice.shut_the_box import ShutTheBox
    from shared_rules.strategy import Thinking

MASKS = 4096
ALL_LEFT = 240  # as a share


def _mask(tiles: list[int]) -> int:
    return sum([1 << tile - 1 for tile in tiles])


def _points(thousandths: int) -> str:
    tenths = (thousandths + 50) // 100
    return f"{tenths // 10}.{tenths % 10}"


def _shut(tiles: list[int], why: str = "") -> Plan:
    return Plan("shut " + spaced(tiles), "", why, [tile - 1 for tile in tiles])


def _roll(one_die: bool, why: str = "") -> Plan:
    return Plan("roll", "Roll one die" if one_die else "Roll two dice", why, [ONE_DIE] if one_die else [])


class ShutStrategy(Strategy):
    def weigh(self, view: "ShutTheBox", level: str) -> "Thinking":
        yield
        if not view.must_shut:
            # Easy forgets that it may roll one die, and fair always does.
            return self._best_roll(view) if level == EXPERT else _roll(level != EASY)
        fitting = view.fitting()
        yield
        if level == EXPERT:
            return self._best_shut(view, fitting)
        if level == EASY:  # the tiles that the dice show, without adding them up; or else as many as it can
            return _shut(sorted(view.dice) if sorted(view.dice) in fitting else max(fitting, key=len))
        return _shut(fitting[0])

    def _best_roll(self, view: "ShutTheBox") -> Plan:
        means = self.tables("shut_the_box.table")(MASKS + 4 * _mask(view.tiles), 4)
        one, two = means[0] << 8 | means[1], means[2] << 8 | means[3]
        other = "two" if one < two else "one"
        return _roll(one < two, f"{_points(min(one, two))} left on average, {_points(max(one, two))} with {other}")

    def _best_shut(self, view: "ShutTheBox", fitting: list[list[int]]) -> Plan:
        read, mask = self.tables("shut_the_box.table"), _mask(view.tiles)
        shares = sorted([(read(mask - _mask(tiles), 1)[0], at) for at, tiles in enumerate(fitting)])
        left = 1000 * (sum(view.tiles) - sum(view.dice)) // ALL_LEFT
        (best, at), (second, other) = shares[:2]
        why = f"about {_points(best * left)} left, {_points(second * left)} if you shut {spaced(fitting[other])}"
        return _shut(fitting[at], why)


STRATEGY = ShutStrategy
