"""Dots and Boxes' screen. A box has its owner's initial, and every other player's boxes are light."""

from gamebox_fw.games.pencil.beside_board import ARROWS, PANEL_X, BoardScreen
from gamebox_fw.ui.font import SMALL
from shared_rules.games.pencil.dots_and_boxes import line_name
from shared_rules.grids import read_cell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.ui.items import Item
    from gamebox_fw.ui.surface import Surface
    from shared_rules.games.pencil.dots_and_boxes import DotsAndBoxes
    from shared_rules.grids import Cell

_LEFT, _TOP, _SPAN = 6, 1, 50  # from the middle of the first dot to that of the last
_EMPTY, _FIRST_SEAT = 46, 48  # . and 0
_CURSOR, _LAST_LINE = ((3, 0), (5, 3)), ((2, 0),)  # bars: how wide, and how far short of each dot


def _paint_board(surface: "Surface", item: "Item") -> bool:
    """It is one item, as neighbouring rows share their pixels."""
    rows, initials, thick, (chosen, aimed) = item[6]
    fill, pitch = surface.canvas.fill_rect, _SPAN // (len(rows) // 2)
    for row, marks in enumerate(rows):
        y, is_upright = _TOP + row // 2 * pitch, row % 2
        for column, mark in enumerate(marks.encode()):
            x = _LEFT + column // 2 * pitch
            if column % 2 != is_upright:
                if mark != _EMPTY:
                    fill(x, y, 1 if is_upright else pitch, pitch if is_upright else 1, 1)
                elif row == chosen and not aimed:
                    for along in range(3, pitch - 2, 2):
                        fill(x if is_upright else x + along, y + along if is_upright else y, 1, 1, 1)
            elif not is_upright:
                fill(x - 1, y - 1, 3, 3, 1)
            elif mark >= _FIRST_SEAT:
                pixels, width = surface.font(SMALL).render(initials[mark - _FIRST_SEAT])
                if mark % 2:
                    fill(x, y, pitch, pitch, 1)
                surface.stamp(pixels, x + (pitch + 2 - width) // 2, y + (pitch - 9) // 2, width, 10, mark % 2 == 1)
    if thick:
        row, column = thick
        x, y = _LEFT + column // 2 * pitch, _TOP + row // 2 * pitch
        for width, inset in _CURSOR if aimed else _LAST_LINE:
            if row % 2:
                fill(x - width // 2, y + inset, width, pitch + 1 - 2 * inset, 1)
            else:
                fill(x + inset, y - width // 2, pitch + 1 - 2 * inset, width, 1)
    if chosen is not None:
        y = max(2, min(_SPAN + 1, _TOP + chosen * pitch // 2))
        for step in range(3):
            for x in (step, 2 * _LEFT + len(rows) // 2 * pitch - step):
                fill(x, y - 2 + step, 1, 5 - 2 * step, 1)
    return True


class DotsScreen(BoardScreen):
    game: "DotsAndBoxes"

    def rows(self) -> list[str]:
        return self.game.marks

    def near(self) -> "Cell":
        """Within a run of boxes, the line that closes the next."""
        game = self.game
        row, column = game.last or [len(game.marks) // 2] * 2
        for box in game.boxes_beside((row, column)) if game.gained else ():
            if len(sides := game.open_sides(box)) == 1:
                return sides[0]
        return row, column

    def is_dark(self, seat: int) -> bool:
        return seat % 2 == 1

    def board(self) -> "list[Item]":
        game, chooser = self.game, self.chooser
        thick = chooser.cell() if chooser.aimed else () if game.over else tuple(game.last)
        look = (tuple(game.marks), self.initials, thick, (chooser.cursor()[0], chooser.aimed))
        return [(0, 0, PANEL_X, 54, _paint_board, "", look)]

    def tip(self) -> str:
        return ARROWS + " line"

    def turn_labels(self) -> tuple[str, str]:
        return self.chooser.labels("draw it", "scores")

    def point_at(self, move: str) -> None:
        dots = self.game.number("dots")
        one, other = [read_cell(word, dots, dots) for word in move.split()[1:]]
        self.chooser.point_at((one[0] + other[0], one[1] + other[1]))

    def on_pick(self) -> None:
        self.chooser.jump()

    def on_roll(self) -> None:
        if line := self.chooser.choose():
            self.play("line " + line_name(line))


SCREEN = DotsScreen
