"""Farkle's screen: the best keep is picked already, with its worth and the risk of rolling on."""

from gamebox_fw import lights, sound
from gamebox_fw.parts import cards
from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.parts.holding_tray import HoldingTray
from shared_rules.games.dice.farkle import USUAL_POT
from shared_rules.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item
    from shared_rules.games.dice.farkle import Farkle

_ROOM_FOR_THE_FIGURE = 9  # characters


class FarkleScreen(GameScreen):
    game: "Farkle"

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self._tray = HoldingTray(self.referee, self._header)

    def turn_scene(self) -> "list[Item]":
        game = self.game
        if game.must_keep and not self._worth():
            return self._tray.scene("won't score" if game.picked() else "hold a die")
        behind = game.to_beat() - game.scores[game.seat] - self._total()
        if game.to_beat() and behind >= 0:
            return self._tray.scene(f"{behind} down" if behind else "level")
        return self._tray.scene(f"{game.risk_percent(self._dice_next())}% bust" if self.hints() else "")

    def turn_labels(self) -> tuple[str, str]:
        if self.game.short_of_opening(self._total()):
            return "roll", f"needs {self.game.options['opening']}"
        return "roll " + counted(self._dice_next(), "die", "dice"), "bank"

    def lights(self, count: int) -> "lights.Pattern":
        if self.handing_over():
            return super().lights(count)
        return lights.climbing(count, self.referee.colour(), self._total(), USUAL_POT)

    def tune(self) -> "sound.Melody | None":
        return None if self.game.news else sound.climbing(self._total(), USUAL_POT)

    def _header(self) -> "list[Item]":
        game = self.game
        if not game.mid_turn:
            return cards.turn_header(game)
        score, gain = game.scores[game.seat], f"+{self._total()}"
        both = f"{score}{gain}"
        return cards.wide_header(game.player, both if score and len(both) <= _ROOM_FOR_THE_FIGURE else gain)

    def _worth(self) -> int:
        return self.game.worth(self.game.faces_at(self.game.picked()))

    def _total(self) -> int:
        return self.game.total + self._worth()

    def _dice_next(self) -> int:
        return self.game.dice_due() - len(self.game.picked()) or self.game.dice_count


SCREEN = FarkleScreen
