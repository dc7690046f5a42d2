"""Scenes that all games share: whose turn it is, the hand-over, the winner and the scores."""

from gamebox_fw.parts.dialogs import Pages
from gamebox_fw.parts.solo_result import feat
from gamebox_fw.ui.dice import MOST_IN_A_ROW, die, slots_in_a_row
from gamebox_fw.ui.font import LARGE, PICK_TAG, RIGHT_ARROW, SMALL, TITLE
from gamebox_fw.ui.items import BODY_HEIGHT, END, LINE, START, row, text
from gamebox_fw.ui.surface import WIDTH
from shared_rules.dice_game import WithDice, with_dice
from shared_rules.game.answers import DRAW
from shared_rules.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item
    from shared_rules.game import Game

HEADLINE_HEIGHT = 20
_NAME_FONTS = (TITLE, LARGE, SMALL)


def header(name: str, figure: str) -> "list[Item]":
    """The top 16 rows of a turn."""
    return [text(name, 0, 0, 97, 16, (LARGE, SMALL), START), text(figure, 97, 0, 31, 16, (LARGE, SMALL), END)]


def wide_header(name: str, figure: str) -> "list[Item]":
    """The same, for a figure of up to nine characters."""
    x = WIDTH - min(55, 8 * len(figure))
    return [text(name, 0, 0, x - 2, 16, (LARGE, SMALL), START), text(figure, x, 0, WIDTH - x, 16, (LARGE, SMALL), END)]


def turn_header(game: "Game") -> "list[Item]":
    return header(game.player, game.score_text(game.seat))


def headline(words: str, x: int = 0, width: int = WIDTH) -> "Item":
    return text(words, x, 0, width - x, HEADLINE_HEIGHT, (LARGE, SMALL))


def next_up(name: str, note: str) -> "list[Item]":
    """The rest of a hand-over, under its headline."""
    return [text(f"{RIGHT_ARROW} {name}", 0, 20, height=24, fonts=_NAME_FONTS), text(note, 0, 44)]


def pass_the_box(name: str, note: str) -> "list[Item]":
    """The same, where the next thing shown may be a secret."""
    return [text(note, 0, 20), text(name, 0, 30, height=24, fonts=_NAME_FONTS)]


def end_of_turn(box: "Box", game: "Game", title: str, closing: str) -> "list[Item]":
    """What the last turn made, with its dice and who threw them; what that did to the round; and who is next."""
    seat = last_to_throw(game)
    if seat is None:
        return [headline(game.news[-1][1] if game.news else title)] + next_up(game.player, game.outlook())
    small = box.font(SMALL)
    items, y = _last_throw(box, with_dice(game), seat)
    if len(game.news) > 1:
        news = game.news[-1][1]
        news = news if small.width(news) <= WIDTH else news.split(":")[0]
        height = LINE if small.width(news) <= WIDTH or y + 3 * LINE > BODY_HEIGHT else 2 * LINE
        items.append(text(news, 0, y, height=height))
        y, bottom = y + height, BODY_HEIGHT
    else:
        bottom = BODY_HEIGHT - LINE
        note = " to ".join([game.score_text(seat) for seat in game.standings()[:2]]) if game.over else game.outlook()
        if game.over and len(game.players) > 2:
            note = f"with {game.score_text(game.standings()[0])}  {PICK_TAG}scores"
        items.append(text(note, 0, bottom))
    return items + [text(closing, 0, y, height=bottom - y, fonts=_NAME_FONTS, inverted=game.over)]


def last_to_throw(game: "Game") -> int | None:
    """Whose dice are on the table, for as long as they tell of that turn."""
    return game.thrown_by if isinstance(game, WithDice) else None


def _last_throw(box: "Box", game: WithDice, seat: int) -> "tuple[list[Item], int]":
    """Its items, and the row below them. The longer the words, the smaller the dice."""
    name, faces = game.players[seat], game.dice[:MOST_IN_A_ROW]
    caption = game.made if name in game.made else f"{name}: {game.made}" if game.made else f"{name} rolled"
    if len(faces) <= 2:
        width = 21 * len(faces)
        slots, words = slots_in_a_row(len(faces), 20, 0, 0, width), headline(caption, width)
    else:
        y = LINE if box.font(SMALL).width(caption) <= WIDTH else 2 * LINE
        size = 18 if y == LINE and len(faces) <= 6 else 14
        slots, words = slots_in_a_row(len(faces), size, 0, y, WIDTH), text(caption, 0, 0, height=y)
    _, y, size = slots[0]
    return [die(slot, face, game.die_kind()) for slot, face in zip(slots, faces)] + [words], y + size


def result(box: "Box", game: "Game") -> "list[Item]":
    if len(game.players) == 1 and game.winners():
        if last_to_throw(game) is None:
            return [headline(game.player)] + feat(box, HEADLINE_HEIGHT)
        items, y = _last_throw(box, with_dice(game), 0)
        return items + feat(box, y)
    if last_to_throw(game) is None or not game.players:
        return winner(game)
    who, what = _verdict(game)
    return end_of_turn(box, game, "", f"{who} {what}")


def winner(game: "Game") -> "list[Item]":
    if not game.players:
        return [
            text(game.news[-1][1] if game.news else game.status() or "Finished", 0, 0, height=50, fonts=_NAME_FONTS)
        ]
    who, what = _verdict(game)
    lines = score_lines(game)
    if len(lines) <= 2:
        items, y = [text(who, 0, 0, height=24, fonts=_NAME_FONTS), text(what, 0, 24, inverted=True)], 34
    else:
        items, y = [text(f"{who} {what}", 0, 0, height=22, fonts=(LARGE, SMALL), inverted=True)], 24
        lines = lines if len(lines) == 3 else lines[:2] + [(f"{len(lines) - 2} more", PICK_TAG + "scores")]
    return items + [row(name, score, y + LINE * place) for place, (name, score) in enumerate(lines)]


def _verdict(game: "Game") -> tuple[str, str]:
    outcome = game.result()
    names = [game.players[seat] for seat in outcome.winners]
    if outcome.side or len(names) == 1:
        return outcome.side or names[0], "wins!"
    if not names:
        return "Nobody", "wins: a draw" if outcome.kind == DRAW else "wins"
    both = " & ".join(names)
    if len(both) > (15 if last_to_throw(game) is None else 10):
        both = counted(len(names), "team" if game.teams else "player")
    return both, "share the win!"


def score_lines(game: "Game") -> list[tuple[str, str]]:
    lines = []
    place, ranked, has_places = 0, game.standings(), game.shows_scores and (not game.over or game.winners())
    for index, seat in enumerate(ranked):
        if index == 0 or game.ranking_key(seat) != game.ranking_key(ranked[index - 1]):
            place = index + 1
        lines.append(((f"{place}. " if has_places else "") + game.players[seat], game.score_text(seat)))
    return lines + [(game.players[seat], "left") for seat in game.left]


def show_scores(box: "Box", game: "Game") -> None:
    box.push(Pages(box, "Scores", score_lines(game)))
