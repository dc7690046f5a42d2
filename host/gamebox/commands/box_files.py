"""Reaching the data folder of a real box or the virtual one."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from gamebox import places
from gamebox.errors import UserError
from gamebox.terminal import warn
from gamebox.virtual.memory_files import MemoryFiles
from gamebox_fw.store.settings import Settings

if TYPE_CHECKING:
    from gamebox_fw.board import Files

VIRTUAL = "virtual"
SETTINGS_FILE = "settings.json"
_HELLO_SECONDS = 3


def plugged_in() -> str | None:
    """The port of the box, if there is just one."""
    from gamebox.device import ports

    found = ports.attached()
    return found[0] if len(found) == 1 else None


@contextmanager
def data_folder(port: str | None, only_to_read: bool = False) -> Iterator["Files"]:
    from gamebox.device import ports, repl
    from gamebox.device.remote_files import RemoteFiles
    from gamebox.virtual.disk_files import DiskFiles, locked_folder

    if port == VIRTUAL and only_to_read:
        yield DiskFiles(places.virtual_box_folder())
    elif port == VIRTUAL:
        with locked_folder(places.virtual_box_folder()) as files:
            yield files
    else:
        port = ports.find(port)
        with ports.Turns(port).borrow():
            if not only_to_read:
                _refuse_an_older_firmware(port)
            with repl.connect(port) as pico:
                if not only_to_read and "data" not in RemoteFiles(pico).names(""):
                    raise UserError("this Pico has no gamebox firmware; run `gamebox flash`")
                yield RemoteFiles(pico, "/data")


def _refuse_an_older_firmware(port: str) -> None:
    """It may not read what is written today, or may drop games to make room for it."""
    from gamebox.device.ports import NoBox
    from gamebox.log.session import greeting_from

    with suppress(NoBox):  # one that is stopped at the REPL has its files all the same
        if greeting_from(port, _HELLO_SECONDS).version.startswith("code-"):
            raise UserError("the box's firmware is from before version 0.2; `gamebox flash` updates it")


def settings_in(files: "Files", notify: Callable[[str], None] = lambda _: None) -> Settings:
    """From a copy, as a box sets a damaged file aside when it reads it."""
    return Settings(MemoryFiles({SETTINGS_FILE: files.read(SETTINGS_FILE)}), notify)


def load(files: "Files") -> Settings:
    """It warns of a damaged file. A failure to save is left to `save`, which says it in one line."""
    notices: list[str] = []
    settings = Settings(files, notices.append)
    for notice in notices:
        warn(notice)
    return settings


def save(settings: Settings, files: "Files") -> None:
    """A box plays on when it cannot save, but a command must fail."""
    settings.save()
    saved = settings_in(files)
    if (saved.roster, saved.playing, saved.values) != (settings.roster, settings.playing, settings.values):
        raise UserError("nothing was saved, as the box's disk is full or cannot be written")
