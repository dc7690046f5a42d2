"""What the screens share in which a cursor chooses a player."""

from gamebox_fw import lights
from gamebox_fw.screens.play import PlayScreen
from gamebox_fw.screens.seats import seat_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.ui.items import Item


class SeatScreen(PlayScreen):
    _cursor = 0

    def corner(self) -> str:
        return ""

    def name_of(self, seat: int) -> str:
        return self.game.players[seat]

    def chosen(self) -> int:
        playing = self.game.playing()
        return self._cursor if self._cursor in playing else self.game.seat_after(self._cursor)

    def handing_over(self) -> bool:
        return False

    def turn_scene(self) -> "list[Item]":
        seats = self.game.seats_in()
        lines = [(self.name_of(seat), self.game.score_text(seat)) for seat in seats]
        return seat_table(self.title, self.corner(), lines, seats.index(self.chosen()), cursor=True)

    def colour(self) -> "lights.Colour":
        return lights.colour_of(self.chosen(), self.game.players[self.chosen()])

    def on_step(self, direction: int) -> None:
        playing = self.game.playing()
        self._cursor = playing[(playing.index(self.chosen()) + direction) % len(playing)]
