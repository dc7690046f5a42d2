"""The routes that `gamebox play --web` serves, and the keys of its feeds."""

import http.client
import json
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from websockets.sync.client import connect

from gamebox.virtual.checked import CheckedBox
from gamebox.virtual.memory_files import MemoryFiles
from tools.release.evening import write_folder

_PATIENCE_SECONDS = 20
_MOST_MESSAGES = 200


def visit(home: Path, known_paths: Iterable[str] = ("/", "/history?before=3")) -> dict[str, list[str]]:
    """With the database and the virtual box in `home`: the pages that answer, and what the feeds send."""
    with _serving(home / "virtual-box", home / "games.sqlite") as port:
        pages = _crawl(port, known_paths)
        box_keys, live_keys = _keys_after_a_press(port), _live_keys(port)
    with _serving(_box_with_a_clock(home / "timed-box"), home / "timed.sqlite") as port:
        live_keys |= _live_keys(port)
    return {"pages": sorted(pages), "/feed/live": sorted(live_keys), "/feed/box": sorted(box_keys)}


def _box_with_a_clock(folder: Path) -> Path:
    flash = MemoryFiles()
    box = CheckedBox(1, flash)
    box.start("charades")
    box.press("roll 5000")
    write_folder({path: content.decode() for path, content in flash.contents.items()}, folder)
    return folder


@contextmanager
def _serving(box: Path, database: Path) -> Iterator[int]:
    arguments = ["play", "--web", "--no-browser", "--port", "0", "--data", str(box), "--db", str(database)]
    with subprocess.Popen([sys.executable, "-m", "gamebox", *arguments], stdout=subprocess.PIPE, text=True) as server:
        try:
            link = re.search(r"http\S+", server.stdout.readline() if server.stdout else "")
            if not link:
                raise RuntimeError("gamebox play --web printed no link")
            yield urlsplit(link[0]).port or 80
        finally:
            server.terminate()


def _crawl(port: int, paths: Iterable[str]) -> set[str]:
    waiting, tried, answered = set(paths), set(), set()
    while waiting:
        path = waiting.pop()
        tried.add(path)
        with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=_PATIENCE_SECONDS)) as connection:
            connection.request("GET", path)
            response = connection.getresponse()
            if response.status < http.HTTPStatus.BAD_REQUEST:
                answered.add(path)
                waiting |= set(re.findall(r'<a [^>]*href="(/(?!/)[^"#]*)"', response.read().decode())) - tried
    return answered


def _live_keys(port: int) -> set[str]:
    with connect(f"ws://127.0.0.1:{port}/feed/live", proxy=None) as feed:
        for _ in range(_PATIENCE_SECONDS):
            if (message := json.loads(feed.recv(_PATIENCE_SECONDS)))["game"]:
                return set(_keys(message))
    raise RuntimeError("/feed/live never showed the game")


def _keys_after_a_press(port: int) -> set[str]:
    with connect(f"ws://127.0.0.1:{port}/feed/box", proxy=None) as feed:
        before = json.loads(feed.recv(_PATIENCE_SECONDS))
        feed.send("down menu")
        feed.send("up menu")
        for _ in range(_MOST_MESSAGES):
            message = json.loads(feed.recv(_PATIENCE_SECONDS))
            if message["text"] != before["text"] and message["tones"]:
                return set(_keys(message))
    raise RuntimeError("/feed/box did not take a press")


def _keys(value: object, path: str = "") -> Iterator[str]:
    """Such as 'game.seats[].name: str'."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _keys(inner, f"{path}.{key}".lstrip("."))
    elif isinstance(value, list):
        for inner in value:
            yield from _keys(inner, path + "[]")
    elif value is not None:
        yield f"{path}: {'number' if type(value) in (int, float) else type(value).__name__}"
