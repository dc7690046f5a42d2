"""A Pico in BOOTSEL mode, which is a USB drive that takes a .uf2 file."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

import psutil

from gamebox.errors import UserError
from gamebox.image.chips import CHIPS, Chip

_PIECE = 32 * 1024


def chip_of(drive: Path) -> Chip | None:
    try:
        info = (drive / "INFO_UF2.TXT").read_bytes()
    except OSError:  # also an empty card reader
        return None
    return next((chip for chip in CHIPS if f"Board-ID: {chip.boot_id}".encode() in info), None)


def drives() -> list[Path]:
    """Drive letters on Windows, /Volumes on macOS, and wherever the desktop mounted it on Linux."""
    mounted = [partition.mountpoint for partition in psutil.disk_partitions()]
    if sys.platform == "darwin":
        # psutil drops a mount whose device is no path, such as msdos://disk4s1. Of those only FAT is looked into,
        # as a network share may hang.
        mounted += [each.mountpoint for each in psutil.disk_partitions(all=True) if _is_fat(each.device, each.fstype)]
    return [drive for drive in map(Path, dict.fromkeys(mounted)) if chip_of(drive)]


def _is_fat(device: str, file_system: str) -> bool:
    return file_system == "msdos" or device.startswith("msdos:")


def install(uf2: bytes, drive: Path, on_bytes: Callable[[int, int], None]) -> None:
    end = 0
    try:
        with (drive / "gamebox.uf2").open("wb") as file:
            for start in range(0, len(uf2), _PIECE):
                end = min(start + _PIECE, len(uf2))
                file.write(uf2[start:end])
                file.flush()
                os.fsync(file.fileno())
                on_bytes(end, len(uf2))
    except OSError as error:
        # The Pico restarts on the last block, and its drive is gone before the system has finished.
        if end < len(uf2):
            advice = "its files are safe, so plug it in holding BOOTSEL and run this again"
            raise UserError(f"copying to {drive} failed ({error.strerror}); {advice}") from None
