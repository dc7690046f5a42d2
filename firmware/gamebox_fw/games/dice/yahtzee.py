"""Yahtzee's screen: hold and roll, then step through the open boxes with what each would score."""

from gamebox_fw.parts.cursor import Cursor
from gamebox_fw.parts.dialogs import Pages, page_number
from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.parts.holding_tray import HoldingTray
from gamebox_fw.parts.menu import Choice
from gamebox_fw.ui.dice import die, slots_in_a_row
from gamebox_fw.ui.items import END, row, text
from shared_rules.games.dice.yahtzee import BONUS, BONUS_AT, BOXES, UPPER, box_title

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.parts.menu import Line
    from gamebox_fw.ui.items import Item
    from shared_rules.games.dice.yahtzee import Yahtzee

_ROWS = 3


def _in_short(points: int, box: int) -> str:
    """To fit beside the buttons."""
    if not points:
        return "no score"
    name = BOXES[box].replace("three-", "3 ").replace("four-", "4 ").replace("kind", "alike").split("-")[-1]
    return "full house" if name == "house" else f"{name} {points}"


class YahtzeeScreen(GameScreen):
    game: "Yahtzee"

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self._tray, self._cursor = HoldingTray(self.referee), Cursor()
        self.referee.parts.append(self._cursor)
        self.follow("")

    def follow(self, move: str) -> None:
        self._ranked: list[tuple[int, int]] = []
        self._choosing_a_box = not self.game.rolls_left

    def turn_scene(self) -> "list[Item]":
        game, offers = self.game, self._offers()
        if not self._choosing_a_box:
            return self._tray.scene(_in_short(*offers[0]))
        items = [die(slot, face) for slot, face in zip(slots_in_a_row(5, 18, 0, 2, 98), game.dice)]
        at = self._cursor.index_in(offers)
        first = at - at % _ROWS
        items.append(text(page_number(at // _ROWS, (len(offers) + _ROWS - 1) // _ROWS), 98, 6, 30, align=END))
        for line, (points, box) in enumerate(offers[first : first + _ROWS]):
            short = BONUS_AT - game.upper_total(game.seat)
            progress = f", {short - points} to bonus" if short > points else f" + bonus {BONUS}"
            progress = progress if box < len(UPPER) and short > 0 else ""
            items.append(
                row(box_title(box) + progress, str(points), 22 + 10 * line, inverted=first + line == at, margin=1)
            )
        return items

    def labels(self) -> tuple[str, str]:
        if self.handing_over():
            return "roll", "card"
        if self._choosing_a_box:
            return "score", "back" if self.game.rolls_left else "card"
        return "roll again" if self.game.rolls_left > 1 else "last roll", "score"

    def on_step(self, direction: int) -> None:
        if self._choosing_a_box:
            self._cursor.step(self._offers(), direction)
        else:
            super().on_step(direction)

    def on_pick(self) -> None:
        if not self._choosing_a_box:
            super().on_pick()

    def on_roll(self) -> None:
        if self._choosing_a_box:
            self.referee.submit("score " + BOXES[self._cursor.on(self._offers())[1]])
        else:
            super().on_roll()

    def on_bank(self) -> None:
        if self.handing_over() or not self.game.rolls_left:
            self._show_card(self.game.seat)
        else:
            self._choosing_a_box = not self._choosing_a_box
            self.box.guard()

    def point_at(self, move: str) -> None:
        moves = ["score " + BOXES[box] for _, box in self._offers()]
        if move in moves:
            self._choosing_a_box = True
            self._cursor.put(moves.index(move))

    def pause_lines(self) -> "list[Line]":
        cards = [self._card_line(seat) for seat in self.game.seats_in()]
        return [("Cards", "", lambda: self.box.push(Choice(self.box, "Whose card?", cards)))]

    def _offers(self) -> list[tuple[int, int]]:
        """The points and the box, the best first. They are worked out once for each roll."""
        if not self._ranked:
            ranked = sorted([(-self.game.points_in(box), box) for box in self.game.open_boxes()])
            self._ranked = [(-points, box) for points, box in ranked]
        return self._ranked

    def _card_line(self, seat: int) -> "Line":
        return self.game.players[seat], str(self.game.scores[seat]), lambda: self._show_card(seat)

    def _show_card(self, seat: int) -> None:
        game = self.game
        lines = [
            (box_title(box), "-" if points is None else str(points)) for box, points in enumerate(game.cards[seat])
        ]
        upper, extra = game.bonuses(seat)
        short = BONUS_AT - game.upper_total(seat)
        lines.insert(len(UPPER), ("bonus", str(upper)) if upper else (f"bonus: {short} to go", "-"))
        lines.append(("yahtzee bonus", str(extra or "-")))
        if game.head_starts[seat]:
            lines.append(("head start", str(game.head_starts[seat])))
        self.box.push(Pages(self.box, game.players[seat], lines + [("total", str(game.scores[seat]))]))


SCREEN = YahtzeeScreen
