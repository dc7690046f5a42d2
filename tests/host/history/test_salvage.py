"""A database with a damaged page."""

import random
import re
import sqlite3
from contextlib import closing

import pytest

from gamebox.history.database import usual_path
from tests.host.boxes import Family, logged_games
from tests.refusals import assert_refused

PAGE, GAMES = 4096, 30


@pytest.fixture
def family(run, tmp_path):
    family = Family(1).play(GAMES - 2).play(1, ["Player 1", "Bo"]).begin()
    family.log()
    for command in ("rename Bo Bob", "hide 3"):
        run(*command.split())
    run("rename", "Player 1", "Cy")
    run("backup", tmp_path / "good.zip")
    return family


def damaged(sound, page, filling):
    usual_path().write_bytes(sound[: page * PAGE] + filling + sound[(page + 1) * PAGE :])
    return usual_path().read_bytes()


@pytest.mark.parametrize(
    "filling",
    [bytes(PAGE), pytest.param(random.Random(1).randbytes(PAGE), marks=pytest.mark.slow)],
    ids=["zeros", "noise"],
)
@pytest.mark.usefixtures("family")
def test_each_page_in_turn_costs_only_its_own_games_and_a_restore_brings_those_back(run, tmp_path, filling):
    sound, games, history = usual_path().read_bytes(), logged_games(), run("history", "--hidden", "--json").data
    losses = []
    for page in range(len(sound) // PAGE):
        broken = damaged(sound, page, filling)
        saved = run("backup", tmp_path / "rescued.zip", "--yes")
        lost = "".join(re.findall(r"could not read game (.*)", saved.stderr)).replace(",", "").split()
        assert saved.stdout.startswith(f"Saved {GAMES - len(lost)} games"), page
        assert (run("export").returncode, usual_path().read_bytes()) == (0, broken)
        run("restore", tmp_path / "rescued.zip", "--db", tmp_path / f"{page}.sqlite")
        assert set(logged_games(tmp_path / f"{page}.sqlite")) <= set(games)
        losses.append(len(lost))

        kept = re.findall(r"is kept as (.*)", run("restore", tmp_path / "good.zip").stderr)
        assert [(tmp_path / path).read_bytes() for path in kept] == [broken] * ("is damaged" in saved.stderr)
        assert (logged_games(), run("history", "--hidden", "--json").data) == (games, history), page
    assert 0 < max(losses) <= GAMES // 3
    assert run("verify").returncode == 0


def test_with_no_earlier_backup_the_advice_mends_it_and_the_box_fills_the_rest(family, run, tmp_path):
    sound, games = usual_path().read_bytes(), logged_games()
    damaged(sound, sound.rindex(b"@close") // PAGE, bytes(PAGE))
    assert_refused(run("verify"), "`gamebox backup FILE` saves what can be read")
    run("backup", tmp_path / "rescued.zip")
    run("restore", tmp_path / "rescued.zip")
    assert "missing from the database" in run("history").stdout
    assert (family.log().notices, logged_games(), run("verify").returncode) == ([], games, 0)


@pytest.mark.usefixtures("family")
def test_another_file_is_not_taken_for_a_damaged_history(run, tmp_path):
    (tmp_path / "notes.txt").write_text("Milk\n" * 2000)
    assert_refused(run("restore", tmp_path / "good.zip", "--db", tmp_path / "notes.txt"), "not a database")
    assert [path.read_text() for path in tmp_path.glob("notes*")] == ["Milk\n" * 2000]


@pytest.mark.usefixtures("family")
def test_games_that_have_lost_their_rows_and_index_are_not_doubled_by_a_restore(run, tmp_path):
    sound, history = usual_path().read_bytes(), run("history", "--hidden", "--json").data
    with closing(sqlite3.connect(usual_path())) as sql:
        (index,) = sql.execute("SELECT rootpage - 1 FROM sqlite_master WHERE name = 'by_journal'").fetchone()
    broken = damaged(damaged(sound, index, bytes(PAGE)), sound.rindex(b'{"dice"') // PAGE, bytes(PAGE))
    run("backup", tmp_path / "rescued.zip")
    for backups in (["good.zip"], ["good.zip", "rescued.zip"], ["rescued.zip", "good.zip"]):
        usual_path().write_bytes(broken)
        for backup in backups:
            run("restore", tmp_path / backup)
        assert run("history", "--hidden", "--json").data == history, backups


@pytest.mark.usefixtures("family")
def test_a_file_that_is_cut_short_accounts_for_every_game_and_a_restore_leaves_no_ghost(run, tmp_path):
    sound, games = usual_path().read_bytes(), logged_games()
    for pages in range(1, 7):
        usual_path().write_bytes(sound[: -pages * PAGE])
        saved = run("backup", tmp_path / "rescued.zip", "--yes")
        named = "".join(re.findall(r"could not read game (.*)", saved.stderr)).split()
        counts = re.findall(r"(?:Saved|no trace of) (\d+)", saved.stdout + saved.stderr)
        assert sum(map(int, counts)) + len(named) == GAMES, pages
        run("restore", tmp_path / "good.zip")
        assert (sorted(logged_games()), run("verify").returncode) == (sorted(games), 0), pages
