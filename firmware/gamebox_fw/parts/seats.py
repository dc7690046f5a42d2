"""Everybody's score at once, for games that show no one turn."""

from gamebox_fw import lights
from gamebox_fw.buttons import LEFT, RIGHT
from gamebox_fw.parts.cursor import Cursor
from gamebox_fw.parts.dialogs import LINES_ON_A_PAGE, page_number, title_bar
from gamebox_fw.parts.part import Part
from gamebox_fw.ui.font import DIGITS, LARGE, SMALL, TICK_MARK
from gamebox_fw.ui.items import END, LINE, START, row, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.parts.referee import Referee
    from gamebox_fw.ui.items import Item

_NAME_WIDTH, _FIGURE_WIDTH = 80, 48
_TITLE_ROOM = 20  # characters, with the corner


def seat_table(title: str, corner: str, lines: list[tuple[str, str]], at: int, cursor: bool = False) -> "list[Item]":
    """The page that has line `at`. Two lines or fewer are in large type."""
    if len(lines) > LINES_ON_A_PAGE:
        corner = page_number(at // LINES_ON_A_PAGE, (len(lines) + LINES_ON_A_PAGE - 1) // LINES_ON_A_PAGE)
    items = title_bar(title, corner if len(title + corner) <= _TITLE_ROOM else "")
    first = at - at % LINES_ON_A_PAGE
    for place, (name, figure) in enumerate(lines[first : first + LINES_ON_A_PAGE]):
        chosen = cursor and first + place == at
        if len(lines) > 2:
            items.append(row(name, figure, 13 + place * LINE, inverted=chosen, margin=1))
            continue
        y, fonts = 12 + 22 * place, (DIGITS, LARGE, SMALL) if figure.strip("-").isdigit() else (LARGE, SMALL)
        items += [
            text(name, 0, y, _NAME_WIDTH, 20, (LARGE, SMALL), START, chosen),
            text(figure, _NAME_WIDTH, y, _FIGURE_WIDTH, 20, fonts, END, chosen),
        ]
    return items


class SeatChooser(Part):
    """LEFT and RIGHT choose one of those who are playing. Whoever is picked has a tick."""

    def __init__(self, referee: "Referee") -> None:
        self._referee = referee
        self._cursor = Cursor()
        referee.parts.append(self)

    def chosen(self) -> int:
        return self._cursor.on(self._referee.game.playing())

    def press(self, button: str) -> None:
        if button in (LEFT, RIGHT):
            self._cursor.step(self._referee.game.playing(), 1 if button == RIGHT else -1)

    def scene(self, corner: str = "") -> "list[Item]":
        game = self._referee.game
        seats, picked = game.seats_in(), game.picked()
        lines = [((TICK_MARK if seat in picked else "") + game.players[seat], game.score_text(seat)) for seat in seats]
        return seat_table(self._referee.title, corner, lines, seats.index(self.chosen()), cursor=True)

    def lights(self, count: int) -> "lights.Pattern":
        return lights.solid(count, self._referee.colour(self.chosen()))
