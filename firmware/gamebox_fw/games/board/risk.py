"""Risk's screen: the attacker's dice over the defender's, so that each pair is a column."""

from gamebox_fw import sound
from gamebox_fw.games.board.aid_screen import AidScreen
from gamebox_fw.ui.dice import OUT, UNROLLED, die, paint_die
from gamebox_fw.ui.font import DIGITS, LEFT_ARROW, PICK_TAG, RIGHT_ARROW
from gamebox_fw.ui.items import START, row, text
from shared_rules.errors import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.ui.items import Item
    from gamebox_fw.ui.surface import Surface
    from shared_rules.games.board.risk import Risk

_ROWS = (("Attacker", 0), ("Defender", 22))
_SIZE, _SPARE_SIZE = 20, 14  # a die that meets no other is smaller
_WORDS_X = 61


def _paint_beaten(surface: "Surface", item: "Item") -> bool:
    y, x, size, _, _, _, face = item
    paint_die(surface, die((x, y, size), face, state=OUT))
    for step in range(1, size - 2):  # along the diagonal that a 2 and a 3 leave free
        surface.canvas.fill_rect(x + step, y + step, 1, 1, 1)
    return True


class RiskScreen(AidScreen):
    game: "Risk"

    def backdrop(self) -> "list[Item]":
        game = self.game
        counts = row(f"{LEFT_ARROW}{game.attack}{RIGHT_ARROW} attack", f"{PICK_TAG}{game.defend} defend", 44)
        return [text(side, _WORDS_X, y, 48, align=START) for side, y in _ROWS] + [counts]

    def dice(self) -> "list[Item]":
        game = self.game
        slots = [
            (21 * column, y, _SIZE) if column < min(game.attack, game.defend) else (21 * column, y + 3, _SPARE_SIZE)
            for (_, y), count in zip(_ROWS, (game.attack, game.defend))
            for column in range(count)
        ]
        return [die(slot, face) for slot, face in zip(slots, game.dice or [UNROLLED] * len(slots))]

    def scene(self) -> "list[Item]":
        game, items = self.game, self.dice()
        for place in game.beaten():
            face = game.dice[place]
            items[place] = items[place][:4] + (_paint_beaten, f"({face})", face)
        for (_, y), lost in zip(_ROWS, game.losses()):
            if game.dice:
                items.append(text("loses" if lost else "loses none", _WORDS_X, y + 10, 48 if lost else 67, align=START))
            if lost:
                items.append(text(str(lost), 110, y, 18, 20, (DIGITS,)))
        return items + self.backdrop()

    def on_roll(self) -> None:
        super().on_roll()
        if self.referee.match.real_dice:
            self.box.warn("Attacker's dice first")

    def on_step(self, direction: int) -> None:
        count = self.game.attack + direction
        if not 1 <= count <= 3:
            raise Refused("dice-count", "1 to 3 dice attack")
        self.referee.submit(f"attack {count}", melody=sound.CLICK)

    def on_pick(self) -> None:
        self.referee.submit(f"defend {3 - self.game.defend}", melody=sound.CLICK)


SCREEN = RiskScreen
