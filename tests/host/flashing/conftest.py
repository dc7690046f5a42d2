import contextlib
import functools

import pytest

from gamebox.flashing import steps
from gamebox.flashing.owner import Owner
from gamebox.image import build, micropython
from tests.host.flashing.stand_in_pico import StandInPico
from tests.host.image.stand_in import micropython_for
from tests.releases.conftest import release  # noqa: F401

_build_once = functools.cache(build.build)


@pytest.fixture
def new_pico(tmp_path, monkeypatch):
    """Makes a stand-in, which is the only Pico that is then found. MicroPython is a stand-in too."""
    monkeypatch.setattr(micropython, "official", lambda chip, _: micropython_for(chip))
    monkeypatch.setattr(build, "build", _build_once)
    monkeypatch.setattr(steps, "_PORT_SECONDS", 0.01)
    monkeypatch.setattr(steps, "_DRIVE_SECONDS", 0.01)
    monkeypatch.setattr(steps.time, "sleep", lambda _: None)
    return lambda *what, **named: StandInPico(tmp_path / "drive", *what, **named).attach(monkeypatch)


@pytest.fixture
def flash():
    """Returns all that was said and asked. Without an answer, a question fails the test."""

    def run(answer=None, games=()):
        said = []

        def agrees(question):
            assert answer is not None, question
            said.append(question)
            return answer

        owner = Owner(said.append, agrees, lambda _: contextlib.nullcontext(lambda *_: None))
        said.append(steps.Flashing(owner, None, None, None).run(list(games)))
        return "\n".join(said)

    return run
