"""The turn clock's screen."""

from gamebox_fw import sound
from gamebox_fw.screens import cards
from gamebox_fw.screens.clock_play import ClockScreen
from gamebox_fw.screens.menu import ValueEditor, clock_text
from gamebox_fw.screens.seats import seat_table
from gamebox_fw.ui.font import LARGE, PICK_TAG, RIGHT_ARROW, TITLE
from gamebox_fw.ui.items import row, text
from gamebox_fw.ui.surface import WIDTH
from shared_rules.games.turn_clock import SECONDS
from shared_rules.text import split_verb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.ui.items import Item
    from shared_rules.games.turn_clock import TurnClock


class TurnClockScreen(ClockScreen):
    game: "TurnClock"
    _cursor = 0

    def scene(self) -> "list[Item]":
        game = self.game
        if game.begun or game.over:
            return super().scene()
        seats = game.seats_in()
        lines = [(game.players[seat], clock_text(game.seconds_of(seat))) for seat in seats]
        return seat_table(PICK_TAG + "own time", "", lines, seats.index(self._chosen()), cursor=True)

    def handing_over(self) -> bool:
        return not self.game.running

    def hand_over_scene(self) -> "list[Item]":
        return [cards.headline(self.latest_news())] + cards.next_up(
            self.game.player, "has " + self._time_of(self.game.seat)
        )

    def turn_scene(self) -> "list[Item]":
        game = self.game
        after = game.seat_after(game.seat)
        return [
            text(game.player, 0, 0, height=24, fonts=(TITLE, LARGE)),
            self.clock_item(0, 24, WIDTH, 20),
            row(f"{RIGHT_ARROW} {game.players[after]}", self._time_of(after), 44)
            if self.clock_running()
            else text("paused", 0, 44),
        ]

    def turn_labels(self) -> tuple[str, str]:
        if self.clock_running():
            return "pass", "pause"
        return "resume" if self.game.running else "start", "times" if self.game.begun else ""

    def on_roll(self) -> None:
        if not self.clock_running():
            self.start_clock()
            return
        self.play("pass " + self._seconds_left())
        self.run_clock()
        self.box.play(sound.POINT)

    def on_bank(self) -> None:
        if self.clock_running():
            self.pause_clock()
            self.box.play(sound.CLICK)
        elif self.game.begun:
            cards.show_scores(self.box, self.game)

    def on_step(self, direction: int) -> None:
        self._cursor += direction

    def on_pick(self) -> None:
        if not self.game.begun:
            seat = self._chosen()
            self.box.push(
                ValueEditor(
                    self.box, SECONDS, self.game.allowed[seat], lambda time: self.play(f"allow {seat + 1} {time}")
                )
            )

    def play(self, move: str) -> None:
        counts_time = move == "end" and self.game.running and self.game.banked
        super().play("end " + self._seconds_left() if counts_time else move)

    def next_undo(self) -> tuple[str, int, bool] | None:
        """Always one move: a `start` may lie many turns back."""
        for move in self.match.last_moves():
            verb = split_verb(move)[0]
            return {"time": "buzzer", "allow": "own time"}.get(verb, verb), 1, False
        return None

    def undo(self, moves: int, take_back: bool) -> None:
        verb, seconds_left = split_verb(next(self.match.last_moves()))
        super().undo(moves, take_back)
        if verb in ("pass", "time"):  # the second gives back the whole move
            self.checkpoint(100 * self.game.read_tenths(seconds_left), paused=True)

    def rematch(self) -> None:
        before = self.game
        super().rematch()
        table = self.box.table
        for seat, name in enumerate(table.match.players):
            seconds = before.allowed[before.players.index(name)]
            if seconds != before.number("seconds"):
                table.record(f"allow {seat + 1} {seconds}")

    def _seconds_left(self) -> str:
        return "{}.{}".format(*divmod(max(1, (self.left_ms() + 50) // 100), 10))

    def _chosen(self) -> int:
        seats = self.game.seats_in()
        return seats[self._cursor % len(seats)]

    def _time_of(self, seat: int) -> str:
        return clock_text(self.game.seconds_of(seat))


SCREEN = TurnClockScreen
