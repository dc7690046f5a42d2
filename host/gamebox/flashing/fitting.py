"""Fitting a full box's files into the firmware's place, which is smaller than a plain Pico's MicroPython gave them."""

import math
import os

from gamebox.device.flash_space import FOLDER_BYTES, droppable_segments, in_blocks
from gamebox.errors import UserError
from gamebox.flashing.copies import Contents
from gamebox.history.database import open_database
from gamebox.logger.collector import Collector
from gamebox.virtual.board import Wire
from gamebox.virtual.memory_files import MemoryFiles
from gamebox_fw.answering import Answering
from gamebox_fw.store.journal import KEEP_FREE_BYTES, Journal

DATA = "data/"
_LEAST_FREE_BYTES = 16 * 1024  # for littlefs's own copies, and a folder that has outgrown its block


def space_for(contents: Contents) -> int:
    return sum(FOLDER_BYTES if path.endswith("/") else in_blocks(len(content)) for path, content in contents.items())


def fitted(data: Contents, room: int, wanted_free: int) -> Contents:
    """All of it, if the box then has no cause to drop a game.

    Otherwise its games are logged to the owner's database, and the fewest of the oldest finished ones stay behind.
    """
    room -= FOLDER_BYTES + _LEAST_FREE_BYTES
    most = room - KEEP_FREE_BYTES - wanted_free
    if space_for(data) <= most:
        return data
    folders = {path: b"" for path in data if path.endswith("/")}
    files = MemoryFiles({path.removeprefix(DATA): data[path] for path in data if path not in folders}, 2 * room)
    _log(files)
    for segment in droppable_segments(files)[0]:
        if space_for(folders | files.contents) > most:
            files.remove(segment)
    if (missing := space_for(folders | files.contents) - room) > 0:
        advice = "take that much of your word packs off it first, with the gamebox that put them there"
        raise UserError(f"the box's files are {math.ceil(missing / 1024)} KiB too large to move; {advice}")
    return folders | {DATA + path: content for path, content in files.contents.items()}


def _log(files: MemoryFiles) -> None:
    """Through the link, as from a box. No game is opened, so none gains a move."""
    journal, wire = Journal(files, os.urandom, lambda _: None), Wire()
    answering, now_ms = Answering(wire, files, journal, "copy"), 0
    with open_database(None, create=True) as database:
        collector = Collector(database)
        while not collector.finished:
            now_ms += 1
            answering.step(collector.request(now_ms / 1000), now_ms)
            collector.receive(wire.to_host)
            wire.to_host = b""
            if collector.is_locked_out:
                raise UserError(f"another program has locked {database.path}, where the oldest games are to go")
    journal.acknowledge(collector.stored)
    journal.save_head()
