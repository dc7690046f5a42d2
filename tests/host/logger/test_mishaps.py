"""Damaged rows, a locked database and a full disk."""

import errno
import os
import sqlite3
import threading
from contextlib import closing

import pytest
from starlette.requests import Request

from gamebox import places
from gamebox.errors import UserError
from gamebox.history import queries
from gamebox.history.database import LOCKED, open_database
from gamebox.logger import collector
from gamebox.logger.session import VirtualLogger
from gamebox.web.pages import Pages
from tests.host.boxes import Family, edit, logged_games
from tests.refusals import assert_refused


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE games SET options = '{\"targ' WHERE id = 1",
        "UPDATE games SET options = '[1]' WHERE id = 1",
        'UPDATE games SET options = \'{"target": "x"}\' WHERE id = 1',
        "UPDATE games SET options = CAST(x'ff00' AS TEXT) WHERE id = 1",
        "UPDATE games SET played_at = 'yesterday' WHERE id = 1",
        "UPDATE games SET ended_at = x'00' WHERE id = 1",
        "UPDATE games SET name = 'chess' WHERE id = 1",
        "UPDATE seats SET score = 'many' WHERE game = 1",
        "DELETE FROM events WHERE game = 1",
        "DELETE FROM events WHERE game = 1 AND sequence < 4",
    ],
)
def test_a_damaged_game_is_flagged_and_the_rest_work(run, tmp_path, damage):
    Family(1).play(1, ["Cy", "Di"]).play(1).log()
    edit(damage)
    assert [bool(each["problem"]) for each in run("history", "--json").data] == [True, False]
    assert "FLAGGED" in run("history").stdout
    assert [each["player"] for each in run("stats", "--json").data["head_to_head"]] == ["Ann"]
    assert {each["player"] for each in run("stats", "--json").data["records"]} == {"Ann", "Bo"}
    assert [each["status"] for each in run("verify", "--json").data["games"]] == ["failed", "verified"]
    commands = ["show 1", "export", "export --json", f"export --format records --out {tmp_path}/r", "stats"]
    for command in [*commands, f"backup {tmp_path}/b.zip", f"restore {tmp_path}/b.zip --db {tmp_path}/new"]:
        assert run(*command.split()).returncode == 0, command
    request = Request(
        {"type": "http", "is_owner": False, "query_string": b"", "path_params": {"number": "1", "night": "2026-01-01"}}
    )
    assert {route.endpoint(request).status_code for route in Pages(None, False, False, False).routes()} == {200}


def lock():
    sql = sqlite3.connect(places.data_folder() / "games.sqlite", isolation_level=None, check_same_thread=False)
    sql.execute("BEGIN EXCLUSIVE")
    return closing(sql)


def test_a_logger_that_is_locked_out_says_so_acknowledges_nothing_and_catches_up(box, monkeypatch):
    monkeypatch.setattr(collector, "QUIET_WAIT_SECONDS", 0)
    told = []
    with open_database(None) as database:
        logger = VirtualLogger(box, database, tell=told.append)
        logger.finish()
        with lock():
            box.start("tally", ["Ann", "Bo"], target=1)
            box.press("roll bank")
            with pytest.raises(UserError, match=f"not logged: {len(box.events)} events"):
                logger.finish(0.2)
            assert (told, box.journal.acknowledged, logger.collector.finished) == ([LOCKED], 0, False)
        logger.finish()
        assert [(each["winners"], each["approximate"]) for each in queries.games(database)] == [(["Ann"], True)]


def test_opening_a_locked_database_for_a_logger_says_so_and_waits():
    Family(1).play().log()
    with lock() as other:
        told = threading.Event()
        threading.Thread(target=lambda: told.wait(20) and other.rollback()).start()
        with open_database(None, tell=lambda _: told.set(), seconds=0) as database:
            assert (told.is_set(), queries.numbers(database)) == (True, [1])


@pytest.fixture
def fill_the_disk(monkeypatch):
    def refuse(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    return lambda: monkeypatch.setattr(os, "fsync", refuse)


@pytest.mark.parametrize("command", [("export", "--out"), ("backup",)])
def test_a_failed_write_leaves_the_earlier_file_whole(run, tmp_path, fill_the_disk, command):
    Family(1).play().log()
    (tmp_path / "earlier").write_text("whole")
    fill_the_disk()
    assert_refused(run(*command, tmp_path / "earlier", "--yes"), "earlier: No space left")
    assert (tmp_path / "earlier").read_text() == "whole"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["earlier", "home"]


@pytest.mark.parametrize("command", [("players", "Zoë"), ("settings", "volume=2")])
def test_what_could_not_be_saved_on_the_box_is_not_printed(run, fill_the_disk, command):
    fill_the_disk()
    assert_refused(run(*command, "--port", "virtual"), "nothing was saved")


@pytest.mark.parametrize(
    "command", ["players Zo\udceb --port virtual", "rename Ann Zo\udceb", "stats --player Zo\udceb"]
)
def test_a_name_that_is_not_utf_8_is_refused(run, command):
    Family(1).play().log()
    before = logged_games()
    assert_refused(run(*command.split()), "'Zo?' is not UTF-8")
    assert logged_games() == before
