"""The stopwatch's screen."""

from gamebox_fw import lights, sound
from gamebox_fw.games.countdown import CountdownScreen
from gamebox_fw.screens.menu import clock_text
from gamebox_fw.ui.font import GIANT
from gamebox_fw.ui.items import text
from shared_rules.games.stopwatch import MOST_SECONDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.ui.items import Item


class StopwatchScreen(CountdownScreen):
    fewest_seconds, most_seconds = 0, MOST_SECONDS - 1

    def table_seconds(self) -> int:
        return MOST_SECONDS - (self.game.seconds_left if self.game.over else self.shown_seconds())

    def set_clock(self, seconds: int) -> None:
        super().set_clock(MOST_SECONDS - seconds)

    def scene(self) -> "list[Item]":
        clock = text(clock_text(self.table_seconds()), 0, 0, height=44, fonts=(GIANT,), inverted=self.game.over)
        return [clock, text(self.title, 0, 44) if self.game.over or self.clock_running() else self.standing_note()]

    def labels(self) -> tuple[str, str]:
        roll, bank = super().labels()
        return roll, "stop" if self.game.running else bank

    def lights(self, count: int) -> "lights.Pattern":
        if self.game.running:
            return lights.drain(count, self.colour(), self.table_seconds() % 60 + 1, 60)  # a second hand
        return super().lights(count)

    def celebrate(self) -> None:
        self.signal(sound.SCORED, lights.GREEN)

    def on_bank(self) -> None:
        if self.game.running:
            self.pause_clock()  # to come back to, if this is undone
            self.play(f"stop {self.table_seconds()}")
        else:
            self.leave()


SCREEN = StopwatchScreen
