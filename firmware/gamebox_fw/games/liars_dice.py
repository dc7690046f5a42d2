"""Liar's Dice's screen: a private look for each player, only legal bids, and the count at a challenge."""

from gamebox_fw import sound
from gamebox_fw.buttons import BANK, PICK, ROLL
from gamebox_fw.parts import cards
from gamebox_fw.parts.cursor import Cursor
from gamebox_fw.parts.dialogs import Pages
from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.parts.menu import ValueEditor
from gamebox_fw.parts.secret import Looks
from gamebox_fw.ui.dice import across_the_glass, die
from gamebox_fw.ui.font import DIGITS, LARGE, LEFT_ARROW, PICK_TAG, RIGHT_ARROW
from gamebox_fw.ui.items import END, text
from shared_rules.games.liars_dice import bid_text
from shared_rules.options import Number
from shared_rules.text import spaced

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gamebox_fw.box import Box
    from gamebox_fw.lights import Pattern
    from gamebox_fw.ui.items import Item
    from shared_rules.games.liars_dice import LiarsDice


def _own_cup(view: "Any", seat: int) -> "list[Item]":
    cup = sorted(view.cups[seat])
    return [die(slot, face) for slot, face in zip(across_the_glass(len(cup)), cup)]


class LiarsScreen(GameScreen):
    game: "LiarsDice"

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self._looks, self._cursor = Looks(self.referee, "Your dice", _own_cup), Cursor(wraps=False)
        self.referee.parts.append(self._cursor)

    def handing_over(self) -> bool:
        return not self.game.in_play

    def turn_scene(self) -> "list[Item]":
        if self._looks.waiting:
            return self._looks.scene()
        game, bids = self.game, self.game.bids()
        items = cards.header(game.player, "")[:1] + [text(PICK_TAG if game.cups else "", 100, 3, 28, align=END)]
        last = f"{game.players[game.bid[2]]}: {bid_text(game.bid[0], game.bid[1])}" if game.bid else "opens"
        items.append(text(last, 0, 16))
        if not bids:
            return items + [text("No bid is higher", 0, 30, height=20)]
        count, face = self._cursor.on(bids)
        return items + [
            text(LEFT_ARROW, 0, 28, 8, 24, (LARGE,)),
            text(str(count), 10, 28, 32, 24, (DIGITS,)),
            text(f"of {game.in_play}", 43, 28, 34, 24),
            die((80, 28, 24), face),
            text(RIGHT_ARROW, 120, 28, 8, 24, (LARGE,)),
        ]

    def labels(self) -> tuple[str, str]:
        game = self.game
        if not game.in_play:
            return "shake", "the dice" if game.cups else "scores"
        if self._looks.waiting:
            return self._looks.labels()
        return "bid" if game.bids() else "", "liar!" if game.bid else ""

    def lights(self, count: int) -> "Pattern":
        return [] if self._looks.waiting else super().lights(count)

    def on_roll(self) -> None:
        if self._looks.take(ROLL):
            return
        if self.game.in_play:
            if bids := self.game.bids():
                self.referee.submit("bid " + spaced(self._cursor.on(bids)))
        elif self.referee.match.real_dice:
            self.referee.submit("shake", melody=sound.RATTLE)
        else:
            self.referee.draw("roll")

    def on_bank(self) -> None:
        game = self.game
        if self._looks.take(BANK):
            return
        if not game.in_play:
            self._show_cups()
        elif game.cups or not game.bid:
            self.referee.submit("liar")
            self._show_cups()
        else:
            about = "Lift the cups, and count any wild 1s too"
            found = Number("found", f"How many {game.bid[1]}s?", about, 0, range(game.in_play + 1), lowest=0)
            self.box.push(ValueEditor(self.box, found, game.bid[0], lambda count: self.referee.submit(f"liar {count}")))

    def on_step(self, direction: int) -> None:
        self._cursor.step(self.game.bids(), direction)

    def on_pick(self) -> None:
        if not self._looks.take(PICK):
            self._looks.offer()

    def _show_cups(self) -> None:
        """As the last challenge found them. With real dice there are only the scores to show."""
        game = self.game
        if not game.cups:
            cards.show_scores(self.box, game)
            return
        lines = [
            (game.players[seat], f"{spaced(sorted(cup)).replace(' ', '')} ({game.matches_in(cup)})")
            for seat, cup in enumerate(game.cups)
            if cup
        ]
        self.box.push(Pages(self.box, f"{bid_text(game.bid[0], game.bid[1])}? Found {game.found}", lines))


SCREEN = LiarsScreen
