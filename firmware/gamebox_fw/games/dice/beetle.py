"""Beetle's screen, which draws the beetles."""

from gamebox_fw.parts import cards
from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.parts.tray import Tray
from gamebox_fw.ui.dice import die
from gamebox_fw.ui.font import LARGE, RIGHT_ARROW, SMALL
from gamebox_fw.ui.items import text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item
    from gamebox_fw.ui.surface import Surface
    from shared_rules.games.dice.beetle import Beetle

_WIDTH, _HEIGHT = 31, 38
# By face, the rectangles of each such part, seen from above. A negative width darkens.
_PARTS = (
    (((12, 8, -2, 2),), ((17, 8, -2, 2),)),
    (((12, 2, 1, 4), (9, 1, 3, 1)), ((18, 2, 1, 4), (19, 1, 3, 1))),
    tuple(((x, y, 6, 1), (tip, y, 1, 4)) for y in (16, 22, 28) for x, tip in ((2, 2), (23, 28))),
    (((14, 33, 3, 2), (15, 35, 1, 3)),),
    (((12, 6, 7, 7), (10, 7, 11, 6)),),
    (((11, 14, 9, 19), (9, 15, 13, 16), (8, 17, 15, 12), (15, 17, -1, 16)),),
)


def _paint(surface: "Surface", item: "Item") -> bool:
    top, left, _, _, _, _, counts = item
    for face in range(6, 0, -1):  # the eyes go on the head
        for part in _PARTS[face - 1][: counts[face]]:
            for x, y, width, height in part:
                surface.canvas.fill_rect(left + x, top + y, abs(width), height, width > 0)
    return True


class BeetleScreen(GameScreen):
    """A turn is one roll, so there is only ever the hand-over to show."""

    game: "Beetle"

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        Tray(self.referee, self._backdrop, lambda _: [(22, 18, 32)])

    def scene(self) -> "list[Item]":
        if self.game.thrown_by is None:
            return super().scene()
        return self._last_roll(f"{RIGHT_ARROW} {self.game.player}")

    def result_scene(self) -> "list[Item]":
        game = self.game
        if game.winners() != [game.thrown_by] or len(game.players) == 1:
            return super().result_scene()
        return self._last_roll(game.players[game.roller] + " wins!")

    def _beetle(self, seat: int, x: int, y: int) -> "Item":
        return (y, x, _WIDTH, _HEIGHT, _paint, "", tuple(self.game.beetles[seat]))

    def _backdrop(self) -> "list[Item]":
        return cards.turn_header(self.game) + [self._beetle(self.game.seat, 80, 16)]

    def _last_roll(self, closing: str) -> "list[Item]":
        game = self.game
        return [
            die((0, 9, 20), game.dice[0]),
            text(game.made, 21, 0, 76, _HEIGHT),
            self._beetle(game.roller, 97, 0),
            text(closing, 0, _HEIGHT, height=16, fonts=(LARGE, SMALL), inverted=game.over),
        ]


SCREEN = BeetleScreen
