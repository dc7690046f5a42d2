"""Reading an .mpy file of version 6, as py/persistentcode.c in MicroPython writes it."""

import io
from dataclasses import dataclass
from types import EllipsisType

from gamebox.errors import UserError

Constant = None | bool | EllipsisType | int | float | str | bytes | tuple["Constant", ...]

_MAGIC = b"M\x06"
_SINGLETONS: dict[int, Constant] = {1: None, 2: False, 3: True, 4: ...}
_STR, _BYTES, _INT, _FLOAT, _TUPLE = 5, 6, 7, 8, 10


@dataclass(frozen=True)
class Function:
    bytecode: bytes
    children: tuple["Function", ...]  # the functions and classes that it defines


@dataclass(frozen=True)
class Module:
    """Its bytecode refers to names and constants by their places in these two tables, so it can lie anywhere."""

    names: tuple[bytes | int, ...]  # one that every MicroPython has is given by its number
    constants: tuple[Constant, ...]
    body: Function


def parse(data: bytes, source: str) -> Module:
    if not data.startswith(_MAGIC):
        raise UserError(f"{source} was not compiled to .mpy version 6; install the mpy-cross that gamebox asks for")
    return _Reader(data, source).module()


class _Reader:
    def __init__(self, data: bytes, source: str) -> None:
        self._read, self._source = io.BytesIO(data).read, source

    def module(self) -> Module:
        self._read(4)  # the header
        names, constants = self._number(), self._number()
        return Module(
            tuple(self._name() for _ in range(names)),
            tuple(self._constant() for _ in range(constants)),
            self._function(),
        )

    def _number(self) -> int:
        """Seven bits to a byte, highest first. The top bit says that more follow."""
        number, more = 0, 1
        while more:
            more, bits = divmod(self._read(1)[0], 0x80)
            number = number << 7 | bits
        return number

    def _text(self, length: int) -> bytes:
        return self._read(length + 1)[:-1]  # it ends with a zero

    def _name(self) -> bytes | int:
        number, is_built_in = divmod(self._number(), 2)
        return number if is_built_in else self._text(number)

    def _constant(self) -> Constant:
        tag = self._read(1)[0]
        if tag in _SINGLETONS:
            return _SINGLETONS[tag]
        length = self._number()
        if tag == _TUPLE:
            return tuple(self._constant() for _ in range(length))
        if tag == _STR:
            return self._text(length).decode()
        if tag == _BYTES:
            return self._text(length)
        if tag == _INT:
            return int(self._read(length))
        if tag == _FLOAT:
            return float(self._read(length))
        raise UserError(f"{self._source} has a complex number or native code, which cannot be frozen")

    def _function(self) -> Function:
        length, flags = divmod(self._number(), 8)
        has_children, native_kind = divmod(flags, 4)
        if native_kind:
            raise UserError(f"{self._source} has native code, which cannot be frozen")
        bytecode = self._read(length)
        return Function(bytecode, tuple(self._function() for _ in range(self._number() if has_children else 0)))
