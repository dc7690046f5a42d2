"""The race to a target: everybody's initial on one track, with a flag at its end."""

from gamebox_fw.ui.font import SMALL
from gamebox_fw.ui.items import BODY_HEIGHT
from gamebox_fw.ui.surface import WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.ui.items import Item
    from gamebox_fw.ui.surface import Surface
    from shared_rules.game import Game

_FLAG = b"\xff\x15\x1b\x15\x1b\x15\x1f"  # a byte for each column
_FINISH = WIDTH - len(_FLAG) - 1
_HEIGHT, _TAG_WIDTH, _MOST_WITH_SCORES = 9, 7, 3


def race(game: "Game", initials: list[str], pot: int) -> "Item":
    """At the foot of a scene. Whoever's turn it is runs ahead by the `pot`, and their tag is lit."""
    scores = [(game.scores[seat] + (pot if seat == game.seat else 0), -seat) for seat in game.seats_in()]
    runners = [(score, initials[-seat], -seat == game.seat) for score, seat in sorted(scores, reverse=True)]
    words = " ".join([f"{initial}:{score}" for score, initial, _ in runners])
    return (BODY_HEIGHT - _HEIGHT, 0, WIDTH, _HEIGHT, _paint_race, words, (runners, game.goal()))


def _paint_race(surface: "Surface", item: "Item") -> bool:
    """From the leader back. Those who would overlap queue up, so the order is always true."""
    y, (runners, goal), font = item[0], item[6], surface.font(SMALL)
    fill, has_scores = surface.canvas.fill_rect, len(runners) <= _MOST_WITH_SCORES
    figures = [font.render(f":{score}" if has_scores else "") for score, _, _ in runners]
    behind, ahead = sum([_TAG_WIDTH + 2 + width for _, width in figures]), _FINISH
    fill(0, y + 4, _FINISH, 1, 1)
    surface.stamp(bytearray(_FLAG), _FINISH + 1, y, len(_FLAG), 8)
    for (score, initial, is_moving), (figure, figure_width) in zip(runners, figures):
        width = _TAG_WIDTH + 2 + figure_width
        behind -= width
        ahead = x = max(behind, min(ahead - width, (_FINISH - width) * score // goal))
        fill(x, y + 4, width, 1, 0)
        if is_moving:
            fill(x, y, width - 1, _HEIGHT, 1)
        letter, letter_width = font.render(initial)
        surface.stamp(letter, x + (_TAG_WIDTH + 2 - letter_width) // 2, y, letter_width, _HEIGHT, is_moving)
        if figure_width:
            surface.stamp(figure, x + _TAG_WIDTH, y, figure_width, _HEIGHT, is_moving)
    return True
