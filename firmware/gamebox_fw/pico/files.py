"""A folder on the Pico's littlefs, which commits a file's changes all at once when it is closed."""

import errno
import os

from gamebox_fw.store.documents import READ_ONLY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

_NOT_A_FOLDER, _IS_A_FOLDER, _NOT_EMPTY = 20, 21, 39  # as littlefs numbers them
_NOT_THERE = (errno.ENOENT, errno.ENODEV, _NOT_A_FOLDER)  # flash that takes no writes has no file system at all
_FEW_BLOCKS = 4  # with more free, there is room for an empty file


def _raise_unless(error: OSError, *codes: int) -> None:
    if error.errno not in codes:
        raise error


class FlashFiles:
    def __init__(self, root: str, still_alive: "Callable[[], None]") -> None:
        self._root = root + "/"
        self._still_alive = still_alive  # reading a long game must not look like a hang
        self._read_only = False

    def read(self, path: str, offset: int = 0, size: int = -1) -> bytes:
        self._still_alive()
        try:
            with open(self._root + path, "rb") as file:
                # Told how much there is, read() allocates once.
                end = file.seek(0, 2)
                left = max(0, end - file.seek(max(0, end + offset) if offset < 0 else offset))
                data: bytes = file.read(left if size < 0 else min(size, left))
                return data
        except OSError as error:
            _raise_unless(error, _IS_A_FOLDER, *_NOT_THERE)
            return b""

    def size(self, path: str) -> int:
        try:
            return os.stat(self._root + path)[6]
        except OSError as error:
            _raise_unless(error, *_NOT_THERE)
            return 0

    def names(self, folder: str) -> list[str]:
        try:
            return os.listdir(self._root + folder)
        except OSError as error:
            _raise_unless(error, *_NOT_THERE)
            return []

    def write(self, path: str, chunks: "Iterable[bytes]", append: bool = False) -> None:
        if not self._read_only:
            try:
                with open(self._root + path, "ab" if append else "wb") as file:
                    for chunk in chunks:
                        file.write(chunk)
                return
            except OSError:
                self._still_alive()
                self._read_only = self._takes_no_writes()  # for good, as littlefs tries every block before it fails
                if not self._read_only:
                    raise
        raise OSError(READ_ONLY)

    def rename(self, path: str, new_path: str) -> None:
        os.rename(self._root + path, self._root + new_path)

    def remove(self, path: str) -> None:
        try:
            os.remove(self._root + path)
        except OSError as error:
            _raise_unless(error, _NOT_EMPTY, *_NOT_THERE)

    def make_folder(self, folder: str) -> None:
        try:
            os.mkdir((self._root + folder).rstrip("/"))
        except OSError as error:
            _raise_unless(error, errno.EEXIST)

    def free_bytes(self) -> int:
        block_size, _, _, free_blocks = os.statvfs(self._root)[:4]
        return block_size * free_blocks

    def _takes_no_writes(self) -> bool:
        """As in Wokwi. littlefs calls that "no space", just as it does when the flash is full."""
        probe = self._root + "probe.tmp"
        try:
            with open(probe, "wb"):
                pass
            os.remove(probe)
        except OSError as error:
            return error.errno == errno.ENODEV or os.statvfs("/")[3] > _FEW_BLOCKS
        return False
