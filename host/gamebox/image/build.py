"""What is frozen into an image."""

import hashlib
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

import gamebox_fw
import shared_rules
from gamebox.assets import assets
from gamebox.image import compiler, linker, uf2
from gamebox.image.chips import BLOCK_BYTES, Chip
from gamebox.image.micropython import MicroPython
from shared_rules.catalogue import BUILT_IN

_RUN_AT_POWER_ON = {"gamebox_fw/pico/boot.py": "_boot.py", "gamebox_fw/pico/main.py": "main.py"}
_ONLY_FOR_A_COMPUTER = ("gamebox_fw/board.py", "shared_rules/declarations.py")
_CATALOGUE, _BUILT = "shared_rules/catalogue.py", "gamebox_fw/pico/built.py"


@dataclass(frozen=True)
class Image:
    chip: Chip
    version: str  # which the box tells in `hello`
    uf2: bytes


def build(micropython: MicroPython) -> Image:
    version, modules = program(micropython)
    return Image(micropython.chip, version, freeze(micropython, modules))


def program(micropython: MicroPython) -> tuple[str, dict[str, bytes]]:
    """Its version, and its .mpy files by their sources' paths."""
    modules = {path: compiler.compiled(source, path) for path, source in _sources().items()}
    digest = hashlib.sha256(micropython.flash + repr((modules, assets())).encode())
    version, chip = f"{metadata.version('gamebox')}+{digest.hexdigest()[:8]}", micropython.chip
    built = _data_module(VERSION=version, FILES_START=chip.files_at - chip.stock_files_at, ASSETS=assets())
    return version, {_BUILT: compiler.compiled(built, _BUILT)} | modules


def freeze(micropython: MicroPython, modules: dict[str, bytes]) -> bytes:
    """The .uf2 file. It covers the two blocks by which stock MicroPython would know a file system that is no more."""
    chip = micropython.chip
    flash = linker.link(micropython.flash, modules, room=chip.files_at)
    return uf2.pack(chip, flash.ljust(chip.stock_files_at + 2 * BLOCK_BYTES, b"\xff"))


def for_looking(micropython: MicroPython) -> bytes:
    """A .uf2 file that lies below any files, and neither formats nor runs what it finds, as stock MicroPython would."""
    sources = {"_boot.py": "ONLY_LOOKING = True", "boot.py": "", "main.py": ""}
    modules = {path: compiler.compiled(source, path) for path, source in sources.items()}
    return uf2.pack(micropython.chip, linker.link(micropython.flash, modules, room=micropython.chip.stock_files_at))


def _sources() -> dict[str, str]:
    sources = {}
    for package in (Path(gamebox_fw.__path__[0]), Path(shared_rules.__path__[0])):
        for file in package.rglob("*.py"):
            path = file.relative_to(package.parent).as_posix()
            sources[_RUN_AT_POWER_ON.get(path, path)] = file.read_text("utf-8-sig")
    for path in _ONLY_FOR_A_COMPUTER:
        del sources[path]
    sources[_CATALOGUE] = _data_module(BUILT_IN=BUILT_IN)  # so that the Pico need load no game to list it
    # MicroPython searches the frozen files from the first, so those that power-on waits for come before the games.
    return {path: sources[path] for path in sorted(sources, key=lambda path: (_is_of_a_game(path), path))}


def _is_of_a_game(path: str) -> bool:
    return "/games/" in path


def _data_module(**values: object) -> str:
    return "".join(f"{name} = {value!r}\n" for name, value in values.items())
