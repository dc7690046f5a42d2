"""A journal with games in every state, and the ways in which one of its lines can be damaged."""

import functools
from dataclasses import dataclass
from unittest import mock

from gamebox.virtual.box import VirtualBox, stored_events
from gamebox_fw.store import archive, lines
from gamebox_fw.store.journal import FOLDER


@dataclass
class Sound:
    contents: dict[str, bytes]
    events: list[tuple[int, int, str]]
    in_play: int | None
    saved: list[int]

    def files(self, part):
        return sorted(path for path in self.contents if path.startswith(f"{FOLDER}/{part}/"))

    def lines(self):
        """Each as its file, where it begins, and where the next does."""
        for path in self.files("archive") + self.files("bodies") + self.files("tails"):
            start = 0
            for line in self.contents[path].splitlines(keepends=True):
                yield path, start, start + len(line)
                start += len(line)

    def games_touched(self, path, start, end):
        data = self.contents[path]
        spans = [(first, last) for each, first, last in self.lines() if each == path and first < end and last > start]
        return {lines.decode(data[first : last - 1])[1] for first, last in spans}


@functools.cache
def sound_journal(ending):
    """Three segments, with a game that was once set aside, and then "in play", "saved" or "at rest".

    The game in play is older than the saved one, and has a body and a tail.
    """
    box = VirtualBox(1)
    table = box.table

    def settle():
        table.journal.commit()
        while table.tidy():
            pass

    def play(turns):
        for _ in range(turns):
            table.roll(1, [4])
            table.record("bank")
            settle()

    def begin(turns):
        table.open("pig", ["Zoë", "Bo"], {"target": 1000})
        play(turns)
        return table.journal.logs[-1]

    with mock.patch.object(archive, "SEGMENT_BYTES", 700):
        interrupted = begin(1)
        table.set_aside()
        begin(1), begin(1)
        table.take_up(interrupted)
        play(1)
        begin(1), begin(1), begin(1)
        if ending == "in play":
            older = begin(3)
            table.set_aside()
        saved = begin(1)
        table.set_aside()
        if ending == "in play":
            table.take_up(older)
            play(3)
        elif ending == "at rest":
            begin(1)
            table.close()
        settle()
    data = box.board.data
    return Sound(dict(data.contents), stored_events(data), older.game if ending == "in play" else None, [saved.game])


def flip(data, at, bit=0):
    return data[:at] + bytes([data[at] ^ 1 << bit]) + data[at + 1 :], at, at + 1


def cut(data, at, end):
    return data[:at] + data[end:], at, end


def run(data, at, length, byte):
    end = min(len(data), at + length)
    return data[:at] + bytes([byte]) * (end - at) + data[end:], at, end


def a_few_ways(data, start, end):
    """Each is the damaged file, and the stretch of the sound one that was touched."""
    middle = (start + end) // 2
    yield flip(data, middle)
    yield flip(data, end - 1)  # the newline
    yield cut(data, middle, end)
    yield cut(data, middle, len(data))
    yield run(data, middle, 400, 0)


def many_ways(data, start, end):
    yield from a_few_ways(data, start, end)
    for at in (start, start + 1, start + 3, end - 10, end - 2):
        yield flip(data, at, at % 8)
    yield cut(data, end - 1, end)
    yield cut(data, start, end)
    for byte in (0xFF, ord("\n"), ord("7"), ord(" ")):
        yield run(data, start, end - start, byte)
        yield run(data, start + 2, 1500, byte)
