"""Yahtzee's screen: hold and roll, then step through the open boxes with what each would score."""

from gamebox_fw.parts.cursor import Cursor
from gamebox_fw.parts.dialogs import Pages
from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.parts.menu import Choice
from gamebox_fw.parts.tray import Tray
from gamebox_fw.ui.dice import die, slots_in_a_row
from gamebox_fw.ui.items import row
from gamebox_fw.ui.surface import WIDTH
from shared_rules.games.yahtzee import BONUS_AT, BOXES, UPPER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.parts.menu import Line
    from gamebox_fw.ui.items import Item
    from shared_rules.games.yahtzee import Yahtzee

_ROWS = 3


def _title(box: int) -> str:
    return BOXES[box].replace("-kind", " alike").replace("-", " ")


class YahtzeeScreen(GameScreen):
    game: "Yahtzee"

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self._tray, self._cursor = Tray(self.referee), Cursor()
        self.referee.parts.append(self._cursor)
        self.follow("")

    def follow(self, move: str) -> None:
        self._ranked: list[tuple[int, int]] = []
        self._choosing_a_box = not self.game.rolls_left

    def turn_scene(self) -> "list[Item]":
        game, offers = self.game, self._offers()
        if not self._choosing_a_box:
            return self._tray.scene(_title(offers[0][1]), str(offers[0][0]))
        items = [die(slot, face) for slot, face in zip(slots_in_a_row(5, 20, 0, 0, WIDTH), game.dice)]
        at = self._cursor.index_in(offers)
        first = at - at % _ROWS
        for line, (points, box) in enumerate(offers[first : first + _ROWS]):
            progress = f" ({game.upper_total(game.seat) + points}/{BONUS_AT})" if box < len(UPPER) else ""
            items.append(
                row(_title(box) + progress, str(points), 22 + 10 * line, inverted=first + line == at, margin=1)
            )
        return items

    def labels(self) -> tuple[str, str]:
        if self.handing_over():
            return "roll", "card"
        if self._choosing_a_box:
            return "score", "back" if self.game.rolls_left else "card"
        return "again" if self.game.rolls_left > 1 else "last roll", "score"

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
        lines = [(_title(box), "-" if points is None else str(points)) for box, points in enumerate(game.cards[seat])]
        lines.insert(len(UPPER), ("to the bonus", f"{game.upper_total(seat)}/{BONUS_AT}"))
        self.box.push(Pages(self.box, game.players[seat], lines + [("total", str(game.scores[seat]))]))


SCREEN = YahtzeeScreen
