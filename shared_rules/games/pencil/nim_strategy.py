"""Nim's players. Rows that cancel out in binary are lost, but for single sticks where the last one loses."""

from shared_rules.strategy import EASY, EXPERT, Plan, Strategy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.games.pencil.nim import Nim
    from shared_rules.strategy import Thinking

_EASY_SEES, _FAIR_SEES = 3, 8  # so many sticks, or fewer, are played without a mistake


def _is_lost(rows: list[int], last_wins: bool) -> bool:
    """For whoever is to move."""
    odd_ones = 0
    for sticks in rows:
        odd_ones ^= sticks
    return odd_ones == (0 if last_wins or max(rows) > 1 else 1)


class NimStrategy(Strategy):
    def weigh(self, view: "Nim", level: str) -> "Thinking":
        yield
        rows, last_wins = view.rows, view.options["last"] == "wins"
        takes = [(row, count) for row, sticks in enumerate(rows) for count in range(1, sticks + 1)]
        winning = [
            (row, count)
            for row, count in takes
            if _is_lost(rows[:row] + [rows[row] - count] + rows[row + 1 :], last_wins)
        ]
        why = ""
        if winning and (level == EXPERT or sum(rows) <= (_EASY_SEES if level == EASY else _FAIR_SEES)):
            takes, why = winning, "then you can win, whatever they do"
        elif level == EXPERT:
            takes, why = [(rows.index(max(rows)), 1)], "no move is sure to win, so leave room for a slip"
        row, count = self.any_of(takes)
        return Plan(f"take {row + 1} {count}", f"Take {count} from row {row + 1}", why)


STRATEGY = NimStrategy
