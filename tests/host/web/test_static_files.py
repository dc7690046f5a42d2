"""A stand-in for a Windows registry that calls every file plain text."""

import http.client
import mimetypes
from contextlib import closing
from importlib.resources import files
from urllib.parse import urlsplit

import pytest

from gamebox.web.server import serving

TYPES = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}


@pytest.fixture
def site(evening):
    for suffix in TYPES:
        mimetypes.add_type("text/plain", "." + suffix)
    assert mimetypes.guess_type("live.js")[0] == "text/plain"
    with serving(evening.path, "127.0.0.1", 0, with_files=None) as site:
        yield site
    for suffix, kind in TYPES.items():
        mimetypes.add_type(kind, "." + suffix)


def test_every_file_has_its_own_type(site):
    with closing(http.client.HTTPConnection(urlsplit(site.here).netloc, timeout=20)) as connection:
        for file in files("gamebox.web").joinpath("static").iterdir():
            connection.request("HEAD", "/static/" + file.name)
            with connection.getresponse() as response:
                assert response.headers.get_content_type() == TYPES[file.name.rpartition(".")[2]], file.name


@pytest.mark.slow
@pytest.mark.browser
def test_scripts_run_and_style_sheets_apply(site, evening, visit):
    evening.start("pig", ["Ann", "Bo"])
    page = visit(site.here + "/games/1")
    assert page.inner_text(".move") == "The start"
    assert page.evaluate("getComputedStyle(document.body).margin") == "0px"
