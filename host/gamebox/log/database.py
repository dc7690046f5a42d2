"""The SQLite database. `events` is the record; `games` and `seats` are worked out from it, for speed."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from gamebox import places
from gamebox.errors import UserError
from gamebox.log.review import LOST_EVENTS, review

APPLICATION_ID = 0x47424F58  # "GBOX"
# Each takes the schema from one version to the next. Add to the end; never change one.
MIGRATIONS = (
    """
    CREATE TABLE journals (
        id TEXT PRIMARY KEY, stored INTEGER NOT NULL DEFAULT 0,
        dropped INTEGER NOT NULL DEFAULT 0, damaged INTEGER NOT NULL DEFAULT 0);
    CREATE TABLE games (
        id INTEGER PRIMARY KEY, journal TEXT NOT NULL REFERENCES journals, opened INTEGER NOT NULL,
        played_at TEXT NOT NULL, approximate INTEGER NOT NULL, hidden INTEGER NOT NULL DEFAULT 0,
        name TEXT NOT NULL DEFAULT '?', options TEXT NOT NULL DEFAULT '{}', over INTEGER NOT NULL DEFAULT 0,
        outcome TEXT NOT NULL DEFAULT '', problem TEXT NOT NULL DEFAULT '', UNIQUE (journal, opened));
    CREATE TABLE events (
        game INTEGER NOT NULL REFERENCES games, sequence INTEGER NOT NULL, text TEXT NOT NULL,
        PRIMARY KEY (game, sequence)) WITHOUT ROWID;
    CREATE TABLE seats (
        game INTEGER NOT NULL REFERENCES games, seat INTEGER NOT NULL, name TEXT NOT NULL,
        score INTEGER NOT NULL, won INTEGER NOT NULL, stayed INTEGER NOT NULL,
        PRIMARY KEY (game, seat)) WITHOUT ROWID;
    CREATE TABLE aliases (name TEXT PRIMARY KEY, player TEXT NOT NULL)
    """,
)
_BUSY_SECONDS = 30


class Database:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.sql = connection

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """It takes the write lock at once, so that loggers queue up and none fails half way."""
        self.sql.execute("BEGIN IMMEDIATE")
        with self.sql:
            yield

    def meet(self, journal: str, dropped: int, damaged: int) -> tuple[int, int, int]:
        """The last event stored from a box, and how many of its dropped and damaged games are news."""
        with self.transaction():
            self.sql.execute("INSERT OR IGNORE INTO journals (id) VALUES (?)", (journal,))
            known = self.sql.execute(
                "SELECT stored, dropped, damaged FROM journals WHERE id = ?", (journal,)
            ).fetchone()
            self.sql.execute("UPDATE journals SET dropped = ?, damaged = ? WHERE id = ?", (dropped, damaged, journal))
            # An older gamebox may have logged moves or games of a newer box that it could not follow.
            query = "SELECT id FROM games WHERE journal = ? AND problem NOT IN ('', ?)"
            for (game,) in self.sql.execute(query, (journal, LOST_EVENTS)).fetchall():
                self._refresh(game)
        return known[0], max(0, dropped - known[1]), max(0, damaged - known[2])

    def store(self, journal: str, entries: list[tuple[int, int, str]], live: bool) -> set[int]:
        """Returns the ids of the games that changed. A game is dated by the first of its events to arrive."""
        now = datetime.now(UTC).isoformat(timespec="seconds")
        games = set()
        with self.transaction():
            for sequence, opened, text in entries:
                self.sql.execute(
                    "INSERT OR IGNORE INTO games (journal, opened, played_at, approximate) VALUES (?, ?, ?, ?)",
                    (journal, opened, now, not live),
                )
                query = "SELECT id FROM games WHERE journal = ? AND opened = ?"
                game = self.sql.execute(query, (journal, opened)).fetchone()[0]
                self.sql.execute("INSERT OR IGNORE INTO events VALUES (?, ?, ?)", (game, sequence, text))
                games.add(game)
            self.sql.execute("UPDATE journals SET stored = max(stored, ?) WHERE id = ?", (entries[-1][0], journal))
            for game in games:
                self._refresh(game)
        return games

    def log_of(self, game: int) -> list[tuple[int, str]]:
        return self.sql.execute(
            "SELECT sequence, text FROM events WHERE game = ? ORDER BY sequence", (game,)
        ).fetchall()

    def _refresh(self, game: int) -> None:
        found = review(self.log_of(game))
        state = found.match.game if found.match else None
        self.sql.execute(
            "UPDATE games SET name = ?, options = ?, over = ?, outcome = ?, problem = ? WHERE id = ?",
            (
                found.name,
                json.dumps(state.options if state else {}),
                bool(state and state.over),
                found.outcome,
                found.problem,
                game,
            ),
        )
        self.sql.execute("DELETE FROM seats WHERE game = ?", (game,))
        if state:
            winners = state.winners()
            seats = [
                (game, seat, name, state.scores[seat], seat in winners, seat not in state.left)
                for seat, name in enumerate(state.players)
            ]
            self.sql.executemany("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?)", seats)


@contextmanager
def open_database(path: Path | None, create: bool = False) -> Iterator[Database]:
    """With no path, the user's own, which is empty until something is logged."""
    if path and not create and not path.exists():
        raise UserError(f"there is no database {path}; `gamebox log --db` makes one")
    path = path or places.data_folder() / "games.sqlite"
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        connection = sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)
        try:
            database = Database(connection)
            _migrate(database, path)
            yield database
        finally:
            connection.close()
    except sqlite3.Error as error:
        raise UserError(f"{path}: {error}") from None


def _migrate(database: Database, path: Path) -> None:
    def pragma(name: str) -> int:
        return int(database.sql.execute(f"PRAGMA {name}").fetchone()[0])

    if pragma("application_id") == APPLICATION_ID and pragma("user_version") == len(MIGRATIONS):
        return
    with database.transaction():
        if pragma("application_id") != APPLICATION_ID and pragma("schema_version"):
            raise UserError(f"{path} is some other program's database")
        if pragma("user_version") > len(MIGRATIONS):
            raise UserError(f"{path} was written by a newer gamebox; upgrade this one")
        for script in MIGRATIONS[pragma("user_version") :]:
            for statement in script.split(";"):
                database.sql.execute(statement)
        database.sql.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        database.sql.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
