"""`gamebox games`, and what the other commands make of the owner's games."""

import json
import shutil
import sqlite3
import sys
import zipfile
from contextlib import closing

import pytest
import typer
from starlette.requests import Request

from gamebox import places
from gamebox.checks import runner
from gamebox.history import without_rules
from gamebox.history.database import open_database
from gamebox.logger.session import VirtualLogger
from gamebox.own_games import folder, loading
from gamebox.web.pages import Pages
from shared_rules import dice, registry
from tests.conftest import ROOT

RULES = (ROOT / "tests/twenty_one.py.txt").read_text("utf-8")
PRESET = 'game = "farkle"\noptions = { target = 5000 }\n'
RECORD = "game: twenty-one\nplayers: Ann, Bo\nroll 6\nbank\nroll 4\nbank\n"


@pytest.fixture
def add(run, tmp_path, monkeypatch):
    """Without the seconds that playing it takes; test_game_checks.py has those."""

    def learnt(game):
        return game if game.preset else game._replace(group=game.group or "Dice", seats=(1, 8))

    monkeypatch.setattr(runner, "run_checks", learnt)

    def add_file(name="twenty_one.py", text=RULES):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return run("games", "add", tmp_path / name, "--yes")

    return add_file


def play_and_log(box, database=None):

    with open_database(database, create=True) as opened:
        VirtualLogger(box, opened, repeatable=False, tell=print).finish()


@pytest.fixture
def played(add, request):
    """A box on which Ann has beaten Bo at Twenty-One, 6 to 4."""
    add()
    return ann_beats_bo(request.getfixturevalue("box"))


def ann_beats_bo(box, game="twenty-one"):
    seeds = (bytes([number]) * 16 for number in range(256))
    seed = next(seed for seed in seeds if [dice.faces(seed, roll, 1, 6) for roll in (0, 1)] == [[6], [4]])
    box.table.new_seed = lambda: seed
    box.start(game, ["Ann", "Bo"], limit=11)
    box.press("roll bank roll bank bank")
    return box


def test_a_module_is_added_listed_explained_replayed_replaced_and_removed(add, run, tmp_path):
    assert "Added Twenty-One (twenty-one)" in add().stdout
    listing = {"name": "twenty-one", "title": "Twenty-One", "group": "Dice", "preset_of": None, "has_screen": False}
    assert run("games", "--json").data == [listing | {"problem": ""}]
    assert "Roll as often as you like" in run("rules", "Twenty One").stdout
    (tmp_path / "record.txt").write_text(RECORD)
    assert run("replay", tmp_path / "record.txt", "--json").data["winners"] == ["Ann"]
    assert "Replaced" in add(text=RULES.replace("as often as", "whenever")).stdout
    assert "Roll whenever you like" in run("rules", "twenty-one").stdout
    assert run("games", "remove", "Twenty-One", "--yes").returncode == 0
    assert (run("games", "--json").data, run("rules", "twenty-one").returncode) == ([], 2)
    assert "built in" in run("games", "remove", "pig").stderr


