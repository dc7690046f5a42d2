"""A data folder that lives in RAM, and fills up as a Pico's would."""

import errno

from gamebox_fw.store.documents import NO_SPACE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

_BLOCK, _INLINE = 4096, 512


class MemoryFiles:
    def __init__(self, contents: dict[str, bytes] | None = None, capacity: int = 1024 * 1024) -> None:
        self.contents = dict(contents or {})
        self.capacity = capacity

    def read(self, path: str, offset: int = 0, size: int = -1) -> bytes:
        data = self.contents.get(path, b"")
        offset = max(0, len(data) + offset) if offset < 0 else offset
        return data[offset:] if size < 0 else data[offset : offset + size]

    def size(self, path: str) -> int:
        return len(self.contents.get(path, b""))

    def names(self, folder: str) -> list[str]:
        prefix = folder + "/"
        return sorted({path[len(prefix) :].split("/")[0] for path in self.contents if path.startswith(prefix)})

    def write(self, path: str, chunks: "Iterable[bytes]", append: bool = False) -> None:
        data = (self.read(path) if append else b"") + b"".join(chunks)
        if _space_for(len(data)) - _space_for(self.size(path)) > self.free_bytes():
            raise OSError(NO_SPACE, "No space left on device")
        self.contents[path] = data

    def rename(self, path: str, new_path: str) -> None:
        if path not in self.contents:
            raise OSError(errno.ENOENT)
        self.contents[new_path] = self.contents.pop(path)

    def remove(self, path: str) -> None:
        self.contents.pop(path, None)

    def make_folder(self, folder: str) -> None:
        pass

    def free_bytes(self) -> int:
        return self.capacity - sum([_space_for(len(data)) for data in self.contents.values()])


def _space_for(size: int) -> int:
    return size if size <= _INLINE else (size + _BLOCK - 1) // _BLOCK * _BLOCK
