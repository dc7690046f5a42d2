"""Putting a box's events with their games.

Copies of a box share its journal's id and use the same numbers for different events. So a game is known by what it
holds: an event joins the stored game that has all the same events before it, and where there is none the game parts.

Invariant: filing what has been filed changes nothing.
"""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

from gamebox.history.database import Database
from gamebox.history.review import follows, verb_of
from shared_rules import events

LOST_JOURNAL = "lost"  # of a game that was saved from a damaged database, until a box or a backup says whose it is
_OPENS_WITH = "opened = ?1 AND (SELECT text FROM events WHERE game = id AND sequence = ?1) = ?2"


class Entry(NamedTuple):
    sequence: int
    opened: int  # the sequence number of its game's `@open`
    text: str


@dataclass
class _Place:
    game: int | None  # None if the owner has deleted it
    last: tuple[int, str]


def journal_of(database: Database, opened: int, opening: str) -> str:
    """Of a game that has lost it, if the same game is here."""
    found = database.sql.execute(f"SELECT journal FROM games WHERE {_OPENS_WITH}", (opened, opening)).fetchone()
    return str(found[0]) if found else LOST_JOURNAL


class Filing:
    """One pass through one box's events, from those after `start`. Call it inside a transaction."""

    def __init__(self, database: Database, journal: str, start: int = 0) -> None:
        self._database, self._sql, self._journal, self.start = database, database.sql, journal, start
        self._places: dict[int, _Place] = {}
        self._changed: set[int] = set()
        self.created: set[int] = set()

    def game_of(self, opened: int) -> int | None:
        return self._places[opened].game

    def has_met(self, opened: int) -> bool:
        return opened > self.start or opened in self._places

    def add(self, entry: Entry) -> bool:
        """True if the database did not have it."""
        if entry.sequence == entry.opened:
            statement = f"UPDATE games SET journal = ?3 WHERE journal = '{LOST_JOURNAL}' AND {_OPENS_WITH}"
            self._sql.execute(statement, (entry.opened, entry.text, self._journal))
        place = self._places.get(entry.opened) or self._place_at_start(entry.opened)
        game = self._game_for(place, entry)
        self._places[entry.opened] = _Place(game, (entry.sequence, entry.text))
        if game is None or not self._database.add_event(game, entry.sequence, entry.text):
            return False
        self._changed.add(game)
        return True

    def leave(self, opened: int) -> None:
        """The box has no more of this game for now. Unless it was closed or set aside, its end is lost."""
        place = self._places[opened]
        if place.game is None or verb_of(place.last[1]) in (events.CLOSE, events.SET_ASIDE):
            return
        statement = "UPDATE games SET cut_at = ?2 WHERE id = ?1 AND outcome = '' AND cut_at < ?2"
        if self._sql.execute(statement, (place.game, place.last[0])).rowcount:
            self._changed.add(place.game)

    def settle(self, live: bool) -> set[int]:
        """Date and sum up the games that have changed, and return them. One ends when it is decided, or else closed."""
        changed, self._changed = self._changed, set()
        for game in changed:
            (was_over,) = self._sql.execute("SELECT over FROM games WHERE id = ?", (game,)).fetchone()
            self._database.refresh(game)
            self._sql.execute(
                """UPDATE games SET ended_at = ?1, ended_approximate = ?2,
                    approximate = iif(played_at = '', ?2, approximate), played_at = iif(played_at = '', ?1, played_at)
                WHERE id = ?3 AND NOT (over AND ?4) AND (cut_at = 0 OR outcome != ?5 OR played_at = '')""",
                (datetime.now(UTC).isoformat(timespec="seconds"), not live, game, was_over, events.DAMAGED),
            )
        return changed

    def _place_at_start(self, opened: int) -> _Place | None:
        """For a game that was saved before this pass began. It takes a journal that has never parted."""
        query = """SELECT id, sequence, text FROM games JOIN events ON game = id
            WHERE journal = ? AND opened = ? AND sequence <= ? ORDER BY sequence DESC LIMIT 1"""
        found = self._sql.execute(query, (self._journal, opened, self.start)).fetchone()
        return _Place(found[0], found[1:]) if found else None

    def _game_for(self, place: _Place | None, entry: Entry) -> int | None:
        if place and place.game is None:
            return None
        if place and place.game and self._takes(place.game, place, entry):
            return place.game
        query = "SELECT id FROM games WHERE journal = ? AND opened = ? ORDER BY id"
        games: list[int] = [game for (game,) in self._sql.execute(query, (self._journal, entry.opened))]
        if place and place.game not in games:  # deleted just now
            return None
        for game in games:
            if self._takes(game, place, entry) and (not place or self._begins_alike(game, place)):
                return game
        return self._create(place, entry)

    def _takes(self, game: int, place: _Place | None, entry: Entry) -> bool:
        """Whether the game has this event next, or stops or has a hole there. What the box has lost is passed over."""
        is_next = place and follows(place.last, entry.sequence, entry.text)
        after = place.last[0] if place and is_next else entry.sequence - 1
        query = """SELECT sequence, text FROM games LEFT JOIN events ON game = id AND sequence > ?
            WHERE id = ? ORDER BY sequence LIMIT 1"""
        found = self._sql.execute(query, (after, game)).fetchone()
        if found == (entry.sequence, entry.text):
            return True
        if not (place and found):
            return bool(found == (None, None) and entry.sequence == entry.opened)  # all its events were lost here
        return bool(found[0] is None or (found[0] > entry.sequence and not follows(place.last, *found)))

    def _begins_alike(self, game: int, place: _Place) -> bool:
        query = "SELECT sequence, text FROM events WHERE game = ? AND sequence <= ? ORDER BY sequence"
        one, other = (self._sql.execute(query, (each, place.last[0])).fetchall() for each in (game, place.game))
        return one == other

    def _create(self, place: _Place | None, entry: Entry) -> int | None:
        if place and place.game:
            opening = self._database.opening_of(place.game)
        else:
            opening = entry.text if entry.sequence == entry.opened else ""
        query = "SELECT 1 FROM deleted WHERE journal = ?1 AND opened = ?2 AND (opening IN (?3, '') OR ?3 = '')"
        if self._sql.execute(query, (self._journal, entry.opened, opening)).fetchone():
            return None
        statement = "INSERT INTO games (journal, opened) VALUES (?, ?)"
        game = int(self._sql.execute(statement, (self._journal, entry.opened)).lastrowid or 0)
        self.created.add(game)
        if place:
            statement = "INSERT INTO events SELECT ?, sequence, text FROM events WHERE game = ? AND sequence <= ?"
            self._sql.execute(statement, (game, place.game, place.last[0]))
            self._sql.execute(
                """UPDATE games SET (played_at, approximate, hidden) =
                    (SELECT played_at, approximate, hidden FROM games WHERE id = ?) WHERE id = ?""",
                (place.game, game),
            )
        return game
