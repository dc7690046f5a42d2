"""Shut the Box's screen: the tiles, with LEFT and RIGHT stepping through the combinations that fit."""

from gamebox_fw import sound
from gamebox_fw.parts import cards
from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.parts.tray import Tray
from gamebox_fw.ui.dice import UNROLLED, die, slots_in_a_row
from gamebox_fw.ui.font import LARGE, LEFT_ARROW, PICK_TAG, RIGHT_ARROW, SMALL
from gamebox_fw.ui.items import bar, text
from shared_rules.text import spaced

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.ui.dice import Slot
    from gamebox_fw.ui.items import Item
    from shared_rules.games.dice.shut_the_box import ShutTheBox


def _slots(count: int) -> "list[Slot]":
    return slots_in_a_row(count, 20, 0, 34, 44)


class ShutScreen(GameScreen):
    game: "ShutTheBox"

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        Tray(self.referee, self._tiles, _slots)

    def turn_scene(self) -> "list[Item]":
        game, chosen = self.game, self._chosen()
        faces = game.dice if chosen else [UNROLLED] * game.next_throw().count
        note = "+".join([str(tile) for tile in chosen])
        if self.referee.is_computers_turn():
            pass  # so no button is named
        elif chosen:
            note = f"{LEFT_ARROW}{note}{RIGHT_ARROW}" if len(game.fitting()) > 1 else note
        else:
            note = PICK_TAG + ("two dice" if game.picked() else "one die") if game.pickable() else ""
        dice = [die(slot, face) for slot, face in zip(_slots(len(faces)), faces)]
        return self._tiles() + dice + [text(note, 46, 34, 82, 20, (LARGE, SMALL) if chosen else (SMALL,))]

    def turn_labels(self) -> tuple[str, str]:
        return "shut" if self.game.must_shut else "roll", "scores"

    def on_step(self, direction: int) -> None:
        fitting = self.game.fitting()
        if len(fitting) > 1:
            tiles = fitting[(fitting.index(self._chosen()) + direction) % len(fitting)]
            self.referee.hold([tile - 1 for tile in tiles])

    def on_pick(self) -> None:
        game = self.game
        if game.pickable() and not game.must_shut:
            self.referee.hold([] if game.picked() else game.pickable())

    def on_roll(self) -> None:
        if self.game.must_shut:
            self.referee.submit("shut " + spaced(self._chosen()), melody=sound.POINT)
        else:
            super().on_roll()

    def on_bank(self) -> None:
        cards.show_scores(self.box, self.game)

    def _chosen(self) -> list[int]:
        return [pick + 1 for pick in self.game.picked()] if self.game.must_shut else []

    def _tiles(self) -> "list[Item]":
        game = self.game
        items, chosen = cards.wide_header(game.player, f"{sum(game.tiles)} open"), self._chosen()
        x, count = 1, game.number("tiles")
        for tile in range(1, count + 1):
            width = 13 if tile > 9 or count == 9 else 8
            if tile in game.tiles:
                items.append(text(str(tile), x, 17, width, 12, inverted=tile not in chosen))
            if tile in chosen or tile not in game.tiles:
                items.append(bar(x, 29, width, 2, 1, 1))
            x += width + 1
        return items


SCREEN = ShutScreen
