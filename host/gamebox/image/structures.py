"""Finding, in a stock MicroPython's flash, the structures that lead to frozen code.

An image has no symbols, so each is known by its shape, as py/qstr.h, py/bc.h and py/frozenmod.c give it for the rp2
port. A shape that is not found exactly once is refused: a wrong guess would make a Pico that does not start.
"""

import struct
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TypeVar

from gamebox.errors import UserError
from gamebox.image.chips import FLASH_ADDRESS

_Found = TypeVar("_Found")

# A pool of names is these words, and then the address of each name.
_PREVIOUS, _NAMES_BEFORE, _ROOM, _COUNT, _HASHES, _LENGTHS, _FIRST_NAME = range(7)
SORTED = 1 << 31  # beside the number of names before
FIRST_ROOM = 10
_NAME_OF_TYPE = 6  # the offset of its number


def words(*values: int) -> bytes:
    return struct.pack(f"<{len(values)}I", *values)


def hash_of(text: bytes) -> int:
    """The one byte that the rp2 port keeps. With a wrong one a Pico starts, and fails only at `getattr`."""
    value = 5381 & 0xFF
    for byte in text:
        value = (value * 33 ^ byte) & 0xFF
    return value or 1


def name_object(number: int) -> int:
    """A name as a Python object: its number, with a tag in the low bits."""
    return number << 3 | 2


class Structures:
    def __init__(self, flash: bytes) -> None:
        self._flash = flash
        self.names: list[bytes] = []  # by their numbers
        self.last_pool = self._read_pools()
        self.module_table, self.modules = self._find_modules()
        self.files = [self._file_of(module) for module in self.modules]
        self.file_list = _the_one(self._find(b"\0".join([*self.files, b"", b""])), "list of frozen files")

    def pointers_to(self, address: int) -> list[int]:
        if pointers := self._find_words(address):
            return pointers
        raise _unusable(f"nothing points at its structure at {address:#x}")

    def type_named(self, name: str) -> int:
        found = {value for value in self._values_named(name) if self._is_type(value, name)}
        return _the_one(list(found), f"type {name}")

    def ellipsis(self) -> int:
        """The object has the number of its name after its type."""
        values = self._values_named("Ellipsis")
        found = {value for value in values if self._word(value, 1) == self.names.index(b"Ellipsis")}
        return _the_one(list(found), "Ellipsis")

    def _read_pools(self) -> int:
        """Each points at the one before. Returns the last."""
        starts = self._find_words(0, 0, FIRST_ROOM)
        following = [pool for pool in starts if all(self._holds(self._word(pool, at)) for at in (_HASHES, _FIRST_NAME))]
        while True:
            pool = _the_one(following, "pool of names" if not self.names else f"pool after {len(self.names)} names")
            self.names += self._names_in(pool)
            counts = (len(self.names), len(self.names) | SORTED)
            following = [later for count in counts for later in self._find_words(pool, count)]
            if not following:
                return pool

    def _names_in(self, pool: int) -> Iterator[bytes]:
        hashes, lengths = self._word(pool, _HASHES), self._word(pool, _LENGTHS)
        for index in range(self._word(pool, _COUNT)):
            name = self._bytes(self._word(pool, _FIRST_NAME + index), self._number(lengths + index, 1))
            if name and self._number(hashes + index, 1) != hash_of(name):
                raise _unusable("its names are not hashed as those of the rp2 port are")
            yield name

    def _find_modules(self) -> tuple[int, list[int]]:
        """The table is a run of the addresses of modules, of which one is _boot.py."""
        places = range(FLASH_ADDRESS, FLASH_ADDRESS + len(self._flash), 4)
        tables = []
        for is_table, run in groupby(places, lambda place: self._file_of(self._word(place)).endswith(b".py")):
            if is_table:
                entries = {place: self._word(place) for place in run}
                if b"_boot.py" in map(self._file_of, entries.values()):
                    tables.append((min(entries), list(entries.values())))
        return _the_one(tables, "table of frozen modules")

    def _file_of(self, module: int) -> bytes:
        """A module begins with the address of its table of names, and that with its file's. Empty if it is none."""
        if not (self._holds(module) and self._holds(self._word(module))):
            return b""
        number = self._number(self._word(module), 2)
        return self.names[number] if number < len(self.names) else b""

    def _values_named(self, name: str) -> list[int]:
        """In any dict in flash, such as that of the built-ins. An entry is a key and then its value."""
        if name.encode() not in self.names:
            return []
        return [self._word(key, 1) for key in self._find_words(name_object(self.names.index(name.encode())))]

    def _is_type(self, address: int, name: str) -> bool:
        return self._holds(address) and self._number(address + _NAME_OF_TYPE, 2) == self.names.index(name.encode())

    def _holds(self, address: int) -> bool:
        return 0 <= address - FLASH_ADDRESS < len(self._flash)

    def _bytes(self, address: int, count: int) -> bytes:
        offset = address - FLASH_ADDRESS
        return self._flash[offset : offset + count] if offset >= 0 else b""

    def _number(self, address: int, size: int) -> int:
        return int.from_bytes(self._bytes(address, size), "little")

    def _word(self, address: int, index: int = 0) -> int:
        return self._number(address + 4 * index, 4)

    def _find_words(self, *values: int) -> list[int]:
        return [address for address in self._find(words(*values)) if address % 4 == 0]

    def _find(self, wanted: bytes) -> list[int]:
        found = [self._flash.find(wanted)]
        while found[-1] >= 0:
            found.append(self._flash.find(wanted, found[-1] + 1))
        return [FLASH_ADDRESS + offset for offset in found[:-1]]


def _the_one(found: Sequence[_Found], what: str) -> _Found:
    if len(found) != 1:
        raise _unusable(f"its {what} was found {len(found)} times, and not once")
    return found[0]


def _unusable(cause: str) -> UserError:
    return UserError(f"nothing can be frozen into this MicroPython, as {cause}; use the one from micropython.org")
