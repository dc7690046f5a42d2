"""The guesses at a code so far, each with its bulls and cows: the last eight, in two columns."""

from gamebox_fw.ui.font import SMALL
from gamebox_fw.ui.items import BODY_HEIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.ui.items import Item
    from gamebox_fw.ui.surface import Surface
    from shared_rules.games.pencil.codes import Clue

MOST_SHOWN = 8
_ROWS, _PITCH, _WIDTH = 4, 9, 63  # digits have no tails, so their lines can be close


def clue_items(clues: "list[Clue]", chosen: int = -1) -> "list[Item]":
    """Below a header. The `chosen` one is inverted."""
    first, items = max(0, len(clues) - MOST_SHOWN), []
    for at, (guess, bulls, cows) in enumerate(clues[first:]):
        y, x = BODY_HEIGHT - 1 - (_ROWS - at % _ROWS) * _PITCH, at // _ROWS * (_WIDTH + 2)
        items.append((y, x, _WIDTH, _PITCH, _paint_clue, f"{guess} {bulls}B {cows}C", first + at == chosen))
    return list(items)


def _paint_clue(surface: "Surface", item: "Item") -> bool:
    y, x, width, height, _, words, inverted = item
    pixels, used = surface.font(SMALL).render(words)
    if inverted:
        surface.canvas.fill_rect(x, y, width, height, 1)
    surface.stamp(pixels, x + (width + 1 - used) // 2, y, used, height, inverted)
    return used <= width + 1
