"""The history on its way into a backup, and a backup's merged into the history.

Invariants:
- Merging takes nothing away but the games that the owner had deleted for good when the backup was made.
- Merging the same again changes nothing, and backups bring the same games in any order.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice

from gamebox.log import changes, history, renames
from gamebox.log.backup import FORMAT, Backup, Index, SavedGame
from gamebox.log.database import GAMES_AT_A_TIME, Database
from gamebox.log.filing import Entry, Filing
from gamebox_fw.store.settings import is_stand_in

ADDED, CONTINUED, KNOWN, DELETED = "added", "brought up to date", "here already", "left out as deleted"


def index_of(database: Database) -> Index:
    return {
        "format": FORMAT,
        "games": 0,
        "renames": renames.aliases(database.sql),
        "parted": [journal for (journal,) in database.sql.execute("SELECT id FROM journals WHERE parted")],
        "deleted": deleted(database),
    }


def deleted(database: Database) -> list[tuple[str, int, str]]:
    return database.sql.execute("SELECT journal, opened, opening FROM deleted").fetchall()


def delete_as_in(database: Database, backup: Backup) -> list[int]:
    """Returns the games that were still here."""
    query = "journal = ? AND opened = ?"
    numbers = [
        number
        for journal, opened, opening in backup.index["deleted"]
        for number in history.numbers(database, query, (journal, opened))
        if database.opening_of(number) in (opening, "")
    ]
    changes.delete(database, numbers)
    with database.transaction():
        database.sql.executemany("INSERT OR IGNORE INTO deleted VALUES (?, ?, ?)", backup.index["deleted"])
    return numbers


def saved_games(database: Database, numbers: list[int]) -> Iterator[SavedGame]:
    """A game that has no events is left out."""
    for played in history.each_of(database, numbers):
        query = "SELECT CAST(journal AS TEXT), CAST(opened AS INTEGER), cut_at FROM games WHERE id = ?"
        row = database.sql.execute(query, (played["id"],)).fetchone()
        if log := database.log_of(played["id"]):
            yield {
                "journal": row[0],
                "opened": row[1],
                "played_at": played["played_at"],
                "approximate": played["approximate"],
                "ended_at": played["ended_at"],
                "ended_approximate": played["ended_approximate"],
                "hidden": played["hidden"],
                "cut_off": row[2] == log[-1][0] or played["problem"] == history.MISSING_EVENTS,
                "events": log,
                "renames": renames.of_game(database.sql, played["id"]),
            }


def merge(database: Database, backup: Backup, advance: Callable[[int, int], None]) -> Counter[str]:
    """Counts the games by what became of them. Where both have a rename of one name, this database's stands."""
    sql, games = database.sql, backup.games()
    fates: Counter[str] = Counter()
    furthest = dict(sql.execute("SELECT id, stored FROM journals"))
    damaged = set(history.damaged(database))
    stand_ins = {name: player for name, player in backup.index["renames"].items() if is_stand_in(name)}
    while some := list(islice(games, GAMES_AT_A_TIME)):
        with database.transaction():
            for game in some:
                parted = game["journal"] in backup.index["parted"]
                game["renames"] = stand_ins | game.get("renames", {})
                fates[_merge_game(database, game, furthest.get(game["journal"], 0), parted, damaged)] += 1
        advance(fates.total(), backup.index["games"])
    with database.transaction():
        seated = {name for (name,) in sql.execute("SELECT DISTINCT name FROM seats")}
        aliases = [pair for pair in backup.index["renames"].items() if pair[0] in seated - stand_ins.keys()]
        sql.executemany("INSERT OR IGNORE INTO aliases VALUES (?, ?)", aliases)
        renames.end_wrong_aliases(sql)
    return fates


def _merge_game(database: Database, saved: SavedGame, furthest: int, parted: bool, damaged: set[int]) -> str:
    sql, journal, opened = database.sql, saved["journal"], saved["opened"]
    filing = Filing(database, journal)
    new = [sequence for sequence, text in saved["events"] if filing.add(Entry(sequence, opened, text))]
    number, last = filing.game_of(opened), saved["events"][-1][0]
    if number is None:
        return DELETED
    if saved["cut_off"] and not database.log_of(number, after=last):
        filing.leave(opened)
    filing.settle(live=False)
    sql.execute("INSERT OR IGNORE INTO journals (id) VALUES (?)", (journal,))
    parted = parted or bool(new and new[0] <= furthest)
    statement = "UPDATE journals SET stored = max(stored, ?), parted = max(parted, ?) WHERE id = ?"
    sql.execute(statement, (last, parted, journal))
    sql.execute("UPDATE games SET hidden = 1 WHERE id = ? AND ?", (number, saved["hidden"]))
    if number in damaged:
        _mend(database, number, saved)
    if saved["renames"]:
        renamed_here = renames.of_game(sql, number).values()
        renames.rename_in(sql, number, {old: new for old, new in saved["renames"].items() if old not in renamed_here})
    # A true date is better than one of collection, and of those the earlier is nearer the truth.
    sql.execute(
        """UPDATE games SET approximate = ?1, played_at = ?2
        WHERE id = ?3 AND (?4 OR (?1, ?2) < (approximate, played_at))""",
        (saved["approximate"], saved["played_at"], number, number in filing.created),
    )
    sql.execute(
        """UPDATE games SET ended_approximate = ?1, ended_at = ?2
        WHERE id = ?3 AND (?4 OR (?1, ?2) < (ended_approximate, ended_at))
            AND NOT EXISTS (SELECT 1 FROM events WHERE game = ?3 AND sequence > ?5)""",
        (saved["ended_approximate"], saved["ended_at"], number, bool(new), last),
    )
    return ADDED if number in filing.created else CONTINUED if new or number in damaged else KNOWN


def _mend(database: Database, number: int, saved: SavedGame) -> None:
    """The events give all of a damaged row again but its dates."""
    database.refresh(number)
    here = database.sql.execute("SELECT played_at, ended_at FROM games WHERE id = ?", (number,)).fetchone()
    began = here[0] if history.is_date(here[0]) else saved["played_at"]
    ended = here[1] if history.is_date(here[1]) else saved["ended_at"]
    database.sql.execute("UPDATE games SET played_at = ?, ended_at = ? WHERE id = ?", (began, ended, number))
