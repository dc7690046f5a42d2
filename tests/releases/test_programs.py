"""A program that follows a release's manual still works."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from shared_rules.game import Game
from tools.release import commands, pages

WITHDRAWN_OPTIONS = {"flash": {"--board"}, "build": {"--out"}}  # CHANGELOG.md says what to do instead


def examples(release, page, language):
    return re.findall(rf"```{language}\n(.*?)```", release.text(f"manual/{page}.txt"), re.S)


def test_the_tutorials_game_screen_strategy_preset_and_tests_work(later_release, run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rules, tests, screen, _ = examples(later_release, "add-a-game", "python")
    Path("twenty_one.py").write_text(rules + examples(later_release, "add-a-game", "py")[0])
    Path("twenty_one_screen.py").write_text(screen)
    Path("canasta.toml").write_text(examples(later_release, "add-a-game", "toml")[0])
    Path("test_manual.py").write_text(tests + examples(later_release, "testing", "python")[0])
    tested = subprocess.run([sys.executable, "-m", "pytest", "test_manual.py"], capture_output=True, text=True)
    assert "3 passed" in tested.stdout, tested.stdout
    for line in "".join(examples(later_release, "add-a-game", "sh")).splitlines():
        if line.startswith(("gamebox games", "gamebox rules")) and " new " not in line:
            assert run(*shlex.split(line)[1:]).returncode == 0, line
    assert run("simulate", "twenty-one", "--players", "expert,easy", "--games", 20, "--seed", 1).returncode == 0


@pytest.mark.parametrize(
    "name",
    [
        "shared_rules.aid:Aid",
        "shared_rules.chance:Lot",
        "shared_rules.grids:Grid",
        "gamebox_fw.parts.holding_tray:HoldingTray",
    ],
)
def test_what_the_tutorial_names_can_be_imported(name):
    module, _, member = name.partition(":")
    assert isinstance(getattr(__import__(module, fromlist=[member]), member), type)


def test_a_game_still_has_all_that_the_tutorials_table_says_to_give_it(later_release):
    table = later_release.text("manual/add-a-game.txt").partition("| For | Give it |")[2].partition("\n\n")[0]
    given = {name for row in table.splitlines()[2:] for name in re.findall(r"`([a-z_]+)`", row.split("|")[2])}
    assert len(given) > 12
    assert given - set(dir(Game)) == set()


def test_every_command_takes_its_arguments_and_options(later_release):
    today = commands.parameters()
    for command, then in later_release.json("commands.json").items():
        now = today[command]
        assert now["arguments"][: len(then["arguments"])] == then["arguments"], command
        assert all(now["required"].count(name) <= then["required"].count(name) for name in now["required"]), command
        for kind in ("flags", "options"):
            assert set(then[kind]) - set(now[kind]) <= WITHDRAWN_OPTIONS.get(command, set()), command


def test_every_page_answers_and_the_feeds_have_their_keys(later_release):
    then = later_release.json("routes.json")
    now = pages.visit(later_release.leave_an_evening(), then["pages"])
    assert [f"{route} {each}" for route in then for each in then[route] if each not in now[route]] == []
