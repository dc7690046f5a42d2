"""Reads the journal in the order of its sequence numbers, a little at a time, so that play never waits for it."""

from gamebox_fw.store import damage, lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from gamebox_fw.board import Files
    from gamebox_fw.store.game_log import GameLog
    from gamebox_fw.store.journal import Journal

_BLOCK_BYTES = 512  # read at a time, which keeps a press waiting for only a few milliseconds


class Reader:
    def __init__(self, files: "Files", journal: "Journal") -> None:
        self._files = files
        self.journal = journal
        self._after = -1  # what the search under way is for
        self._lines: Iterator[bytes | None] | None = None
        self._nearest: lines.Entry | None = None
        self._resumed = False
        self._searched_to, self._nothing_in = 0, (0, 0)
        self._surveyed: dict[str, int] = {}  # segments, and their sizes then

    def last_sequence(self, after: int) -> int:
        """The journal's, unless all that follows `after` has proved to be damaged."""
        last = self.journal.saved_sequence
        return after if self._nothing_in == (after, last) else last

    def next_after(self, after: int) -> "lines.Entry | None":
        """The first event after `after`. None means not yet: ask again."""
        is_newer_than_search = self._searched_to <= after < self.journal.saved_sequence
        if after != self._after or not self._lines or is_newer_than_search:
            self._start(after)
        assert self._lines
        for line in self._lines:
            if line is None:
                return None
            number = line[: line.find(b" ")]
            sequence = int(number) if number.isdigit() else 0
            if sequence == after + 1 and (entry := lines.decode(line)):
                self._after, self._nearest, self._resumed = sequence, None, True
                return entry
            if self._resumed:
                break  # the next event is not the next line, so it may be anywhere
            if sequence > after and not (self._nearest and self._nearest[0] < sequence):
                self._nearest = lines.decode(line) or self._nearest
        # A whole search has not found it: it was dropped or damaged.
        self._lines = None
        if not self._resumed and not self._nearest:
            self._nothing_in = (after, self._searched_to)
        return None if self._resumed else self._nearest

    def _start(self, after: int) -> None:
        self._after, self._nearest, self._resumed = after, None, False
        self._lines, self._searched_to = self._search(after), self.journal.saved_sequence

    def _search(self, after: int) -> "Iterator[bytes | None]":
        """Every line that may follow `after`, with None before each read from flash.

        Events move from tail to body to archive while this goes on. Looking in that order misses none.
        """
        logs = [log for log in reversed(self.journal.logs) if log.last_sequence > after]
        for tail in [log.tail for log in logs]:
            yield from tail.split(b"\n")
        for log in logs:
            yield from self._file(log.body_path)
        archive = self.journal.archive
        searched, passed = [], ""
        while waiting := [path for path in archive.segments if path > passed]:
            passed = waiting[0]
            if len(waiting) == 1 or archive.first_close(waiting[1]) > after + 1:
                searched.append(passed)
                yield from self._file(passed)
        if not self._resumed:  # an event is missing
            yield from self._count_damage(logs, searched)

    def _file(self, path: str) -> "Iterator[bytes | None]":
        yield None
        for block in lines.blocks(self._files, path, _BLOCK_BYTES):
            yield from lines.split(block)
            yield None

    def _count_damage(self, logs: "list[GameLog]", segments: list[str]) -> "Iterator[None]":
        """Power-on has time to look only at the ends of files, so other damage is counted here."""
        journal = self.journal
        for log in logs:
            survey, tail = damage.Survey(log.game), log.tail
            yield from survey.follow(log.blocks())
            if log in journal.logs and log.tail == tail and survey.damaged_games(may_be_unfinished=True):
                journal.count_damage(log.game)  # and not merely moved while it was read
        for path in segments:
            size = self._files.size(path)
            yield None
            if self._surveyed.get(path) != size:
                survey = damage.Survey(journal.archive.first_close(path))
                yield from survey.follow(lines.blocks(self._files, path, _BLOCK_BYTES))
                self._surveyed[path] = size
                if path in journal.archive.segments:
                    for game in survey.damaged_games(may_be_unfinished=False):
                        journal.count_damage(game)
