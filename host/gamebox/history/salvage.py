"""Getting what can be read out of a damaged database.

Invariants:
- The damaged file is never changed or removed.
- A game is taken whole or not at all. One that is not keeps its number, for a backup or its box to fill again.
"""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from gamebox.history import queries, summary
from gamebox.history.database import BUSY_SECONDS, Database, is_damage, open_database, usual_path
from gamebox.history.filing import LOST_JOURNAL
from gamebox.history.review import LOST_EVENTS, Log, follows, verb_of
from gamebox.history.schema import APPLICATION_ID
from gamebox.history.sqlite_pages import Row, rows_in
from gamebox.terminal import warn
from shared_rules import events
from shared_rules.text import counted

_APPLICATION_ID_AT = slice(68, 72)
_NUMBERS_NAMED = 50


class _Game(NamedTuple):
    """The columns of `games` after its id. A row of the first release ends with `problem`."""

    journal: str
    opened: int
    played_at: str = ""
    approximate: int = 1
    hidden: int = 0
    name: str = "?"
    options: str = "{}"
    over: int = 0
    outcome: str = ""
    problem: str = ""
    ended_at: str = ""
    ended_approximate: int = 1
    lineup: str = ""
    anchor: int = 0
    cut_at: int = 0
    stale: int = 0
    version: str = ""

    def fits(self) -> bool:
        return all(type(value) is kind for value, kind in zip(self, _Game.__annotations__.values(), strict=True))


@contextmanager
def open_what_can_be_read(path: Path | None) -> Iterator[Database]:
    """If it is damaged, a sound copy that lasts as long as it is open."""
    with TemporaryDirectory() as folder:
        copy = Path(folder, "games.sqlite")
        with open_database(copy if _copy_if_damaged(path or usual_path(), copy) else path) as database:
            yield database


def mend_if_damaged(path: Path | None) -> None:
    """A sound copy takes its place."""
    path = (path or usual_path()).resolve()
    copy = path.with_name(path.name + ".mending")
    copy.unlink(missing_ok=True)
    if _copy_if_damaged(path, copy):
        aside = shutil.copy2(path, path.with_name(f"{path.name}.damaged-{datetime.now():%Y%m%d-%H%M%S}"))
        shutil.copymode(path, copy)
        copy.replace(path)
        warn(f"the damaged file is kept as {aside}")


def _copy_if_damaged(path: Path, copy: Path) -> bool:
    if not path.is_file() or not _is_damaged(path):
        return False
    with open_database(copy, create=True) as database, database.transaction():
        found = _Found(database)
        for row in rows_in(path):
            found.take(row)
        numbers, untraced = found.numbers(), found.count_without_a_trace()
        lost = [number for number in numbers if not found.store_game(number)]
    with path.open("rb") as file:
        start = file.read(_APPLICATION_ID_AT.stop)
    if not numbers and any(start) and int.from_bytes(start[_APPLICATION_ID_AT]) != APPLICATION_ID:
        copy.unlink()
        return False  # it is no history at all
    warn(f"{path} is damaged; {counted(len(numbers) - len(lost), 'game')} could be read")
    if lost:
        more = f" and {len(lost) - _NUMBERS_NAMED} more" if lost[_NUMBERS_NAMED:] else ""
        warn(f"could not read game {', '.join(map(str, lost[:_NUMBERS_NAMED]))}{more}")
    if untraced:
        warn(f"found no trace of {counted(untraced, 'more game')}")
    warn("some dates and renames, and what was hidden or deleted, may be gone too; an earlier backup has them")
    return True


def _is_damaged(path: Path) -> bool:
    try:
        with closing(sqlite3.connect(path, timeout=BUSY_SECONDS)) as sql:
            return bool(sql.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok")
    except sqlite3.Error as error:
        return is_damage(error)


class _Found:
    """Rows are known by their shapes. The rest of the tables are worked out again from the events."""

    def __init__(self, database: Database) -> None:
        self._database, self._sql = database, database.sql
        self._games: dict[int, _Game] = {}
        self._journals: dict[tuple[int, int], str] = {}  # from the indexes, for a game whose own row is gone
        self._endings: dict[int, str] = {}
        self._highest = 0

    def take(self, row: Row) -> None:
        match row:
            case Row(None, (int(), int(), str()) as event):
                self._sql.execute("INSERT OR IGNORE INTO events VALUES (?, ?, ?)", event)
            case Row(None, (int(), str(), str()) as rename):
                self._sql.execute("INSERT OR IGNORE INTO renames VALUES (?, ?, ?)", rename)
            case Row(None, (str(), int(), str()) as deleted):
                self._sql.execute("INSERT OR IGNORE INTO deleted VALUES (?, ?, ?)", deleted)
            case Row(None, (str(journal), int(opened), int(number))):
                self._journals[number, opened] = journal
            case Row(None, (str(ended_at), int(number))) if queries.is_date(ended_at):
                self._endings[number] = ended_at
            case Row(int(), ("games", int(highest))):  # of sqlite_sequence
                self._highest = highest
            case Row(int(), (str(), str()) as alias):
                self._sql.execute("INSERT OR IGNORE INTO aliases VALUES (?, ?)", alias)
            case Row(int(number), (None, *columns)) if 2 < len(columns) <= len(_Game._fields):
                game, known = _Game(*columns), self._games.get(number)
                if game.fits() and not (known and known.ended_at > game.ended_at):  # a free page may have an old copy
                    self._games[number] = game

    def numbers(self) -> list[int]:
        return sorted({*self._games, *(game for (game,) in self._sql.execute("SELECT DISTINCT game FROM events"))})

    def count_without_a_trace(self) -> int:
        (deleted,) = self._sql.execute("SELECT count(*) FROM deleted").fetchone()
        return max(0, self._highest - len(self.numbers()) - int(deleted))

    def store_game(self, number: int) -> bool:
        """False if it is not whole."""
        sql, log = self._sql, self._database.log_of(number)
        game = self._games.get(number) or self._game_without_a_row(number, log[0][0])
        is_whole = _is_whole(game, log)
        if not is_whole:
            sql.execute("DELETE FROM events WHERE game = ?", (number,))
            if game.journal == LOST_JOURNAL:
                return False  # nothing could know it again
        sql.execute("INSERT OR IGNORE INTO journals (id) VALUES (?)", (game.journal,))
        statement = "UPDATE journals SET stored = max(stored, ?), parted = 1 WHERE id = ?"  # as for all we know it has
        sql.execute(statement, (log[-1][0] if log else game.opened, game.journal))
        game = game._replace(ended_at=game.ended_at or game.played_at, anchor=0, lineup="", over=0, outcome="")
        game = game._replace(stale=summary.NEVER_SUMMED_UP if is_whole else 0, problem=queries.MISSING_EVENTS)
        values = ", ?" * len(game)
        sql.execute(f"INSERT INTO games (id, {', '.join(game._fields)}) VALUES (?{values})", (number, *game))
        return is_whole

    def _game_without_a_row(self, number: int, opened: int) -> _Game:
        journal = self._journals.get((number, opened), LOST_JOURNAL)
        return _Game(journal, opened, played_at=self._endings.get(number, ""))


def _is_whole(game: _Game, log: Log) -> bool:
    """As whole as it came from the box."""
    if not log or game.problem == LOST_EVENTS:
        return bool(log)
    has_its_end = not game.outcome or verb_of(log[-1][1]) == events.CLOSE
    is_unbroken = all(follows(before, *event) for before, event in pairwise(log))
    return verb_of(log[0][1]) == events.OPEN and has_its_end and is_unbroken
