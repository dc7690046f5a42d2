"""The host's end of the link: bytes and the time in, bytes out.

Invariant: only what the database has committed is acknowledged, and storing an event again changes nothing.
So whatever is lost or killed, each is stored exactly once.
"""

import sqlite3
import time

from gamebox.device.asking import Asker, Greeting, read_greeting
from gamebox.history.database import LOCKED, QUIET_WAIT_SECONDS, Database, is_locked
from gamebox.history.filing import Entry
from gamebox.logger.reading import Reading
from gamebox_fw import link
from shared_rules import events


class Collector:
    def __init__(self, database: Database, label: str = "") -> None:
        """`label` tells apart virtual boxes that were made from the same seed."""
        self._database, self._label = database, label
        self._asker = Asker()
        self.greeting: Greeting | None = None
        self._reading = Reading(database, "")
        self._unstored: str | None = None  # an answer that waits for the database
        self._waiting_since = 0.0
        self.is_locked_out = False  # and has done so for long enough to say it
        self.last = 0  # the box's latest sequence number
        self.caught_up = False
        self.changed: set[int] = set()  # games; the caller empties it
        self.notices: list[str] = []  # likewise
        self._acknowledged = self._to_acknowledge = 0

    @property
    def stored(self) -> int:
        return self._reading.position

    @property
    def is_waiting(self) -> bool:
        return self._unstored is not None

    @property
    def finished(self) -> bool:
        return self.caught_up and not self._to_acknowledge and not self.is_waiting

    def request(self, now: float) -> bytes:
        if self.is_waiting:
            return b""
        if not self.greeting:
            return self._asker.ask(link.HELLO, now)
        if self._to_acknowledge and self.caught_up:
            return self._asker.ask(f"{link.ACKNOWLEDGE} {self.greeting.journal} {self._to_acknowledge}", now)
        return self._asker.ask(f"{link.READ} {self.greeting.journal} {self.stored}", now)

    def receive(self, data: bytes) -> bool:
        """True if an answer of the box's has been dealt with. It never waits for the database: call it again."""
        text = self._unstored or self._asker.answer(data)
        if text is None:
            return False
        try:
            self._take(text)
        except sqlite3.OperationalError as error:
            if not is_locked(error):
                raise
            self._wait_with(text)
            return False
        self._unstored, self.is_locked_out = None, False
        self.notices += self._reading.notices
        self._reading.notices.clear()
        return True

    def start_again(self) -> None:
        """What is found from now until it has caught up cannot be dated."""
        self.greeting, self.caught_up = None, False

    def _wait_with(self, text: str) -> None:
        if not self.is_waiting:
            self._unstored, self._waiting_since = text, time.monotonic()
        if not self.is_locked_out and time.monotonic() - self._waiting_since > QUIET_WAIT_SECONDS:
            self.is_locked_out, self._unstored = True, link.UNKNOWN  # the box will have more by then
            self.start_again()
            self.notices.append(LOCKED)

    def _take(self, text: str) -> None:
        if greeting := read_greeting(text):
            self._greet(greeting)
        elif text.startswith(link.EVENTS) and self.greeting:
            self._store(*text.split("\t"))
        elif text == link.DONE:
            self._acknowledged, self._to_acknowledge = self._to_acknowledge, 0
        else:  # another box is on this port now, or the database was locked for long
            with self._database.transaction(wait=False):
                self.start_again()

    def _greet(self, greeting: Greeting) -> None:
        reading = Reading(self._database, greeting.journal + self._label)
        with self._database.transaction(wait=False):
            reading.begin(greeting.last, greeting.dropped, greeting.damaged)
        self.greeting, self._reading, self.last = greeting, reading, greeting.last
        self._acknowledged, self._to_acknowledge = greeting.acknowledged, 0
        self.caught_up = not self.last

    def _store(self, head: str, *lines: str) -> None:
        last, reading = int(head.split()[1]), self._reading
        fields = (line.split(" ", 2) for line in lines)
        entries = [Entry(int(sequence), int(opened), text) for sequence, opened, text in fields]
        before, was_searching = reading.position, reading.is_searching
        if last < before:  # it has been put back to an earlier copy
            self.start_again()
            return
        if entries:
            with self._database.transaction(wait=False):
                self.changed |= reading.take(entries, live=self.caught_up)
        elif last == before < self.last:
            with self._database.transaction(wait=False):
                self.changed |= reading.find_nothing_up_to(self.last)
        if reading.is_searching or reading.position < before:
            self.caught_up = False
            return
        self.last = last
        # Only finished games are ever dropped, so the box need not write down any other progress.
        has_closed = was_searching or any(entry.text.startswith(events.CLOSE) for entry in entries)
        if (has_closed or self._to_acknowledge) and entries and self.stored > self._acknowledged:
            self._to_acknowledge = self.stored
        if self.stored >= last:
            self.caught_up = True
            reading.report_losses()
