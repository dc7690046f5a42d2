"""The screen of the countdown, the intervals and the stopwatch."""

from gamebox_fw import lights
from gamebox_fw.games.clocks.alarm import Alarm, times_up
from gamebox_fw.parts.clock import Clock
from gamebox_fw.parts.dialogs import Dialog
from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.ui.font import GIANT, LEFT_ARROW, RIGHT_ARROW
from gamebox_fw.ui.items import bar, text
from gamebox_fw.ui.surface import WIDTH
from shared_rules.games.clocks.timer import STOPS
from shared_rules.text import clock_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item
    from shared_rules.games.clocks.timer import Timer

_NUDGE_MS = 10_000  # of a ticking clock: always the same, so that LEFT takes back RIGHT


def _giant(seconds: int, inverted: bool = False) -> "Item":
    return text(clock_text(seconds), 0, 0, height=44, fonts=(GIANT,), inverted=inverted)


class TimerScreen(GameScreen):
    game: "Timer"
    clock: Clock

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self.clock = Clock(self.referee)

    def follow(self, move: str) -> None:
        if move == "time" and not self.game.counts_up:
            self.box.push(Alarm(self.box))

    def scene(self) -> "list[Item]":
        game, clock = self.game, self.clock
        face = _giant(clock.reading()) if game.counts_up else clock.item(0, 0, WIDTH, 44)
        if clock.clock_running() and not game.counts_up:
            gauge = bar(8, 47, WIDTH - 16, 4, clock.seconds(), game.clock_seconds())
            return [face, text(LEFT_ARROW, 0, 44, 6), gauge, text(RIGHT_ARROW, WIDTH - 6, 44, 6)]
        words = "paused" if clock.is_paused() else game.status() or self.title
        return [
            face,
            text(f"{LEFT_ARROW} {words} {RIGHT_ARROW}" if game.running or not game.counts_up else words, 0, 44),
        ]

    def result_scene(self) -> "list[Item]":
        game = self.game
        if game.counts_up:
            return [_giant(game.clock_seconds() - game.seconds_left, inverted=True), text(self.title, 0, 44)]
        return times_up()

    def labels(self) -> tuple[str, str]:
        game, ticking = self.game, self.clock.clock_running()
        roll = "pause" if ticking else "resume" if game.running else "start"
        return roll, "stop" if game.running else "done"

    def lights(self, count: int) -> "lights.Pattern":
        if self.game.counts_up and self.game.running:
            return lights.drain(count, self.referee.colour(), self.clock.reading() % 60 + 1, 60)  # a second hand
        return self.clock.lights(count)

    def on_roll(self) -> None:
        if self.clock.clock_running():
            self.clock.pause()
        else:
            self.clock.start()

    def on_bank(self) -> None:
        box, game = self.box, self.game
        if game.counts_up and game.running:
            self.clock.pause()  # to come back to, if this is undone
            self.referee.submit(f"stop {self.clock.reading()}")
        elif "start" in self.referee.match.moves():
            self.clock.on_pause()
            stop, go_on = ("stop", box.leave_game), ("no", self._go_on)
            box.push(Dialog(box, "Stop for good?", "The time that is left is lost.", stop, go_on))
            box.hand_over()
        else:
            box.leave_game()

    def on_step(self, direction: int) -> None:
        """Standing still, it goes to the next round time: the longer that is, the larger the step."""
        game, clock = self.game, self.clock
        if clock.clock_running():
            change = _NUDGE_MS * (-direction if game.counts_up else direction)
            if 0 < clock.left_ms() + change <= (game.clock_ms() if game.counts_up else 1000 * STOPS[-1]):
                clock.shift(change)
            return
        inside = clock.reading() - (1 if direction < 0 else 0)
        step = 5 if inside < 60 else 15 if inside < 300 else 60
        wanted = inside // step * step + (step if direction > 0 else 0)
        if game.counts_up:
            if game.running and 0 <= wanted < game.clock_seconds():
                clock.set(1000 * (game.clock_seconds() - wanted))
        elif STOPS[0] <= wanted <= STOPS[-1]:
            if game.running:
                clock.set(1000 * wanted)
            else:
                self.referee.submit(f"set {wanted}")

    def _go_on(self) -> None:
        self.box.pop()
        self.clock.on_resume()
