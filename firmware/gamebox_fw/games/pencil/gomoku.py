"""Gomoku's screen: a row is chosen, and then a point on it."""

from gamebox_fw.games.pencil.in_a_row import InARowScreen
from gamebox_fw.ui.font import LEFT_ARROW, PICK_TAG, RIGHT_ARROW
from gamebox_fw.ui.grid import GridLook
from shared_rules.grids import cell_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box

_ON_NINE = {
    ".": b"#",
    " ": b"",
    "x": b".###. ##### ##### ##### .###.",
    "o": b".###. #...# #...# #...# .###.",
    "X": b"##### ##### ##### ##### #####",
    "O": b"##### #...# #...# #...# #####",
}
_ON_ELEVEN = {
    ".": b"#",
    " ": b"",
    "x": b".###. ##### ##### .###.",
    "o": b".###. #...# #...# .###.",
    "X": b"##### ##### ##### #####",
    "O": b"##### #...# #...# #####",
}


class GomokuScreen(InARowScreen):
    def __init__(self, box: "Box") -> None:
        is_small = box.table.match.game.options["size"] == 9
        super().__init__(box, GridLook(7, 6, _ON_NINE) if is_small else GridLook(6, 5, _ON_ELEVEN), True)

    def advice(self) -> list[str]:
        name = cell_name(self.chooser.cell())
        return [PICK_TAG + "jump", f"{LEFT_ARROW} {name if self.chooser.aimed else 'row ' + name[0]} {RIGHT_ARROW}"]


SCREEN = GomokuScreen
