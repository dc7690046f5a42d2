"""Every event of every game, numbered, in flash. docs/formats.md has the layout.

Invariants:
- An event is in flash when `commit` returns, and the events of one commit arrive together.
- A sequence number is used once under one journal id.
- Each step of `tidy` is one atomic write, and repeating it after a power cut does no harm.
- Only finished games are ever dropped, oldest first.
- While a game is in play no other takes a number, so a gap in its numbers is damage.
"""

import binascii

from gamebox_fw.store import damage, documents, lines
from gamebox_fw.store.archive import Archive
from gamebox_fw.store.game_log import GameLog, logs_in
from gamebox_fw.store.repairs import Repairs
from shared_rules import events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from gamebox_fw.board import Files, ReadableFiles

FORMAT = 1
FOLDER = f"journal-{FORMAT}"
HEAD, ARCHIVE = FOLDER + "/head.json", FOLDER + "/archive"
GAME_FOLDERS = (FOLDER + "/tails", FOLDER + "/bodies", ARCHIVE)

KEEP_FREE_BYTES = 48 * 1024  # for a long game in play and its copy
WARN_BYTES = 96 * 1024  # the warning comes this much earlier: about 3,000 moves
_MAX_UNSAVED_EVENTS = 200
_DAMAGED_GAMES_KEPT = 100
_COUNTS = ("acknowledged", "dropped", "damaged", "reached")


def read_head(files: "ReadableFiles", data_folder: str = "") -> "dict[str, Any]":
    """Raises `ValueError` if it is missing or damaged. An earlier release wrote only the id and the first counts."""
    head = documents.load(files, data_folder + HEAD, FORMAT)
    head["reached"] = head.get("reached", 0)
    head["damaged_games"] = documents.list_of(head.get("damaged_games", []), int)
    for count in _COUNTS:
        documents.checked(head.get(count), int)
    if not documents.is_id(head.get("id")) or ("check" in head and head["check"] != _check_of(head)):
        raise ValueError("damaged")
    return head


def _check_of(head: "dict[str, Any]") -> int:
    """A changed digit leaves sound JSON, and could pass unlogged games for logged."""
    return int(binascii.crc32(" ".join([head["id"]] + [str(head[count]) for count in _COUNTS]).encode()))


