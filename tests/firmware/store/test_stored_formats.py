"""What was stored in each released format must open whole. Add files here for a new format; never change these."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from gamebox.history import queries, verify
from gamebox.history.database import open_database
from gamebox.virtual.checked import CheckedBox
from gamebox.virtual.memory_files import MemoryFiles

HERE = Path(__file__).parent


def test_a_boxs_files_of_format_1():
    stored = json.loads((HERE / "box-1.json").read_text("utf-8"))
    box = CheckedBox(2, MemoryFiles({path: text.encode() for path, text in stored.items()}))
    assert (box.game.players, box.match.rolls) == (["Zoë", "José"], 1)
    assert box.settings.level("volume") == 2
    box.press("menu")
    box.choose("Save for later")
    box.press("menu")
    box.choose("Charades  saved")
    assert box.text.startswith("1:55")
    box.press("pick")
    assert "Tent" in box.text or "Crème brûlée" in box.text
    assert box.journal.damaged == 0


def test_a_database_of_version_1(tmp_path):
    with closing(sqlite3.connect(tmp_path / "db")) as sql:
        sql.executescript((HERE / "database-1.sql").read_text("utf-8"))
    with open_database(tmp_path / "db") as database:
        games = queries.games(database)
        assert [(each["game"], each["winners"]) for each in games] == [("pig", ["Zoë"]), ("charades", []), ("pig", [])]
        assert verify.verify(database.log_of(1), verify.Faces())["status"] == verify.VERIFIED
