"""Stock MicroPython for a chip: from a file, or downloaded once."""

import hashlib
import http.client
import os
import re
import urllib.request
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from gamebox import places
from gamebox.errors import UserError
from gamebox.image import uf2
from gamebox.image.chips import RP2040, RP2350, Chip
from gamebox.whole_files import replacing

OLDEST, NEWEST = (1, 25), (1, 29)  # the tests run the firmware on both
URL_VARIABLE = "GAMEBOX_MICROPYTHON_URL"
_OFFICIAL = "https://micropython.org/resources/firmware"
_PIECE_BYTES = 32 * 1024
# micropython.org publishes no hashes. Each SHA-256 here is one on which two unrelated public projects agree.
DOWNLOADS = {
    RP2040: ("RPI_PICO-20260406-v1.28.0.uf2", "00aedb8431ebea83b470ef909509f16432c5b1b43e8f6eaf015f6f9560bc8152"),
    RP2350: ("RPI_PICO2-20260406-v1.28.0.uf2", "e65ad62ae886a4f56da8ef2c07904fe504b92de69e5ae6489acf881bcf30b6ae"),
}


@dataclass(frozen=True)
class MicroPython:
    chip: Chip
    flash: bytes


def is_accepted(version: Sequence[int]) -> bool:
    return OLDEST <= tuple(version[:2]) <= NEWEST


def read(path: Path) -> MicroPython:
    with path.open("rb") as file:
        return parse(file.read(uf2.MAX_BYTES + 1), str(path))


def parse(data: bytes, source: str) -> MicroPython:
    """Only the plain board's will do."""
    chip, flash = uf2.unpack(data, source)
    advice = f"give {DOWNLOADS[chip][0]}, or let gamebox download it"
    if chip.board_with_radio.encode() in flash:
        raise UserError(f"{source} is for a W, which the plain board's MicroPython serves too; {advice}")
    if chip.plain_board.encode() not in flash:
        raise UserError(f"{source} is not MicroPython for a {chip.plain_board}; {advice}")
    if b"gamebox_fw/" in flash:
        raise UserError(f"{source} has Gamebox in it already; {advice}")
    version = re.search(rb"MicroPython v(\d+)\.(\d+)", flash)
    if version and not is_accepted([int(part) for part in version.groups()]):
        accepted = "{}.{} to {}.{}".format(*OLDEST, *NEWEST)
        raise UserError(f"{source} is {version[0].decode()}, and the firmware needs {accepted}; {advice}")
    return MicroPython(chip, flash)


def official(chip: Chip, on_bytes: Callable[[int, int], None]) -> MicroPython:
    """`on_bytes` is told how much of a download has come, and of how much."""
    name, sha256 = DOWNLOADS[chip]
    cached = places.cache_folder() / name
    data = cached.read_bytes() if cached.is_file() else b""
    if hashlib.sha256(data).hexdigest() != sha256:
        url = f"{os.environ.get(URL_VARIABLE, _OFFICIAL)}/{name}"
        data = _download(url, on_bytes)
        if hashlib.sha256(data).hexdigest() != sha256:
            raise UserError(f"{url} did not give the file that was released, going by its SHA-256; try again")
        cached.parent.mkdir(parents=True, exist_ok=True)
        with replacing(cached) as file:
            file.write(data)
    return parse(data, name)


def _download(url: str, on_bytes: Callable[[int, int], None]) -> bytes:
    data = b""
    try:
        with urllib.request.urlopen(url, timeout=30) as response:
            while len(data) <= uf2.MAX_BYTES and (piece := response.read(_PIECE_BYTES)):
                data += piece
                on_bytes(len(data), int(response.headers.get("Content-Length") or len(data)))
    except (OSError, ValueError, http.client.HTTPException) as error:
        advice = f"get it yourself, and put it in {places.cache_folder()}"
        raise UserError(f"cannot download {url} ({error}); {advice}") from None
    return data
