import json
import subprocess
import sys
from pathlib import Path

import pytest
from websockets.sync.client import connect

from gamebox import build
from tests.web.conftest import Server

pytestmark = [pytest.mark.chip, pytest.mark.slow, pytest.mark.skipif(sys.platform == "win32", reason="needs a pty")]


def test_web_logs_the_chip_and_shows_its_roll_and_its_unplugging(uf2, tmp_path):
    build.write_build(tmp_path / "build")
    breadboard = Path(__file__).with_name("breadboard.py")
    command = [sys.executable, breadboard, "--serve", "--uf2", uf2, "--files", tmp_path / "build"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as board:
        server = Server("web", "--serial", board.stdout.readline().strip())
        try:
            assert any(line.startswith("Logging") for line in server.process.stdout)
            with connect(f"ws://127.0.0.1:{server.port}/feed/live", proxy=None) as page:
                states = (json.loads(page.recv(20)) for _ in range(300))
                board.stdin.write("roll\n")
                game = next(state["game"] for state in states if state["game"] and state["game"]["dice"])
                assert game["note"] == f"total {sum(int(die['face']) for die in game['dice'])}"
                board.kill()
                assert any(state["notice"] == "No box is plugged in" for state in states)
            assert "Dice tower" in server.get("/history").text
        finally:
            board.kill()
            server.stop()
