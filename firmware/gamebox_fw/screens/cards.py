"""Scenes that all games share: whose turn it is, the hand-over, the winner and the scores."""

from gamebox_fw.ui.font import LARGE, RIGHT_ARROW, SMALL, TITLE
from gamebox_fw.ui.items import END, START, row, text
from gamebox_fw.ui.surface import WIDTH
from shared_rules.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item
    from shared_rules.game import Game

HEADLINE_HEIGHT = 20
_NAME_FONTS = (TITLE, LARGE)


def header(name: str, figure: str) -> "list[Item]":
    """The top 16 rows of a turn."""
    return [text(name, 0, 0, 97, 16, (LARGE, SMALL), START), text(figure, 97, 0, 31, 16, (LARGE, SMALL), END)]


def headline(words: str, x: int = 0, width: int = WIDTH) -> "Item":
    return text(words, x, 0, width - x, HEADLINE_HEIGHT, (LARGE, SMALL))


def next_up(name: str, note: str) -> "list[Item]":
    """The rest of a hand-over, under its headline."""
    return [text(f"{RIGHT_ARROW} {name}", 0, 20, height=24, fonts=_NAME_FONTS), text(note, 0, 44)]


def pass_the_box(name: str, note: str) -> "list[Item]":
    """The same, where the next thing shown may be a secret."""
    return [text(note, 0, 20), text(name, 0, 30, height=24, fonts=_NAME_FONTS)]


def winner(game: "Game") -> "list[Item]":
    names = [game.players[seat] for seat in game.winners()]
    both = " & ".join(names)
    title = both if len(both) <= 15 else counted(len(names), "team" if game.teams else "player")
    items = [text(title, 0, 0, height=24, fonts=_NAME_FONTS)]
    if len(game.seats_in()) == 1:
        score = game.score_text(game.standings()[0])
        return items + [text(f"wins with {score}", 0, 28, height=16, fonts=(LARGE, SMALL))]
    items.append(text("wins!" if len(names) == 1 else "share the win!", 0, 24, inverted=True))
    return items + [row(name, score, 34 + 10 * place) for place, (name, score) in enumerate(score_lines(game)[:2])]


def score_lines(game: "Game") -> list[tuple[str, str]]:
    lines = []
    place, ranked = 0, game.standings()
    for index, seat in enumerate(ranked):
        if index == 0 or game.ranking_key(seat) != game.ranking_key(ranked[index - 1]):
            place = index + 1
        lines.append((f"{place}. {game.players[seat]}", game.score_text(seat)))
    return lines + [(game.players[seat], "left") for seat in game.left]


def show_scores(box: "Box", game: "Game") -> None:
    from gamebox_fw.screens.dialogs import Pages  # not at the top: a game must resume quickly

    box.push(Pages(box, "Scores", score_lines(game)))
