"""The counter's screen."""

from gamebox_fw import lights, sound
from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.ui.font import DIGITS, GIANT, LEFT_ARROW, RIGHT_ARROW
from gamebox_fw.ui.items import text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.ui.items import Item
    from shared_rules.games.scores.counter import Counter


class CounterScreen(GameScreen):
    game: "Counter"

    def scene(self) -> "list[Item]":
        game = self.game
        note = game.status() if game.over else f"{LEFT_ARROW} {self.title} {RIGHT_ARROW}"
        return [text(str(game.shown()), 0, 0, height=44, fonts=(GIANT, DIGITS), inverted=game.over), text(note, 0, 44)]

    def result_scene(self) -> "list[Item]":
        return self.scene()

    def labels(self) -> tuple[str, str]:
        return "count", "finish"

    def lights(self, count: int) -> "lights.Pattern":
        if self.game.endless or self.game.over:
            return super().lights(count)
        return lights.drain(count, self.referee.colour(), self.game.shown(), self.game.number("from"))

    def on_roll(self) -> None:
        self.referee.submit("count", melody=sound.POINT)

    def on_step(self, direction: int) -> None:
        """RIGHT makes the number larger, whichever way it counts."""
        self.referee.submit("count" if (direction > 0) == self.game.endless else "back")

    def on_bank(self) -> None:
        self.referee.submit("end")


SCREEN = CounterScreen
