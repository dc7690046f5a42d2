"""Freezing modules into a stock MicroPython, with no C compiler.

A frozen module runs where it lies in flash. MicroPython reaches such modules through three structures: its last pool of
names, its list of frozen files, and its table of frozen modules. The linker lays the new modules out after the image's
end, as MicroPython's tools/mpy-tool.py would in C, and then longer versions of those three.

Invariant: of the stock image, only the words that point at the three are changed.
"""

import struct
from collections.abc import Iterable, Iterator

from gamebox.errors import UserError
from gamebox.image import mpy
from gamebox.image.chips import FLASH_ADDRESS
from gamebox.image.structures import FIRST_ROOM, SORTED, Structures, hash_of, name_object, words

_NONE, _FALSE, _TRUE = 6, 14, 30  # these objects are no addresses
_SMALL_INTS = range(-(1 << 30), 1 << 30)
_NEGATIVE, _FIXED_DIGITS = 1, 2  # flags of a long integer
_BYTECODE = 2  # a kind of function
_LONGEST_SHARED_STR = 25  # as a name, a short str is compared by its number


def link(stock: bytes, compiled: dict[str, bytes], room: int) -> bytes:
    """`compiled` has .mpy files by their sources' paths. They come first, so they replace any of MicroPython's."""
    modules = {path: mpy.parse(data, path) for path, data in compiled.items()}
    flash = _Linker(stock).link(modules)
    if len(flash) > room:
        raise UserError(f"the image would take {len(flash):,} bytes of flash, and the files begin after {room:,}")
    return flash


class _Linker:
    def __init__(self, stock: bytes) -> None:
        self._stock = Structures(stock)
        self._flash = bytearray(stock)
        self._addresses: dict[tuple[bytes, int], int] = {}
        self._numbers = {name: number for number, name in enumerate(self._stock.names)}
        self._types = {kind: self._stock.type_named(kind.__name__) for kind in (str, bytes, int, float, tuple)}
        self._ellipsis = self._stock.ellipsis()

    def link(self, modules: dict[str, mpy.Module]) -> bytes:
        stock = self._stock
        pool = self._add_pool({name for path, module in modules.items() for name in _names_for(path, module)})
        table = self._add_words(*map(self._add_module, modules.values()), *stock.modules)
        file_list = self._add(b"\0".join([*map(str.encode, modules), *stock.files, b"", b""]))
        for old, new in ((stock.last_pool, pool), (stock.module_table, table), (stock.file_list, file_list)):
            for pointer in stock.pointers_to(old):
                struct.pack_into("<I", self._flash, pointer - FLASH_ADDRESS, new)
        return bytes(self._flash)

    def _add(self, data: bytes, alignment: int = 1) -> int:
        """Returns its address. Nothing in flash changes, so the same bytes serve twice."""
        if (data, alignment) not in self._addresses:
            self._flash += bytes(-len(self._flash) % alignment)
            self._addresses[data, alignment] = FLASH_ADDRESS + len(self._flash)
            self._flash += data
        return self._addresses[data, alignment]

    def _add_words(self, *values: int) -> int:
        return self._add(words(*values), 4)

    def _add_pool(self, wanted: set[bytes]) -> int:
        """Sorted, so that MicroPython searches it by halves. It must look full, or a name would be added to it."""
        names, before = sorted(wanted - self._numbers.keys()), len(self._stock.names)
        self._numbers |= {name: before + index for index, name in enumerate(names)}
        room = min(FIRST_ROOM, len(names))  # the first pool in RAM gets twice this
        hashes, lengths = self._add(bytes(map(hash_of, names))), self._add(bytes(map(len, names)))
        texts = [self._add(name + b"\0") for name in names]
        return self._add_words(self._stock.last_pool, before | SORTED, room, len(names), hashes, lengths, *texts)

    def _add_module(self, module: mpy.Module) -> int:
        numbers = [name if isinstance(name, int) else self._numbers[name] for name in module.names]
        names = self._add(struct.pack(f"<{len(numbers)}H", *numbers), 2)
        constants = self._add_words(*map(self._object_for, module.constants))
        return self._add_words(names, constants, self._add_function(module.body))

    def _add_function(self, function: mpy.Function) -> int:
        """One that defines no other is just its bytecode. The rest begin with two zeros, as no bytecode does."""
        bytecode = self._add(function.bytecode)
        if not function.children:
            return bytecode
        children = self._add_words(*map(self._add_function, function.children))
        return self._add(struct.pack("<2xB?II", _BYTECODE, _is_generator(function), bytecode, children), 4)

    def _object_for(self, value: mpy.Constant) -> int:
        """The word that stands for it. Most are addresses, of a type's address followed by the contents."""
        match value:
            case None:
                return _NONE
            case bool():
                return _TRUE if value else _FALSE
            case int() if value in _SMALL_INTS:
                return (value << 1 | 1) & 0xFFFFFFFF
            case int():
                return self._add_long_int(value)
            case float():
                return self._add(struct.pack("<If", self._types[float], value), 4)
            case str() if value.encode() in self._numbers:
                return name_object(self._numbers[value.encode()])
            case str() | bytes():
                text = value.encode() if isinstance(value, str) else value
                return self._add_words(self._types[type(value)], hash_of(text), len(text), self._add(text + b"\0"))
            case tuple():
                return self._add_words(self._types[tuple], len(value), *map(self._object_for, value))
            case _:
                return self._ellipsis

    def _add_long_int(self, value: int) -> int:
        count = (value.bit_length() + 15) // 16  # of 16-bit digits
        digits = self._add(abs(value).to_bytes(2 * count, "little"), 2)
        flags = _FIXED_DIGITS | (_NEGATIVE if value < 0 else 0)
        return self._add_words(self._types[int], count << 2 | flags, count, digits)


def _names_for(path: str, module: mpy.Module) -> Iterator[bytes]:
    """Those that it uses, and those that importing it would otherwise make in RAM, for good."""
    yield from (name for name in module.names if isinstance(name, bytes))
    yield from _short_strs(module.constants)
    parts = path.removesuffix(".py").removesuffix("/__init__").encode().split(b"/")
    yield from (b".".join(parts), parts[-1])


def _short_strs(constants: Iterable[mpy.Constant]) -> Iterator[bytes]:
    for value in constants:
        if isinstance(value, tuple):
            yield from _short_strs(value)
        elif isinstance(value, str) and len(value.encode()) <= _LONGEST_SHARED_STR and "\0" not in value:
            yield value.encode()


def _is_generator(function: mpy.Function) -> bool:
    """A flag in the second byte of its signature, which is there only if the first byte's top bit says so."""
    return bool(function.bytecode[0] & 0x80 and function.bytecode[1] & 0x40)
