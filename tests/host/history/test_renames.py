"""A rename never gives a game to somebody who did not play it."""

import pytest

from tests.host.boxes import Family, edit
from tests.refusals import assert_refused


@pytest.fixture
def tables(run):
    """Who sat at each game."""

    def read():
        assert run("verify").returncode == 0
        return [" ".join(played["scores"]) for played in run("history", "--json").data]

    return read


def test_two_who_have_played_each_other_are_not_merged(run, tables):
    Family(1).play(1, ["Ann", "Bo"]).play(1, ["Annie", "Cy"]).log()
    assert_refused(run("rename", "Bo", "Ann"), "both played in game 1")
    run("rename", "Annie", "Ann")
    assert_refused(run("rename", "Cy", "Ann"), "both played in game 2")
    assert tables() == ["Ann Bo", "Ann Cy"]


def test_two_merged_names_that_later_sit_at_one_table_are_two_people_from_then_on(run, tables):
    family = Family(1).play(1, ["Ann", "Cy"]).play(1, ["Annie", "Cy"])
    family.log()
    run("rename", "Annie", "Ann")
    family.play(1, ["Annie", "Ann"]).play(1, ["Annie", "Cy"]).log()
    assert tables() == ["Ann Cy", "Ann Cy", "Annie Ann", "Annie Cy"]


def test_a_stand_in_is_renamed_in_the_games_so_far_and_that_is_kept_and_undone(run, tables, tmp_path, monkeypatch):
    family = Family(1).play(1, ["Player 1", "Bo"])
    family.log()
    run("rename", "Player 1", "Ann")
    family.play(1, ["Player 1", "Bo"]).log()
    run("backup", tmp_path / "b.zip")
    monkeypatch.setenv("GAMEBOX_HOME", str(tmp_path / "new"))
    run("restore", tmp_path / "b.zip")
    assert tables() == ["Ann Bo", "Player 1 Bo"]
    assert {row["player"]: row["played"] for row in run("stats", "--json").data["players"]} == {"Ann": 1, "Bo": 2}
    assert "Ann rolls" in run("show", 1).stdout
    run("rename", "Player 1", "Player 1")
    assert tables() == ["Player 1 Bo", "Player 1 Bo"]


def test_a_stand_in_may_take_a_name_that_was_itself_renamed(run, tables):
    Family(1).play(1, ["Ann", "Bo"]).play(1, ["Player 1", "Bo"]).log()
    run("rename", "Ann", "Zed")
    run("rename", "Player 1", "Ann")
    assert tables() == ["Zed Bo", "Ann Bo"]


def test_such_renames_of_an_earlier_release_hold_for_its_games_where_they_can(tables):
    family = Family(1).play(1, ["Player 1", "Cy"]).play(1, ["Ann", "Bo"]).play(1, ["Bo", "Cy"])
    family.log()
    edit("INSERT INTO aliases VALUES ('Player 1', 'Di'), ('Bo', 'Ann')")
    edit("DROP TABLE renames; ALTER TABLE games DROP COLUMN version; PRAGMA user_version = 3")
    family.play(1, ["Player 1", "Bo"]).log()
    assert tables() == ["Di Cy", "Ann Bo", "Ann Cy", "Player 1 Bo"]
