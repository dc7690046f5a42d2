"""Dice in the air, over the scene that they were thrown from."""

from gamebox_fw import lights, sound
from gamebox_fw.buttons import MENU
from gamebox_fw.screen import Screen
from gamebox_fw.ui.dice import BEAT_MS, in_the_air

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item

TUMBLE_MS, _COMPUTERS_TUMBLE_MS = 600, 300
_LATE_STOP_MS = 400  # a press this soon after the landing was meant to stop the dice
_LANDING_SPREAD_MS, _MOST_ONE_BY_ONE = 120, 6  # a few dice come to rest one after another, and more all together


def land(box: "Box", landed: "Callable[[], None] | None" = None) -> None:
    """The end of any roll, with a tumble before it or without."""
    box.play(sound.LANDED)
    if landed:
        landed()
    box.guard(_LATE_STOP_MS)


class Tumble(Screen):
    """`throw` is the dice as they will lie. It goes as the last rests, so a whole roll is only seen in the game."""

    def __init__(
        self,
        box: "Box",
        backdrop: "list[Item]",
        throw: "list[Item]",
        colour: "lights.Colour" = lights.WHITE,
        landed: "Callable[[], None] | None" = None,
    ) -> None:
        self.box = box
        self._backdrop, self._throw, self._colour = backdrop, throw, colour
        self._all_in_the_air = backdrop + [in_the_air(resting, place) for place, resting in enumerate(throw)]
        self._landed = landed
        self._thrown_at = box.now
        self._rests_at = box.now + TUMBLE_MS

    def begin(self, by_computer: bool = False) -> None:
        """A press that stops the computer's dice also hurries it, or pauses the game."""
        self._by_computer = by_computer
        if by_computer:
            self._rests_at = self._thrown_at + _COMPUTERS_TUMBLE_MS
        self.box.push(self)
        self.box.play(sound.RATTLE)

    def scene(self) -> "list[Item]":
        if len(self._throw) > _MOST_ONE_BY_ONE:
            return self._all_in_the_air
        spread = _LANDING_SPREAD_MS // len(self._throw)
        at_rest = len(self._throw) + (self.box.now - self._rests_at) // spread
        if at_rest <= 0:
            return self._all_in_the_air
        return self._backdrop + self._throw[:at_rest] + self._all_in_the_air[len(self._backdrop) + at_rest :]

    def labels(self) -> tuple[str, str]:
        return "hurry" if self._by_computer else "stop", ""

    def lights(self, count: int) -> "lights.Pattern":
        return lights.spin(count, self._colour, self.box.now - self._thrown_at)

    def press(self, button: str) -> None:
        self._land()
        if self._by_computer and (button == MENU or not self.box.presses.holding_back):
            self.box.screens[-1].press(button)

    def tick(self) -> None:
        if self.box.now >= self._rests_at:
            self._land()

    def wake_at(self) -> int:
        return min(self._rests_at, self.box.now - self.box.now % BEAT_MS + BEAT_MS)

    def hides_result(self) -> bool:
        return True

    def _land(self) -> None:
        self.box.pop()
        land(self.box, self._landed)
