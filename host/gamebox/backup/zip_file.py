"""The backup file: a zip of the games' events as JSON, the owner's own games, and their files from the boxes.

It holds no database, so it outlives any schema, and nothing here runs any of it. It is checked before it is used.
"""

import json
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, NotRequired, TypedDict

from gamebox.errors import UserError
from gamebox.history.queries import is_date
from gamebox.own_games.game import MAX_NAME, NAME_PATTERN, VERSION_PATTERN
from shared_rules.text import check_name

FORMAT = 1
BOX, VIRTUAL_BOX, OWN_GAMES = "box/", "virtual-box/", "games/"
MAX_GAMES_BYTES, MAX_PART_BYTES, MAX_FILES_BYTES, MAX_FILES = 4 * 2**30, 16 * 2**20, 256 * 2**20, 10_000
_INDEX, _GAMES = "gamebox-backup.json", "games.jsonl"
_OWNERS = r"settings\.json|pins\.json|rolls\.json|words/\w[\w-]{0,39}\.txt"
_JOURNAL = r"journal-1/(head\.json|id|(tails|bodies|archive)/[0-9]{1,18})"
_OWN_GAME = rf"(?=.{{1,{MAX_NAME}}}[/@]){NAME_PATTERN}({VERSION_PATTERN})?/(game\.json|[a-z0-9_]{{1,40}}\.py)"
_FILE = re.compile(f"{BOX}({_OWNERS})|{VIRTUAL_BOX}({_OWNERS}|{_JOURNAL})|{OWN_GAMES}{_OWN_GAME}")
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, KeyError, TypeError, AttributeError)


class SavedGame(TypedDict):
    journal: str
    opened: int
    played_at: str
    approximate: bool
    ended_at: str
    ended_approximate: bool
    hidden: bool
    cut_off: bool
    events: list[tuple[int, str]]
    renames: NotRequired[dict[str, str]]
    version: NotRequired[str]


class Index(TypedDict):
    format: int
    games: int
    renames: dict[str, str]
    parted: list[str]  # journals
    deleted: list[tuple[str, int, str]]  # a journal, and the number and text of an `@open`


def may_hold(name: str) -> bool:
    return bool(_FILE.fullmatch(name))


def write(file: BinaryIO, index: Index, games: Iterable[SavedGame], files: dict[str, bytes]) -> None:
    """It counts the games into the index."""
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive:
        with archive.open(_GAMES, "w", force_zip64=True) as lines:
            for game in games:
                lines.write(json.dumps(game, separators=(",", ":")).encode() + b"\n")
                index["games"] += 1
        archive.writestr(_INDEX, json.dumps(index))
        for name, data in files.items():
            archive.writestr(name, data)


class Backup:
    """Making one reads it through, so that a damaged file is refused before anything has changed."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._members = _members_of(archive)
        others = {name: each for name, each in self._members.items() if may_hold(name)}
        size = sum(each.file_size for each in others.values())
        _require(self._members[_GAMES].file_size <= MAX_GAMES_BYTES, "its games are over the limit of 4 GiB")
        _require(len(others) <= MAX_FILES, f"it has more than {MAX_FILES} files")
        _require(size <= MAX_FILES_BYTES, "its files are over the limit of 256 MiB")
        self.index = _checked_index(json.loads(self._read(_INDEX)))
        self.files = {name: self._read(name) for name in others}
        _require(sum(1 for _ in self.games()) == self.index["games"], "some of its games are missing")

    def games(self) -> Iterator[SavedGame]:
        with self._open(_GAMES) as lines:
            while line := lines.readline(MAX_PART_BYTES + 1):
                _require(len(line) <= MAX_PART_BYTES, "a game in it is over the limit of 16 MiB")
                if line.strip():
                    yield _checked_game(json.loads(line))

    def files_of(self, box: str) -> dict[str, bytes]:
        return {name.removeprefix(box): data for name, data in self.files.items() if name.startswith(box)}

    def _open(self, name: str) -> Any:
        method = self._members[name].compress_type
        _require(method in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED), "it is packed in an unusual way")
        return self._archive.open(self._members[name])

    def _read(self, name: str) -> bytes:
        with self._open(name) as file:
            data = bytes(file.read(MAX_PART_BYTES + 1))
        _require(len(data) <= MAX_PART_BYTES, f"{name} in it is over the limit of 16 MiB")
        return data


def _members_of(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """One that was unzipped and zipped again has a folder on top, and from PowerShell has backslashes."""
    members = {each.filename.replace("\\", "/"): each for each in archive.infolist()}
    tops = [""] if _INDEX in members else [name.removesuffix(_INDEX) for name in members if name.endswith("/" + _INDEX)]
    _require(bool(tops), f"it has no {_INDEX}")
    _require(len(tops) == 1, "it holds several backups; zip each one's folder by itself")
    return {name.removeprefix(tops[0]): each for name, each in members.items() if name.startswith(tops[0])}


@contextmanager
def opened(path: Path) -> Iterator[Backup]:
    if path.is_dir():
        raise UserError(f"{path} is a folder; if it is a backup that was unzipped, zip it again")
    with path.open("rb") as file:
        try:
            _require(zipfile.is_zipfile(file), "it is not a whole zip file")
            backup = Backup(zipfile.ZipFile(file))
        except UserError as error:
            raise UserError(f"{path} is not a backup that this gamebox can restore: {error}") from None
        except (*_UNREADABLE, OSError):
            raise UserError(f"{path} is a damaged backup; nothing was restored") from None
        yield backup


def _require(holds: bool, otherwise: str = "its contents are not as gamebox writes them") -> None:
    if not holds:
        raise UserError(otherwise)


def _is_number(value: object) -> bool:
    return type(value) is int and 0 <= value < 2**62


def _is_text(value: object) -> bool:
    """A lone surrogate, which JSON allows and SQLite does not, raises `ValueError`."""
    return isinstance(value, str) and len(value.encode()) <= 1024


def _check_renames(renames: dict[str, str]) -> None:
    for name, player in renames.items():
        _require(_is_text(name) and _is_text(player))
        check_name(player, [])


def _checked_index(index: Index) -> Index:
    _require(index["format"] == FORMAT, "a newer gamebox wrote it; upgrade this one")
    _require(all(map(_is_text, index["parted"])))
    _check_renames(index["renames"])
    for journal, number, opening in index["deleted"]:
        _require(_is_text(journal) and _is_number(number) and _is_text(opening))
    return index


def _checked_game(game: SavedGame) -> SavedGame:
    _require(_is_text(game["journal"]) and _is_text(game.get("version", "")) and _is_number(game["opened"]))
    _require(is_date(game["played_at"]) and is_date(game["ended_at"]) and bool(game["events"]))
    flags = (game["approximate"], game["ended_approximate"], game["hidden"], game["cut_off"])
    _require(all(isinstance(flag, bool) for flag in flags))
    _check_renames(game.get("renames", {}))
    before = -1
    for sequence, text in game["events"]:
        _require(_is_number(sequence) and sequence > before and _is_text(text))
        before = sequence
    return game
