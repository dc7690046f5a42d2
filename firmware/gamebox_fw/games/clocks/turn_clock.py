"""The turn clock's screen."""

from gamebox_fw import sound
from gamebox_fw.parts import cards
from gamebox_fw.parts.clock import Clock
from gamebox_fw.parts.dialogs import confirm
from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.parts.menu import Choice, ValueEditor
from gamebox_fw.ui.font import LARGE, PICK_TAG, RIGHT_ARROW, TITLE
from gamebox_fw.ui.items import row, text
from gamebox_fw.ui.surface import WIDTH
from shared_rules.games.clocks.turn_clock import ADDED
from shared_rules.text import clock_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.lights import Pattern
    from gamebox_fw.parts.menu import Line
    from gamebox_fw.ui.items import Item
    from shared_rules.games.clocks.turn_clock import TurnClock

_ADD_HINT = PICK_TAG + "add time"


class TurnClockScreen(GameScreen):
    game: "TurnClock"
    clock: Clock

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self.clock = Clock(self.referee)

    def scene(self) -> "list[Item]":
        game, clock = self.game, self.clock
        if not game.running:
            note = "has " + self._time_of(game.seat) + (f"   {_ADD_HINT}" if game.begun else "")
            return [cards.headline(game.news[-1][1] if game.news else self.title)] + cards.next_up(game.player, note)
        after, delay = game.seat_after(game.seat), clock.seconds() - clock.reading()
        if not clock.clock_running():
            note_line = row("paused", _ADD_HINT, 44)
        elif delay:
            note_line = text(f"delay: {delay}", 0, 44)
        else:
            note_line = row(f"{RIGHT_ARROW} {game.players[after]}", self._time_of(after), 44)
        return [text(game.player, 0, 0, height=24, fonts=(TITLE, LARGE)), clock.item(0, 24, WIDTH, 20), note_line]

    def labels(self) -> tuple[str, str]:
        if self.clock.clock_running():
            return "pass", "pause/end"
        return "resume" if self.game.running else "start", "end" if self.game.begun else ""

    def lights(self, count: int) -> "Pattern":
        return self.clock.lights(count)

    def finish_move(self) -> str:
        return "finish " + self._seconds_left() if self.game.running and self.game.banked else "finish"

    def on_roll(self) -> None:
        if self.clock.clock_running():
            self.referee.submit(self.game.passing(self._seconds_left()), melody=sound.POINT)
        else:
            self.clock.start()

    def on_bank(self) -> None:
        if self.clock.clock_running():
            self.clock.pause()
        elif self.game.begun:
            move = self.finish_move()
            confirm(
                self.box, "End the game?", self.game.finish_warning(move), ("end", lambda: self.referee.submit(move))
            )

    def on_pick(self) -> None:
        if self.game.begun and not self.clock.clock_running():
            self.box.push(Choice(self.box, "Add time for", [self._add_line(seat) for seat in self.game.playing()]))

    def _add_line(self, seat: int) -> "Line":
        box, in_a_move = self.box, self.game.running and seat == self.game.seat

        def add(seconds: int | str) -> None:
            if in_a_move and self.referee.match.clock_ms is None:
                self.clock.shift(0)  # or the clock would follow the bank, and get the time twice
            self.referee.submit(f"add {seat + 1} {seconds}", melody=sound.POINT)
            if in_a_move:
                self.clock.shift(1000 * int(seconds))
            box.notify(f"{self.game.players[seat]} +{clock_text(int(seconds))}")

        time = clock_text(self.clock.reading()) if in_a_move else self._time_of(seat)
        return self.game.players[seat], time, lambda: box.push(ValueEditor(box, ADDED, ADDED.default, add))

    def _seconds_left(self) -> str:
        """As on the face, which stands still during a delay."""
        tenths = min((self.clock.left_ms() + 50) // 100, self.game.tenths[self.game.seat])
        return "{}.{}".format(*divmod(max(1, tenths), 10))

    def _time_of(self, seat: int) -> str:
        return clock_text(self.game.seconds_of(seat))


SCREEN = TurnClockScreen
