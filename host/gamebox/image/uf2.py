"""The UF2 format (https://github.com/microsoft/uf2), in which a BOOTSEL drive takes what is to go in flash."""

import struct
from typing import NamedTuple

from gamebox.errors import UserError
from gamebox.image.chips import CHIPS, FLASH_ADDRESS, Chip

MAX_BYTES = 16 * 1024 * 1024
_LAYOUT = struct.Struct("<8sIIIIII476s4s")
_OPENING, _CLOSING = b"UF2\nWQ]\x9e", b"0o\xb1\n"
_HAS_FAMILY, _PAGE_BYTES = 0x2000, 256


class _Block(NamedTuple):
    opening: bytes
    flags: int
    address: int
    size: int
    number: int
    total: int
    family: int
    payload: bytes
    closing: bytes


def unpack(data: bytes, source: str) -> tuple[Chip, bytes]:
    """Which chip it is for, and the flash from its first byte.

    Blocks of any other family are left out. An RP2350 image leads with one, for erratum E10, which only a partition
    table needs. It would erase the last sector of flash, which is among the files.
    """
    if not data or len(data) % _LAYOUT.size or len(data) > MAX_BYTES:
        raise UserError(f"{source} is not a whole .uf2 file")
    blocks = [_Block(*fields) for fields in _LAYOUT.iter_unpack(data)]
    if any((block.opening, block.closing) != (_OPENING, _CLOSING) for block in blocks):
        raise UserError(f"{source} is not a .uf2 file, or is damaged")
    chip = next((chip for chip in CHIPS if chip.uf2_family == blocks[-1].family), None)
    if not chip:
        raise UserError(f"{source} is for neither an RP2040 nor the Arm cores of an RP2350")
    pages = [block for block in blocks if block.family == chip.uf2_family]
    if len(pages) != pages[0].total:
        raise UserError(f"{source} is not a whole .uf2 file")
    if any(page.address != FLASH_ADDRESS + number * _PAGE_BYTES for number, page in enumerate(pages)):
        raise UserError(f"{source} has more in it than one program")
    return chip, b"".join(page.payload[:_PAGE_BYTES] for page in pages)


def pack(chip: Chip, flash: bytes) -> bytes:
    """With no gap, as an RP2040 fills only the last sector in part (erratum E14)."""
    pages = [flash[at : at + _PAGE_BYTES] for at in range(0, len(flash), _PAGE_BYTES)]
    first = _Block(_OPENING, _HAS_FAMILY, FLASH_ADDRESS, _PAGE_BYTES, 0, len(pages), chip.uf2_family, b"", _CLOSING)
    return b"".join(
        _LAYOUT.pack(*first._replace(address=FLASH_ADDRESS + number * _PAGE_BYTES, number=number, payload=page))
        for number, page in enumerate(pages)
    )
