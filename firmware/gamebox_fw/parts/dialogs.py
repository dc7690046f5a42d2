"""A question with an answer on each of ROLL and BANK, and pages of text."""

from gamebox_fw.screen import Screen
from gamebox_fw.ui.font import LARGE, LEFT_ARROW, RIGHT_ARROW, SMALL
from gamebox_fw.ui.items import LINE, row, rule, text
from gamebox_fw.ui.surface import WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item

    Answer = tuple[str, Callable[[], object]]  # its label, and what it does

LINES_ON_A_PAGE = 4


def title_bar(title: str, right: str = "") -> "list[Item]":
    return [row(title, right, 0), rule(LINE)]


def page_number(page: int, pages: int) -> str:
    return f"{LEFT_ARROW}{page + 1}/{pages}{RIGHT_ARROW}" if pages > 1 else ""


class Dialog(Screen):
    def __init__(self, box: "Box", title: str, message: str, yes: "Answer", no: "Answer | None" = None) -> None:
        self.box = box
        self._title, self._message, self._yes, self._no = title, message, yes, no

    def scene(self) -> "list[Item]":
        return [text(self._title, 0, 0, height=18, fonts=(LARGE, SMALL)), text(self._message, 0, 20, height=32)]

    def labels(self) -> tuple[str, str]:
        return self._yes[0], self._no[0] if self._no else ""

    def on_roll(self) -> None:
        self._yes[1]()

    def on_bank(self) -> None:
        if self._no:
            self._no[1]()

    def on_menu(self) -> None:
        pass


def confirm(box: "Box", title: str, message: str, yes: "Answer") -> None:
    """Ask first. The second press of a double press is no answer."""
    box.push(Dialog(box, title, message, yes, ("no", box.pop)))
    box.hand_over()


class Pages(Screen):
    """Lines with a part at each end, four to a page."""

    def __init__(self, box: "Box", title: str, lines: "Sequence[tuple[str, str]]") -> None:
        self.box = box
        self._title, self._lines = title, lines
        self._page = 0
        self._pages = (len(lines) + LINES_ON_A_PAGE - 1) // LINES_ON_A_PAGE

    def scene(self) -> "list[Item]":
        shown = self._lines[self._page * LINES_ON_A_PAGE : (self._page + 1) * LINES_ON_A_PAGE]
        rows = [row(left, right, 13 + index * LINE) for index, (left, right) in enumerate(shown)]
        return title_bar(self._title, page_number(self._page, self._pages)) + rows

    def labels(self) -> tuple[str, str]:
        return "more" if self._page + 1 < self._pages else "done", "back"

    def on_roll(self) -> None:
        if self._page + 1 < self._pages:
            self._page += 1
        else:
            self.box.pop()

    def on_bank(self) -> None:
        self.box.pop()

    def on_step(self, direction: int) -> None:
        self._page = max(0, min(self._pages - 1, self._page + direction))


def show_text(box: "Box", title: str, paragraphs: "Sequence[str]") -> None:
    font = box.font(SMALL)
    box.push(Pages(box, title, [(line, "") for paragraph in paragraphs for line in font.wrap(paragraph, WIDTH)]))
