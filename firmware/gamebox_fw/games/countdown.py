"""The plain countdown's screen."""

from gamebox_fw import lights, sound
from gamebox_fw.screens.clock_play import ClockScreen
from gamebox_fw.screens.dialogs import confirm
from gamebox_fw.ui.font import LEFT_ARROW, RIGHT_ARROW, TITLE
from gamebox_fw.ui.items import bar, text
from gamebox_fw.ui.surface import WIDTH
from shared_rules.errors import Refused
from shared_rules.games.countdown import STOPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.ui.items import Item


class CountdownScreen(ClockScreen):
    fewest_seconds, most_seconds = STOPS[0], STOPS[-1]

    def table_seconds(self) -> int:
        """What the clock reads."""
        return self.shown_seconds()

    def set_clock(self, seconds: int) -> None:
        if not self.game.running:
            self.box.table.record("start")
        self.checkpoint(1000 * seconds, paused=True)

    def standing_note(self) -> "Item":
        words = self.game.status() or ("paused" if self.game.running else self.title)
        return text(f"{LEFT_ARROW} {words} {RIGHT_ARROW}", 0, 44)

    def scene(self) -> "list[Item]":
        if self.game.over:
            return [text("Time's up!", 0, 4, height=44, fonts=(TITLE,), inverted=True)]
        if not self.clock_running():
            return [self.clock_item(0, 0, WIDTH, 44), self.standing_note()]
        return [self.clock_item(0, 0, WIDTH, 44), bar(0, 47, WIDTH, 4, self.shown_seconds(), self.game.clock_seconds())]

    def labels(self) -> tuple[str, str]:
        if self.game.over:
            return "again", "done"
        if self.clock_running():
            return "pause", ""
        return "resume" if self.game.running else "start", "done"

    def celebrate(self) -> None:
        self.signal(sound.BUZZER, lights.RED, 3000)

    def on_roll(self) -> None:
        if self.clock_running():
            self.pause_clock()
            self.box.play(sound.CLICK)
        else:
            self.start_clock()

    def on_bank(self) -> None:
        if self.clock_running():
            raise Refused("running", "pause it first")
        if any(self.match.moves()):
            confirm(self.box, "Stop for good?", "The time that is left is lost.", ("stop", self.leave))
        else:
            self.leave()

    def on_step(self, direction: int) -> None:
        """To the next round time: the longer it is, the larger the step."""
        if self.clock_running():
            raise Refused("running", "pause it first")
        seconds = self.table_seconds()
        inside = seconds - (direction < 0)
        step = 5 if inside < 60 else 15 if inside < 300 else 60
        wanted = (inside // step + (direction > 0)) * step
        if self.fewest_seconds <= wanted <= self.most_seconds:
            self.set_clock(wanted)


SCREEN = CountdownScreen
