"""Making out what is left of a damaged journal. A box whose journal is sound starts without this module."""

from gamebox_fw.store import lines
from shared_rules import events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from gamebox_fw.board import Files
    from gamebox_fw.store.archive import Archive
    from gamebox_fw.store.game_log import GameLog

_CLOSED_AS_DAMAGED = f"{events.CLOSE} {events.DAMAGED}"
_SHORTEST_LINE = 15
_MOST_IN_A_TAIL = 200  # events, with room to spare: a tail that is cut short leaves no bytes to count


def _last_readable(blocks: "Iterable[bytes]") -> tuple[int, int]:
    """The highest number on a sound line, and how many bytes follow the last such line."""
    highest = unreadable = 0
    for block in blocks:
        after = 0
        for line in reversed(lines.split(block)):
            if entry := lines.decode(line):
                highest, unreadable = max(highest, entry[0]), 0
                break
            after += len(line) + 1
        unreadable += after
    return highest, unreadable


def last_number_used(files: "Files", archive: "Archive", logs: "list[GameLog]", known: int) -> int:
    """One that no lost line exceeds. `known` is the highest that the sound ends of files give.

    Unfinished games that have lost their ends are marked.
    """
    unreadable = 0
    if archive.end_is_lost:
        newest = archive.segments[-1]
        highest, unreadable = _last_readable(lines.blocks(files, newest))
        known = max(known, highest, archive.first_close(newest))
    playing = any([log.in_play and log.last_sequence == known for log in logs])
    for log in [log for log in logs if log.end_is_lost]:
        highest, size = _last_readable(log.blocks())
        if playing and not highest and log.game > known:
            logs.remove(log)  # no game began after the one in play: this is a stray file, named like one
        else:
            log.last_sequence = max(log.game, highest)
            known, unreadable = max(known, log.last_sequence), unreadable + size
    for log in logs:
        if log.stops_short_of(known):
            log.end_is_lost = True
    if any([log.in_play for log in logs]):
        return known  # nothing else is written during a game, and a jump would look like damage to it
    return known + _MOST_IN_A_TAIL + unreadable // _SHORTEST_LINE


class Survey:
    """Follows the lines of one file or log, and notes the games that are not whole.

    Games that have vanished altogether in one stretch of damage count as one.
    """

    def __init__(self, first_number: int) -> None:
        self._found: list[int] = []
        self._game = 0  # none, between games
        self._expected = first_number
        self._whole = True  # the game so far, or between games the stretch since the last
        self._set_aside = False

    def follow(self, blocks: "Iterable[bytes]") -> "Iterator[None]":
        """Pauses after each block."""
        for block in blocks:
            for line in lines.split(block):
                if entry := lines.decode(line):
                    self._take(*entry)
                else:
                    self._whole = False
            yield None

    def damaged_games(self, may_be_unfinished: bool) -> list[int]:
        if self._whole and (may_be_unfinished or not self._game):
            return self._found
        return self._found + [self._game or self._expected]

    def _take(self, sequence: int, game: int, text: str) -> None:
        if game != self._game:
            if self._game or (sequence == game and not self._whole):
                self._found.append(self._game or self._expected)
            self._game, self._whole = game, sequence == game
        elif sequence != self._expected and not (self._set_aside and text.startswith((events.TAKE_UP, events.CLOSE))):
            self._whole = False
        self._expected, self._set_aside = sequence + 1, text == events.SET_ASIDE
        if text.startswith(events.CLOSE):
            if not self._whole and text != _CLOSED_AS_DAMAGED:  # which was counted as it was closed
                self._found.append(game)
            self._game, self._whole = 0, True
