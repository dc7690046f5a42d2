"""Ship-Captain-Crew's screen: five dice with what each is for, the rolls left and the cargo to beat."""

from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.parts.tray import Tray
from gamebox_fw.ui.font import LEFT_ARROW, PICK_TAG, RIGHT_ARROW
from shared_rules.games.ship_captain_crew import ROLE_FACES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item
    from shared_rules.games.ship_captain_crew import ShipCaptainCrew


class ShipScreen(GameScreen):
    game: "ShipCaptainCrew"

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self._tray = Tray(self.referee)
        self._tray.most_picked = 1

    def turn_scene(self) -> "list[Item]":
        game = self.game
        if game.has_crew:
            state = f"cargo {sum(game.cargo)}" + (f" {LEFT_ARROW}{PICK_TAG}{RIGHT_ARROW}" if game.pickable() else "")
        elif self.hints():
            state = f"need {ROLE_FACES[game.aside]}; crew {game.crew_percent()}%"
        else:
            state = f"need a {ROLE_FACES[game.aside]}"
        return self._tray.scene(
            state, f"{'beat' if game.has_crew else 'vs'} {game.to_beat()}" if game.to_beat() else ""
        )

    def turn_labels(self) -> tuple[str, str]:
        return f"roll, {self.game.rolls_left} left", "bank" if self.game.has_crew else ""


SCREEN = ShipScreen
