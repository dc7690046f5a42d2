"""One conversation's way through a box's journal: where to begin, and what has been stored since.

An anchor is a game whose `@open` was read with all that came before it. That event holds the hash of a random seed,
so a box that has it too, under the same number, had the same history until then.
Before it looks for one, it asks whether the box has anything where earlier readings found gaps.

Invariant: all that the box still has up to `position` is committed, or was deleted by the owner.
"""

from gamebox.history.database import Database
from gamebox.history.filing import Entry, Filing
from gamebox.history.queries import MISSING_EVENTS
from gamebox.history.review import LOST_EVENTS
from gamebox.logger.gaps import Gap, Gaps
from shared_rules import events
from shared_rules.text import counted

PARTED = "This box was copied or restored, and its history has parted from the one logged before. Both are kept."
_ANCHORS_IN_TURN = 8  # then ever further back, so that a box restored from long ago takes few requests


class Reading:
    """Call `begin`, and then `take` with the events that follow `position`, each inside a transaction."""

    def __init__(self, database: Database, journal: str) -> None:
        self._database, self._sql, self._journal = database, database.sql, journal
        self._filing = Filing(database, journal)
        self._anchors: list[int] = []  # still to try, the earliest first
        self._gaps = Gaps(database.sql, journal)
        self._gaps_to_try: list[Gap] = []
        self._in_game: int | None = None
        self._missing = self._events_read = self._games_read = 0
        self._broken: set[int] = set()
        self.position = 0
        self.notices: list[str] = []

    @property
    def is_searching(self) -> bool:
        return bool(self._anchors)

    def begin(self, last: int, dropped: int, damaged: int) -> None:
        self._sql.execute("INSERT OR IGNORE INTO journals (id) VALUES (?)", (self._journal,))
        known_dropped, known_damaged = self._of_journal("dropped"), self._of_journal("damaged")
        if dropped > known_dropped:
            games = counted(dropped - known_dropped, "old game")
            self.notices.append(f"The box ran out of room and dropped {games} before they were logged.")
        if damaged > known_damaged:
            self.notices.append(f"The box found {damaged - known_damaged} of its games damaged.")
        statement = "UPDATE journals SET dropped = ?, damaged = ? WHERE id = ?"
        self._sql.execute(statement, (dropped, damaged, self._journal))
        # An older gamebox may have logged moves or games of a newer box that it could not follow.
        query = "SELECT id FROM games INDEXED BY flagged WHERE journal = ? AND problem != '' AND problem NOT IN (?, ?)"
        for (game,) in self._sql.execute(query, (self._journal, LOST_EVENTS, MISSING_EVENTS)).fetchall():
            self._database.refresh(game)
        query = """SELECT DISTINCT opened FROM games WHERE journal = ? AND opened <= ? AND anchor
            ORDER BY opened DESC LIMIT 1 OFFSET ?"""
        back = 0
        while found := self._sql.execute(query, (self._journal, last, back)).fetchone():
            self._anchors.insert(0, found[0])
            back = back + 1 if back < _ANCHORS_IN_TURN else back * 2
        self._gaps_to_try = self._gaps.up_to(self._anchors[-1]) if self._anchors else []
        self._go_on_searching()

    def take(self, entries: list[Entry], live: bool) -> set[int]:
        """Returns the games that changed."""
        if self._gaps_to_try:
            self._try_gaps(entries[0].sequence)
            return set()
        if self._anchors and not self._is_anchor(entries[0]):
            self._try_an_earlier_anchor()
            return set()
        self._anchors = []
        furthest, parted = self._of_journal("stored"), self._of_journal("parted")
        latest, go_back_to = None, None
        for entry in entries:
            if parted and not self._filing.has_met(entry.opened):
                go_back_to = entry.opened - 1  # only its beginning tells which copy's saved game this is
                break
            was_missed = self._gaps.fill(entry.sequence)
            if self._file(entry, furthest):
                latest = self._filing.game_of(entry.opened)
                if entry.sequence <= furthest and not (parted or was_missed):
                    parted = True
                    self.notices.append(PARTED)
        self._sql.execute(
            """UPDATE journals SET stored = max(stored, ?1), parted = ?2, latest = coalesce(?3, latest),
                changes = iif(?3 IS NULL, changes, changes + 1) WHERE id = ?4""",
            (self.position, parted, latest, self._journal),
        )
        changed = self._settle(live)
        if go_back_to is not None:
            self._start_at(go_back_to)
        return changed

    def find_nothing_up_to(self, last: int) -> set[int]:
        """The box has given out these numbers, but can read none of their events."""
        if self._anchors:
            self._gaps_to_try = []
            self._try_an_earlier_anchor()
            return set()
        self._gaps.note(self.position + 1, last)
        self._missing += max(0, last - max(self.position, self._of_journal("stored")))
        if self._in_game is not None:
            self._filing.leave(self._in_game)
        return self._settle(live=False)

    def report_losses(self) -> None:
        if self._missing:
            about = round(self._missing * self._games_read / max(1, self._events_read))
            games = f", or about {counted(about, 'game')}" if about else ""
            self.notices.append(f"Not saved, as the box no longer has them: {counted(self._missing, 'event')}{games}.")
        if self._broken:
            self.notices.append(f"Saved only in part, and flagged: {counted(len(self._broken), 'game')}.")
        self._missing, self._broken = 0, set()

    def _file(self, entry: Entry, furthest: int) -> bool:
        if self._in_game not in (None, entry.opened):
            self._filing.leave(self._in_game or 0)
        is_new = self._filing.add(entry)
        if entry.sequence == entry.opened and entry.text.startswith(events.OPEN):
            game = self._filing.game_of(entry.opened)
            self._sql.execute("UPDATE games SET anchor = 1 WHERE id = ? AND NOT anchor", (game,))
            self._games_read += 1
        self._missing += max(0, entry.sequence - 1 - max(self.position, furthest))
        self._gaps.note(self.position + 1, entry.sequence - 1)
        self._events_read += 1
        self._in_game, self.position = entry.opened, entry.sequence
        return is_new

    def _settle(self, live: bool) -> set[int]:
        changed, query = self._filing.settle(live), "SELECT 1 FROM games WHERE id = ? AND problem = ?"
        self._broken |= {game for game in changed if self._sql.execute(query, (game, LOST_EVENTS)).fetchone()}
        return changed

    def _is_anchor(self, entry: Entry) -> bool:
        query = """SELECT 1 FROM games JOIN events ON game = id AND sequence = opened
            WHERE journal = ? AND opened = ? AND anchor AND text = ?"""
        found = self._sql.execute(query, (self._journal, entry.sequence, entry.text)).fetchone()
        return bool(found) and entry.sequence == self.position + 1

    def _try_an_earlier_anchor(self) -> None:
        self._anchors.pop()
        self._go_on_searching()

    def _try_gaps(self, found: int) -> None:
        """`found` is the box's first event from the start of the first of them."""
        left = [gap for gap in self._gaps_to_try if gap.last >= found]
        if left and left[0].first <= found:
            left, self._anchors = [], [anchor for anchor in self._anchors if anchor < found]
        self._gaps_to_try = left
        self._go_on_searching()

    def _go_on_searching(self) -> None:
        if self._gaps_to_try:
            self._start_at(self._gaps_to_try[0].first - 1)
        else:
            self._start_at(self._anchors[-1] - 1 if self._anchors else 0)

    def _start_at(self, position: int) -> None:
        self._filing, self._in_game, self.position = Filing(self._database, self._journal, position), None, position

    def _of_journal(self, column: str) -> int:
        return int(self._sql.execute(f"SELECT {column} FROM journals WHERE id = ?", (self._journal,)).fetchone()[0])
