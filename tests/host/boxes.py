"""Boxes that play by way of their table, without the time that screens take."""

import random
import sqlite3
from contextlib import closing, nullcontext

from gamebox import places
from gamebox.history import queries
from gamebox.history.database import open_database
from gamebox.logger.session import VirtualLogger
from gamebox.virtual.box import VirtualBox, stored_events
from gamebox.virtual.memory_files import MemoryFiles


class Family:
    def __init__(self, seed, contents=None):
        self.box, self._chance = VirtualBox(seed, MemoryFiles(contents)), random.Random(seed)
        self.table = self.box.table

    def copy(self, seed):
        return Family(seed, self.box.board.data.contents)

    def begin(self, players=("Ann", "Bo")):
        self.table.open("pig", list(players), {"target": 20})
        return self.move()

    def move(self):
        game = self.table.match.game
        if game.total and self._chance.random() < 0.4:
            self.table.record("bank")
        else:
            self.table.roll(1)
        return self._saved()

    def win(self):
        while not self.table.match.game.over:
            self.move()
        return self

    def close(self):
        self.table.close()
        return self._saved()

    def play(self, games=1, players=("Ann", "Bo")):
        for _ in range(games):
            self.begin(players).win().close()
        return self

    def set_aside(self):
        self.table.set_aside()
        return self._saved()

    def take_up(self):
        self.table.take_up(self.table.saved_games()[0])
        return self._saved()

    def _saved(self):
        self.table.journal.commit()
        while self.table.journal.tidy():
            pass
        return self

    def games(self):
        """Each game's events, as the link sends them."""
        found = {}
        for sequence, opened, text in stored_events(self.box.board.data):
            found.setdefault(opened, []).append((sequence, "~@seed" if "@seed" in text else text))
        return {tuple(log) for log in found.values()}

    def log(self, path=None):
        with open_database(path, create=True) as database:
            database.sql.execute("PRAGMA synchronous = OFF")
            logger = VirtualLogger(VirtualBox(0, MemoryFiles(self.box.board.data.contents)), database)
            logger.finish()
        return logger.collector


class Wire(nullcontext):
    """A virtual box's end of the cable, as pyserial would give it. The box runs while the computer waits."""

    port, in_waiting = "virtual", 0

    def __init__(self, box):
        super().__init__(self)
        self._box, self._received = box, b""

    def write(self, data):
        self._received += self._box.exchange(data)

    def read(self, count):
        if count and not self._received:
            self._box.advance(20)
        received, self._received = self._received + self._box.exchange(), b""
        return received


def logged_games(path=None):
    with open_database(path) as database:
        return sorted(tuple(database.log_of(number)) for number in queries.numbers(database, "1"))


def edit(script):
    """As somebody might with the `sqlite3` command."""
    with closing(sqlite3.connect(places.data_folder() / "games.sqlite")) as sql:
        sql.executescript(script)


def dump(path=None):
    with open_database(path) as database:
        return list(database.sql.iterdump())
