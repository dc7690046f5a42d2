"""Reading an SQLite file page by page, so that a damaged page costs only its own rows.

SQLite itself loses all that hangs under such a page, and Python's module lacks its recovery extension.
The format is at https://www.sqlite.org/fileformat2.html
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

_USUAL_PAGE_BYTES = 4096
_TABLE_LEAF, _INDEX_LEAF, _INDEX_INTERIOR = 13, 10, 2  # a table without rowids is laid out as an index
_INTEGER_BYTES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}
_FIRST_TEXT = 13


class Row(NamedTuple):
    """A page does not say which table it is of."""

    rowid: int | None  # None in an index
    values: tuple[Any, ...]


def rows_in(path: Path) -> Iterator[Row]:
    """Those of integers and text that fit in their page, in no order."""
    with path.open("rb") as file:
        stated = int.from_bytes(file.read(18)[16:])
        size = stated if stated >= 512 and stated.bit_count() == 1 else _USUAL_PAGE_BYTES
        file.seek(size)  # the first page has the schema
        while len(page := file.read(size)) == size:
            if page[0] in (_TABLE_LEAF, _INDEX_LEAF, _INDEX_INTERIOR):
                yield from _rows_on(page)


def _rows_on(page: bytes) -> Iterator[Row]:
    is_interior = page[0] == _INDEX_INTERIOR
    pointers, count = 12 if is_interior else 8, int.from_bytes(page[3:5])
    for pointer in range(pointers, min(len(page), pointers + 2 * count), 2):
        at = int.from_bytes(page[pointer : pointer + 2]) + (4 if is_interior else 0)  # past the child's page
        try:
            length, at = _varint(page, at)
            rowid, at = _varint(page, at) if page[0] == _TABLE_LEAF else (None, at)
            yield Row(rowid, _values_of(page[at : at + length]))
        except (ValueError, IndexError):
            continue


def _values_of(record: bytes) -> tuple[Any, ...]:
    header_end, at = _varint(record, 0)
    values: list[object] = []
    start = header_end
    while at < header_end:
        kind, at = _varint(record, at)
        if kind in _CONSTANTS:
            values.append(_CONSTANTS[kind])
            continue
        is_text = kind >= _FIRST_TEXT and kind % 2 == 1
        if not is_text and kind not in _INTEGER_BYTES:
            raise ValueError("neither an integer nor text")
        data = record[start : (start := start + ((kind - _FIRST_TEXT) // 2 if is_text else _INTEGER_BYTES[kind]))]
        values.append(data.decode() if is_text else int.from_bytes(data, signed=True))
    if start != len(record):
        raise ValueError("its values are not as long as its header says")
    return tuple(values)


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """Of up to eight bytes, and where it ends."""
    value = 0
    for end in range(at, at + 8):
        value = value << 7 | data[end] & 0x7F
        if data[end] < 0x80:
            return value, end + 1
    raise ValueError("too large for a history")
