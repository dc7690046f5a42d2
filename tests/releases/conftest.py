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


@pytest.fixture(params=[folder.name for folder in FOLDERS])
def release(request):
    return Release(Path(__file__).parent / request.param)


@pytest.fixture
def home(release):
    """The user's data folder, with the database and the virtual box as the release left them."""
    folder = places.data_folder()
    write_folder(release.json("box.json")["files"], folder / "virtual-box")
    with closing(sqlite3.connect(folder / "games.sqlite")) as sql:
        sql.executescript(release.text("database.sql"))
    return folder
