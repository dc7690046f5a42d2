"""The turn clock's screen."""

from gamebox_fw import sound
from gamebox_fw.parts import cards
from gamebox_fw.parts.clock import Clock
from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.parts.menu import ValueEditor
from gamebox_fw.parts.seats import SeatChooser, seat_table
from gamebox_fw.ui.font import LARGE, PICK_TAG, RIGHT_ARROW, TITLE
from gamebox_fw.ui.items import row, text
from gamebox_fw.ui.surface import WIDTH
from shared_rules.games.turn_clock import SECONDS
from shared_rules.text import clock_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.lights import Pattern
    from gamebox_fw.ui.items import Item
    from shared_rules.games.turn_clock import TurnClock


class TurnClockScreen(GameScreen):
    game: "TurnClock"
    clock: Clock

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self.clock, self._seats = Clock(self.referee), SeatChooser(self.referee)

    def scene(self) -> "list[Item]":
        game = self.game
        if not game.begun:
            seats = game.seats_in()
            lines = [(game.players[seat], self._time_of(seat)) for seat in seats]
            return seat_table(PICK_TAG + "own time", "", lines, seats.index(self._seats.chosen()), cursor=True)
        if not game.running:
            news = cards.headline(game.news[-1][1] if game.news else self.title)
            return [news] + cards.next_up(game.player, "has " + self._time_of(game.seat))
        after = game.seat_after(game.seat)
        next_up = row(f"{RIGHT_ARROW} {game.players[after]}", self._time_of(after), 44)
        return [
            text(game.player, 0, 0, height=24, fonts=(TITLE, LARGE)),
            self.clock.item(0, 24, WIDTH, 20),
            next_up if self.clock.clock_running() else text("paused", 0, 44),
        ]

    def labels(self) -> tuple[str, str]:
        if self.clock.clock_running():
            return "pass", "pause"
        return "resume" if self.game.running else "start", "times" if self.game.begun else ""

    def lights(self, count: int) -> "Pattern":
        return self.clock.lights(count)

    def finish_move(self) -> str:
        return "finish " + self._seconds_left() if self.game.running and self.game.banked else "finish"

    def on_roll(self) -> None:
        if self.clock.clock_running():
            self.referee.submit("pass " + self._seconds_left(), melody=sound.POINT)
        else:
            self.clock.start()

    def on_bank(self) -> None:
        if self.clock.clock_running():
            self.clock.pause()
        elif self.game.begun:
            cards.show_scores(self.box, self.game)

    def on_pick(self) -> None:
        seat = self._seats.chosen()

        def allow(seconds: int | str) -> None:
            self.referee.submit(f"allow {seat + 1} {seconds}")

        if not self.game.begun:
            self.box.push(ValueEditor(self.box, SECONDS, self.game.allowed[seat], allow))

    def _seconds_left(self) -> str:
        return "{}.{}".format(*divmod(max(1, (self.clock.left_ms() + 50) // 100), 10))

    def _time_of(self, seat: int) -> str:
        return clock_text(self.game.seconds_of(seat))


SCREEN = TurnClockScreen
