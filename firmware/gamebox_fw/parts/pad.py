"""A score pad: the totals, a form for each hand, and looking back to correct one."""

from gamebox_fw import sound
from gamebox_fw.buttons import BANK, LEFT, MENU, RIGHT, ROLL
from gamebox_fw.parts.dialogs import LINES_ON_A_PAGE, confirm
from gamebox_fw.parts.form import Form
from gamebox_fw.parts.part import Part
from gamebox_fw.parts.seat_table import seat_table
from gamebox_fw.parts.sheet import Sheet
from shared_rules.errors import Refused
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

    def values(self, hand: "Hand") -> list[int]:
        """One for each field."""
        return [value for value in hand if value is not None]

    def lines(self, game: "Any", index: int) -> list[tuple[str, str]]:
        """An earlier hand, as it is read back."""
        hand = game.hands[index]
        return [(field.label, field.text(value)) for field, value in zip(self.fields(game, hand), self.values(hand))]

    def doubt(self, game: "Any", move: str) -> str:
        return ""

    def prepare(self, game: "Any", form: Form) -> None:
        """Before a form is shown."""

    def title(self, game: "Any") -> str:
        return f"{self.noun} {len(game.hands) + 1}"

    def words(self, values: list[int]) -> str:
        return spaced(values)

    def label(self, game: "Any") -> str:
        return self.title(game).lower()

    def next_question(self, game: "Any") -> Question:
        return self.question(game, self.new_hand(game), self.verb)

    def correction(self, game: "Any", index: int) -> Question:
        return self.question(game, game.hands[index], f"adjust {index + 1}")

    def question(self, game: "Any", hand: "Hand", start: str) -> Question:
        """A form that begins with this hand, for a move that begins with `start`."""
        return Question(self.fields(game, hand), self.values(hand), lambda values: f"{start} {self.words(values)}")


class Pad(Part):
    def __init__(self, referee: "Referee", hands: Hands) -> None:
        self._referee, self._hands = referee, hands
        self._turned = 0  # pages of totals, since the last move
        self._paused: Form | None = None  # to come back to from the pause menu, unless a move is made there
        self._draft: Form | None = None  # a new hand that was left for the pause menu
        self._is_new = True  # to the table, which may have a hand that was half entered
        self._by_cards = False  # how the last hand was entered
        referee.parts.append(self)

    @property
    def _written(self) -> "list[Hand]":
        return self._referee.game.hands  # type: ignore[attr-defined, no-any-return]  # only such a game is given a pad

    def totals(self, title: str, corner: str, figure_of: "Callable[[int], str]") -> "list[Item]":
        game = self._referee.game
        lines = [(game.players[seat], figure_of(seat)) for seat in game.seats_in()]
        at = 0 if game.turn is None else game.seats_in().index(game.turn)
        pages = (len(lines) + LINES_ON_A_PAGE - 1) // LINES_ON_A_PAGE
        if self._turned % pages:
            return seat_table(title, corner, lines, (at // LINES_ON_A_PAGE + self._turned) % pages * LINES_ON_A_PAGE)
        return seat_table(title, corner, lines, at, game.turn is not None)

    def pause_lines(self) -> "list[Line]":
        return [(f"Earlier {self._hands.noun.lower()}s", "", self.look_back)] if self._written else []

    def press(self, button: str) -> None:
        if button == ROLL:
            self.ask()
        elif button == BANK:
            self.look_back()
        elif button in (LEFT, RIGHT):
            self._turned += 1 if button == RIGHT else -1

    def follow(self, move: str) -> None:
        self._paused = None
        if self._referee.game.turn is not None:
            self._turned = 0

    def tick(self) -> None:
        if self._is_new:
            self._is_new = False
            if draft := self._referee.box.table.draft():
                index, entries = draft
                (self.ask() if index is None else self._correct(index)).take_over(entries)

    def on_resume(self) -> None:
        form, self._paused = self._paused, None
        if form:
            if form is self._draft:
                self._draft = None
            self._referee.box.push(form)
            self._referee.box.guard()

    def ask(self) -> Form:
        game, draft = self._referee.game, self._draft
        form = self._open(self._hands.title(game), self._hands.next_question(game))
        if self._by_cards:
            form.use_step(1)
        if draft and draft.title == form.title:
            form.take_over(draft.entries())
            self._draft = None
        return form

    def look_back(self) -> None:
        if not self._written:
            raise Refused("no-hand", "nothing entered yet")
        box, game, hands = self._referee.box, self._referee.game, self._hands
        box.push(Sheet(box, hands.noun, len(self._written), lambda index: hands.lines(game, index), self._correct))

    def _correct(self, index: int) -> Form:
        question = self._hands.correction(self._referee.game, index)
        return self._open(f"{self._hands.noun} {index + 1}", question, index)

    def _open(self, title: str, question: Question, correcting: int | None = None) -> Form:
        box = self._referee.box

        def entered(values: list[int]) -> None:
            move, self._by_cards = question.move(values), form.cards is not None
            if doubt := self._hands.doubt(self._referee.game, move):
                confirm(box, "Is that right?", doubt, ("yes, enter", lambda: self._write(move, title)))
            else:
                self._write(move, title)

        def keep() -> None:
            is_open = form in box.screens or form is self._paused
            box.table.keep_draft([correcting, form.entries()] if is_open else None)

        form = Form(box, title, question.fields, question.values, entered, self._pause)
        form.is_new, form.after_a_press = correcting is None, keep
        self._hands.prepare(self._referee.game, form)
        box.play(sound.CLICK)
        box.push(form)
        return form

    def _pause(self, form: Form) -> None:
        self._paused = form
        if form.is_new:
            self._draft = form
        box = self._referee.box
        box.close_menus()
        box.screens[0].press(MENU)

    def _write(self, move: str, title: str) -> None:
        self._referee.submit(move, melody=sound.POINT)
        self._referee.box.table.keep_draft(None)
        game = self._referee.game
        if move.startswith("adjust"):
            self._referee.box.notify(title + " corrected")
        elif game.news and game.news[0][0] != ROUND and not game.over:
            self._referee.box.notify(game.news[0][1])
