"""The history on its way into a backup, and a backup's merged into the history.

Invariants:
- Merging takes nothing away but the games that the owner had deleted for good when the backup was made.
- Merging the same again changes nothing, and backups bring the same games in any order.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice

from gamebox.backup.zip_file import FORMAT, Backup, Index, SavedGame
from gamebox.history import corrections, queries, renames, summary
from gamebox.history.database import GAMES_AT_A_TIME, Database
from gamebox.history.filing import LOST_JOURNAL, Entry, Filing, journal_of
from gamebox.history.review import Review
from gamebox_fw.store.settings import is_stand_in
from shared_rules import events
from shared_rules.text import split_verb

ADDED, CONTINUED, KNOWN, DELETED = "added", "brought up to date", "here already", "left out as deleted"


def index_of(database: Database) -> Index:
    return {
        "format": FORMAT,
        "games": 0,
        "renames": renames.aliases(database.sql),
        "parted": [journal for (journal,) in database.sql.execute("SELECT id FROM journals WHERE parted")],
        "deleted": corrections.deleted(database),
    }


def delete_as_in(database: Database, backup: Backup) -> list[int]:
    """Returns the games that were still here."""
    query = "journal = ? AND opened = ?"
    numbers = [
        number
        for journal, opened, opening in backup.index["deleted"]
        for number in queries.numbers(database, query, (journal, opened))
        if database.opening_of(number) in (opening, "")
    ]
    corrections.delete(database, numbers)
    with database.transaction():
        database.sql.executemany("INSERT OR IGNORE INTO deleted VALUES (?, ?, ?)", backup.index["deleted"])
    return numbers


def saved_games(database: Database, numbers: list[int]) -> Iterator[SavedGame]:
    """A game that has no events is left out."""
    for played in queries.each_of(database, numbers):
        query = "SELECT CAST(journal AS TEXT), CAST(opened AS INTEGER), cut_at, version FROM games WHERE id = ?"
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
                "cut_off": row[2] == log[-1][0] or played["problem"] == queries.MISSING_EVENTS,
                "events": log,
                "renames": renames.of_game(database.sql, played["id"]),
                "version": str(row[3]),
            }


def merge(
    database: Database, backup: Backup, advance: Callable[[int, int], None], first_versions: dict[str, str]
) -> Counter[str]:
    """Counts the games by what became of them. Where both have a rename of one name, this database's stands.

    `first_versions` are of the backup's own rules, for its games that name none.
    """
    sql, games = database.sql, backup.games()
    fates: Counter[str] = Counter()
    furthest = dict(sql.execute("SELECT id, stored FROM journals"))
    damaged = set(queries.damaged(database))
    stand_ins = {name: player for name, player in backup.index["renames"].items() if is_stand_in(name)}
    while some := list(islice(games, GAMES_AT_A_TIME)):
        with database.transaction():
            for game in some:
                parted = game["journal"] in backup.index["parted"]
                game["renames"] = stand_ins | game.get("renames", {})
                game["version"] = game.get("version") or first_versions.get(_name_if_without_version(game), "")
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
    if journal == LOST_JOURNAL:
        journal = journal_of(database, opened, saved["events"][0][1])
    filing = Filing(database, journal)
    new = [sequence for sequence, text in saved["events"] if filing.add(Entry(sequence, opened, text))]
    number, last = filing.game_of(opened), saved["events"][-1][0]
    if number is None:
        return DELETED
    if saved["cut_off"] and not database.log_of(number, after=last):
        filing.leave(opened)
    if version := saved.get("version"):
        _note_version(database, number, version, number in filing.created)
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


def _name_if_without_version(saved: SavedGame) -> str:
    header = dict(split_verb(text) for _, text in saved["events"][:3])
    return "" if events.RULES in header else split_verb(header.get(events.OPEN, ""))[0]


def _note_version(database: Database, number: int, version: str, is_new: bool) -> None:
    """A game that was here already takes it only if that gives the result that it has."""
    by_that_version = database.summary_of(number, Review(database.log_of(number), version))
    if is_new or by_that_version.rows["seats"] == summary.read(database.sql, number).rows["seats"]:
        database.set_version(number, version)


def _mend(database: Database, number: int, saved: SavedGame) -> None:
    """The events give all of a damaged row again but its dates."""
    database.refresh(number)
    here = database.sql.execute("SELECT played_at, ended_at FROM games WHERE id = ?", (number,)).fetchone()
    began = here[0] if queries.is_date(here[0]) else saved["played_at"]
    ended = here[1] if queries.is_date(here[1]) else saved["ended_at"]
    database.sql.execute("UPDATE games SET played_at = ?, ended_at = ? WHERE id = ?", (began, ended, number))
