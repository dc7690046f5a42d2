"""The host tool against the emulated chip, through a pseudo-terminal, with a folder for the BOOTSEL drive."""

import io
import json
import os
import subprocess
import sys
import time
import zipfile

import pytest
from PIL import Image

from gamebox import places
from gamebox.image.chips import RP2040
from gamebox.virtual.box import VirtualBox, stored_events
from tests.chip.served import served
from tests.conftest import ROOT
from tests.file_systems import file_system, files_in
from tests.host.flashing.old_boxes import brim_full, data_in, data_of
from tests.releases.conftest import release  # noqa: F401

pytestmark = [
    pytest.mark.chip,
    pytest.mark.slow,
    pytest.mark.usefixtures("uf2"),
    pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal"),
]


@pytest.fixture
def run(gamebox):
    def succeeding(*arguments):
        result = gamebox(*arguments)
        assert result.returncode == 0, result.stdout + result.stderr
        print(result.stdout)
        return result.stdout

    return succeeding


@pytest.fixture
def drive(tmp_path):
    (tmp_path / "RPI-RP2").mkdir()
    return tmp_path / "RPI-RP2"


def test_a_blank_pico_is_flashed_tested_played_logged_verified_and_exported(run, drive, tmp_path):
    with served("--blank", "--drive", drive) as (port, board):
        flash = ("flash", "--port", port, "--drive", drive, "--uf2", places.pico_image())
        assert run(*flash).count("Copying") == 2
        tested = run("test", "--auto", "--port", port)
        assert "All 5 checks passed" in tested
        assert "SSD1306 at 0x3C" in tested.split("```")[1]
        run("settings", "tumble=off", "--port", port)
        assert run("players", "Zoë", "=1+1", "--port", port) == "Zoë\n=1+1\n"
        # Pig, two rolls, Finish now from the end of the pause menu, yes, and out of the winner's screen.
        board.stdin.write("left right menu roll roll roll roll menu left left left roll roll right bank\n")
        time.sleep(40)  # nothing can be asked of the box, as nobody is to be listening

        assert "Stored 1 game" in run("log", "--once", "--port", port)
        (played,) = json.loads(run("history", "--json"))
        assert (played["game"], played["outcome"], played["approximate"]) == ("pig", "finished", True)
        assert "2 rolls from the seed" in run("verify", played["id"])
        assert ",'=1+1," in run("export")
        run("export", "--format", "records", "--out", tmp_path)
        assert json.loads(run("replay", tmp_path / "game-1.txt", "--json"))["scores"] == played["scores"]

        # A running logger lends the port, and carries on.
        command = [sys.executable, "-m", "gamebox", "log", "--port", port]
        with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as logger:
            try:
                assert logger.stdout.readline().startswith("Up to date")
                assert "Copying" not in run(*flash)
                assert logger.stdout.readline().startswith("Lending")
                assert logger.stdout.readline().startswith("Up to date")
                board.stdin.write("roll\n")
                assert logger.stdout.readline().startswith("Dice tower")
            finally:
                logger.kill()


def built_by(commit, folder):
    """The files that its own `gamebox flash` put on a Pico."""
    archive = subprocess.check_output(["git", "archive", "--format=zip", commit], cwd=ROOT)
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
    path = os.pathsep.join(str(folder / each) for each in ("", "firmware", "host"))
    command = [sys.executable, "-m", "gamebox", "build", "--out", "built"]
    subprocess.run(command, cwd=folder, env=os.environ | {"PYTHONPATH": path}, check=True)
    built = folder / "built"
    return {file.relative_to(built).as_posix(): file.read_bytes() for file in built.rglob("*.*")}


def test_a_full_box_of_an_earlier_release_resumes_its_game_after_flashing(run, release, drive, tmp_path):  # noqa: F811
    size, free = RP2040.flash_bytes - RP2040.stock_files_at, release.json("flash.json")["free_bytes"]["limit"]
    old = brim_full(built_by(release.folder.name, tmp_path / "release"), data_of(release), size, free + 8192)
    before, after, screen = tmp_path / "before", tmp_path / "after", tmp_path / "screen.png"
    before.write_bytes(file_system(old, size))
    options = ("--uf2", places.pico_image(), "--files", before, "--drive", drive, "--keep", after, "--out", screen)
    with served(*options) as (port, board):
        time.sleep(10)
        said = run("flash", "--port", port, "--drive", drive, "--uf2", places.pico_image())
        assert "A copy of the box's files" in said
        time.sleep(15)  # for its warning that it is nearly full, if it gives one
        board.stdin.close()
        board.wait()
    moved, was = data_in(files_in(after.read_bytes())), VirtualBox(1, data_in(old))
    events = stored_events(moved)
    assert events == stored_events(data_in(old))[-len(events) :]
    assert Image.open(screen).tobytes() == was.picture(1).tobytes()
    assert was.game.mid_turn
    assert {path: content for path, content in moved.contents.items() if "journal" not in path}.items() >= {
        path: content for path, content in data_in(old).contents.items() if "journal" not in path and path != "landmark"
    }.items()
