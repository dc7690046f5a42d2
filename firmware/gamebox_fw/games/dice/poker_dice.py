"""Poker Dice's screen: card faces, and the hand by name."""

from gamebox_fw.parts import cards
from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.parts.holding_tray import HoldingTray
from shared_rules.games.dice.poker_dice import rank_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item
    from shared_rules.games.dice.poker_dice import PokerDice


class PokerScreen(GameScreen):
    game: "PokerDice"

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self._tray = HoldingTray(self.referee)

    def turn_scene(self) -> "list[Item]":
        game = self.game
        lead = rank_of(game.dice) - game.to_beat()
        items = self._tray.scene(game.status().split(",")[0].split(" to ")[0])
        if game.to_beat():
            items[:2] = cards.wide_header(game.player, "ahead" if lead > 0 else "behind" if lead else "level")
        return items

    def turn_labels(self) -> tuple[str, str]:
        game = self.game
        return f"roll, {game.rolls_left} left" if game.dice_due() > len(game.picked()) else "", "bank"


SCREEN = PokerScreen
