"""A real box's files, for the pages. The logger lends its port, and the box restarts into the game that it had."""

import threading
from collections.abc import Callable
from typing import TypeVar

from gamebox.commands.box_files import data_folder
from gamebox.errors import UserError
from gamebox_fw.board import Files

_Result = TypeVar("_Result")


class PluggedBox:
    def __init__(self, port: str | None) -> None:
        self._port = port
        self._lock = threading.Lock()

    def with_files(self, work: Callable[[Files], _Result], changes: bool) -> _Result:
        try:
            with self._lock, data_folder(self._port, only_to_read=not changes) as files:
                return work(files)
        except UserError as error:
            raise UserError(str(error).replace("--port", "--serial")) from None  # its name in this command

    def is_borrowed(self) -> bool:
        return self._lock.locked()

    def wait(self) -> None:
        """Until the box has been given back: one that is left half way stays stopped."""
        with self._lock:
            pass
