"""The screen of the countdown, the intervals and the stopwatch."""

from gamebox_fw import lights
from gamebox_fw.parts.clock import Clock
from gamebox_fw.parts.dialogs import confirm
from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.ui.font import GIANT, LEFT_ARROW, RIGHT_ARROW, TITLE
from gamebox_fw.ui.items import bar, text
from gamebox_fw.ui.surface import WIDTH
from shared_rules.errors import Refused
from shared_rules.games.countdown import STOPS
from shared_rules.text import clock_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item
    from shared_rules.games.countdown import Countdown


def _giant(seconds: int, inverted: bool = False) -> "Item":
    return text(clock_text(seconds), 0, 0, height=44, fonts=(GIANT,), inverted=inverted)


class CountdownScreen(GameScreen):
    game: "Countdown"
    clock: Clock

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self.clock = Clock(self.referee)

    def scene(self) -> "list[Item]":
        game, clock = self.game, self.clock
        face = _giant(clock.reading()) if game.counts_up else clock.item(0, 0, WIDTH, 44)
        if not clock.clock_running():
            words = game.status() or ("paused" if game.running else self.title)
            return [face, text(f"{LEFT_ARROW} {words} {RIGHT_ARROW}", 0, 44)]
        if game.counts_up:
            return [face, text(self.title, 0, 44)]
        return [face, bar(0, 47, WIDTH, 4, clock.seconds(), game.clock_seconds())]

    def result_scene(self) -> "list[Item]":
        game = self.game
        if game.counts_up:
            return [_giant(game.clock_seconds() - game.seconds_left, inverted=True), text(self.title, 0, 44)]
        return [text("Time's up!", 0, 4, height=44, fonts=(TITLE,), inverted=True)]

    def labels(self) -> tuple[str, str]:
        game, ticking = self.game, self.clock.clock_running()
        roll = "pause" if ticking else "resume" if game.running else "start"
        return roll, "stop" if game.counts_up and game.running else "" if ticking else "done"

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
        if self.game.counts_up and self.game.running:
            self.clock.pause()  # to come back to, if this is undone
            self.referee.submit(f"stop {self.clock.reading()}")
            return
        self._require_standing()
        if any(self.referee.match.moves()):
            confirm(self.box, "Stop for good?", "The time that is left is lost.", ("stop", self.box.leave_game))
        else:
            self.box.leave_game()

    def on_step(self, direction: int) -> None:
        """To the next round time: the longer it is, the larger the step."""
        self._require_standing()
        game = self.game
        inside = self.clock.reading() - (1 if direction < 0 else 0)
        step = 5 if inside < 60 else 15 if inside < 300 else 60
        wanted = inside // step * step + (step if direction > 0 else 0)
        if game.counts_up and 0 <= wanted < game.clock_seconds():
            self.clock.set(1000 * (game.clock_seconds() - wanted))
        elif not game.counts_up and STOPS[0] <= wanted <= STOPS[-1]:
            self.clock.set(1000 * wanted)

    def _require_standing(self) -> None:
        if self.clock.clock_running():
            raise Refused("running", "pause it first")


SCREEN = CountdownScreen
