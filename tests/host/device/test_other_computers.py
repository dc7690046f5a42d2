"""Windows and macOS, with stand-ins for what differs there."""

import re
from types import SimpleNamespace

import pytest

from gamebox.device import bootsel, ports, repl


@pytest.mark.parametrize(
    ("system", "logged", "asked", "other"),
    [
        ("win32", "COM3", "COM3", "COM4"),
        ("win32", "COM12", r"\\.\com12", "COM1"),
        ("darwin", "/dev/cu.usbmodem1", "/dev/tty.usbmodem1", "/dev/cu.usbmodem2"),
    ],
)
def test_a_logger_is_asked_for_its_port_from_any_folder(tmp_path, monkeypatch, system, logged, asked, other):
    monkeypatch.setattr(ports, "sys", SimpleNamespace(platform=system))
    logger = ports.Turns(logged)
    monkeypatch.chdir(tmp_path)
    with ports.Turns(other).borrow():
        assert not logger.is_wanted()
    with ports.Turns(asked).borrow():
        assert logger.is_wanted()


@pytest.mark.parametrize(
    ("device", "kind"), [("msdos://disk4s1/RPI-RP2", "lifs"), ("disk4s1", "msdos"), ("/dev/disk4s1", "msdos")]
)
def test_macos_has_the_drive_once_however_it_is_mounted(tmp_path, monkeypatch, device, kind):
    mounts = []
    for name, source, file_system in (("RPI-RP2", device, kind), ("share", "//nas/share", "smbfs")):
        (tmp_path / name).mkdir()
        (tmp_path / name / "INFO_UF2.TXT").write_text("Board-ID: RPI-RP2\n")
        mounts.append(SimpleNamespace(device=source, fstype=file_system, mountpoint=str(tmp_path / name)))

    def disk_partitions(**options):  # as psutil's _psosx.py filters them
        return [mount for mount in mounts if options.get("all") or mount.device.startswith("/dev/")]

    monkeypatch.setattr(bootsel, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(bootsel.psutil, "disk_partitions", disk_partitions)
    assert bootsel.drives() == [tmp_path / "RPI-RP2"]


def test_a_port_past_com9_reaches_mpremote_by_a_name_that_is_also_a_sound_pattern(monkeypatch):
    def transport(name, timeout):
        raise LookupError(re.fullmatch(name, "COM10")[0])  # as mpremote looks it up on Windows

    monkeypatch.setattr(ports, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(ports, "open_port", lambda *_: SimpleNamespace(close=list))
    monkeypatch.setattr(repl, "SerialTransport", transport)
    with pytest.raises(LookupError, match="COM10"), repl.connect(r"\\.\COM10"):
        pass
