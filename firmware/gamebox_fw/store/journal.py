"""Every event of every game, numbered, in flash. docs/formats.md has the layout.

Invariants:
- An event is in flash when `commit` returns, and the events of one commit arrive together.
- A sequence number is used once under one journal id.
- Each step of `tidy` is one atomic write, and repeating it after a power cut does no harm.
- Only finished games are ever dropped, oldest first.
"""

from gamebox_fw.store import documents, lines
from gamebox_fw.store.archive import Archive
from gamebox_fw.store.game_log import GameLog
from shared_rules import events
from shared_rules.dice import to_hex

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox_fw.board import Files

FORMAT = 1
FOLDER = f"journal-{FORMAT}"
_HEAD, _ID_COPY = FOLDER + "/head.json", FOLDER + "/id"

KEEP_FREE_BYTES = 288 * 1024  # for the game in play, and for a second code folder during an update
WARN_BYTES = 96 * 1024  # the warning comes this much earlier: about 3,000 moves
_MAX_UNSAVED_EVENTS = 200


class Journal:
    def __init__(self, files: "Files", entropy: "Callable[[int], bytes]", notify: "Callable[[str], None]") -> None:
        self._files = files
        self._notify = notify
        self._queued: list[tuple[GameLog, bytes]] = []
        self.has_news = False  # something was added since the last commit
        self._check_room = True
        self._head_changed = False
        self.acknowledged = 0  # a host has stored every event up to here
        self.dropped = self.damaged = 0  # games lost for lack of room, and to damage
        self._load_head(entropy)
        self.archive = Archive(files, FOLDER + "/archive")
        self.logs: list[GameLog] = []  # oldest first
        archive_end = self.archive.end()
        self._load_logs(lines.last_entry(archive_end))
        known = [self.acknowledged, lines.last_sequence(archive_end)] + [log.last_sequence for log in self.logs]
        self.last_sequence = max(known)
        self.saved_sequence = self.last_sequence  # the last that is in flash

    @property
    def all_saved(self) -> bool:
        return not self._queued

    def unfinished(self) -> list[GameLog]:
        return [log for log in self.logs if log.last_verb != events.CLOSE]

    def begin_game(self) -> GameLog:
        log = GameLog(self._files, FOLDER, self.last_sequence + 1)
        self.logs.append(log)
        return log

    def add(self, log: GameLog, event: str) -> None:
        self.last_sequence += 1
        log.last_sequence, log.last_verb = self.last_sequence, event.split(" ", 1)[0] if event.startswith("@") else ""
        self._queued.append((log, lines.encode(self.last_sequence, log.game, event)))
        self.has_news = True

    def commit(self) -> None:
        """If flash is full even without the archive, play goes on and the next commit tries again."""
        self.has_news = False
        while self._queued:
            log = self._queued[0][0]
            count = 1
            while count < len(self._queued) and self._queued[count][0] is log:
                count += 1
            try:
                log.append(b"".join([line for _, line in self._queued[:count]]))
                self._queued = self._queued[count:]
                self.saved_sequence = self.last_sequence - len(self._queued)
            except OSError:
                if not self._make_room():
                    self._notify("Flash full: not saving")
                    if len(self._queued) > _MAX_UNSAVED_EVENTS:
                        self._queued = []
                    return

    def tidy(self) -> bool:
        """Do one slow piece of housekeeping. False if there was none to do."""
        if self._queued:
            return False
        if self._head_changed:
            self._save_head()
            return True
        try:
            return self._tidy_a_log() or self._keep_room()
        except OSError:
            return self._make_room()

    def acknowledge(self, sequence: int) -> None:
        """A host has stored every event up to `sequence`, so those games may make room without a warning."""
        if self.acknowledged < sequence <= self.saved_sequence:
            self.acknowledged = sequence
            self._head_changed = True

    def count_damage(self) -> None:
        self.damaged += 1
        self._save_head()

    def _tidy_a_log(self) -> bool:
        closed = [log for log in self.logs if log.last_verb == events.CLOSE]
        if closed:
            log = min(closed, key=lambda log: log.last_sequence)
            self.archive.add(log)
            self.logs.remove(log)
            log.remove()
            self._check_room = True
            return True
        for log in self.logs:
            if log.wants_folding:
                log.fold()
                return True
        return False

    def _keep_room(self) -> bool:
        if not self._check_room:
            return False
        self._check_room = False
        if len(self.archive.segments) > 1:
            spare = self._files.free_bytes() - KEEP_FREE_BYTES  # slow: littlefs walks every file
            if spare < 0 or (spare < WARN_BYTES and self.archive.oldest_ends_at() <= self.acknowledged):
                self._check_room = self._make_room()
            elif spare < WARN_BYTES:
                self._notify("Nearly full: log games on a computer soon")
        return True

    def _make_room(self) -> bool:
        # The newest segment stays, as it may be all that remembers the last sequence number.
        if len(self.archive.segments) < 2:
            return False
        unlogged = self.archive.games_in_oldest_after(self.acknowledged)
        self.archive.drop_oldest()
        if unlogged:
            self.dropped += unlogged
            self._save_head()
        return True

    def _load_head(self, entropy: "Callable[[int], bytes]") -> None:
        try:
            head = documents.load(self._files, _HEAD, FORMAT)
            self.id = str(head["id"])
            self.acknowledged, self.dropped, self.damaged = [
                int(head[count]) for count in ("acknowledged", "dropped", "damaged")
            ]
        except (ValueError, KeyError, TypeError):
            if self._files.size(_HEAD):
                self._notify("Journal header repaired")
            for folder in ("", "/tails", "/bodies", "/archive"):
                self._files.make_folder(FOLDER + folder)
            # Under a new id, a host would store the games that are still here a second time.
            self.id = str(lines.unseal(self._files.read(_ID_COPY)[:-1]) or b"", "utf-8")
            if not self.id:
                self.id = to_hex(entropy(8))
                self._files.write(_ID_COPY, (lines.seal(self.id.encode()),))
            self._save_head()

    def _save_head(self) -> None:
        self._head_changed = False
        head = {"id": self.id, "acknowledged": self.acknowledged, "dropped": self.dropped, "damaged": self.damaged}
        try:
            documents.save(self._files, _HEAD, FORMAT, head)
        except OSError:
            self._notify("Flash full: not saving")

    def _load_logs(self, last_archived: "lines.Entry | None") -> None:
        names = set(self._files.names(FOLDER + "/tails") + self._files.names(FOLDER + "/bodies"))
        for game in sorted([int(name) for name in names if name.isdigit()]):
            log = GameLog(self._files, FOLDER, game)
            archived = last_archived and last_archived[1] == game and last_archived[2].startswith(events.CLOSE)
            if not archived and log.load():
                self.logs.append(log)
            else:
                log.remove()
