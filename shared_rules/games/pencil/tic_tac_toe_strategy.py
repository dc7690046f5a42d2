"""Tic-tac-toe's players. Three free moves, with the replies that they force, are deep enough never to lose."""

from shared_rules.games.pencil.in_a_row_strategy import InARowStrategy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.grids import Cell

_CENTRE_CORNERS_SIDES = (4, 0, 2, 6, 8, 1, 3, 5, 7)


class TicTacToeStrategy(InARowStrategy):
    worths = (0, 1, 3)
    expert_slack, fair_slack = 2, 3
    least_depth = 3

    def candidates(self, seat: int, at_root: bool) -> list[int]:
        return [cell for cell in _CENTRE_CORNERS_SIDES if self.free[cell]]

    def named(self, cell: "Cell") -> str:
        row, column = ("Top", "Middle", "Bottom")[cell[0]], ("left", "middle", "right")[cell[1]]
        return "The centre" if cell == (1, 1) else f"{row} {column}"


STRATEGY = TicTacToeStrategy
