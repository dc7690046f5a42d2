"""Finished games, each whole and in one piece, in segment files in the order that they closed."""

from gamebox_fw.store import lines
from shared_rules import events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.board import Files
    from gamebox_fw.store.game_log import GameLog

SEGMENT_BYTES = 32 * 1024  # a file wastes half a 4 KiB block, and room is made a segment at a time


class Archive:
    def __init__(self, files: "Files", folder: str) -> None:
        self._files = files
        self._folder = folder
        # Named after the last event of their first game, with zeros in front so that they sort.
        self.segments = [self._path(number) for number in lines.numbers_among(files.names(folder), lines.NAME_DIGITS)]
        end = self._end()
        last = lines.last_entry(end)
        self.last_close = last if last and last[2].startswith(events.CLOSE) else None  # as it was opened
        self.end_is_lost = bool(end) and not self.last_close

    def add(self, log: "GameLog") -> None:
        if not self.segments or self._files.size(self.segments[-1]) >= SEGMENT_BYTES:
            self.segments.append(self._path(log.last_sequence))
        elif self.end_is_lost:
            self._files.write(self.segments[-1], (b"\n",), append=True)  # not on the end of a torn line
        self.end_is_lost = False
        self._files.write(self.segments[-1], log.blocks(), append=True)

    def first_close(self, segment: str) -> int:
        """A later event than all those in the segments before it."""
        return int(segment[-lines.NAME_DIGITS :])

    def _path(self, first_close: int) -> str:
        return f"{self._folder}/{first_close:010d}"

    def _end(self) -> bytes:
        """The last few lines. The newest segment is empty if the power went as it was begun."""
        for path in reversed(self.segments):
            end = lines.file_end(self._files, path)
            if end:
                return end
        return b""
