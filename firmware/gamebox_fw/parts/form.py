"""Asking for a few numbers, one after another."""

from gamebox_fw import sound
from gamebox_fw.parts.dialogs import title_bar
from gamebox_fw.screen import Screen
from gamebox_fw.ui.font import DIGITS, LARGE, LEFT_ARROW, PICK_TAG, RIGHT_ARROW, SMALL
from gamebox_fw.ui.items import text
from gamebox_fw.ui.surface import WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item

_STEP_WIDTH = 36


class Field:
    """LEFT and RIGHT change it by one of `steps`, and PICK takes the next. `words` stand for its lowest values.

    Fields with an `out_of` are shares of that.
    """

    def __init__(
        self,
        label: str,
        lowest: int,
        highest: int,
        steps: tuple[int, ...] = (1,),
        words: "Sequence[str]" = (),
        out_of: int = 0,
    ) -> None:
        self.label, self.lowest, self.highest = label, lowest, highest
        self.steps, self.words, self.out_of = steps, words, out_of

    def text(self, value: int) -> str:
        return self.words[value - self.lowest] if value - self.lowest < len(self.words) else str(value)


class Form(Screen):
    """`entered` may refuse the values, and then they stay here to be put right."""

    fills_last = True  # the last share begins at what the others leave

    def __init__(
        self, box: "Box", title: str, fields: list[Field], values: list[int], entered: "Callable[[list[int]], None]"
    ) -> None:
        self.box = box
        self._title, self._fields, self._values, self._entered = title, fields, values, entered
        self._index = self._step = 0

    def scene(self) -> "list[Item]":
        field = self._fields[self._index]
        shown = field.text(self._values[self._index])
        corner = f"{self._index + 1}/{len(self._fields)}"
        if field.out_of:
            left = self._unshared()
            corner = f"{left} left" if left >= 0 else f"{-left} over"
        width = WIDTH - (_STEP_WIDTH if len(field.steps) > 1 else 0)
        items = title_bar(self._title, corner) + [
            text(field.label, 0, 12, height=17, fonts=(LARGE, SMALL)),
            text(LEFT_ARROW, 0, 30, 8, 22, (LARGE,)),
            text(shown, 8, 30, width - 16, 22, (DIGITS, LARGE) if shown.lstrip("-").isdigit() else (LARGE, SMALL)),
            text(RIGHT_ARROW, width - 8, 30, 8, 22, (LARGE,)),
        ]
        if width < WIDTH:
            items += [
                text(PICK_TAG, width, 31, _STEP_WIDTH),
                text(f"by {field.steps[self._step]}", width, 41, _STEP_WIDTH),
            ]
        return items

    def labels(self) -> tuple[str, str]:
        return "enter" if self._at_the_end() else "next", "back" if self._index else "cancel"

    def on_step(self, direction: int) -> None:
        field = self._fields[self._index]
        value = self._values[self._index] + direction * field.steps[self._step]
        self._values[self._index] = max(field.lowest, min(field.highest, value))

    def on_pick(self) -> None:
        self._step = (self._step + 1) % len(self._fields[self._index].steps)
        self.box.play(sound.CLICK)

    def on_roll(self) -> None:
        if self._at_the_end():
            self._entered(self._values)
            return
        self.box.play(sound.CLICK)
        self._go(1)
        if self._at_the_end() and self.fills_last and self._fields[-1].out_of:
            self._values[-1] = max(0, self._values[-1] + self._unshared())

    def on_bank(self) -> None:
        if self._index:
            self._go(-1)
        else:
            self.box.pop()

    def _go(self, direction: int) -> None:
        self._index += direction
        self._step = 0
        self.writes_moves = self._at_the_end()

    def _at_the_end(self) -> bool:
        return self._index == len(self._fields) - 1

    def _unshared(self) -> int:
        shares = [value for field, value in zip(self._fields, self._values) if field.out_of]
        return self._fields[-1].out_of - sum(shares)
