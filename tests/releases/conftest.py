"""Each folder here was written by a release's own code, with `make release-fixtures`. Never change one."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from gamebox import places
from tools.release.evening import write_folder

FOLDERS = sorted(path.parent for path in Path(__file__).parent.glob("*/box.json"))
assert FOLDERS, "the releases' fixtures are missing"


class Release:
    def __init__(self, folder):
        self.folder = folder

    def text(self, name):
        return (self.folder / name).read_text("utf-8")

    def json(self, name):
        return json.loads(self.text(name))

    def leave_an_evening(self):
        write_folder(self.json("box.json")["files"], places.data_folder() / "virtual-box")
        return self._leave_a_database("database.sql")

    def leave_a_household(self):
        write_folder(self.json("household.json")["files"], places.data_folder())
        return self._leave_a_database("household.sql")

    def _leave_a_database(self, dump):
        with closing(sqlite3.connect(places.data_folder() / "games.sqlite")) as sql:
            sql.executescript(self.text(dump))
        return places.data_folder()


@pytest.fixture(params=[folder.name for folder in FOLDERS])
def release(request):
    return Release(Path(__file__).parent / request.param)


@pytest.fixture(params=[folder.name for folder in FOLDERS if (folder / "household.json").exists()])
def later_release(request):
    """One that had rolls, slips, own games and backups, and whose manual is promised."""
    return Release(Path(__file__).parent / request.param)


@pytest.fixture
def home(release):
    """The user's data folder, with the database and the virtual box as the release left them."""
    return release.leave_an_evening()
