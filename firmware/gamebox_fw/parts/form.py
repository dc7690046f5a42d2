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
    from gamebox_fw.parts.card_sum import CardSum
    from gamebox_fw.ui.items import Item

    Entries = tuple[list[tuple[str, int]], int]  # each field's label and value, and which is being asked

_STEP_WIDTH = 36
CARDS = 0  # among a field's steps: its number is added up from cards


class Field:
    """LEFT and RIGHT change it by one of `steps`, and PICK takes the next. `words` stand for its lowest values.

    Fields with an `out_of` are shares of that.
    """

    needed: "Callable[[list[int]], bool] | None" = None  # given the values. The first is always asked
    leads = 0  # the index of a later field that moves with this one, in a new hand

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

    def within(self, value: int) -> int:
        return max(self.lowest, min(self.highest, value))

    def text(self, value: int) -> str:
        return self.words[value - self.lowest] if value - self.lowest < len(self.words) else str(value)


class Form(Screen):
    """`entered` may refuse the values, and then they stay here to be put right. MENU calls `paused`."""

    is_new = True  # so the last share begins at what the others leave. In a correction nothing changes unasked
    after_a_press: "Callable[[], None] | None" = None
    new_sum: "Callable[[], CardSum]"  # for fields that have CARDS

    def __init__(
        self,
        box: "Box",
        title: str,
        fields: list[Field],
        values: list[int],
        entered: "Callable[[list[int]], None]",
        paused: "Callable[[Form], None]",
    ) -> None:
        self.box = box
        self.title, self._fields, self._values, self._entered, self._paused = title, fields, values, entered, paused
        self._index = self._step = 0
        self.cards: CardSum | None = None  # while they are being added up
        self.writes_moves = self._at_the_end()

    def entries(self) -> "Entries":
        return [(field.label, value) for field, value in zip(self._fields, self._values)], self._index

    def take_over(self, entries: "Entries") -> None:
        """Whatever was entered there and is asked here too."""
        labels = [field.label for field in self._fields]
        for index, (label, value) in enumerate(entries[0]):
            if label in labels:
                at = index if labels[index : index + 1] == [label] else labels.index(label)
                self._values[at] = self._fields[at].within(value)
                if index == entries[1]:
                    self._go(at)

    def press(self, button: str) -> None:
        super().press(button)
        if self.after_a_press:
            self.after_a_press()

    def use_step(self, step: int) -> None:
        self._step = step
        self.cards = self.new_sum() if self._fields[self._index].steps[step] == CARDS else None

    def scene(self) -> "list[Item]":
        field, value = self._fields[self._index], self._values[self._index]
        corner = f"{self._index + 1}/{len(self._fields)}" if len(self._fields) > 1 else ""
        if field.out_of:
            left = self._unshared()
            corner = f"{left} left" if left >= 0 else f"{-left} over"
        items, steps = title_bar(self.title, corner), field.steps
        width = WIDTH - (_STEP_WIDTH if len(steps) > 1 else 0)
        if CARDS in steps:  # the next step is shown too, or nobody would find it
            items += [
                text(PICK_TAG, width, 12, _STEP_WIDTH),
                text(self._step_name(0), width, 22, _STEP_WIDTH, inverted=True),
                text(self._step_name(1), width, 32, _STEP_WIDTH),
            ]
        elif width < WIDTH:
            items += [text(PICK_TAG, width, 31, _STEP_WIDTH), text(self._step_name(0), width, 41, _STEP_WIDTH)]
        items.append(text(field.label, 0, 11, width if CARDS in steps else WIDTH, 20, (LARGE, SMALL)))
        if self.cards:
            return items + self.cards.scene(value, width)
        shown = field.text(value)
        return items + [
            text(LEFT_ARROW, 0, 31, 8, 20, (LARGE,)),
            text(shown, 8, 31, width - 16, 20, (DIGITS, LARGE) if shown.lstrip("-").isdigit() else (LARGE, SMALL)),
            text(RIGHT_ARROW, width - 8, 31, 8, 20, (LARGE,)),
        ]

    def labels(self) -> tuple[str, str]:
        labels = "enter" if self._at_the_end() else "next", "back" if self._index else "cancel"
        return self.cards.labels(*labels) if self.cards else labels

    def on_step(self, direction: int) -> None:
        if self.cards:
            self.cards.step(direction)
        else:
            self._add(direction * self._fields[self._index].steps[self._step])

    def on_pick(self) -> None:
        self.use_step((self._step + 1) % len(self._fields[self._index].steps))
        self.box.play(sound.CLICK)

    def on_roll(self) -> None:
        if self.cards and self.cards.chosen:
            self._add(self.cards.add())
            self.box.play(sound.POINT)
            self.box.guard()
        elif self._at_the_end():
            self._entered(self._values)
        else:
            self.box.play(sound.CLICK)
            self._move(1)
            index = self._index
            shares = [field.out_of for field in self._fields[index:] if field.out_of]
            if self.is_new and self._fields[index].out_of and len(shares) == 1:
                self._add(self._unshared())

    def on_bank(self) -> None:
        if self.cards and (self.cards.chosen or self.cards.added):
            self._add(-self.cards.take_back())
        elif self._index:
            self._move(-1)
        else:
            self.box.pop()

    def on_menu(self) -> None:
        self._paused(self)

    def _add(self, amount: int) -> None:
        field = self._fields[self._index]
        before = self._values[self._index]
        now = self._values[self._index] = field.within(before + amount)
        if field.leads and self.is_new:
            self._values[field.leads] = self._fields[field.leads].within(self._values[field.leads] + now - before)
        self.writes_moves = self._at_the_end()

    def _move(self, direction: int) -> None:
        self._go(self._index + direction)
        needed = self._fields[self._index].needed
        if needed and not needed(self._values):
            self._move(direction)

    def _go(self, index: int) -> None:
        self._index = index
        self.use_step(self._step if self.cards else 0)
        self.writes_moves = self._at_the_end()

    def _step_name(self, ahead: int) -> str:
        steps = self._fields[self._index].steps
        step = steps[(self._step + ahead) % len(steps)]
        return "cards" if step == CARDS else f"by {step}"

    def _at_the_end(self) -> bool:
        return all(field.needed and not field.needed(self._values) for field in self._fields[self._index + 1 :])

    def _unshared(self) -> int:
        shares = [value for field, value in zip(self._fields, self._values) if field.out_of]
        return self._fields[self._index].out_of - sum(shares)
