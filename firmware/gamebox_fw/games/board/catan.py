"""Catan's screen: the roll above, and a bar for each total below."""

from gamebox_fw.games.board.aid_screen import AidScreen
from gamebox_fw.parts.dialogs import confirm
from gamebox_fw.ui.dice import UNROLLED, die
from gamebox_fw.ui.font import DIGITS
from gamebox_fw.ui.items import START, text
from gamebox_fw.ui.surface import WIDTH
from shared_rules.games.board.catan import ROBBER, TOTALS, ways

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.ui.items import Item
    from gamebox_fw.ui.surface import Surface
    from shared_rules.games.board.catan import Catan

_EDGES = (1, 11, 21, 31, 41, 51, 61, 71, 81, 97, 112, 127)  # of the columns, which are wider for two digits
_DOTS = bytearray(b"\x55\xaa\x55" * 3)


def _paint_bars(surface: "Surface", item: "Item") -> bool:
    y, _, _, height, _, _, times = item
    rolls = sum(times) or 1
    tallest = max(36 * max(times), 6 * rolls)  # in 36ths of a roll
    for total, count in zip(TOTALS, times):
        x = (_EDGES[total - 2] + _EDGES[total - 1]) // 2 - 4
        if count:
            solid = max(1, (36 * count * height + tallest // 2) // tallest)
            surface.canvas.fill_rect(x, y + height - solid, 5, solid, 1)
        fair = max(1, (ways(total) * rolls * height + tallest // 2) // tallest)
        surface.stamp(_DOTS, x + 5, y + height - fair, 3, fair)
    return True


def _paint_key(surface: "Surface", item: "Item") -> bool:
    y, x = item[0], item[1]
    surface.canvas.fill_rect(x, y + 1, 5, 7, 1)
    surface.stamp(_DOTS, x + 1, y + 11, 3, 7)
    return True


class CatanScreen(AidScreen):
    game: "Catan"

    def backdrop(self) -> "list[Item]":
        return self._chart(0)

    def dice(self) -> "list[Item]":
        return [die((21 * place, 0, 20), face) for place, face in enumerate(self.game.dice or [UNROLLED] * 2)]

    def is_doubles(self) -> bool:
        return self.game.dice[0] == self.game.dice[1]

    def scene(self) -> "list[Item]":
        total = sum(self.game.dice)
        figure = [text(str(total), 43, 0, 38, 20, (DIGITS,))] if total else []
        return self.dice() + figure + self._chart(total)

    def result_scene(self) -> "list[Item]":
        return [text(self.game.status(), 0, 0, 80, 20)] + self._chart(0)

    def on_bank(self) -> None:
        leave = super().on_bank
        if self.game.dice:
            confirm(self.box, "Go home?", f"The bars of {self.game.status()} will be gone.", ("home", leave))
        else:
            leave()

    def _chart(self, latest: int) -> "list[Item]":
        items: list[Item] = [(21, 0, WIDTH, 23, _paint_bars, "", tuple(self.game.times))]
        for total in TOTALS:
            x = _EDGES[total - 2]
            items.append(text(str(total), x, 44, _EDGES[total - 1] - x, inverted=total == latest))
        if latest == ROBBER:
            return items + [text("Robber moves!", 82, 0, 46, 20, inverted=True)]
        words = [text(word, 95, y, 33, align=START) for word, y in (("rolled", 0), ("fair", 10))]
        return items + words + [(0, 88, 5, 20, _paint_key, "", None)]


SCREEN = CatanScreen
