"""Power-on, and the way out to the REPL. This is the one module that lies loose in a code folder.

The rest lies in packs. As loose files, a module took 11 ms to find, since littlefs checksums every
folder on the way four times over, and at least one 4 KiB block to store.

A pack is little-endian 32-bit numbers (how many paths, the CRC-32 of each, an offset for each and one for
the end) and then the files. A folder is a path that ends in a slash, and holds its names, a line each.
"""

import binascii
import errno
import io
import struct
import sys

import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.app import App
    from gamebox_fw.board import Reader
    from gamebox_fw.pico.board import PicoBoard

_CODE_PACKS, _ASSETS_PACK = {b"gamebox_fw": "firmware.pack", b"shared_rules": "rules.pack"}, "assets.pack"
_RESIDENT = ("shared_rules.game", "gamebox_fw.parts.tumble")  # home needs them, and so do most games
# Both the list and a game use these, and a set-up would otherwise hold two copies. They are loaded when first needed.
_SHARED = ("gamebox_fw.shell", "gamebox_fw.shell.playing", "gamebox_fw.parts.menu", "gamebox_fw.parts.dialogs")
_MOUNT_POINT = "/code"
_BUILT_IN = ("binascii", "errno", "hashlib", "io", "json", "machine", "os", "select", "struct", "time")
_FOLDER, _FILE = 0x4000, 0x8000
_BUFFER_SIZE, _LARGEST_PIECE = 11, 255  # MicroPython's py/stream.h and extmod/vfs_reader.c

app: "App"  # stays after Ctrl-C, to be looked at from the REPL: `import launch; launch.app`


class _Module(io.IOBase):
    """Straight from the pack, so that it needs no room in one piece. `import` reads it all before it runs any."""

    def __init__(self, pack: io.FileIO) -> None:
        self._pack = pack

    def readinto(self, buffer: bytearray) -> int:
        count: int = self._pack.readinto(buffer)
        return count

    def ioctl(self, request: int, _argument: int) -> int:
        return _LARGEST_PIECE if request == _BUFFER_SIZE else 0


class Packs:
    """The board's assets, and just enough of a file system for `import`."""

    def __init__(self, code_folder: str) -> None:
        self._folder = code_folder
        self._open: dict[str, tuple[bytes, bytes, io.FileIO]] = {}  # its keys, its offsets, and itself

    def reader(self, path: str) -> "Reader":
        file, start, size = self._find(path.encode()) or (self._open[_ASSETS_PACK][2], 0, 0)

        def read(offset: int, count: int) -> bytes:
            file.seek(start + offset)
            data: bytes = file.read(size - offset if count < 0 or offset + count > size else count)
            return data

        return read

    def read(self, path: str) -> bytes:
        return self.reader(path)(0, -1)

    def names(self, folder: str) -> list[str]:
        return str(self.read(folder + "/"), "utf-8").split()

    def mount(self, _read_only: bool, _make: bool) -> None:
        pass

    def umount(self) -> None:
        for _, _, file in self._open.values():
            file.close()

    def stat(self, path: str) -> tuple[int, ...]:
        key = path.encode()[1:]
        if not key.endswith(b".py"):  # which `import` asks for first, and is never there
            is_file = key.endswith(b".mpy")
            if self._find(key if is_file else key + b"/"):
                return (_FILE if is_file else _FOLDER, 0, 0, 0, 0, 0, 0, 0, 0, 0)
        raise OSError(errno.ENOENT)

    def open(self, path: str, _mode: str) -> "_Module":
        found = self._find(path.encode()[1:])
        if not found:
            raise OSError(errno.ENOENT)
        file, start, _ = found
        file.seek(start)
        return _Module(file)

    def _find(self, path: bytes) -> "tuple[io.FileIO, int, int] | None":
        """A pack, and the offset and size of a file in it."""
        name = _CODE_PACKS.get(path[: path.find(b"/")], _ASSETS_PACK)
        if name not in self._open:
            file = open(self._folder + "/" + name, "rb")
            count = int.from_bytes(file.read(4), "little")
            self._open[name] = (file.read(4 * count), file.read(4 * count + 4), file)
        keys, offsets, file = self._open[name]
        at = keys.find(struct.pack("<I", binascii.crc32(path)))  # the build sees to it that it is in one place only
        if at < 0:
            return None
        start, end = struct.unpack_from("<II", offsets, at)
        return file, start, end - start


def mount(code_folder: str) -> Packs:
    """Make the packs importable."""
    packs = Packs(code_folder)
    vfs.mount(packs, _MOUNT_POINT)
    sys.path[:] = []
    for name in _BUILT_IN:  # or each `import` of one would first search the path for a stand-in
        sys.modules[name] = sys.modules.get(name) or __import__(name)
    sys.path[:] = [_MOUNT_POINT, ".frozen"]
    return packs


def load_app(board: "PicoBoard") -> "App":
    from gamebox_fw.app import App

    for name in _RESIDENT:
        __import__(name)
    board.keep_loaded_code(*_SHARED)
    return App(board)


def run(code_folder: str) -> None:
    global app
    path = list(sys.path)
    board = None
    packs = mount(code_folder)
    try:
        from gamebox_fw.pico.board import PicoBoard

        board = PicoBoard(packs, code_folder[1:])
        board.start_watchdog()
        app = load_app(board)  # only now, so that the splash is up while it loads
        app.run()
    finally:  # at a restart, or at Ctrl-C: mpremote is about to work on the box
        if board:
            board.shut_down()
        vfs.umount(_MOUNT_POINT)
        sys.path[:] = path
