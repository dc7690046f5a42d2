"""An image with MicroPython's structures and none of its code, and a reader that follows them as MicroPython does."""

import struct

from gamebox.image import mpy, uf2
from gamebox.image.chips import FLASH_ADDRESS, RP2040
from gamebox.image.micropython import MicroPython

BUILT_IN_NAMES = [b"", *(b"static %d" % number for number in range(1, 200))]
OTHER_NAMES = [b"Ellipsis", b"_boot.py", b"bytes", b"float", b"int", b"rp2.py", b"str", b"tuple"]
NAMES = BUILT_IN_NAMES + OTHER_NAMES
TYPES = (b"str", b"bytes", b"int", b"float", b"tuple")
POINTERS = FLASH_ADDRESS + 256  # three words, as in the code that uses the pool, the table and the list


def djb2(text):
    value = 5381
    for byte in text:
        value = (value << 5) + value ^ byte
    return value % 256 or 1


class StandIn:
    """`times` has how often a structure is to be there, where that is not once."""

    def __init__(self, board=RP2040.plain_board, version="1.28.0", times=None, hash_of=djb2):
        self.flash, self._times, self._hash_of = bytearray(256 + 12), times or {}, hash_of
        self._put(f"MicroPython v{version}; {board}".encode())
        first = self._pool("first pool", 0, 0, BUILT_IN_NAMES)
        last = self._pool("last pool", first, len(BUILT_IN_NAMES) | 1 << 31, OTHER_NAMES)
        files = (b"_boot.py", b"rp2.py")
        modules = [self._words(self._put(struct.pack("<H", NAMES.index(file))), 0, 0) for file in files]
        table = self._repeated("table", lambda: self._words(*modules, 0))
        file_list = self._repeated("list", lambda: self._put(b"\0".join(files) + b"\0\0"))
        for name in TYPES:
            self._repeated(name.decode(), lambda name=name: self._built_in(name, NAMES.index(name) << 16))
        self._repeated("Ellipsis", lambda: self._built_in(b"Ellipsis", NAMES.index(b"Ellipsis")))
        struct.pack_into("<3I", self.flash, 256, last, table * self._times.get("pointer", 1), file_list)
        self.flash = bytes(self.flash + bytes(-len(self.flash) % 256))

    def _repeated(self, what, put):
        return max([put() for _ in range(self._times.get(what, 1))], default=0)

    def _put(self, data):
        address = FLASH_ADDRESS + len(self.flash)
        self.flash += data + b"\xee" * (4 - len(data) % 4)
        return address

    def _words(self, *values):
        return self._put(struct.pack(f"<{len(values)}I", *values))

    def _pool(self, what, previous, before, names):
        tables = self._put(bytes(map(self._hash_of, names))), self._put(bytes(map(len, names)))
        texts = [self._put(name + b"\0") for name in names]
        return self._repeated(what, lambda: self._words(previous, before, 10, len(names), *tables, *texts))

    def _built_in(self, name, second_word):
        return self._words(NAMES.index(name) << 3 | 2, self._words(1, second_word))


def micropython_for(chip):
    return MicroPython(chip, StandIn(chip.plain_board).flash)


def uf2_of(chip, board=None, version="1.28.0"):
    return uf2.pack(chip, StandIn(board or chip.plain_board, version).flash)


class Follower:
    def __init__(self, flash):
        self._flash = flash
        pool, table, file_list = self._words(POINTERS, 3)
        self.pools = []  # the last first, each with its room and whether it says that it is sorted
        while pool:
            pool, before, room, count, hashes, lengths, *texts = self._words(pool, 6 + self._words(pool, 4)[3])
            names = [self._bytes(text, length) for text, length in zip(texts, self._bytes(lengths, count), strict=True)]
            assert list(self._bytes(hashes, count)) == list(map(djb2, names))
            self.pools.append((names, room, bool(before >> 31)))
        self.names = [name for names, _, _ in reversed(self.pools) for name in names]
        self.files = flash[file_list - FLASH_ADDRESS :].partition(b"\0\0")[0].decode().split("\0")
        self._modules = self._words(table, len(self.files))

    def module(self, file, like):
        """Nothing in flash says how long a table or a function is, so that is taken from `like`."""
        names, constants, body = self._words(self._modules[self.files.index(file)], 3)
        numbers = struct.unpack(f"<{len(like.names)}H", self._bytes(names, 2 * len(like.names)))
        return mpy.Module(
            tuple(number if number < len(BUILT_IN_NAMES) else self.names[number] for number in numbers),
            tuple(map(self._object, self._words(constants, len(like.constants)))),
            self._function(body, like.body),
        )

    def _function(self, address, like):
        if self._bytes(address, 2) != b"\0\0":
            return mpy.Function(self._bytes(address, len(like.bytecode)), ())
        _, bytecode, table = self._words(address, 3)
        children = map(self._function, self._words(table, len(like.children)), like.children)
        return mpy.Function(self._bytes(bytecode, len(like.bytecode)), tuple(children))

    def _object(self, word):
        if word & 1:
            return struct.unpack("<i", struct.pack("<I", word))[0] >> 1
        if word & 2:
            return {6: None, 14: False, 30: True}[word] if word & 4 else self.names[word >> 3].decode()
        kind, first, second, third = self._words(word, 4)
        match self.names[self._words(kind, 2)[1] >> 16] if kind > 1 else b"":
            case b"tuple":
                return tuple(map(self._object, self._words(word + 8, first)))
            case b"float":
                return struct.unpack("<f", self._bytes(word + 4, 4))[0]
            case b"int":
                return int.from_bytes(self._bytes(third, 2 * second), "little") * (-1 if first & 1 else 1)
            case b"bytes":
                return self._bytes(third, second)
            case b"str":
                return self._bytes(third, second).decode()
        return ...

    def _bytes(self, address, count):
        return self._flash[address - FLASH_ADDRESS :][:count]

    def _words(self, address, count):
        assert address % 4 == 0
        return struct.unpack(f"<{count}I", self._bytes(address, 4 * count))
