"""Gomoku's players. They try only the few points that do most for their own windows and against the other's."""

from shared_rules.games.pencil.in_a_row_strategy import URGENT, InARowStrategy

_TRIED_FIRST, _TRIED_LATER = 6, 4
_TEMPO = 2  # for each point where the seat to move could make a four
_OWN, _THEIRS = (0, 2, 10, 14), (0, 1, 8, 8)  # how a window of so many stones draws a move to it


def _is_open(cells: list[int]) -> bool:
    """Of the free points in windows of three. One that makes four in two windows mostly wins."""
    return len(set(cells)) < len(cells)


class GomokuStrategy(InARowStrategy):
    worths = (0, 2, 8, 20, 10)
    expert_slack, fair_slack = 1, 8
    steps_to_go_deeper = 5500

    def candidates(self, seat: int, at_root: bool) -> list[int]:
        urges: dict[int, int] = {}
        for stones in (3, 2, 1):
            if stones > 1 or at_root or len(urges) < _TRIED_LATER:
                for side, urge in ((seat, _OWN[stones]), (1 - seat, _THEIRS[stones])):
                    cells = self.open_cells(self.marks[side][stones])
                    if stones == 3 and _is_open(cells):
                        urge = URGENT
                    for cell in cells:
                        urges[cell] = urges.get(cell, 0) + urge
                    self.steps += len(cells) + 3
        if not urges:  # the board is empty, or nobody can win on it
            centre = len(self.free) // 2
            return [centre] if self.free[centre] else [cell for cell, free in enumerate(self.free) if free][:1]
        self.steps += 2 * len(urges)
        ranked = sorted([-urge << 7 | cell for cell, urge in urges.items()])  # numbers sort faster than pairs
        return [each & 127 for each in ranked[: _TRIED_FIRST if at_root else _TRIED_LATER]]

    def promise(self, seat: int, threats: list[int], theirs: list[int]) -> int:
        cells = self.open_cells(self.marks[seat][3])
        return URGENT if _is_open(cells) else _TEMPO * len(cells)


STRATEGY = GomokuStrategy
