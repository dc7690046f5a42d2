"""Four in a row's players."""

from shared_rules.games.pencil.in_a_row_strategy import InARowStrategy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.grids import Cell

_COLUMNS, _CELLS = 7, 42
_FEET_FROM_THE_MIDDLE = (38, 37, 39, 36, 40, 35, 41)
_ON_ITS_OWN_ROW = (40, 30)
_ON_ANOTHER_ROW, _ONE_ABOVE_ANOTHER = 5, 60


class FourInARowStrategy(InARowStrategy):
    worths = (0, 1, 4, 10)
    expert_slack, fair_slack = 1, 4
    steps_to_go_deeper = 4800

    def candidates(self, seat: int, at_root: bool) -> list[int]:
        free, cells = self.free, []
        for cell in _FEET_FROM_THE_MIDDLE:
            while cell >= 0 and not free[cell]:
                cell -= _COLUMNS
            if cell >= 0:
                cells.append(cell)
        self.steps += 14
        return cells

    def named(self, cell: "Cell") -> str:
        return f"Column {cell[1] + 1}"

    def is_playable(self, cell: int) -> bool:
        return cell >= _CELLS - _COLUMNS or not self.free[cell + _COLUMNS]

    def promise(self, seat: int, threats: list[int], theirs: list[int]) -> int:
        return _worth_of(threats, theirs, seat) - _worth_of(theirs, threats, 1 - seat) if threats or theirs else 0


def _worth_of(threats: list[int], theirs: list[int], seat: int) -> int:
    """As the board fills, the odd rows from the foot fall to the first seat, and the even ones to the second."""
    worth = 0
    for cell in set(threats):
        if cell + _COLUMNS not in theirs:  # which would come first
            worth += _ON_ITS_OWN_ROW[seat] if cell // _COLUMNS % 2 != seat else _ON_ANOTHER_ROW
            if cell + _COLUMNS in threats:
                worth += _ONE_ABOVE_ANOTHER
    return worth


STRATEGY = FourInARowStrategy