@pytest.mark.parametrize(
    ("file", "text", "name", "title"),
    [
        ("Würfel of Doom.PY.txt", RULES.replace("\n", "\r\n").encode("utf-16"), "wurfel-of-doom", "Würfel of Doom"),
        ("a.py", RULES + 'NAME = "dare"\nTITLE = "Dare!"\n', "dare", "Dare!"),
        ("our_farkle.toml", PRESET, "our-farkle", "Our Farkle"),
        ("a.toml", '[long-golf]\ntitle = "Golf 18"\ntool = "Golf"\noptions.rounds = 18', "long-golf", "Golf 18"),
    ],
)
def test_its_name_and_title_come_from_the_file_unless_it_declares_them(add, run, file, text, name, title):
    assert add(file, text).returncode == 0
    assert [(each["name"], each["title"], each["problem"]) for each in run("games", "--json").data] == [
        (name, title, "")
    ]


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("pig.py", RULES, "built-in name"),
        ("golf.py", RULES, "built-in name"),
        ("a.py", RULES + 'TITLE = "Pig"', "has the title Pig"),
        ("a.py", 'NAME = "../x" * 2', "line 1: NAME must be plain text"),
        ("a.py", '\nGROUP = "Toys"', "line 2: the groups are"),
        ("кости.py", RULES, "declare one"),
        ("a.py", "#" * 70_000, "limit of 64 KiB"),
        ("a.py", f"X = '{'x' * 30_000}'", "the Pico has room for 20"),
        ("a.doc", RULES, "neither a module"),
        ("a.py", "\ndef (", "a.py, line 2"),
        ("a.py", "\nmatch 1:\n    case 1: pass", "a.py, line 2: MicroPython cannot compile"),
        ("a.py", "\nimport dataclasses", "a.py, line 2: the Pico has no module dataclasses"),
        ("a.py", "def f():\n    from random import choice", "line 2: rules may not import random"),
        ("a.py", "from collections import Counter", "line 1: the Pico's collections has no Counter"),
        ("a.py", "import math\nX = math.comb(4, 2)", "line 2: the Pico's math has no comb"),
        ("a.py", "X = 'a'.title()", "line 1: MicroPython has no .title()"),
        ("a.py", "from gamebox import cli", "no module gamebox"),
        ("a.py", "from shared_rules.nothing import X", "no module shared_rules.nothing"),
        ("a.toml", PRESET + 'titel = "A"', "a.toml, line 3: unknown key 'titel'"),
        ("a.toml", '\ngame = "chess"', "a.toml, line 2: there is no game"),
        ("a.toml", "\n\ngame = farkle\n", "a.toml, line 3"),
        ("a.toml", "", "say which game"),
        ("a.toml", PRESET + 'group = "Ours"', "a.toml, line 3: 'group' must be one of Dice, Party"),
    ],
    ids=lambda value: value[:24],
)
def test_a_file_is_refused_with_its_cause_before_any_of_it_is_run(add, file, text, cause):
    result = add(file, text)
    assert (result.returncode, folder.names()) == (2, [])
    assert cause in result.stderr


def test_a_preset_of_your_own_game_holds_it_in_place(add, run):
    add()
    add("eleven.toml", 'game = "twenty-one"\noptions = { limit = 11 }')
    assert "Limit: 11." in run("rules", "eleven").stdout
    assert "first remove your presets of twenty-one: eleven" in run("games", "remove", "twenty-one").stderr


def test_new_overwrites_nothing(run, tmp_path):
    (tmp_path / "test_dare.py").write_text("mine")
    assert "there already" in run("games", "new", "dare", "--out", tmp_path).stderr
    assert [each.read_text() for each in tmp_path.glob("*.py")] == ["mine"]


def test_a_replacement_that_was_cut_short_leaves_the_earlier_game(add, run):
    add()
    (folder.root() / "twenty-one").rename(folder.root() / "twenty-one.old")
    assert run("rules", "twenty-one").returncode == 0
    add()
    assert [each.name for each in folder.root().iterdir() if "@" not in each.name] == ["twenty-one"]


def scores_everywhere(run):
    (played,) = run("history", "--json", "--game", "twenty-one").data
    assert (played["scores"], played["options"], played["problem"]) == ({"Ann": 6, "Bo": 4}, {"limit": 11}, "")
    for command in (["history"], ["show", 1]):
        assert "Ann 6, Bo 4" in run(*command).stdout
    assert ",Ann,6," in run("export").stdout
    assert "twenty-one" in run("stats").stdout
    return played


def test_a_game_that_is_not_installed_has_its_scores_and_is_filled_in_when_it_is_added(played, add, run):
    shutil.rmtree(folder.root())
    loading.list_installed()
    play_and_log(played)
    assert (scores_everywhere(run)["scores_only"], run("verify").returncode) == (True, 0)
    assert run("stats", "--json").data["scores_only"][0] == {
        **{"game": "twenty-one", "player": "Ann"},
        **{"played": 1, "lowest": 6, "highest": 6},
    }
    add()
    assert scores_everywhere(run)["winners"] == ["Ann"]
    assert run("stats", "--json").data["scores_only"] == []


def test_the_pages_have_a_game_that_is_not_installed(played, run):
    shutil.rmtree(folder.root())
    loading.list_installed()
    play_and_log(played)
    night = run("history", "--json").data[0]["ended_at"][:10]
    request = Request(
        {"type": "http", "is_owner": False, "query_string": b"", "path_params": {"number": "1", "night": night}}
    )
    shown = {route.path: route.endpoint(request).body.decode() for route in Pages(None, False, False, False).routes()}
    assert all("<bdi>Ann</bdi> <b>6</b>" in shown[path] for path in ("/history", "/games/{number}"))
    players = next(route for route in Pages(None, False, False, False).routes() if route.path == "/players")
    ann = players.endpoint(Request({**request.scope, "query_string": b"name=Ann"})).body.decode()
    assert ("?name=Ann" in shown["/players"], "Games that are not installed" in ann) == (True, True)