class Journal:
    def __init__(self, files: "Files", entropy: "Callable[[int], bytes]", notify: "Callable[[str], None]") -> None:
        self._files = files
        self._notify = notify
        self._repairs = Repairs(files, FOLDER, self, notify)
        self._queued: list[tuple[GameLog, bytes]] = []
        self.has_news = False  # something was added since the last commit
        self.is_failing = False  # the last commit left events that have been shown out of flash
        self.read_only = False  # the flash has turned out to take no writes, so events are not kept
        self.room_is_in_doubt = True
        self._head_changed = False
        self.acknowledged = 0  # a host has stored every event up to here
        self.dropped = self.damaged = 0  # games lost for lack of room, and to damage
        self._damaged_games: list[int] = []  # the latest that were counted
        self._reached = 0  # the last event to have left the tails, in case the file that it went to is cut short
        self._load_head(entropy)
        self.archive = Archive(files, ARCHIVE)
        self.logs: list[GameLog] = []  # oldest first
        self._load_logs()
        self.last_sequence = self._last_number_used()
        self.saved_sequence = self.last_sequence  # the last that is in flash

    @property
    def all_saved(self) -> bool:
        return self.saved_sequence == self.last_sequence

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
        self.has_news, self.is_failing = False, self.read_only
        while self._queued:
            log = self._queued[0][0]
            count = 1
            while count < len(self._queued) and self._queued[count][0] is log:
                count += 1
            try:
                log.append(b"".join([line for _, line in self._queued[:count]]))
                self._queued = self._queued[count:]
                self.saved_sequence = self.last_sequence - len(self._queued)
            except OSError as error:
                if not self._repairs.after_failed_write(error):
                    self.is_failing = True
                    if not self.read_only:
                        self._notify(documents.not_saving(error))
                    self.read_only = error.errno == documents.READ_ONLY
                    if self.read_only:
                        self.logs = self.unfinished()
                    if self.read_only or len(self._queued) > _MAX_UNSAVED_EVENTS:
                        self._queued = []
                    return

    def tidy(self) -> bool:
        """Do one slow piece of housekeeping. False if there was none to do."""
        if self._queued:
            return False
        if self._head_changed:
            self.save_head()
            return True
        try:
            return self._tidy_a_log() or self._keep_room()
        except OSError as error:
            return self._repairs.after_failed_write(error)

    def acknowledge(self, sequence: int) -> None:
        """A host has stored every event up to `sequence`, so those games may make room without a warning."""
        if self.acknowledged < sequence <= self.saved_sequence:
            self.acknowledged = sequence
            self._head_changed = True

    def count_damage(self, game: int) -> None:
        """Once for each game, however often it is found."""
        if game not in self._damaged_games:
            self._damaged_games = (self._damaged_games + [game])[-_DAMAGED_GAMES_KEPT:]
            self.damaged += 1
            self._head_changed = True

    def count_dropped(self, games: int) -> None:
        self.dropped += games
        self.save_head()

    def drop_logged_games(self) -> bool:
        """The oldest few, to make room. False if a computer does not have those."""
        return self._repairs.drop_logged()

    def _tidy_a_log(self) -> bool:
        closed = [log for log in self.logs if log.last_verb == events.CLOSE]
        if closed:
            log = min(closed, key=lambda log: log.last_sequence)
            self.archive.add(log)
            self.logs.remove(log)
            log.remove()
            self._note_reached(log)
            self.room_is_in_doubt = True
            return True
        for log in self.logs:
            if log.wants_folding:
                log.fold()
                if log.last_verb == events.SET_ASIDE:
                    self._note_reached(log)
                return True
        return False

    def _note_reached(self, log: GameLog) -> None:
        self._reached = max(self._reached, log.last_sequence)
        self._head_changed = True

    def _keep_room(self) -> bool:
        if not self.room_is_in_doubt:
            return False
        self.room_is_in_doubt = False
        if len(self.archive.segments) > 1:
            spare = self._files.free_bytes() - KEEP_FREE_BYTES  # slow: littlefs walks every file
            if spare < WARN_BYTES:
                self.room_is_in_doubt = self._repairs.keep_room(spare)
        return True

    def _load_head(self, entropy: "Callable[[int], bytes]") -> None:
        try:
            head = read_head(self._files)
            self.id: str = head["id"]
            self.acknowledged, self.dropped, self.damaged, self._reached = [head[count] for count in _COUNTS]
            self._damaged_games = head["damaged_games"]
        except ValueError:
            if self._files.size(HEAD):
                self._notify("Journal header repaired")
            self.id = self._repairs.found_or_new_id(entropy)
            self.save_head()

    def save_head(self) -> None:
        self._head_changed = False
        head: dict[str, Any] = dict(zip(_COUNTS, (self.acknowledged, self.dropped, self.damaged, self._reached)))
        head["id"], head["damaged_games"] = self.id, self._damaged_games
        head["check"] = _check_of(head)
        try:
            documents.save(self._files, HEAD, FORMAT, head)
        except OSError as error:
            self._notify(documents.not_saving(error))

    def _load_logs(self) -> None:
        last_close = self.archive.last_close
        for log in logs_in(self._files, FOLDER):
            if not (last_close and last_close[1] == log.game) and log.load():
                self.logs.append(log)
            else:
                log.remove()

    def _last_number_used(self) -> int:
        archived = self.archive.last_close[0] if self.archive.last_close else 0
        known = max([self.acknowledged, self._reached, archived] + [log.last_sequence for log in self.logs])
        if not self.archive.end_is_lost and not any([log.stops_short_of(known) for log in self.logs]):
            return known
        last = damage.last_number_used(self._files, self.archive, self.logs, known)
        for log in self.logs:
            if log.end_is_lost:
                self.count_damage(log.game)
        return last
