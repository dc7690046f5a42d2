"""Windows, Windows on ARM and macOS, with stand-ins for what differs there."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement

from gamebox.device import bootsel, ports
from gamebox.errors import UserError
from gamebox.image import compiler
from tests.host.test_commands import assert_refused

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["project"]
NOT_ON_ARM = ("mpy_cross",)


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


@pytest.mark.parametrize(
    ("system", "machine", "left_out"), [("win32", "ARM64", NOT_ON_ARM), ("win32", "AMD64", ()), ("darwin", "arm64", ())]
)
def test_only_windows_on_arm_installs_without_the_packages_that_it_lacks(system, machine, left_out):
    computer = {"sys_platform": system, "platform_machine": machine}
    needs = [Requirement(line) for line in PROJECT["dependencies"]]
    assert (
        tuple(each.name.replace("-", "_") for each in needs if each.marker and not each.marker.evaluate(computer))
        == left_out
    )
    assert any(line.startswith(compiler.REQUIREMENT + ";") for line in PROJECT["dependencies"])


@pytest.fixture
def as_on_arm(monkeypatch):
    for name in NOT_ON_ARM:
        monkeypatch.setitem(sys.modules, name, None)


@pytest.mark.usefixtures("as_on_arm")
def test_build_and_flash_say_what_to_do_without_the_compiler(run, tmp_path, monkeypatch):
    assert_refused(run("flash"), "pip install")
    assert_refused(run("build", "--uf2", tmp_path / "out"), "needs mpy-cross")
    assert not (tmp_path / "out").exists()
    monkeypatch.setattr(compiler, "sys", SimpleNamespace(platform="win32", executable="python.exe"))
    with pytest.raises(UserError, match=r"Windows on ARM.*--platform win32"):
        compiler.require()


@pytest.mark.slow
def test_everything_else_runs_without_those_packages(gamebox, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(f"import sys\nsys.modules.update(dict.fromkeys({NOT_ON_ARM}))\n")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    import_all = (
        "import gamebox, pkgutil\nfor each in pkgutil.walk_packages(gamebox.__path__, 'gamebox.'):\n"
        "    each.name.endswith('__main__') or __import__(each.name)"
    )
    subprocess.run([sys.executable, "-c", import_all], check=True)
    assert_refused(gamebox("flash"), "needs mpy-cross")
    assert_refused(gamebox("test", "--auto", "--port", tmp_path / "none"), "there is no port")
    assert "Usage" in gamebox("--help").stdout
    gamebox("games", "new", "dare", "--out", tmp_path)
    added = gamebox("games", "add", tmp_path / "dare.py")
    assert (added.returncode, "There is no mpy-cross here" in added.stdout) == (0, True)
    assert gamebox("rules", "dare").returncode == 0