def test_one_that_an_earlier_release_flagged_is_read_again(played, run):
    play_and_log(played)
    with closing(sqlite3.connect(places.data_folder() / "games.sqlite")) as sql, sql:
        sql.executescript("DELETE FROM seats; UPDATE games SET problem = 'this gamebox does not know the game'")
    assert scores_everywhere(run)["winners"] == ["Ann"]


def test_losing_a_games_files_takes_nothing_from_the_history(played, run):
    play_and_log(played)
    shutil.rmtree(folder.root())
    assert scores_everywhere(run)["winners"] == ["Ann"]
    assert "not installed" in run("verify").stdout


LOW_WINS = RULES.replace("    verbs =", "    lowest_wins = True\n    verbs =").replace('"limit"', '"most"')


def assert_ann_won_everywhere(run, tmp_path):
    assert scores_everywhere(run)["winners"] == ["Ann"]
    assert "Ann wins" in run("show", 1).stdout
    assert "1 of 1 game verified" in run("verify").stdout
    assert run("stats", "--json").data["players"][0]["player"] == "Ann"
    (tmp_path / "record.txt").write_text(run("export", "--format", "records", "--id", 1).stdout)
    assert run("replay", tmp_path / "record.txt", "--json").data["winners"] == ["Ann"]


@pytest.fixture
def as_released(add):
    """The game was added, and is played, by a release that knew of no versions."""
    add()
    for name in folder.kept_names():
        shutil.rmtree(folder.root() / name)
    listing = json.loads((folder.root() / "twenty-one/game.json").read_text())
    del listing["added"]
    (folder.root() / "twenty-one/game.json").write_text(json.dumps(listing))
    registry.versions.clear()


@pytest.mark.parametrize("is_from_a_release", [False, True])
@pytest.mark.parametrize("is_removed", [False, True])
def test_a_result_stands_whatever_becomes_of_its_game(
    add, run, box, tmp_path, monkeypatch, request, is_removed, is_from_a_release
):
    request.getfixturevalue("as_released") if is_from_a_release else add()
    play_and_log(ann_beats_bo(box))
    assert any(event.startswith("@rules") for event in box.events) != is_from_a_release
    add(text=LOW_WINS)
    add(text=LOW_WINS + "\n")
    if is_removed:
        run("games", "remove", "twenty-one", "--yes")
    assert_ann_won_everywhere(run, tmp_path)
    run("backup", tmp_path / "b.zip")
    monkeypatch.setenv("GAMEBOX_HOME", str(tmp_path / "new"))
    run("restore", tmp_path / "b.zip", "--trust-games")
    assert_ann_won_everywhere(run, tmp_path)
    assert len(run("games", "--json").data) == (0 if is_removed else 1)


def test_a_game_in_play_keeps_its_rules_and_its_screen_and_the_next_has_the_new_ones(add, box, tmp_path):
    screen = "from gamebox_fw.games.general import SCREEN\nfrom shared_rules.games.twenty_one import TwentyOne\n"
    (tmp_path / "twenty_one_screen.py").write_text(screen)
    add()
    box.start("twenty-one", ["Ann", "Bo"], limit=11)
    box.press("roll")
    (tmp_path / "twenty_one_screen.py").unlink()
    add(text=LOW_WINS.replace("TwentyOne", "Renamed"))
    box.power_cycle()
    assert box.game.options == {"limit": 11}
    box.press("bank roll bank roll")
    assert "That game has changed" in box.text
    box.start("twenty-one", ["Ann", "Bo"])
    assert box.game.options == {"most": 21}


@pytest.mark.parametrize(
    "change",
    [
        ("eleven.toml", 'game = "twenty-one"\noptions.limit = 31'),
        ("twenty_one.py", RULES.replace("    verbs =", "    lowest_wins = True\n    verbs =")),
    ],
)
def test_a_presets_games_stand_when_it_or_its_tool_changes(add, run, box, change):
    add()
    add("eleven.toml", 'game = "twenty-one"\noptions.limit = 11')
    play_and_log(ann_beats_bo(box, "eleven"))
    add(*change)
    assert ("Ann wins" in run("show", 1).stdout, "1 of 1 game verified" in run("verify").stdout) == (True, True)
    assert "@" not in run("rules").stdout + run("games").stdout


