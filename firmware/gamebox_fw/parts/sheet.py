"""Looking back through the hands of a game, and correcting one."""

from gamebox_fw.parts.dialogs import LINES_ON_A_PAGE, title_bar
from gamebox_fw.parts.form import Form
from gamebox_fw.screen import Screen
from gamebox_fw.ui.font import LEFT_ARROW, RIGHT_ARROW
from gamebox_fw.ui.items import LINE, row
from shared_rules.errors import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox_fw.box import Box
    from gamebox_fw.parts.form import Field
    from gamebox_fw.ui.items import Item
    from shared_rules.hands import Hand


def values_of(hand: "Hand") -> list[int]:
    return [value for value in hand if value is not None]


class Sheet(Screen):
    """It opens on the latest hand. `correct` takes a hand's number and its new values."""

    def __init__(
        self,
        box: "Box",
        noun: str,
        hands: "list[Hand]",
        fields_of: "Callable[[Hand], list[Field]]",
        correct: "Callable[[int, list[int]], None]",
    ) -> None:
        if not hands:
            raise Refused("no-hand", "nothing entered yet")
        self.box = box
        self._noun, self._hands, self._fields_of, self._correct = noun, hands, fields_of, correct
        self._index, self._page = len(hands) - 1, 0

    def scene(self) -> "list[Item]":
        hand = self._hands[self._index]
        lines = list(zip(self._fields_of(hand), values_of(hand)))[self._page * LINES_ON_A_PAGE :]
        part = f" ({self._page + 1}/{self._last_page() + 1})" if self._last_page() else ""
        return title_bar(self._name() + part, f"{LEFT_ARROW}of {len(self._hands)}{RIGHT_ARROW}") + [
            row(field.label, field.text(value), 13 + index * LINE)
            for index, (field, value) in enumerate(lines[:LINES_ON_A_PAGE])
        ]

    def labels(self) -> tuple[str, str]:
        return "correct", "back"

    def on_step(self, direction: int) -> None:
        if 0 <= self._page + direction <= self._last_page():
            self._page += direction
        elif 0 <= self._index + direction < len(self._hands):
            self._index += direction
            self._page = 0 if direction > 0 else self._last_page()

    def on_roll(self) -> None:
        hand, number = self._hands[self._index], self._index + 1
        form = Form(
            self.box, self._name(), self._fields_of(hand), values_of(hand), lambda new: self._correct(number, new)
        )
        form.fills_last = False  # nothing that stands on the pad changes unasked
        self.box.push(form)

    def on_bank(self) -> None:
        self.box.pop()

    def on_pick(self) -> None:
        self.on_roll()

    def _name(self) -> str:
        return f"{self._noun} {self._index + 1}"

    def _last_page(self) -> int:
        return (len(values_of(self._hands[self._index])) - 1) // LINES_ON_A_PAGE
