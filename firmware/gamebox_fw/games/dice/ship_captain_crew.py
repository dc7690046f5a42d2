"""Ship-Captain-Crew's screen: what is still needed, the rolls left and the cargo to beat."""

from gamebox_fw.parts import cards
from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.parts.holding_tray import HoldingTray
from shared_rules.errors import Refused
from shared_rules.games.dice.ship_captain_crew import ROLE_FACES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item
    from shared_rules.games.dice.ship_captain_crew import ShipCaptainCrew


class ShipScreen(GameScreen):
    game: "ShipCaptainCrew"

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self._tray = HoldingTray(self.referee, self._header)
        self._tray.most_picked = 1

    def turn_scene(self) -> "list[Item]":
        game = self.game
        if game.has_crew:
            return self._tray.scene(f"cargo {sum(game.cargo)}")
        needs = "needs " + ", ".join([str(face) for face in ROLE_FACES[game.aside :]])
        return self._tray.scene(needs, f"{game.crew_percent()}% chance" if self.hints() else "")

    def turn_labels(self) -> tuple[str, str]:
        return f"roll, {self.game.rolls_left} left", "bank" if self.game.has_crew else ""

    def on_pick(self) -> None:
        if self.game.mid_turn and not self.game.pickable():
            raise Refused("no-hold", "cargo rolls as a pair" if self.game.has_crew else "the box holds 6, 5, 4")
        super().on_pick()

    def _header(self) -> "list[Item]":
        game = self.game
        return cards.wide_header(game.player, f"beat {game.to_beat()}") if game.to_beat() else cards.turn_header(game)


SCREEN = ShipScreen
