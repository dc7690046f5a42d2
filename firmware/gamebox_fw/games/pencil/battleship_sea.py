"""A sea on the glass, at the left, with room for a few words beside it."""

from gamebox_fw.ui.font import SMALL
from gamebox_fw.ui.grid import MARGIN, GridLook, name_beside
from gamebox_fw.ui.items import BODY_HEIGHT
from shared_rules.grids import EMPTY, HIT, MISSED, SHIP, SUNK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item

_WIDEST = 60


class Sea:
    def __init__(self, box: "Box", size: int) -> None:
        self._small, self.size = box.font(SMALL), size
        width, height = _WIDEST // size, BODY_HEIGHT // size
        self.right, self._top = width * size + 2 * MARGIN, (BODY_HEIGHT - height * size) // 2
        inside = min(5, height - 1) - 2
        pictures = {
            EMPTY: b"#",
            MISSED: b".#. #.# .#.",
            HIT: b"#...# .#.#. ..#.. .#.#. #...#" if height > 5 else b"##.## .###. .###. ##.##",
            SHIP: b"##### " + b"#...# " * inside + b"#####",
            SUNK: b"##### " * (inside + 2),
        }
        self._look = GridLook(width, height, pictures)

    def items(self, rows: list[str], row: int | None = None, column: int | None = None) -> "list[Item]":
        return self._look.items(rows, row, column, y=self._top)

    def name(self, name: str) -> "list[Item]":
        """The top 20 rows beside it."""
        return name_beside(self._small, name, self.right)
