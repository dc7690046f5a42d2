"""What the screens of tic-tac-toe, four in a row and Gomoku share: the board, and beside it whose turn it is."""

from gamebox_fw import sound
from gamebox_fw.parts.cell_chooser import CellChooser
from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.ui.font import LARGE, LEFT_ARROW, RIGHT_ARROW, SMALL
from gamebox_fw.ui.grid import MARGIN, name_beside
from gamebox_fw.ui.items import text
from gamebox_fw.ui.surface import WIDTH
from shared_rules.games.pencil.in_a_row import PIECES
from shared_rules.grids import EMPTY, put
from shared_rules.text import split_verb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.ui.grid import GridLook
    from gamebox_fw.ui.items import Item
    from shared_rules.games.pencil.in_a_row import InARow
    from shared_rules.grids import Cell

_BLINK_MS = 300
_BLINKS_AT_A_MOVE, _BLINKS_AT_A_WIN = 2, 10


class InARowScreen(GameScreen):
    """The newest piece, or the winning line, is in capitals, which have bolder pictures. It blinks at first."""

    game: "InARow"

    def __init__(self, box: "Box", look: "GridLook", by_rows: bool = False) -> None:
        super().__init__(box)
        self.look = look
        self.chooser = CellChooser(self.referee, self.choosable, self._near, by_rows)
        self._blinks_until = 0

    def choosable(self) -> list[str]:
        return self.game.board

    def board_items(self, rows: list[str]) -> "list[Item]":
        return self.look.items(rows, *self.chooser.cursor())

    def advice(self) -> list[str]:
        """A line or two for a person whose turn it is."""
        return [f"{LEFT_ARROW} square {RIGHT_ARROW}"]

    def scene(self) -> "list[Item]":
        game, items = self.game, self.board_items(self._rows())
        x = items[0][2]
        lines = [] if self.referee.is_computers_turn() else self.advice()
        items += name_beside(self.box.font(SMALL), game.player, x)
        items += self.look.items([PIECES[game.seat]], None, None, (x + WIDTH - self.look.width) // 2 - MARGIN, 23)
        return items + [text(line, x, 44 - 10 * at, WIDTH - x) for at, line in enumerate(lines)]

    def labels(self) -> tuple[str, str]:
        return self.chooser.labels(self.game.verbs[0])

    def result_scene(self) -> "list[Item]":
        game = self.game
        if not any(game.scores) and EMPTY in "".join(game.board):
            return super().result_scene()
        items = self.look.items(self._rows())
        x = items[0][2]
        if game.winners():
            items += name_beside(self.box.font(SMALL), game.player, x, 6)
        else:
            items.append(text("Nobody wins:", x, 6, WIDTH - x, 20))
        return items + [text("wins!" if game.winners() else "a draw", x, 28, WIDTH - x, 18, (LARGE,), inverted=True)]

    def follow(self, move: str) -> None:
        blinks = 0 if not move else _BLINKS_AT_A_WIN if any(self.game.scores) else _BLINKS_AT_A_MOVE
        self._blinks_until = self.box.now + (2 * blinks + 1) * _BLINK_MS if blinks else 0

    def wake_at(self) -> int | None:
        left = self._blinks_until - self.box.now
        return self.box.now + (left - 1) % _BLINK_MS + 1 if left > _BLINK_MS else None

    def point_at(self, move: str) -> None:
        self.chooser.point_at(self.game.cell_of(split_verb(move)[1]))

    def hinted(self, move: str) -> None:
        self.point_at(move)

    def on_step(self, direction: int) -> None:
        self.chooser.step(direction)

    def on_pick(self) -> None:
        self.chooser.jump()

    def on_roll(self) -> None:
        if cell := self.chooser.choose():
            self.referee.submit(self.game.move_at(cell), melody=sound.POINT)

    def on_bank(self) -> None:
        self.chooser.back()

    def _near(self) -> "Cell":
        rows, columns = self.game.size()
        row, column = self.game.last or (rows // 2, columns // 2)
        return row, column

    def _rows(self) -> list[str]:
        game, rows = self.game, list(self.game.board)
        is_dark = max(0, self._blinks_until - self.box.now - 1) // _BLINK_MS % 2
        if any(game.scores):
            cells = [cell for line in game.winning_lines() for cell in line]
        else:
            cells = [self._near()] if game.last else []
        for row, column in cells:
            put(rows, (row, column), " " if is_dark else game.board[row][column].upper())
        return rows
