"""Looking back through the hands of a game, and correcting one."""

from gamebox_fw.screens.dialogs import LINES_ON_A_PAGE, title_bar
from gamebox_fw.screens.form import Form
from gamebox_fw.screens.screen import Screen
from gamebox_fw.ui.font import LEFT_ARROW, RIGHT_ARROW
from gamebox_fw.ui.items import LINE, row
from shared_rules.errors import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from gamebox_fw.box import Box
    from gamebox_fw.screens.form import Field
    from gamebox_fw.ui.items import Item
    from shared_rules.hands import Hand

    class Keeper(Protocol):
        """The screen of a game that has hands."""

        noun: str

        def fields(self, hand: Hand) -> list[Field]: ...

        def write(self, opening: str, values: list[int]) -> None: ...


def values_of(hand: "Hand") -> list[int]:
    return [value for value in hand if value is not None]


class Sheet(Screen):
    """It opens on the latest hand. One with more than four lines has two pages."""

    def __init__(self, box: "Box", keeper: "Keeper", hands: "list[Hand]") -> None:
        if not hands:
            raise Refused("no-hand", "nothing entered yet")
        super().__init__(box)
        self._keeper, self._hands = keeper, hands
        self._index, self._page = len(hands) - 1, 0

    def scene(self) -> "list[Item]":
        hand = self._hands[self._index]
        lines = list(zip(self._keeper.fields(hand), values_of(hand)))[self._page * LINES_ON_A_PAGE :]
        part = f" ({self._page + 1}/2)" if self._last_page() else ""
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
        hand, keeper = self._hands[self._index], self._keeper

        def correct(values: list[int]) -> None:
            keeper.write(f"adjust {self._index + 1}", values)
            self.box.notify(self._name() + " corrected")

        form = Form(self.box, self._name(), keeper.fields(hand), values_of(hand), correct)
        form.fills_last = False  # nothing that stands on the pad changes unasked
        self.box.push(form)

    def on_pick(self) -> None:
        self.on_roll()

    def _name(self) -> str:
        return f"{self._keeper.noun} {self._index + 1}"

    def _last_page(self) -> int:
        return (len(values_of(self._hands[self._index])) - 1) // LINES_ON_A_PAGE
