"""A data folder on the computer's disk."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock

from gamebox.errors import UserError


class DiskFiles:
    def __init__(self, root: Path) -> None:
        self._root = root

    def read(self, path: str, offset: int = 0, size: int = -1) -> bytes:
        if not (self._root / path).is_file():
            return b""
        with (self._root / path).open("rb") as file:
            file.seek(max(0, self.size(path) + offset) if offset < 0 else offset)
            return file.read(size)

    def size(self, path: str) -> int:
        file = self._root / path
        return file.stat().st_size if file.is_file() else 0

    def names(self, folder: str) -> list[str]:
        return sorted(path.name for path in (self._root / folder).glob("*"))

    def write(self, path: str, chunks: Iterable[bytes], append: bool = False) -> None:
        """By way of a copy, so that a write is whole or absent as it is on littlefs."""
        draft = self._root / "draft.tmp"
        with draft.open("wb") as file:
            file.write((self.read(path) if append else b"") + b"".join(chunks))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self._root / path)

    def rename(self, path: str, new_path: str) -> None:
        (self._root / path).replace(self._root / new_path)

    def remove(self, path: str) -> None:
        if (self._root / path).is_file():
            (self._root / path).unlink()

    def make_folder(self, folder: str) -> None:
        (self._root / folder).mkdir(parents=True, exist_ok=True)

    def free_bytes(self) -> int:
        return shutil.disk_usage(self._root).free


@contextmanager
def locked_folder(folder: Path) -> Iterator[DiskFiles]:
    """For one virtual box at a time."""
    folder.mkdir(parents=True, exist_ok=True)
    try:
        lock = filelock.FileLock(folder / "in-use.lock", timeout=0).acquire()
    except filelock.Timeout:
        raise UserError(f"another virtual box is using {folder}; close it first") from None
    with lock:
        yield DiskFiles(folder)
