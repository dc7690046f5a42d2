"""A score pad: the totals, a form for each hand, and looking back to correct one."""

from gamebox_fw import sound
from gamebox_fw.buttons import BANK, LEFT, RIGHT, ROLL
from gamebox_fw.parts.cursor import Cursor
from gamebox_fw.parts.dialogs import LINES_ON_A_PAGE
from gamebox_fw.parts.form import Form
from gamebox_fw.parts.part import Part
from gamebox_fw.parts.seats import seat_table
from gamebox_fw.parts.sheet import Sheet, values_of
from shared_rules.game import ROUND
from shared_rules.hands import blank_hand
from shared_rules.text import spaced

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from gamebox_fw.parts.form import Field
    from gamebox_fw.parts.menu import Line
    from gamebox_fw.parts.referee import Referee
    from gamebox_fw.ui.items import Item
    from shared_rules.hands import Hand


class Question:
    """One form: its fields, what they begin with, and the move that the answers make."""

    def __init__(self, fields: "list[Field]", values: list[int], move: "Callable[[list[int]], str]") -> None:
        self.fields, self.values, self.move = fields, values, move


class Hands:
    """How a game's hands are entered."""

    noun, verb = "Hand", "points"

    def fields(self, game: "Any", hand: "Hand") -> "list[Field]":
        """One for each of the hand's numbers."""
        raise NotImplementedError

    def new_hand(self, game: "Any") -> "Hand":
        return blank_hand(game)

    def words(self, values: list[int]) -> str:
        return spaced(values)

    def label(self, game: "Any") -> str:
        return f"{self.noun.lower()} {len(game.hands) + 1}"

    def next_question(self, game: "Any") -> Question:
        hand = self.new_hand(game)
        return Question(self.fields(game, hand), values_of(hand), lambda values: f"{self.verb} {self.words(values)}")


class Pad(Part):
    def __init__(self, referee: "Referee", hands: Hands) -> None:
        self._referee, self._hands = referee, hands
        self._page = Cursor()
        referee.parts.append(self)

    @property
    def _written(self) -> "list[Hand]":
        return self._referee.game.hands  # type: ignore[attr-defined, no-any-return]  # only such a game is given a pad

    def totals(self, title: str, corner: str, figure_of: "Callable[[int], str]") -> "list[Item]":
        game = self._referee.game
        lines = [(game.players[seat], figure_of(seat)) for seat in game.seats_in()]
        return seat_table(title, corner, lines, self._page.on(self._pages()))

    def pause_lines(self) -> "list[Line]":
        return [(f"Earlier {self._hands.noun.lower()}s", "", self.look_back)] if self._written else []

    def press(self, button: str) -> None:
        if button == ROLL:
            self.ask()
        elif button == BANK:
            self.look_back()
        elif button in (LEFT, RIGHT):
            self._page.step(self._pages(), 1 if button == RIGHT else -1)

    def ask(self) -> None:
        box, question = self._referee.box, self._hands.next_question(self._referee.game)
        title = f"{self._hands.noun} {len(self._written) + 1}"
        box.play(sound.CLICK)
        box.push(Form(box, title, question.fields, question.values, lambda values: self._write(question.move(values))))

    def look_back(self) -> None:
        box, game, hands = self._referee.box, self._referee.game, self._hands

        def correct(number: int, values: list[int]) -> None:
            self._write(f"adjust {number} {hands.words(values)}")
            box.notify(f"{hands.noun} {number} corrected")

        box.push(Sheet(box, hands.noun, self._written, lambda hand: hands.fields(game, hand), correct))

    def _pages(self) -> range:
        return range(0, len(self._referee.game.seats_in()), LINES_ON_A_PAGE)

    def _write(self, move: str) -> None:
        self._referee.submit(move, melody=sound.POINT)
        game = self._referee.game
        if game.news and game.news[-1][0] != ROUND and not game.over:
            self._referee.box.notify(game.news[-1][1])
