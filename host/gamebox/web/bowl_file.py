"""A bowl that has not been sent, on the disk: stopping the server loses no slip."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field
from itertools import count
from pathlib import Path

import filelock

from gamebox import places
from gamebox.terminal import warn
from gamebox.whole_files import replacing
from gamebox_fw.store import documents

FORMAT = 1


@dataclass
class Writer:
    team: str = ""
    slips: list[str] = field(default_factory=list)


class BowlFile:
    def __init__(self, path: Path) -> None:
        self._path = path

    def read(self) -> tuple[dict[str, Writer], list[str]]:
        """Its writers, and its teams."""
        if not self._path.exists():
            return {}, []
        try:
            saved = json.loads(self._path.read_bytes())
            writers = {
                who: Writer(documents.checked(each["team"], str), documents.list_of(each["slips"], str))
                for who, each in saved["writers"].items()
            }
            return writers, documents.list_of(saved["teams"], str)
        except (ValueError, KeyError, TypeError, AttributeError):
            aside = self._path.replace(self._path.with_suffix(documents.DAMAGED))
            warn(f"the slips that had not been sent cannot be read; their file is kept as {aside}")
            return {}, []

    def write(self, writers: dict[str, Writer], teams: list[str]) -> None:
        if not writers:
            self._path.unlink(missing_ok=True)
            return
        saved = {"format": FORMAT, "teams": teams, "writers": {who: asdict(each) for who, each in writers.items()}}
        with replacing(self._path) as file:
            file.write(json.dumps(saved).encode())


@contextmanager
def own_bowl_file() -> Iterator[BowlFile]:
    """The first that no other server is using."""
    folder = places.data_folder() / "bowls"
    folder.mkdir(0o700, parents=True, exist_ok=True)
    for number in count(1):
        with suppress(filelock.Timeout), filelock.FileLock(folder / f"{number}.lock", timeout=0):
            yield BowlFile(folder / f"{number}.json")
            return
