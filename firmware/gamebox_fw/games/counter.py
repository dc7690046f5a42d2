"""The counter's screen."""

from gamebox_fw import lights, sound
from gamebox_fw.screens.play import PlayScreen
from gamebox_fw.ui.font import DIGITS, GIANT, LEFT_ARROW, RIGHT_ARROW
from gamebox_fw.ui.items import text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.ui.items import Item
    from shared_rules.games.counter import Counter


class CounterScreen(PlayScreen):
    game: "Counter"

    def scene(self) -> "list[Item]":
        game = self.game
        note = game.status() if game.over else f"{LEFT_ARROW} {self.title} {RIGHT_ARROW}"
        return [text(str(game.shown()), 0, 0, height=44, fonts=(GIANT, DIGITS), inverted=game.over), text(note, 0, 44)]

    def labels(self) -> tuple[str, str]:
        return ("again", "done") if self.game.over else ("count", "finish")

    def lights(self, count: int) -> "lights.Pattern":
        if self.game.endless or self.game.over:
            return super().lights(count)
        return lights.drain(count, self.colour(), self.game.shown(), self.game.number("from"))

    def celebrate(self) -> None:
        if self.game.news:
            self.signal(sound.BUZZER, lights.RED)
            self.box.hand_over(lights.FLASH_MS)  # one count too many must not begin again
        else:
            super().celebrate()

    def on_roll(self) -> None:
        self.box.play(sound.POINT)
        self.play("count")

    def on_step(self, direction: int) -> None:
        """RIGHT makes the number larger, whichever way it counts."""
        self.play("count" if (direction > 0) == self.game.endless else "back")

    def on_bank(self) -> None:
        self.play("end")


SCREEN = CounterScreen
