import gc
import json
import os
import subprocess
import sys
import tomllib
import uuid
from pathlib import Path
from types import SimpleNamespace

import pytest

from gamebox import cli, places
from gamebox.device import ports
from gamebox.own_games import loading
from tests.chip import images

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]


def pytest_collection_finish():
    gc.freeze()  # or every full collection would walk through all the tests


@pytest.fixture(autouse=True)
def own_data_folder(request, tmp_path_factory, monkeypatch):
    """Most tests never touch it, and are spared making a folder."""
    if "tmp_path" in request.fixturenames:
        home = request.getfixturevalue("tmp_path") / "home"
    else:
        home = tmp_path_factory.getbasetemp() / uuid.uuid4().hex
    monkeypatch.setenv("GAMEBOX_HOME", str(home))
    yield
    loading.forget_all()


@pytest.fixture
def gamebox():
    """Run the command as a user would."""

    def run(*arguments, **environment):
        command = [sys.executable, "-m", "gamebox", *map(str, arguments)]
        environment = os.environ | {"PYTHONIOENCODING": "utf-8", "COLUMNS": "200"} | environment
        return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", env=environment)

    return run


@pytest.fixture
def run(capsys, monkeypatch):
    """The command, in this process and with no box plugged in. With --json, its answer is `data`."""
    monkeypatch.setattr(ports, "attached", list)
    monkeypatch.setenv("COLUMNS", "200")

    def run_command(*arguments):
        monkeypatch.setattr(sys, "argv", ["gamebox", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            cli.main()
        stdout, stderr = capsys.readouterr()
        data = json.loads(stdout) if "--json" in arguments and stdout else None
        return SimpleNamespace(returncode=ended.value.code, stdout=stdout, stderr=stderr, data=data)

    return run_command


@pytest.fixture(scope="session")
def uf2():
    """The firmware's image."""
    if places.pico_image() is None:
        how = (
            f"put RPI_PICO's .uf2 from micropython.org in {places.cache_folder()}, or name it in {places.UF2_VARIABLE}"
        )
        (pytest.fail if os.environ.get("GAMEBOX_REQUIRE_CHIP") else pytest.skip)(f"no chip level: {how}")
    return images.firmware().uf2
