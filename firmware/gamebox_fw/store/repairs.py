"""What the journal does when it lacks room, its folders or its head."""

import errno

from gamebox_fw.store import lines
from gamebox_fw.store.documents import NO_SPACE, is_id
from shared_rules import events
from shared_rules.dice import to_hex

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from gamebox_fw.board import Files
    from gamebox_fw.store.archive import Archive

    class Books(Protocol):
        """As much of the journal as a repair needs."""

        archive: Archive
        acknowledged: int

        def count_dropped(self, games: int) -> None: ...


_PARTS = ("tails", "bodies", "archive")


class Repairs:
    def __init__(self, files: "Files", folder: str, journal: "Books", notify: "Callable[[str], None]") -> None:
        self._files = files
        self._folder, self._id_copy = folder, folder + "/id"
        self._journal = journal
        self._notify = notify

    def found_or_new_id(self, entropy: "Callable[[int], bytes]") -> str:
        """Under a new id, a host would store the games that are still here a second time."""
        found = str(lines.unseal(self._files.read(self._id_copy, 0, lines.MAX_LINE)[:-1]) or b"", "utf-8")
        journal_id = found if is_id(found) else to_hex(entropy(8))
        try:
            self._make_folders()
            if journal_id != found:
                self._files.write(self._id_copy, (lines.seal(journal_id.encode()),))
        except OSError:
            pass  # the head is written next, and says so
        return journal_id

    def after_failed_write(self, error: OSError) -> bool:
        """True if the write is worth trying again. Only a full flash is a reason to drop games."""
        code = error.args[0] if error.args else None
        if code == errno.ENOENT:  # a copy of the data may have come without the empty folders
            before = len(self._files.names(self._folder))
            try:
                self._make_folders()
            except OSError:
                return False
            return len(self._files.names(self._folder)) > before
        return code == NO_SPACE and self._drop_oldest()

    def keep_room(self, spare: int) -> bool:
        """For when little flash is spare, or less than none. True if some has been freed."""
        if self._drop_oldest() if spare < 0 else self.drop_logged():
            return True
        self._notify("Nearly full: log games on a computer soon")
        return False

    def drop_logged(self) -> bool:
        has_spare_segment = len(self._journal.archive.segments) > 1
        return has_spare_segment and self._oldest_ends_by() <= self._journal.acknowledged and self._drop_oldest()

    def _make_folders(self) -> None:
        self._files.make_folder(self._folder)
        for part in _PARTS:
            self._files.make_folder(f"{self._folder}/{part}")

    def _oldest_ends_by(self) -> int:
        """A number that no event of the oldest segment exceeds, even if its end is damaged."""
        archive = self._journal.archive
        last = lines.last_entry(lines.file_end(self._files, archive.segments[0]))
        return last[0] if last and last[2].startswith(events.CLOSE) else archive.first_close(archive.segments[1]) - 1

    def _drop_oldest(self) -> bool:
        segments = self._journal.archive.segments
        if len(segments) < 2:  # the newest stays, as it may be all that remembers the last sequence number
            return False
        unlogged = self._unlogged_games_in(segments[0])
        self._files.remove(segments.pop(0))
        if unlogged:
            self._journal.count_dropped(unlogged)
        return True

    def _unlogged_games_in(self, segment: str) -> int:
        count = 0
        close = f" {events.CLOSE} ".encode()
        for block in lines.blocks(self._files, segment):
            at = block.find(close)
            while at >= 0:
                end = block.find(b"\n", at)
                entry = lines.decode(block[block.rfind(b"\n", 0, at) + 1 : end])
                if entry and entry[0] > self._journal.acknowledged and entry[2].startswith(events.CLOSE):
                    count += 1
                at = block.find(close, end)
        return count
