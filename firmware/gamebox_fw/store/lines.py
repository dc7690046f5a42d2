"""One event as one line of the journal: `SEQUENCE GAME TEXT CRC`.

GAME is the sequence number of the game's first event. CRC is the CRC-32 of all that precedes its
space, as eight hex digits.
"""

from binascii import crc32, hexlify

from shared_rules import events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from gamebox_fw.board import Files, ReadableFiles

    Entry = tuple[int, int, str]  # sequence, game, text

MAX_LINE = 200
BLOCK_BYTES = 2048
SEAL_BYTES = 10  # a space, the CRC and the newline
NAME_DIGITS = 10  # of a segment of the archive
_OPEN = f" {events.OPEN} ".encode()


def seal(body: bytes) -> bytes:
    return body + b" " + hexlify(crc32(body).to_bytes(4, "big")) + b"\n"


def unseal(line: bytes) -> bytes | None:
    """The body of a line without its newline, or None if the checksum is wrong."""
    body = line[:-9]
    # Not by way of `seal`: a resumed game comes through here line by line, and each call and object counts.
    return body if line.endswith(hexlify(crc32(body).to_bytes(4, "big"))) and line.startswith(b" ", len(body)) else None


def encode(sequence: int, game: int, text: str) -> bytes:
    return seal(b"%d %d " % (sequence, game) + text.encode())


def decode(line: bytes) -> "Entry | None":
    body = unseal(line)
    if not body:
        return None
    try:
        sequence, game, text = body.split(b" ", 2)
        return int(sequence), int(game), str(text, "utf-8")
    except ValueError:
        return None


def blocks(files: "ReadableFiles", path: str, size: int = BLOCK_BYTES, offset: int = 0) -> "Iterator[bytes]":
    """A file in pieces that end at a newline, so that none of any length needs much RAM."""
    while True:
        block = files.read(path, offset, size)
        if not block:
            return
        whole_lines = block.rfind(b"\n") + 1
        # Damage with no newline in it may end in the beginning of a sound line, which is left for the next piece.
        taken = whole_lines or (size - MAX_LINE if len(block) == size else len(block))
        yield block[:taken] if whole_lines else block[:taken] + b"\n"
        if taken == len(block) < size:
            return
        offset += taken


def split(block: bytes) -> list[bytes]:
    """Its lines. A game's first line is set free if the game before it has lost its last newline."""
    at = block.find(_OPEN)
    while at > 0:
        digits = at - block.rfind(b" ", 0, at) - 1
        start = at - 2 * digits - 1  # that line has the same number twice
        if start > 0 and block[start - 1 : start] != b"\n" and decode(block[start : block.find(b"\n", at)]):
            block = block[:start] + b"\n" + block[start:]
        at = block.find(_OPEN, at + 2)
    return [line for line in block.split(b"\n") if line]


def last_entry(data: bytes) -> "Entry | None":
    """The last line of `data`, if it is whole and sound."""
    return decode(data[data.rfind(b"\n", 0, len(data) - 1) + 1 : -1]) if data[-1:] == b"\n" else None


def numbers_among(names: list[str], width: int = 1) -> list[int]:
    """The names that the journal could have given, in order. A computer may have left other files beside them."""
    numbers = [(int(name), name) for name in names if not name.strip("0123456789") and len(name) <= NAME_DIGITS]
    return sorted([number for number, name in numbers if number and len(name) == max(width, len(str(number)))])


def file_end(files: "Files", path: str, size: int = 2 * MAX_LINE) -> bytes:
    return files.read(path, -size)
