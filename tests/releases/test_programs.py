"""A program that was written for a release still works. docs/promises.md says what it may use."""

import ast
import inspect
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import gamebox_fw
import shared_rules
from tools.release import commands, names, pages

# CHANGELOG.md says what to do instead.
WITHDRAWN_OPTIONS = {"flash": {"--board"}, "build": {"--out"}}
WITHDRAWN_NAMES = {
    "gamebox.virtual.memory_files:MemoryFiles.remove_leftovers",
    "gamebox.virtual.box:VirtualBox.lending_files",
    "gamebox.virtual.checked:CheckedBox.lending_files",
    *(f"shared_rules.preset_file:{name}" for name in ("all_names", "heading_of", "names_in", "whole_preset")),
}


def broken_calls(written, now):
    """Why a call to the parameters as they were written might go wrong with the signature `now`."""
    then = inspect.signature(eval(f"lambda {written[1:-1]}: None"))
    named = [each for each in then.parameters.values() if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]
    by_position = [each.name for each in named if each.kind != each.KEYWORD_ONLY]
    keywords = {each.name: each.name for each in named if each.kind == each.KEYWORD_ONLY}
    positional_only = [each.name for each in named if each.kind == each.POSITIONAL_ONLY]
    required = [each.name for each in named if each.default is each.empty]
    kinds = {each.kind for each in then.parameters.values()}
    more = ["one more"] if inspect.Parameter.VAR_POSITIONAL in kinds else []
    other = {"any_other": None} if inspect.Parameter.VAR_KEYWORD in kinds else {}
    calls = [
        (by_position + more, keywords | other),
        (positional_only, {each.name: each.name for each in named if each.name not in positional_only}),
        ([name for name in by_position if name in required], {name: name for name in keywords if name in required}),
    ]
    problems = []
    for arguments, keyword_arguments in calls:
        try:
            bound = now.bind(*arguments, **keyword_arguments).arguments
        except TypeError as error:
            problems.append(str(error))
        else:
            problems += [f"{name} has moved" for name, value in bound.items() if value in by_position and value != name]
    for each in named:
        default = now.parameters[each.name].default if each.name in now.parameters else each.default
        if each.default not in (each.empty, ...) and default != each.default:
            problems.append(f"{each.name} has another default")
    return problems


@pytest.mark.parametrize(
    ("now", "works"),
    [
        (lambda game, seed=1: 0, True),
        (lambda game, seed=1, speed=2, *, loud=False: 0, True),
        (lambda *arguments, **keywords: 0, True),
        (lambda game: 0, False),
        (lambda game, seed: 0, False),
        (lambda game, seed=2: 0, False),
        (lambda name, seed=1: 0, False),
        (lambda game, speed=2, seed=1: 0, False),
        (lambda game, *, seed=1: 0, False),
        (lambda game, seed=1, *, loud: 0, False),
    ],
)
def test_the_check_of_parameters_tells_an_addition_from_a_break(now, works):
    assert (broken_calls("(game, seed=1)", inspect.signature(now)) == []) == works


def promised_names(snapshot):
    """With each inherited member under the class that inherits it."""
    promised = dict(snapshot["names"])
    for heir, bases in snapshot["inherits"].items():
        for base in bases.split():
            for name, parameters in snapshot["names"].items():
                if name.startswith(base + "."):
                    promised.setdefault(heir + name.removeprefix(base), parameters)
    return {name: parameters for name, parameters in promised.items() if name not in WITHDRAWN_NAMES}


def test_every_name_is_there_and_every_call_still_binds(release):
    problems = []
    for name, written in promised_names(release.json("names.json")).items():
        try:
            now = names.signature_of(name)
        except (ImportError, AttributeError):
            problems.append(f"{name} is gone")
            continue
        if written and now is not None:
            problems += [f"{name}{written}: {problem}" for problem in broken_calls(written, now)]
        elif written or now is not None:
            problems.append(f"{name} was {'called' if written else 'read'}, and now is not")
    assert problems == []


def test_games_matches_records_and_options_have_their_attributes(release):
    examples = names.examples()
    promised = release.json("names.json")["attributes"]
    gone = [
        f"{kind}.{name}" for kind in promised for name in promised[kind].split() if not hasattr(examples[kind], name)
    ]
    assert gone == []


def test_every_command_takes_its_arguments_and_options(release):
    today = commands.parameters()
    for command, then in release.json("commands.json").items():
        now = today[command]
        assert now["arguments"][: len(then["arguments"])] == then["arguments"], command
        assert all(now["required"].count(name) <= then["required"].count(name) for name in now["required"]), command
        for kind in ("flags", "options"):
            assert set(then[kind]) - set(now[kind]) <= WITHDRAWN_OPTIONS.get(command, set()), command


def test_every_page_answers_and_the_feeds_have_their_keys(release, home):
    then = release.json("routes.json")
    now = pages.visit(home, then["pages"])
    assert [f"{route} {each}" for route in then for each in then[route] if each not in now[route]] == []


MARK = """
class Marked(SCREEN):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        print("on the release's screen")
SCREEN = Marked
"""
PLAY = """
from shared_rules import registry
registry.GAMES.insert(0, ("twenty-one", "Twenty-One"))

from gamebox.virtual.autoplay import play_to_the_end
from gamebox.virtual.checked import CheckedBox

def play(game, faces, presses, **options):
    box = CheckedBox(seed=1)
    box.start(game, ["Ann", "Bo"], **options)
    for face in faces:
        box.set_next_roll(face)
    box.press(presses)
    scores = list(box.game.scores)
    box.power_cycle()
    list(play_to_the_end(box, 0))
    box.press("bank")
    return scores, box.events[-1].split()[:2]

print([play("twenty-one", (6, 4), "roll roll bank", limit=11), play("pig", (6, 5), "roll roll bank", target=50)])
"""


def test_the_tutorials_game_and_a_copy_of_pigs_screen_play_on_todays_box(release, tmp_path):
    for package in (shared_rules, gamebox_fw):
        shutil.copytree(Path(package.__file__).parent, tmp_path / package.__name__)
    (tmp_path / "shared_rules/games/twenty_one.py").write_text(release.text("game.py.txt"), "utf-8")
    (tmp_path / "gamebox_fw/games/pig.py").write_text(release.text("screen.py.txt") + MARK, "utf-8")
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}
    result = subprocess.run([sys.executable, "-c", PLAY], cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    *marks, outcomes = result.stdout.splitlines()
    assert ast.literal_eval(outcomes) == [([10, 0], ["@close", "won"]), ([11, 0], ["@close", "won"])]
    assert set(marks) == {"on the release's screen"}
