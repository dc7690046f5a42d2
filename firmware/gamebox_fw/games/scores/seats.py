"""Choosing a player in the table of scores."""

from gamebox_fw import lights
from gamebox_fw.buttons import LEFT, RIGHT
from gamebox_fw.parts.cursor import Cursor
from gamebox_fw.parts.part import Part
from gamebox_fw.parts.seat_table import seat_table
from gamebox_fw.ui.font import TICK_MARK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.parts.referee import Referee
    from gamebox_fw.ui.items import Item


class SeatChooser(Part):
    """LEFT and RIGHT choose one of those who are playing. Whoever is picked has a tick."""

    def __init__(self, referee: "Referee") -> None:
        self._referee = referee
        self._cursor = Cursor()
        referee.parts.append(self)

    def chosen(self) -> int:
        return self._cursor.on(self._referee.game.playing())

    def press(self, button: str) -> None:
        if button in (LEFT, RIGHT):
            self._cursor.step(self._referee.game.playing(), 1 if button == RIGHT else -1)

    def scene(self, corner: str = "") -> "list[Item]":
        game = self._referee.game
        seats, picked = game.seats_in(), game.picked()
        lines = [((TICK_MARK if seat in picked else "") + game.players[seat], game.score_text(seat)) for seat in seats]
        return seat_table(self._referee.title, corner, lines, seats.index(self.chosen()), cursor=True)

    def lights(self, count: int) -> "lights.Pattern":
        return lights.solid(count, self._referee.colour(self.chosen()))
