import csv
import io
import json
import sqlite3
from contextlib import closing

import pytest

from gamebox.history import fairness
from gamebox.history.database import open_database
from gamebox.history.filing import Entry
from gamebox.history.review import Review
from gamebox.logger.reading import Reading
from shared_rules.match import Match, opening
from shared_rules.text import spaced
from tests.refusals import assert_refused


def pig(players, winner, seed, closed=True):
    """A log in which everybody but the winner rolls until they lose it."""
    log = opening("pig", players, {"target": 5}, bytes([seed]) * 16)
    match = Match(log)
    while not match.game.over and (closed or len(log) < 8):
        banks = match.game.player == winner and match.game.total
        log.append("bank" if banks else "roll " + spaced(match.next_faces(1)))
        match.apply(log[-1])
    return [*log, match.closing()]


def fill(path, logs):
    with open_database(path, create=True) as database, database.transaction():
        reading = Reading(database, "box")
        reading.begin(0, 0, 0)
        for log in logs:
            opened = reading.position + 1
            reading.take([Entry(opened + at, opened, text) for at, text in enumerate(log)], live=True)


@pytest.fixture
def ask(gamebox, tmp_path):
    evening = [
        pig(["Ann", "Bo"], "Ann", 1),
        pig(["Ann", "Bo", "Player 1"], "Ann", 2),
        pig(["Annie", "Bo"], "Bo", 3),
        pig(["Ann", "Bo"], None, 4, closed=False),
        pig(["=1+1", "[red]'; --"], "=1+1", 5),
    ]
    fill(tmp_path / "games.sqlite", evening)

    def run(*arguments):
        result = gamebox(*arguments, "--db", tmp_path / "games.sqlite")
        return json.loads(result.stdout) if "--json" in arguments else result

    return run


def test_history_and_show(ask):
    games = ask("history", "--json")
    assert [(each["id"], each["game"], each["over"]) for each in games][2:4] == [(3, "pig", True), (4, "pig", False)]
    assert games[0]["scores"]["Bo"] == 0
    assert "[red]'; --" in ask("history").stdout
    assert [each["id"] for each in ask("history", "--limit", 2, "--json")] == [4, 5]
    assert ask("show", 1).stdout.endswith("Ann wins.\n")
    assert_refused(ask("show", 99), "no game 99")


def test_stats_leave_out_stand_ins_and_abandoned_games_and_follow_renames_and_hiding(ask):
    def table():
        return {
            row.pop("player"): list(row.values())
            for row in ask("stats", "--json")["players"]
            if "'" not in row["player"]
        }

    assert table() == {"Ann": [2, 2, 2, 2], "Bo": [3, 1, 1, 1], "Annie": [1, 0, 0, 0], "=1+1": [1, 1, 1, 1]}
    ask("rename", "Annie", "Ann")
    ask("hide", 5)
    assert table() == {"Ann": [3, 2, 0, 2], "Bo": [3, 1, 1, 1]}
    assert ask("stats", "--json")["head_to_head"] == [
        {"player": "Ann", "against": "Bo", "played": 3, "wins": 2, "losses": 1}
    ]
    ask("rename", "Annie", "Annie")
    assert "Annie" in table()
    for old, new in (("Bo", "Spare"), ("Annie", "Bo"), ("Spare", "Annie")):  # a swap
        ask("rename", old, new)
    assert (table()["Annie"], table()["Bo"]) == ([3, 1, 1, 1], [1, 0, 0, 0])
    assert_refused(ask("rename", "Zed", "Ann"), "nobody has played as 'Zed'")


@pytest.mark.parametrize(
    ("column", "cause"),
    [
        ("iif(text = 'roll 6', 'roll 5', 'roll 6')", "the seed gives"),
        ("'@close won ' || hex(zeroblob(16))", "does not match"),
    ],
)
def test_verify_catches_a_changed_roll_or_seed(ask, tmp_path, column, cause):
    honest = ask("verify")
    assert (honest.returncode, "5 of 5 games verified" in honest.stdout) == (0, True)
    with closing(sqlite3.connect(tmp_path / "games.sqlite")) as sql, sql:
        chosen = "sequence = 6" if "roll" in column else "game = 1 AND text LIKE '@close%'"
        sql.execute(f"UPDATE events SET text = {column} WHERE {chosen}")
    result = ask("verify", 1)
    assert result.returncode == 1
    assert cause in result.stdout


def test_the_distribution_is_put_in_words_that_fit_the_sample():
    def words(*counts):
        faces = fairness.Faces()
        faces.counts[6].update(dict(enumerate(counts, 1)))
        return faces.report()[0]["summary"]

    assert "too few" in words(9, 0, 0, 0, 0, 0)
    assert "would not show a small bias" in words(8, 4, 6, 5, 7, 3)
    assert "unusually uneven" in words(100, 100, 100, 100, 100, 170)
    assert [round(fairness.chi_square_tail(*known), 3) for known in ((3.841, 1), (11.07, 5), (5.991, 2))] == [0.05] * 3


def test_export_keeps_names_as_text_and_writes_records_that_replay(ask, run, tmp_path):
    rows = list(csv.DictReader(io.StringIO(ask("export").stdout.removeprefix("\ufeff"))))
    assert [row["player"] for row in rows[-2:]] == ["'=1+1", "[red]'; --"]
    assert ask("export", "--json")[0]["events"][0].startswith("@open pig")
    ask("export", "--format", "records", "--out", tmp_path / "records")
    assert json.loads(run("replay", tmp_path / "records/game-5.txt", "--json").stdout)["winners"] == ["=1+1"]
    assert_refused(ask("export", "--out", tmp_path / "games.sqlite"), "the database itself")


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        (lambda log: [*log[:5], "bank", *log[5:]], "roll first"),
        (lambda log: [*log[:-1], log[-1] + "1"], "about the result"),
    ],
)
def test_a_game_that_disagrees_is_flagged_and_kept(run, tmp_path, change, problem):
    log = change(pig(["Ann", "Bo"], "Ann", 1))
    assert problem in Review(list(enumerate(log))).problem
    fill(tmp_path / "db", [log])
    assert json.loads(run("show", 1, "--json", "--db", tmp_path / "db").stdout)["events"] == log


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("CREATE TABLE other (x)", "some other program"),
        ("PRAGMA application_id = 1195528024; PRAGMA user_version = 99", "newer"),
    ],
)
def test_a_database_that_is_not_ours_is_left_alone(run, tmp_path, statement, cause):
    with closing(sqlite3.connect(tmp_path / "db")) as sql:
        sql.executescript(statement)
    before = (tmp_path / "db").read_bytes()
    assert_refused(run("history", "--db", tmp_path / "db"), cause)
    assert (tmp_path / "db").read_bytes() == before


def test_the_virtual_box_logs_and_two_runs_of_one_seed_are_two_boxes(run, tmp_path):
    assert run("history", "--json").stdout == "[]\n"
    for script in ("roll", "menu roll roll roll"):
        run("play", "--press", script, "--seed", 1, "--db", tmp_path / "db")
    games = json.loads(run("history", "--json", "--db", tmp_path / "db").stdout)
    assert [each["game"] for each in games] == ["dice-tower", "pig"]
