import functools
import http.client
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from gamebox.history.database import open_database
from gamebox.logger.session import VirtualLogger

AXE = Path(__file__).with_name("node_modules") / "axe-core" / "axe.min.js"
QUIET = [
    *("--disable-gpu", "--disable-quic", "--no-first-run"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
]


class Server:
    """The command, as a user would start it."""

    def __init__(self, *arguments):
        port = [] if "--port" in arguments else ["--port", 0]
        command = [sys.executable, "-m", "gamebox", *map(str, [*arguments, *port]), "--no-browser"]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.link = re.search(r"http\S+", self.process.stdout.readline())[0]
        self.port = urlsplit(self.link).port
        self.address = f"http://127.0.0.1:{self.port}"

    @functools.cached_property
    def owners(self):
        """The end of the owner's links."""
        return next(re.search(r"\?token=\S+", line)[0] for line in self.process.stdout if line.startswith("Set-up"))

    def get(self, path, **headers):
        return self._request("GET", path, None, headers)

    def post(self, path, values=None, **headers):
        body = values if isinstance(values, bytes) else json.dumps(values or {})
        return self._request("POST", path, body, headers)

    def _request(self, method, path, body, headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120 if body else 20)
        connection.request(method, path, body, headers)
        response = connection.getresponse()
        response.text = response.read().decode()
        connection.close()
        return response

    def stop(self):
        self.process.terminate()
        self.process.communicate(timeout=20)


class Guest:
    """Somebody who has scanned the code, without a browser."""

    def __init__(self, server):
        self._server = server
        self.guests = re.search(r"\?guest=[\w-]+", server.get("/slips" + server.owners).text)[0]
        self.cookie = server.get("/write" + self.guests).headers["Set-Cookie"].partition(";")[0]

    def ask(self, what, **values):
        values.setdefault("writer", self.cookie.partition("=")[2])
        return json.loads(self._server.post(f"/write/{what}{self.guests}", values, Cookie=self.cookie).text)


@pytest.fixture
def serve():
    servers = []

    def start(*arguments):
        servers.append(Server(*arguments))
        return servers[-1]

    yield start
    for server in servers:
        if server.process.poll() is None:
            server.stop()


class Evening:
    """A virtual box that is logged to a database, as if it were plugged in."""

    def __init__(self, box, path, database):
        self.box, self.path, self.database = box, path, database
        self.logger = VirtualLogger(box, database)
        self.logger.finish()
        self.web = ("web", "--db", path, "--serial", path.with_name("no-such-port"))

    def start(self, game, players=(), **options):
        self.box.start(game, players, **options)
        self.logger.finish()

    def press(self, script, *rolls):
        for faces in rolls:
            self.box.set_next_roll(*map(int, str(faces)))
        self.box.press(script)
        self.logger.finish()


@pytest.fixture
def evening(box, tmp_path):
    with open_database(tmp_path / "games.sqlite", create=True) as database:
        yield Evening(box, tmp_path / "games.sqlite", database)


@pytest.fixture(scope="module")  # Playwright's event loop would be in the way of other tests' own
def chromium():
    names = [os.environ.get("GAMEBOX_CHROMIUM", ""), "chromium", "google-chrome", "chromium-browser"]
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        how = "install Chromium, and put it on PATH or name it in GAMEBOX_CHROMIUM"
        (pytest.fail if os.environ.get("GAMEBOX_REQUIRE_BROWSER") else pytest.skip)(f"no browser tests: {how}")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture
def visit(chromium):
    """Opens a page. The test fails if a script fails, the page's policy is broken, or another site is asked for."""
    contexts, faults = [], []

    def open_page(link, size=(1280, 720), before="", **settings):
        contexts.append(chromium.new_context(viewport={"width": size[0], "height": size[1]}, **settings))
        page = contexts[-1].new_page()
        page.add_init_script(before)
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Security Policy" in message.text and faults.append(message.text))
        page.on("request", lambda request: urlsplit(request.url).hostname == "127.0.0.1" or faults.append(request.url))
        page.goto(link)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def axe():
    """`axe(page)` fails if the page, as it is now, breaks a rule of axe-core or is wider than its window."""
    if not AXE.exists():
        how = "run `npm install --no-package-lock --prefix tests/host/web`"
        (pytest.fail if os.environ.get("GAMEBOX_REQUIRE_BROWSER") else pytest.skip)(f"no accessibility tests: {how}")

    def check(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text(encoding="utf-8"))  # the page's policy would refuse a script tag
        found = page.evaluate("axe.run({ preload: false, resultTypes: ['violations'] })")["violations"]
        faults = [f"{rule['id']}: {node['html']}: {node['failureSummary']}" for rule in found for node in rule["nodes"]]
        assert not faults, "\n".join([page.url, *faults])
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), f"{page.url} scrolls sideways"

    return check
