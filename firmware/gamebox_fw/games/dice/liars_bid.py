"""Making a bid in Liar's Dice: how many, and then of which face. Only legal bids can be reached.

No bid takes over a dozen presses. Each list wraps round, and of more than 15 counts a group of 7 is chosen first.
"""

from gamebox_fw import sound
from gamebox_fw.parts.part import Part
from gamebox_fw.ui.dice import die
from gamebox_fw.ui.font import LARGE, LEFT_ARROW, RIGHT_ARROW
from gamebox_fw.ui.items import END, START, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gamebox_fw.parts.referee import Referee
    from gamebox_fw.ui.items import Item

_GROUP, _COUNT, _FACE = 0, 1, 2  # the questions
_MOST_UNGROUPED, _IN_A_GROUP = 15, 7
_Y, _HEIGHT = 26, 18


class Bidding(Part):
    def __init__(self, referee: "Referee") -> None:
        self._referee = referee
        referee.parts.append(self)
        self.follow("")

    def follow(self, move: str) -> None:
        game: Any = self._referee.game
        self._least_face = 2 if game.options["wild"] == "yes" else 1
        count, face = game.bid[:2] or (0, 6)
        self._least = (count, face + 1) if face < 6 else (count + 1, self._least_face)
        self._counts = range(self._least[0], game.in_play + 1)
        self._first = self._asking = _GROUP if len(self._counts) > _MOST_UNGROUPED else _COUNT
        self._answers = [self._least[0], self._least[0], 0]

    def has_begun(self) -> bool:
        return self._asking != self._first

    def roll_label(self) -> str:
        return "" if not self._counts else "bid" if self._asking == _FACE else "next"

    def scene(self) -> "list[Item]":
        if not self._counts:
            return [text("No bid is higher", 0, _Y, height=_HEIGHT)]
        group, count, face = self._answers
        if self._asking == _FACE:
            asked, answer = text(f"{count} x", 0, _Y, 66, _HEIGHT, (LARGE,), END), die((91, _Y, _HEIGHT), face)
        else:
            last = min(group + _IN_A_GROUP - 1, self._counts[-1])
            shown = str(count) if self._asking == _COUNT else f"{group}-{last}" if last > group else str(group)
            asked = text("Exactly?" if self.has_begun() else "How many?", 0, _Y, 66, _HEIGHT, align=START)
            answer = text(shown, 79, _Y, 41, _HEIGHT, (LARGE,))
        arrows = [text(arrow, x, _Y, 8, _HEIGHT, (LARGE,)) for arrow, x in ((LEFT_ARROW, 71), (RIGHT_ARROW, 120))]
        return [asked, answer] + arrows

    def step(self, direction: int) -> None:
        if values := self._values():
            self._answers[self._asking] = values[(values.index(self._answers[self._asking]) + direction) % len(values)]

    def go_on(self) -> None:
        group, count, face = self._answers
        if self._asking == _FACE:
            self._referee.submit(f"bid {count} {face}")
        elif self._counts:
            self._asking += 1
            middle = group if group == self._least[0] else min(group + _IN_A_GROUP // 2, self._counts[-1])
            self._answers[self._asking] = middle if self._asking == _COUNT else self._values()[0]
            self._referee.box.play(sound.CLICK)
            if self._asking == _FACE:
                self._referee.box.guard()  # a double press makes no bid

    def go_back(self) -> None:
        self._asking -= 1
        self._referee.box.guard()  # nor calls anybody a liar

    def _values(self) -> list[int]:
        if self._asking == _FACE:
            return list(range(self._least[1] if self._answers[_COUNT] == self._least[0] else self._least_face, 7))
        return list(range(self._counts.start, self._counts.stop, _IN_A_GROUP if self._asking == _GROUP else 1))
