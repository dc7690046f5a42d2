"""The fonts, dice, words and tables that come with the firmware."""

from functools import cache
from pathlib import Path

import gamebox_fw

ASSETS = Path(gamebox_fw.__path__[0]) / "assets"


@cache
def assets() -> dict[str, bytes]:
    """By their paths, as a board has them."""
    return dict(sorted((file.relative_to(ASSETS).as_posix(), file.read_bytes()) for file in ASSETS.rglob("*.*")))
