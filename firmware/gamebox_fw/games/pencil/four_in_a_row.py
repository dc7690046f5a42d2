"""Four in a row's screen: an arrow shows where the disc would land."""

from gamebox_fw.games.pencil.in_a_row import InARowScreen
from gamebox_fw.ui.font import LEFT_ARROW, RIGHT_ARROW
from gamebox_fw.ui.grid import GridLook
from shared_rules.grids import put

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item

_PICTURES = {
    ".": b"#",
    " ": b"",
    "x": b"..###.. .#####. ####### ####### ####### .#####. ..###..",
    "o": b"..###.. .#...#. #.....# #.....# #.....# .#...#. ..###..",
    "X": b"####### ####### ####### ####### ####### ####### #######",
    "O": b"####### #.....# #.....# #.....# #.....# #.....# #######",
    "|": b"# # # # # # # # #",
    "v": b"...#... ...#... ...#... ...#... ####### .#####. ..###.. ...#... .......",
}


class FourInARowScreen(InARowScreen):
    def __init__(self, box: "Box") -> None:
        super().__init__(box, GridLook(9, 9, _PICTURES))

    def choosable(self) -> list[str]:
        return self.game.board[:1]

    def board_items(self, rows: list[str]) -> "list[Item]":
        if self.chooser.aimed:
            foot, column = self.game.cell_of(str(self.chooser.cell()[1] + 1))
            for row in range(foot + 1):
                put(rows, (row, column), "v" if row == foot else "|")
        return self.look.items(rows)

    def advice(self) -> list[str]:
        return [f"{LEFT_ARROW} column {RIGHT_ARROW}"]

    def point_at(self, move: str) -> None:
        self.chooser.point_at((0, int(move.split()[1]) - 1))


SCREEN = FourInARowScreen
