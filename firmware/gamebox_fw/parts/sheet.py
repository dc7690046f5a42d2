"""Looking back through the hands of a game."""

from gamebox_fw.parts.dialogs import LINES_ON_A_PAGE, title_bar
from gamebox_fw.screen import Screen
from gamebox_fw.ui.font import LEFT_ARROW, RIGHT_ARROW
from gamebox_fw.ui.items import LINE, row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item


class Sheet(Screen):
    """It opens on the latest hand. `lines_of` and `correct` take a hand's index."""

    def __init__(
        self,
        box: "Box",
        noun: str,
        count: int,
        lines_of: "Callable[[int], list[tuple[str, str]]]",
        correct: "Callable[[int], object]",
    ) -> None:
        self.box = box
        self._noun, self._count, self._lines_of, self._correct = noun, count, lines_of, correct
        self._page = self._last_page = 0
        self._turn_to(count - 1)

    def scene(self) -> "list[Item]":
        lines = self._lines[self._page * LINES_ON_A_PAGE :][:LINES_ON_A_PAGE]
        part = f" ({self._page + 1}/{self._last_page + 1})" if self._last_page else ""
        return title_bar(f"{self._noun} {self._index + 1}{part}", f"{LEFT_ARROW}of {self._count}{RIGHT_ARROW}") + [
            row(left, right, 13 + place * LINE) for place, (left, right) in enumerate(lines)
        ]

    def labels(self) -> tuple[str, str]:
        return "correct", "back"

    def on_step(self, direction: int) -> None:
        if 0 <= self._page + direction <= self._last_page:
            self._page += direction
        elif 0 <= self._index + direction < self._count:
            self._turn_to(self._index + direction)
            self._page = 0 if direction > 0 else self._last_page

    def on_roll(self) -> None:
        self._correct(self._index)

    def on_bank(self) -> None:
        self.box.pop()

    def on_pick(self) -> None:
        self.on_roll()

    def _turn_to(self, index: int) -> None:
        self._index, self._page, self._lines = index, 0, self._lines_of(index)
        self._last_page = (len(self._lines) - 1) // LINES_ON_A_PAGE
