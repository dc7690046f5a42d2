"""What a turn of Charades or Fishbowl came to: its count, the word that was missed, and those that were got."""

from gamebox_fw.ui.font import DIGITS, LARGE, LEFT_ARROW, PICK_TAG, RIGHT_ARROW, SMALL
from gamebox_fw.ui.items import BODY_HEIGHT, END, LINE, row, text
from gamebox_fw.ui.surface import WIDTH
from shared_rules.game import ROUND, TIME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.ui.font import Font
    from gamebox_fw.ui.items import Item
    from shared_rules.games.party.guessing import GuessingGame

_TOP = 23  # of the words
_ROWS = (BODY_HEIGHT - _TOP) // LINE


def last_count(game: "GuessingGame") -> "list[Item]":
    """The top 20 rows."""
    what = {ROUND: "Empty! ", TIME: "Time! "}.get(game.ended_by, "")
    return [
        text(f"{game.players[game.actor or 0]} got", 0, 0, 94, align=END),
        text(str(game.count), 94, 0, 34, 20, (DIGITS, LARGE)),
        text(f"{what}{LEFT_ARROW}{RIGHT_ARROW} change", 0, LINE, 94, align=END),
    ]


def paragraphs(missed: str, got: list[str]) -> list[str]:
    return (["Missed: " + missed] if missed else []) + (["Got: " + ", ".join(got)] if got else [])


def words_of_the_turn(small: "Font", missed: str, got: list[str]) -> "list[Item]":
    """Under the count. PICK has any that there is no room for."""
    told = paragraphs(missed, got)
    if len(got) + bool(missed) == 1:
        return [text(told[0], 0, _TOP, height=_ROWS * LINE, fonts=(LARGE, SMALL))]
    lines = [line for paragraph in told for line in small.wrap(paragraph, WIDTH)]
    items = [row(line, "", _TOP + LINE * at) for at, line in enumerate(lines[:_ROWS])]
    return items if len(lines) <= _ROWS else items[:-1] + [row("…", PICK_TAG + "all of them", items[-1][0])]
