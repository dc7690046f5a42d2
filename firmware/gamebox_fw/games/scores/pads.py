"""The screen of the score pads. Each gives it the `Hands` that it is to ask for."""

from gamebox_fw import lights
from gamebox_fw.buttons import LEFT
from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.parts.pad import Hands, Pad
from gamebox_fw.ui.items import LINE, START, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from gamebox_fw.box import Box
    from gamebox_fw.parts.menu import Line
    from gamebox_fw.ui.items import Item
    from shared_rules.games.scores import pads

_ROW_ROOM = 19  # characters


class PadHands(Hands):
    def doubt(self, game: "pads.Pad", move: str) -> str:
        return game.doubt(move)

    def dealer(self, game: "Any") -> int | None:
        """Who is to deal, of four partners who sit with the first team at 0 and 2. None if the box does not say."""
        return None


def pad_screen(hands: PadHands) -> "Callable[[Box], GameScreen]":
    return lambda box: PadScreen(box, hands)


class PadScreen(GameScreen):
    game: "pads.Pad"

    def __init__(self, box: "Box", hands: PadHands) -> None:
        super().__init__(box)
        self._hands, self._pad = hands, Pad(self.referee, hands)

    def scene(self) -> "list[Item]":
        game = self.game
        target, rounds = game.options["target"], game.options.get("rounds")
        goal = f"to {target}" if isinstance(target, int) else f"{rounds} hands" if isinstance(rounds, int) else ""
        items, dealer = self._pad.totals(self.heading(), goal, self._figure), self._hands.dealer(game)
        if dealer is not None:  # the team's name makes room for a line under it
            team = game.players[dealer % 2]
            at = max([index for index, item in enumerate(items) if item[5] == team and item[1] == 0])
            y, _, width = items[at][:3]
            items[at : at + 1] = [
                text(team, 0, y, width, align=START),
                text(f"player {dealer // 2 + 1} deals", 0, y + LINE, width, align=START),
            ]
        return items

    def heading(self) -> str:
        return self.game.status() or self.title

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
