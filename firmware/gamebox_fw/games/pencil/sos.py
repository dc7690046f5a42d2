"""SOS's screen. The last letter is bold, and so is all that it spelt."""

from gamebox_fw.games.pencil.beside_board import PANEL_X, BoardScreen
from gamebox_fw.ui.font import PICK_TAG
from gamebox_fw.ui.grid import MARGIN, GridLook
from gamebox_fw.ui.items import BODY_HEIGHT
from shared_rules.grids import EMPTY, cell_name, put, read_cell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item
    from shared_rules.games.pencil.sos import Sos
    from shared_rules.grids import Cell

# The small letters stand for bold ones.
_TALL = {
    "S": b".#### #.... #.... .###. ....# ....# ####.",
    "O": b".###. #...# #...# #...# #...# #...# .###.",
    "s": b".###### ###.... ###.... .#####. ....### ....### ######.",
    "o": b".#####. ###.### ##...## ##...## ##...## ###.### .#####.",
}
_SHORT = {
    "S": b".#### #.... .###. ....# ####.",
    "O": b".###. #...# #...# #...# .###.",
    "s": b".###### ###.... .#####. ....### ######.",
    "o": b".#####. ##...## ##...## ##...## .#####.",
}


class SosScreen(BoardScreen):
    game: "Sos"

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        size = len(self.game.marks)
        width, height, ruled = (PANEL_X - 2 * MARGIN) // size, BODY_HEIGHT // size, size < 5
        pictures = {EMPTY: b"" if ruled else b"#"}
        pictures.update(_TALL if size < 7 else _SHORT)
        self._look = GridLook(width, height, pictures, ruled)
        self._letter = "S"

    def follow(self, move: str) -> None:
        self._letter = "S"

    def rows(self) -> list[str]:
        return self.game.marks

    def near(self) -> "Cell":
        row, column = self.game.last or [len(self.game.marks) // 2] * 2
        return row, column

    def board(self) -> "list[Item]":
        game, (row, column) = self.game, self.chooser.cursor()
        rows, bold = list(game.marks), [self.near()] if game.last else []
        for one, other, _ in game.newest_words():
            bold += [one, ((one[0] + other[0]) // 2, (one[1] + other[1]) // 2), other]
        for cell in bold:
            put(rows, cell, rows[cell[0]][cell[1]].lower())
        if self.chooser.aimed:
            put(rows, self.chooser.cell(), self._letter)
        return self._look.items(rows, row, column)

    def tip(self) -> str:
        return f"{PICK_TAG}for {'O' if self._letter == 'S' else 'S'}"

    def turn_labels(self) -> tuple[str, str]:
        return self.chooser.labels("write " + self._letter, "scores")

    def point_at(self, move: str) -> None:
        _, letter, cell = move.split()
        self._letter = letter.upper()
        self.chooser.point_at(read_cell(cell, len(self.game.marks), len(self.game.marks)))

    def on_pick(self) -> None:
        if not self.chooser.aimed:
            self.chooser.choose()  # so that the other letter can be seen
        self._letter = "O" if self._letter == "S" else "S"

    def on_roll(self) -> None:
        if cell := self.chooser.choose():
            self.play(f"write {self._letter.lower()} {cell_name(cell)}")


SCREEN = SosScreen
