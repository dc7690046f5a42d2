"""Tic-tac-toe's screen."""

from gamebox_fw.games.pencil.in_a_row import InARowScreen
from gamebox_fw.ui.grid import GridLook
from shared_rules.games.pencil.in_a_row import PIECES
from shared_rules.grids import put

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item

_CROSS = b"""
##.....##
###...###
.###.###.
..#####..
...###...
..#####..
.###.###.
###...###
##.....##
"""
_NOUGHT = b"""
..#####..
.#######.
###...###
##.....##
##.....##
##.....##
###...###
.#######.
..#####..
"""
_BOLD_CROSS = b"""
##.........##
###.......###
.###.....###.
..###...###..
...###.###...
....#####....
.....###.....
....#####....
...###.###...
..###...###..
.###.....###.
###.......###
##.........##
"""
_BOLD_NOUGHT = b"""
....#####....
..#########..
.###########.
.###.....###.
###.......###
###.......###
###.......###
###.......###
###.......###
.###.....###.
.###########.
..#########..
....#####....
"""


class TicTacToeScreen(InARowScreen):
    def __init__(self, box: "Box") -> None:
        pictures = {".": b"", " ": b"", "x": _CROSS, "o": _NOUGHT, "X": _BOLD_CROSS, "O": _BOLD_NOUGHT}
        super().__init__(box, GridLook(18, 18, pictures, True))

    def board_items(self, rows: list[str]) -> "list[Item]":
        if self.chooser.aimed:
            put(rows, self.chooser.cell(), PIECES[self.game.seat])
        return super().board_items(rows)


SCREEN = TicTacToeScreen
