"""A list with a cursor, and the editor for a line's value."""

from gamebox_fw import sound
from gamebox_fw.parts.dialogs import page_number, title_bar
from gamebox_fw.screen import Screen
from gamebox_fw.ui.font import DIGITS, LARGE, LEFT_ARROW, RIGHT_ARROW, SMALL, TICK_MARK
from gamebox_fw.ui.items import LINE, row, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item
    from shared_rules.options import Option

    Line = tuple[str, str, Callable[[], object]]  # its label, its value, and what choosing it does

_ROWS = 4


def tick_mark(name: str, ticked: list[str]) -> str:
    """With its place among them."""
    return f"{TICK_MARK} {ticked.index(name) + 1}" if name in ticked else ""


def how_many_set(count: int) -> str:
    """The value of a line that leads to more."""
    return f"{count} set{RIGHT_ARROW}" if count else RIGHT_ARROW


class Menu(Screen):
    """Shown a page at a time, so that most steps redraw two rows and not four."""

    title = ""
    cursor = 0

    def __init__(self, box: "Box") -> None:
        self.box = box

    def lines(self) -> "list[Line]":
        raise NotImplementedError

    def corner(self, lines: int) -> str:
        return page_number(self.cursor // _ROWS, (lines + _ROWS - 1) // _ROWS)

    def scene(self) -> "list[Item]":
        lines = self.lines()
        self.cursor = min(self.cursor, len(lines) - 1)
        first = self.cursor - self.cursor % _ROWS
        rows = [
            row(label, value, 13 + index * LINE, inverted=first + index == self.cursor, margin=1)
            for index, (label, value, _) in enumerate(lines[first : first + _ROWS])
        ]
        return title_bar(self.title, self.corner(len(lines))) + rows

    def labels(self) -> tuple[str, str]:
        return "choose", "back"

    def on_bank(self) -> None:
        self.box.pop()

    def on_step(self, direction: int) -> None:
        self.cursor = (self.cursor + direction) % len(self.lines())

    def on_pick(self) -> None:
        self.box.play(sound.CLICK)
        self.lines()[self.cursor][2]()

    def on_roll(self) -> None:
        self.on_pick()

    def option_line(self, option: "Option", value: int | str, keep: "Callable[[int | str], object]") -> "Line":
        return (
            option.label,
            option.shown(value),
            lambda: self.box.push(ValueEditor(self.box, option, value, keep)),
        )


class Choice(Menu):
    """A menu whose lines do not change."""

    def __init__(self, box: "Box", title: str, lines: "list[Line]") -> None:
        super().__init__(box)
        self.title, self._lines = title, lines

    def lines(self) -> "list[Line]":
        return self._lines


class Ticking(Menu):
    """Names, each with its place among those that are `ticked`."""

    def __init__(
        self,
        box: "Box",
        title: str,
        names: "Sequence[str]",
        ticked: "Callable[[], list[str]]",
        choose: "Callable[[str], None]",
    ) -> None:
        super().__init__(box)
        self.title, self._names, self._ticked, self._choose = title, names, ticked, choose

    def lines(self) -> "list[Line]":
        ticked = self._ticked()
        return [(name, tick_mark(name, ticked), self._choose_this) for name in self._names]

    def labels(self) -> tuple[str, str]:
        return "untick" if self._names[self.cursor] in self._ticked() else "tick", "done"

    def _choose_this(self) -> None:
        """The cursor moves on, as the next person wants another."""
        name = self._names[self.cursor]
        self._choose(name)
        if name in self._ticked():
            self.on_step(1)


class ValueEditor(Screen):
    def __init__(
        self, box: "Box", option: "Option", value: int | str, keep: "Callable[[int | str], object]", title: str = ""
    ) -> None:
        self.box = box
        self._option, self._keep, self._title = option, keep, title or option.label
        self.value = value

    def scene(self) -> "list[Item]":
        shown = self._option.shown(self.value)
        return title_bar(self._title) + [
            text(LEFT_ARROW, 0, 12, 8, 22, (LARGE,)),
            text(shown, 8, 12, 112, 22, (DIGITS,) if shown.replace(":", "").isdigit() else (LARGE, SMALL)),
            text(RIGHT_ARROW, 120, 12, 8, 22, (LARGE,)),
            text(self._option.about, 0, 34, height=20),
        ]

    def labels(self) -> tuple[str, str]:
        return "keep", "cancel"

    def on_bank(self) -> None:
        self.box.pop()

    def on_step(self, direction: int) -> None:
        self.value = self._option.step(self.value, direction)

    def on_roll(self) -> None:
        self.box.pop()
        self._keep(self.value)

    def on_pick(self) -> None:
        self.on_roll()
