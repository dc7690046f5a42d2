import contextlib
from pathlib import Path
from types import SimpleNamespace

import pytest

from gamebox.commands import test as command
from gamebox.device import repl
from gamebox.device.report import Report, impersonal
from gamebox.errors import UserError
from gamebox_fw.pins import PINS

CALLS = 'Traceback (most recent call last):\n  File "gamebox_fw/app.py", line 57, in step\n'


@pytest.mark.parametrize(
    ("ending", "kept"),
    [
        ("MemoryError: memory allocation failed, allocating 512 bytes", None),
        ("OSError: [Errno 5] EIO", None),
        ("AttributeError: 'NoneType' object has no attribute 'seat'", None),
        ("KeyError: Zoë", "KeyError: (message left out)"),
        ("Refused: ('taken', 'Ann is playing')", "Refused: (message left out)"),
        ("ValueError: 5\nAnn", "ValueError: (message left out)"),
    ],
)
def test_a_traceback_keeps_its_calls_and_only_micropythons_own_words(ending, kept):
    assert impersonal(f"{CALLS}{ending}\n".encode()) == [CALLS.splitlines()[1], "  " + (kept or ending)]


def test_a_traceback_that_is_cut_or_damaged_gives_nothing_away():
    assert "Ann" not in str(impersonal(b"\xffnn and Ann\nAnn: wins"))
    assert impersonal(b"") == []


def test_moved_pins_and_a_missing_panel_are_reported():
    report = Report("COM3")
    report.measure(SimpleNamespace(call={"tester.wiring": (PINS | {"ring": 17}, 24, [])}.get))
    text = "\n".join(report.lines())
    assert "ring GP17; 24 LEDs" in text
    assert "press         not measured without a panel (emulated Pico:" in text


def test_the_port_and_the_home_folder_are_left_out():
    report = Report("/dev/serial/by-id/e66-anns-box")
    report.stopped = f"lost the box on /dev/serial/by-id/e66-anns-box in {Path.home()}"
    assert "STOPPED       lost the box on the port in ~" in report.lines()


@pytest.mark.parametrize(
    ("stop", "told"),
    [(KeyboardInterrupt(), "by Ctrl-C"), (UserError("the Pico reports KeyError: Ann"), "the Pico reports KeyError")],
)
def test_a_test_that_is_cut_short_ends_with_its_report(run, monkeypatch, stop, told):
    def check(*_):
        raise stop

    monkeypatch.setattr(repl, "connect", contextlib.nullcontext)
    monkeypatch.setattr(command, "_check", check)
    result = run("test", "--auto", "--port", "COM3")
    assert result.returncode != 0
    assert result.stdout.splitlines()[-3:] == [f"STOPPED       {told}", "last error    not reached", "```"]
