"""MicroPython images in the UF2 format (https://github.com/microsoft/uf2), and adding a file system to one."""

import re
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from littlefs import LittleFS, UserContext

from gamebox.errors import UserError

OLDEST, NEWEST = (1, 25), (1, 29)  # of MicroPython; the tests run the firmware on both
ACCEPTED = "MicroPython {}.{} to {}.{}".format(*OLDEST, *NEWEST)
MAX_BYTES = 16 * 1024 * 1024
_BLOCK = struct.Struct("<8I476sI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_HAS_FAMILY, _PAYLOAD, _SECTOR, _FLASH = 0x2000, 256, 4096, 0x10000000
_RP2040, _RP2350_ARM = 0xE48BFF56, 0xE48BFF59


@dataclass(frozen=True)
class Board:
    port_name: str  # in MicroPython's file names
    title: str  # as its image calls it
    chip: str
    family: int
    files_at: int
    files_kib: int


BOARDS = {
    "pico": Board("RPI_PICO", "Raspberry Pi Pico", "RP2040", _RP2040, 0xA0000, 1408),
    "pico-w": Board("RPI_PICO_W", "Raspberry Pi Pico W", "RP2040", _RP2040, 0x12C000, 848),
    "pico2": Board("RPI_PICO2", "Raspberry Pi Pico2", "RP2350", _RP2350_ARM, 0x100000, 3072),
    "pico2-w": Board("RPI_PICO2_W", "Raspberry Pi Pico 2 W", "RP2350", _RP2350_ARM, 0x180000, 2560),
}


def board_named_in(text: str) -> str | None:
    """From an image's contents, or from what a running MicroPython says of its machine."""
    return next((name for name, board in BOARDS.items() if f"{board.title} with {board.chip}" in text), None)


def is_accepted(version: Sequence[int]) -> bool:
    return OLDEST <= tuple(version[:2]) <= NEWEST


class Image:
    """A whole MicroPython for one of BOARDS. Anything else is refused."""

    def __init__(self, data: bytes, source: str) -> None:
        self.data = data
        if not data or len(data) % _BLOCK.size or len(data) > MAX_BYTES:
            raise UserError(f"{source} is not a whole .uf2 file")
        self._pages: dict[int, bytes] = {}
        self._others = b""  # an RP2350 image leads with a block of another family, for its boot ROM
        expected = 0
        for at, fields in enumerate(_BLOCK.iter_unpack(data)):
            first, second, _, address, size, _, count, family, payload, last = fields
            if (first, second, last) != _MAGIC:
                raise UserError(f"{source} is not a .uf2 file, or is damaged")
            if family in (_RP2040, _RP2350_ARM):
                self._pages[address], expected = payload[:size], count
            else:
                self._others += data[at * _BLOCK.size : (at + 1) * _BLOCK.size]
        if len(self._pages) != expected:
            raise UserError(f"{source} is not a whole .uf2 file")
        code = b"".join(self._pages.values())
        named = board_named_in(code.decode("latin-1"))
        if b"MicroPython" not in code or not named:
            raise UserError(f"{source} is not MicroPython for any of {', '.join(BOARDS)}")
        self.board = BOARDS[named]
        version = re.search(rb"MicroPython v(\d+)\.(\d+)", code)
        if version and not is_accepted([int(part) for part in version.groups()]):
            advice = "take one of those from micropython.org, or let `gamebox flash` download it"
            raise UserError(f"{source} is {version[0].decode()}, and the firmware needs {ACCEPTED}; {advice}")

    @classmethod
    def read(cls, path: Path) -> "Image":
        with path.open("rb") as file:
            return cls(file.read(MAX_BYTES + 1), str(path))

    def with_files(self, files: dict[str, bytes]) -> bytes:
        """The whole file system is written, since littlefs could take an older one's leftovers for its own."""
        start = _FLASH + self.board.files_at
        pages = {address: page for address, page in self._pages.items() if address < start}
        for address in range(max(pages), max(pages) // _SECTOR * _SECTOR + _SECTOR, _PAYLOAD):
            pages.setdefault(address, bytes(_PAYLOAD))  # erratum RP2040-E14: only the last sector may be partial
        image = file_system(files, self.board.files_kib)
        pages |= {start + at: image[at : at + _PAYLOAD] for at in range(0, len(image), _PAYLOAD)}
        return self._others + b"".join(
            _BLOCK.pack(
                *_MAGIC[:2], _HAS_FAMILY, address, _PAYLOAD, number, len(pages), self.board.family, page, _MAGIC[2]
            )
            for number, (address, page) in enumerate(sorted(pages.items()))
        )


def file_system(files: dict[str, bytes], kib: int) -> bytes:
    """littlefs as MicroPython's rp2 port mounts it. A path that ends in a slash is a folder."""
    context = UserContext(kib * 1024)
    sizes = {"block_size": _SECTOR, "block_count": kib // 4, "read_size": 32, "prog_size": 256, "cache_size": 1024}
    volume = LittleFS(context, **sizes)  # type: ignore[arg-type]
    for path, content in files.items():
        if "/" in path:
            volume.makedirs(path.rpartition("/")[0], exist_ok=True)
        if not path.endswith("/"):
            with volume.open(path, "wb") as file:
                file.write(content)
    return bytes(context.buffer)
