"""The screen of the score pads. Each gives it the `Hands` that it is to ask for."""

from gamebox_fw import lights
from gamebox_fw.buttons import LEFT
from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.parts.pad import Hands, Pad

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox_fw.box import Box
    from gamebox_fw.parts.menu import Line
    from gamebox_fw.ui.items import Item
    from shared_rules.games.scores import pads

_ROW_ROOM = 19  # characters


class PadHands(Hands):
    def doubt(self, game: "pads.Pad", move: str) -> str:
        return game.doubt(move)


def pad_screen(hands: "Hands") -> "Callable[[Box], GameScreen]":
    return lambda box: PadScreen(box, hands)


class PadScreen(GameScreen):
    game: "pads.Pad"

    def __init__(self, box: "Box", hands: "Hands") -> None:
        super().__init__(box)
        self._hands, self._pad = hands, Pad(self.referee, hands)

    def scene(self) -> "list[Item]":
        game = self.game
        target, rounds = game.options["target"], game.options.get("rounds")
        goal = f"to {target}" if isinstance(target, int) else f"{rounds} hands" if isinstance(rounds, int) else ""
        return self._pad.totals(game.status() or self.title, goal, self._figure)

    def labels(self) -> tuple[str, str]:
        return self._hands.label(self.game), "earlier" if self.game.hands else ""

    def lights(self, count: int) -> "lights.Pattern":
        return lights.solid(count, self.referee.colour(self.game.standings()[0] if self.game.turn is None else None))

    def pause_lines(self) -> "list[Line]":
        return self._pad.pause_lines()

    def browse_result(self, button: str) -> None:
        if button == LEFT and self.game.hands:
            self._pad.look_back()
        else:
            super().browse_result(button)

    def _figure(self, seat: int) -> str:
        """With what the last hand brought, where there is room."""
        game = self.game
        total = str(game.scores[seat])
        if len(game.seats_in()) > 2 and seat < len(game.gains):
            both = f"{game.gains[seat]:+d} = {total}"
            if len(game.players[seat] + both) <= _ROW_ROOM:
                return both
        return total
