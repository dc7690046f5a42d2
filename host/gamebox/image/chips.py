"""The two chips, and what lies where in their flash.

    0                stock_files_at            files_at                 flash_bytes
    | MicroPython | the firmware ............. | the family's files ... |

The files lie where a W's MicroPython keeps its own, so one image serves a board with a radio or without.
"""

from dataclasses import dataclass

FLASH_ADDRESS = 0x10000000
BLOCK_BYTES = 4096  # what flash erases at a time, and littlefs's unit


@dataclass(frozen=True)
class Chip:
    name: str
    uf2_family: int
    boot_id: str  # in its BOOTSEL drive's INFO_UF2.TXT
    plain_board: str  # as MicroPython names them
    board_with_radio: str
    stock_files_at: int  # where the plain board's MicroPython keeps its files
    files_at: int
    flash_bytes: int

    @property
    def files_bytes(self) -> int:
        return self.flash_bytes - self.files_at


RP2040 = Chip(
    name="RP2040",
    uf2_family=0xE48BFF56,
    boot_id="RPI-RP2",
    plain_board="Raspberry Pi Pico with RP2040",
    board_with_radio="Raspberry Pi Pico W with RP2040",
    stock_files_at=0xA0000,
    files_at=0x12C000,
    flash_bytes=0x200000,
)
RP2350 = Chip(
    name="RP2350",
    uf2_family=0xE48BFF59,  # its Arm cores
    boot_id="RP2350",
    plain_board="Raspberry Pi Pico2 with RP2350",
    board_with_radio="Raspberry Pi Pico 2 W with RP2350",
    stock_files_at=0x100000,
    files_at=0x180000,
    flash_bytes=0x400000,
)
CHIPS = (RP2040, RP2350)
