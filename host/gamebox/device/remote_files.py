"""A folder on a Pico, with the firmware's own `Files` interface and what flashing needs besides."""

import base64
import hashlib
from collections.abc import Iterable

from gamebox.device.repl import Repl

_CHUNK = 3072
_HELPERS = """
import hashlib
def _size(path):
    try: return os.stat(path)[6]
    except OSError: return 0
def _names(path):
    try: return os.listdir(path)
    except OSError: return []
def _blocks(path):
    with open(path, 'rb') as file:
        while block := file.read(1024): yield block
def _read(path, offset, size):
    if not _size(path): return ''
    with open(path, 'rb') as file:
        file.seek(offset)
        return binascii.b2a_base64(file.read(size)).decode()
def _open(path, mode):
    global _file
    _file = open(path, mode)
def _hash(path):
    digest = hashlib.sha256()
    try:
        for block in _blocks(path): digest.update(block)
    except OSError: return None
    return binascii.hexlify(digest.digest()).decode()
def _walk(folder):
    found = {}
    for name, kind, *_ in os.ilistdir(folder or '/'):
        path = folder + '/' + name
        if kind & 0x4000:
            found[path + '/'] = 0
            try: found.update(_walk(path))
            except OSError: found[path + '/?'] = 1
        else: found[path] = _size(path)
    return found
def _remove(path):
    try: is_folder = os.stat(path)[0] & 0x4000
    except OSError: return
    for name in os.listdir(path) if is_folder else (): _remove(path + '/' + name)
    (os.rmdir if is_folder else os.remove)(path)
def _make_folder(path):
    try: os.stat(path)
    except OSError: os.mkdir(path)
"""


class RemoteFiles:
    def __init__(self, repl: Repl, root: str = "") -> None:
        self._repl, self._root = repl, root
        repl.run(_HELPERS)

    def _path(self, path: str) -> str:
        return f"{self._root}/{path}".rstrip("/") or "/"

    def read(self, path: str, offset: int = 0, size: int = -1) -> bytes:
        length = self.size(path)
        offset = max(0, length + offset) if offset < 0 else offset
        end = length if size < 0 else min(length, offset + size)
        pieces = (
            self._repl.call("_read", self._path(path), at, min(_CHUNK, end - at)) for at in range(offset, end, _CHUNK)
        )
        return b"".join(map(base64.b64decode, pieces))

    def size(self, path: str) -> int:
        return int(self._repl.call("_size", self._path(path)))

    def names(self, folder: str) -> list[str]:
        return list(self._repl.call("_names", self._path(folder)))

    def write(self, path: str, chunks: Iterable[bytes], append: bool = False) -> None:
        data = b"".join(chunks)
        self._repl.call("_open", self._path(path), "ab" if append else "wb")
        for at in range(0, len(data), _CHUNK):
            piece = data[at : at + _CHUNK]
            self._repl.run(f"_file.write(binascii.a2b_base64({base64.b64encode(piece)!r}))")
        self._repl.run("_file.close()")

    def rename(self, path: str, new_path: str) -> None:
        self._repl.call("os.rename", self._path(path), self._path(new_path))

    def remove(self, path: str) -> None:
        """A file, or a folder with all that is in it."""
        self._repl.call("_remove", self._path(path))

    def make_folder(self, folder: str) -> None:
        self._repl.call("_make_folder", self._path(folder))

    def free_bytes(self) -> int:
        block_size, _, _, free_blocks, *_ = self._repl.call("os.statvfs", "/")
        return int(block_size * free_blocks)

    def sizes(self) -> dict[str, int]:
        """Of all that is in it, however deep. A folder ends in a slash, and one that cannot be listed holds a `?`."""
        return {path[len(self._root) + 1 :]: size for path, size in self._repl.call("_walk", self._root).items()}

    def holds(self, path: str, content: bytes) -> bool:
        return bool(self._repl.call("_hash", self._path(path)) == hashlib.sha256(content).hexdigest())
