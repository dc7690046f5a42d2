"""Backgammon's screen."""

from gamebox_fw import sound
from gamebox_fw.games.board.aid_screen import AidScreen
from gamebox_fw.ui.dice import UNROLLED, die, slots_in_a_row
from gamebox_fw.ui.font import LARGE, PICK_TAG
from gamebox_fw.ui.items import row, text
from gamebox_fw.ui.surface import WIDTH
from shared_rules.games.board.backgammon import SIDES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.ui.items import Item
    from shared_rules.games.board.backgammon import Backgammon


def _heading(words: str) -> "Item":
    return text(words, 0, 0, height=15, fonts=(LARGE,))


def _owners() -> "list[Item]":
    """Each beside its die of the opening roll."""
    return [text(side, x, 16, 33, 28) for side, x in zip(SIDES, (0, 95))]


def _in_a_row(faces: list[int]) -> "list[Item]":
    return [die(slot, face) for slot, face in zip(slots_in_a_row(len(faces), 28, 0, 16, WIDTH), faces)]


class BackgammonScreen(AidScreen):
    game: "Backgammon"

    def backdrop(self) -> "list[Item]":
        side = self.game.next_mover()
        return [_heading(side + " rolls")] if side else [_heading("Who starts?")] + _owners()

    def dice(self) -> "list[Item]":
        return _in_a_row(self.game.dice)

    def is_doubles(self) -> bool:
        return self.game.is_doubles()

    def scene(self) -> "list[Item]":
        game = self.game
        items = [_heading(game.headline())] + _in_a_row([each.face for each in game.shown_dice()] or [UNROLLED] * 2)
        if game.mover:
            note = "plays both" if game.opening else "doubles!" if game.is_doubles() else ""
            items.append(row(note, PICK_TAG + "new game", 44))
        else:
            items.append(text(game.status(), 0, 44))
        return items + _owners() if game.opening else items

    def result_scene(self) -> "list[Item]":
        return [text("Finished", 0, 0, height=50, fonts=(LARGE,))]

    def labels(self) -> tuple[str, str]:
        return "for " + self.game.next_mover() if self.game.mover else "roll", "home"

    def on_pick(self) -> None:
        self.referee.submit("next", melody=sound.GO)


SCREEN = BackgammonScreen
