"""`--lights` with Blinka told that it is on a Raspberry Pi. No pin is driven, and nothing is installed."""

import os
import subprocess
import sys
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from gamebox.errors import UserError
from gamebox.lights import strip
from tests.conftest import PROJECT
from tests.refusals import assert_refused

PI_4 = {"BLINKA_FORCECHIP": "BCM2XXX", "BLINKA_FORCEBOARD": "RASPBERRY_PI_4B"}
PI_5 = PI_4 | {"BLINKA_FORCEBOARD": "RASPBERRY_PI_5"}


@pytest.fixture
def with_a_revision_code(tmp_path, monkeypatch):
    """By which Blinka knows a Pi, whichever board it is told of."""
    code = "from adafruit_platformdetect.board import Board\nBoard.any_raspberry_pi = True\n"
    (tmp_path / "sitecustomize.py").write_text(code)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)


def detector_of(is_pi_5):
    return SimpleNamespace(board=SimpleNamespace(any_raspberry_pi=True, any_raspberry_pi_5_board=is_pi_5))


def test_the_extra_has_what_blinka_asks_for_on_each_pi(monkeypatch):
    monkeypatch.setenv("BLINKA_OS_AGNOSTIC", "1")
    from adafruit_blinka.platform_dependencies import get_platform_dependencies

    def back_ends(kernel):
        extra = map(Requirement, PROJECT["optional-dependencies"]["lights"])
        return {each.name for each in extra if each.marker and each.marker.evaluate({"platform_release": kernel})}

    for kernel, is_pi_5 in (("6.12.47+rpt-rpi-2712", True), ("6.12.47+rpt-rpi-v8", False)):
        asked = get_platform_dependencies(detector_of(is_pi_5))
        assert back_ends(kernel) == {canonicalize_name(Requirement(line).name) for _, line in asked}
    assert not back_ends("6.8.0-45-generic")


@pytest.mark.slow
@pytest.mark.usefixtures("with_a_revision_code")
@pytest.mark.parametrize(("pi", "back_end"), [(PI_4, "rpi_ws281x"), (PI_5, "Pi5-Neopixel")])
def test_with_no_terminal_it_gives_the_command_for_the_back_end(gamebox, tmp_path, pi, back_end):
    result = gamebox("log", "--lights", "21:30", "--once", "--port", tmp_path / "none", **pi)
    assert_refused(result, back_end)
    assert "-m pip install 'gpiod" in result.stderr


@pytest.mark.slow
@pytest.mark.usefixtures("with_a_revision_code")
@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_at_a_terminal_blinkas_offer_is_seen(tmp_path):
    ours, theirs = os.openpty()
    os.write(ours, b"n\n")
    command = [sys.executable, "-m", "gamebox", "log", "--lights", "21:30", "--once", "--port", tmp_path / "none"]
    subprocess.run(command, stdin=theirs, stdout=theirs, stderr=theirs, env=os.environ | PI_4, timeout=60)
    assert b"Install them into the current Python environment?" in os.read(ours, 4096)
    os.close(ours)
    os.close(theirs)


@pytest.fixture
def pi(monkeypatch, tmp_path):
    """One with its back ends, and with its audio on."""

    def set_up(is_pi_5, show=lambda: None):
        modules = {
            "adafruit_blinka.agnostic": SimpleNamespace(detector=detector_of(is_pi_5)),
            "adafruit_blinka.platform_dependencies": SimpleNamespace(get_missing_platform_dependencies=lambda _: []),
            "board": SimpleNamespace(D4=4, D10=10, D18=18, D21=21),
            "neopixel": SimpleNamespace(NeoPixel=lambda *_, **__: SimpleNamespace(show=show)),
        }
        monkeypatch.setattr(strip, "importlib", SimpleNamespace(import_module=modules.get))
        monkeypatch.setattr(strip, "_ANALOGUE_AUDIO", tmp_path)

    return set_up


@pytest.mark.parametrize(("is_pi_5", "gpio", "warns"), [(False, 18, True), (False, 21, False), (True, 18, False)])
def test_a_pin_that_the_audio_shares_is_warned_of(pi, capsys, is_pi_5, gpio, warns):
    pi(is_pi_5)
    assert strip.Strip(f"{gpio}:30").count == 30
    assert ("dtparam=audio=off" in capsys.readouterr().err) == warns


@pytest.mark.parametrize(
    ("is_pi_5", "gpio", "advice"),
    [(True, 4, "/dev/pio0"), (False, 21, "needs sudo"), (False, 10, "needs SPI"), (False, 4, "use 21")],
)
def test_a_pin_that_cannot_be_driven_says_what_it_needs(pi, is_pi_5, gpio, advice):
    def fail():
        raise RuntimeError("initialization failed")

    pi(is_pi_5, fail)
    with pytest.raises(UserError, match=advice):
        strip.Strip(f"{gpio}:30")
