"""Runs of numbers for which a box had no events. An earlier copy of that box may still have them."""

import sqlite3
from typing import NamedTuple


class Gap(NamedTuple):
    first: int
    last: int


class Gaps:
    def __init__(self, sql: sqlite3.Connection, journal: str) -> None:
        self._sql, self._journal = sql, journal

    def up_to(self, sequence: int) -> list[Gap]:
        query = "SELECT first, last FROM gaps WHERE journal = ? AND first <= ? ORDER BY first"
        return [Gap(*row) for row in self._sql.execute(query, (self._journal, sequence))]

    def note(self, first: int, last: int) -> None:
        if first <= last:
            statement = """INSERT INTO gaps VALUES (?1, ?2, ?3)
                ON CONFLICT (journal, first) DO UPDATE SET last = max(last, ?3)"""
            self._sql.execute(statement, (self._journal, first, last))

    def fill(self, sequence: int) -> bool:
        """True if the number was in a gap."""
        query = "SELECT first, last FROM gaps WHERE journal = ? AND ? BETWEEN first AND last"
        around = self._sql.execute(query, (self._journal, sequence)).fetchall()
        for first, last in around:
            self._sql.execute("DELETE FROM gaps WHERE journal = ? AND first = ?", (self._journal, first))
            self.note(first, sequence - 1)
            self.note(sequence + 1, last)
        return bool(around)