def edit(_add):
    (folder.root() / "twenty-one/twenty_one.py").write_text("while True: pass")


FAILURES = {
    "changed since it was checked": edit,
    "damaged": lambda _: (folder.root() / "twenty-one/game.json").write_text("[]"),
    "line 1: ImportError": lambda add: add(text="from shared_rules.game import Gone\n" + RULES),
    "Twenty-One  rules": lambda add: add(text=RULES.replace("self.over = True", "self.over = 1 // 0")),
}


@pytest.mark.parametrize("cause", FAILURES)
def test_a_game_that_has_come_to_fail_stops_nothing_else(played, add, run, tmp_path, cause):
    FAILURES[cause](add)
    loading.list_installed()
    play_and_log(played)
    assert cause in run("games").stdout
    scores_everywhere(run)
    for command in (["rules"], ["verify"], ["play", "--press", "menu"], ["backup", tmp_path / "zip"]):
        assert run(*command).returncode == 0, command
    (tmp_path / "record.txt").write_text(RECORD)
    assert run("replay", tmp_path / "record.txt").returncode == 2
    add()
    assert scores_everywhere(run)["winners"] == ["Ann"]


@pytest.fixture
def backup(add, run, tmp_path, monkeypatch):
    """Of a module that leaves a mark when it is run, a preset of it and another; and a new computer."""
    add(text=RULES + f"open({str(tmp_path / 'ran')!r}, 'w').close()\n")
    add("eleven.toml", 'game = "twenty-one"')
    add("our_farkle.toml", PRESET)
    assert run("backup", tmp_path / "backup.zip").returncode == 0
    monkeypatch.setenv("GAMEBOX_HOME", str(tmp_path / "new"))
    return tmp_path / "backup.zip"


def test_restore_takes_a_module_only_with_the_owners_say(backup, run, tmp_path):
    assert "--trust-games" in run("restore", backup).stdout
    assert [each["name"] for each in run("games", "--json").data] == ["our-farkle"]
    assert not (tmp_path / "ran").exists()
    run("restore", backup, "--trust-games")
    assert [each["problem"] for each in run("games", "--json").data] == ["", "", ""]
    assert (tmp_path / "ran").exists()
    assert "Added" not in run("restore", backup, "--trust-games").stdout


@pytest.mark.parametrize("answer", [False, True])
def test_in_a_terminal_restore_asks(backup, run, monkeypatch, answer):
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True, raising=False)
    monkeypatch.setattr(typer, "confirm", lambda question, **_: "runs its code" in question and answer)
    run("restore", backup)
    assert ("twenty-one" in folder.names()) == answer


def test_a_backups_odd_games_are_left_out(backup, run):
    with zipfile.ZipFile(backup, "a") as archive:
        archive.writestr("games/odd/game.json", json.dumps({"format": 1, "preset": {"tool": 5}}))
        archive.writestr("games/../escaped/game.json", "{}")
    result = run("restore", backup)
    assert (result.returncode, folder.names()) == (0, ["our-farkle"])
    assert "left out the game odd" in result.stderr


def test_whoever_joined_or_left_is_known_without_the_rules():
    texts = ["@player Ann", "join Di", "@undo 1", "join Cy", "leave 1", "@close won 00 3 -4"]
    assert without_rules.seats_in(texts) == [("Ann", 3, False, "", False), ("Cy", -4, True, "", False)]


def test_a_preset_is_listed_in_the_group_that_it_names_or_else_beside_its_game(add):
    assert "under Party" in add("our_farkle.toml", PRESET + 'group = "party"').stdout
    assert "under Cards" in add("short_uno.toml", 'game = "uno"').stdout


def test_a_module_passes_its_checks_again_when_it_comes_back(run, tmp_path):
    (tmp_path / "dare.py").write_text(RULES)
    for command in (("add", tmp_path / "dare.py"), ("remove", "dare", "--yes"), ("add", tmp_path / "dare.py")):
        assert run("games", *command).returncode == 0
    assert folder.names() == ["dare"]
