"""Nothing is replaced or removed unasked."""

import io
import sys

import pytest

from gamebox import places
from tests.host.boxes import Family
from tests.refusals import assert_refused

COMMANDS = [
    "backup precious.zip",
    "export --out precious.zip",
    "export --format records --out .",
    "words animals --export precious.txt",
    "play --screenshot precious.zip",
    "words easy-words-for-adults.txt --port virtual",
    "words Animals precious.txt --port virtual",
    "words easy-words --remove --port virtual",
    "players Bo --port virtual",
    "rolls sword d4 --port virtual",
    "rolls sword --remove --port virtual",
    "delete 1",
]


@pytest.fixture
def everything(run, tmp_path, monkeypatch):
    """Returns all the files that the family has."""
    monkeypatch.chdir(tmp_path)
    Family(1).play().log()
    for name in ("precious.zip", "precious.txt", "game-1.txt", "easy-words-for-adults.txt", "easy-words-for-kids.txt"):
        (tmp_path / name).write_text(name[:-4])
    for command in ("words easy-words-for-kids.txt", "players Ann", "rolls Sword d8"):
        assert run(*command.split(), "--port", "virtual").returncode == 0
    return lambda: {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}


@pytest.mark.parametrize("command", COMMANDS)
def test_it_takes_a_yes(run, everything, monkeypatch, command):
    before = everything()
    assert_refused(run(*command.split()), "add --yes")
    monkeypatch.setattr(sys, "stdin", type("Keyboard", (io.StringIO,), {"isatty": lambda _: True})("\n"))
    assert run(*command.split()).returncode == 2
    assert everything() == before
    assert run(*command.split(), "--yes").returncode == 0
    assert everything() != before


@pytest.mark.usefixtures("everything")
@pytest.mark.parametrize(
    "command", ["words easy-words-for-kids.txt", "players ann Bo", "players Bo --add", "rolls Sword d8"]
)
def test_what_takes_nothing_away_asks_nothing(run, command):
    assert run(*command.split(), "--port", "virtual").returncode == 0


def test_an_own_game_is_replaced_or_removed_only_with_a_yes(run, tmp_path):
    (tmp_path / "ours.toml").write_text('game = "countdown"')
    run("games", "add", tmp_path / "ours.toml")
    listing = (places.data_folder() / "games/ours/game.json").read_text()
    (tmp_path / "ours.toml").write_text('game = "stopwatch"')
    assert_refused(run("games", "add", tmp_path / "ours.toml"), "add --yes")
    assert_refused(run("games", "remove", "ours"), "add --yes")
    assert (places.data_folder() / "games/ours/game.json").read_text() == listing
