"""The board's `Files` on real littlefs, with the Pico's geometry, watching every flash operation."""

import contextlib

from littlefs import LittleFSError, UserContext

from tests.file_systems import littlefs_on, write_file

BLOCK = 4096
_NO_SUCH_FILE = -2


class Flash(UserContext):
    """Calls `before_write` with the image as a power cut half way through each operation would leave it."""

    def __init__(self, image):
        super().__init__(len(image))
        self.buffer = bytearray(image)
        self.before_write = None
        self.erases = 0

    def _torn(self, start, data):
        if self.before_write:
            half = data[: len(data) // 2]
            self.before_write(bytes(self.buffer[:start] + half + self.buffer[start + len(half) :]))

    def read(self, cfg, block, off, size):
        """The library's own spends most of its time in logging."""
        start = block * cfg.block_size + off
        return self.buffer[start : start + size]

    def prog(self, cfg, block, off, data):
        self._torn(block * BLOCK + off, data)
        return super().prog(cfg, block, off, data)

    def erase(self, cfg, block):
        self.erases += 1
        self._torn(block * BLOCK, b"\xff" * BLOCK)
        return super().erase(cfg, block)


@contextlib.contextmanager
def _like_micropython(ignoring=()):
    try:
        yield
    except ignoring:
        pass
    except LittleFSError as error:
        if error.code != _NO_SUCH_FILE or not ignoring:
            raise OSError(-error.code) from None


class LittleFiles:
    def __init__(self, image=None, blocks=48):
        self.flash = Flash(image or b"\xff" * BLOCK * blocks)
        self.fs = littlefs_on(self.flash)
        if image is None:
            self.fs.format()
        self.fs.mount()

    def read(self, path, offset=0, size=-1):
        with _like_micropython(FileNotFoundError), self.fs.open(path, "rb") as file:
            file.seek(max(0, self.size(path) + offset) if offset < 0 else offset)
            return file.read(size)
        return b""

    def size(self, path):
        with _like_micropython(FileNotFoundError):
            return self.fs.stat(path).size
        return 0

    def names(self, folder):
        with _like_micropython(FileNotFoundError):
            return self.fs.listdir(folder or "/")
        return []

    def write(self, path, chunks, append=False):
        with _like_micropython():
            write_file(self.fs, path, chunks, append)

    def rename(self, path, new_path):
        with _like_micropython():
            self.fs.rename(path, new_path)

    def remove(self, path):
        with _like_micropython(FileNotFoundError):
            self.fs.remove(path)

    def make_folder(self, folder):
        with _like_micropython(FileExistsError):
            self.fs.mkdir(folder)

    def free_bytes(self):
        return len(self.flash.buffer) - self.fs.used_block_count * BLOCK
