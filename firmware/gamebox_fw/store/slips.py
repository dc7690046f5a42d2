"""The slips that the players wrote on their phones. They lie apart from the packs, so that no listing shows them.

Invariants:
- No slip is dealt twice in a game, unless its turn is undone.
- Without a bowl, a team gets only slips whose writers are all among its rivals. So a team that has been renamed
  since, or has merged with another, is not dealt its own either.
"""

from gamebox_fw.store import lines
from shared_rules import events
from shared_rules.errors import Refused
from shared_rules.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from gamebox_fw.board import ReadableFiles
    from shared_rules.match import Match
    from shared_rules.prompts import Prompts

PATH, HEADER = "slips.txt", b"# gamebox slips 1\n"
_LONGEST_SLIP = 100  # bytes


def _lines(files: "ReadableFiles", path: str) -> "Iterator[list[bytes]]":
    """A piece of the file at a time. A line is a slip, with a tab before each team that wrote it."""
    skip = len(HEADER)
    for block in lines.blocks(files, path):
        if skip and not block.startswith(HEADER):
            return
        yield block[skip:].split(b"\n")[:-1]
        skip = 0


def count(files: "ReadableFiles") -> int:
    return sum([len(piece) for piece in _lines(files, PATH)])


def check_enough(files: "ReadableFiles", needed: int) -> None:
    if (written := count(files)) < needed:
        raise Refused("too-few-words", f"the bowl has only {counted(written, 'slip')}")


def deal(files: "ReadableFiles", path: str, match: "Match", prompts: "Prompts") -> str:
    """Nothing, if none is left for the team whose turn it is."""
    game, has_bowl = match.game, "slips" in match.game.options
    dealt = {line.encode().split(b" ", 3)[3] for line in match.history() if line.startswith(events.PROMPT)}
    rivals = {game.players[seat].encode() for seat in game.seats_in() if seat != game.seat}
    piles: dict[bytes, list[int]] = {}  # by writers: where each slip that is left begins
    offset = len(HEADER)
    for piece in _lines(files, path):
        for line in piece:
            text, _, writers = line.partition(b"\t")
            if text not in dealt:
                piles.setdefault(b"" if has_bowl else writers, []).append(offset)
            offset += len(line) + 1
    usable = [pile for writers, pile in piles.items() if has_bowl or rivals.issuperset(writers.split(b"\t"))]
    if not usable:
        return ""
    pile = max(usable, key=lambda each: (len(each), each[0]))  # so that no team is left with only its own
    line = files.read(path, pile[prompts.pick("written", len(pile))], _LONGEST_SLIP)
    try:
        return str(line.split(b"\n")[0].split(b"\t")[0], "utf-8")
    except UnicodeError:
        return ""
