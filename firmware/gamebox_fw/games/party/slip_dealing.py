"""Dealing the slips that the players wrote on their phones.

Invariants:
- No slip is dealt twice in a game, unless it was swapped at the peek or its turn is undone.
- Without a bowl, a team gets only slips whose writers are all among its rivals. So a team that has been renamed
  since, or has merged with another, is not dealt its own either.
"""

from gamebox_fw.store.slips import HEADER, pieces
from shared_rules import events
from shared_rules.kinds import bowl_size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.board import ReadableFiles
    from shared_rules.games.party.prompts import Prompts
    from shared_rules.match import Match

_LONGEST_SLIP = 100  # bytes


def _played(match: "Match") -> list[str]:
    """With the one in hand. One that was swapped has the next prompt straight after it."""
    slips: list[str] = []
    was_prompt = False
    for line in match.history():
        is_prompt = line.startswith(events.PROMPT)
        if is_prompt:
            slips[len(slips) - (1 if was_prompt else 0) :] = [line.split(" ", 3)[3]]
        was_prompt = is_prompt
    return slips


def deal(files: "ReadableFiles", path: str, match: "Match", prompts: "Prompts") -> str:
    """Nothing, if none is left for the team whose turn it is."""
    game, has_bowl = match.game, bowl_size(type(match.game), match.game.options) > 0
    dealt = {slip.encode() for slip in (prompts.slips if has_bowl else _played(match))}
    rivals = {game.players[seat].encode() for seat in game.seats_in() if seat != game.seat}
    piles: dict[bytes, list[int]] = {}  # by writers: where each slip that is left begins
    offset = len(HEADER)
    for piece in pieces(files, path):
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
