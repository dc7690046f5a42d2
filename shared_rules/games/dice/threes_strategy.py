"""Threes' players. The expert's table has the least mean of no dice, of one and so on, in thousandths of a point."""

from shared_rules.games.dice.threes import points_of
from shared_rules.strategy import EASY, EXPERT, Plan, Strategy
from shared_rules.text import spaced

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.games.dice.threes import Threes
    from shared_rules.strategy import Thinking


def _points(thousandths: int) -> str:
    tenths = (thousandths + 50) // 100
    return f"{tenths // 10}.{tenths % 10}"


class ThreesStrategy(Strategy):
    def weigh(self, view: "Threes", level: str) -> "Thinking":
        yield
        best_first = sorted(view.loose(), key=lambda place: (points_of([view.dice[place]]), place))
        points = [points_of([face]) for face in view.faces_at(best_first)]
        fewest, why = 1 if view.must_keep else 0, ""
        if level == EXPERT:
            count, why = self._best(view, points, fewest)
        else:
            # Easy is afraid of a 5 or a 6. Fair keeps 3s, and low dice too when few are left to roll.
            most = 4 if level == EASY else 2 if len(points) <= 2 else 0
            count = max(fewest, len([each for each in points if each <= most]))
        faces = spaced(sorted(view.faces_at(best_first[:count])))
        move = "keep " + faces if count == len(points) else "roll"
        return Plan(move, "Keep " + faces if count else "Roll the rest", why, best_first[:count])

    def _best(self, view: "Threes", points: list[int], fewest: int) -> tuple[int, str]:
        """How many of the lowest dice to keep, and why."""
        table, held = self.tables("threes.table")(0, 10), points_of(view.faces_at(view.held))
        means = []
        for count in range(fewest, len(points) + 1):
            at = 2 * (len(points) - count)
            means.append((1000 * (held + sum(points[:count])) + (table[at] << 8 | table[at + 1]), -count))
        means.sort()
        (best, count), (second, other) = means[:2]
        how = "more" if other < count else "fewer"
        return -count, f"{_points(best)} points on average, {_points(second)} if you keep {how}"


STRATEGY = ThreesStrategy
