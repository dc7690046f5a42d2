"""Finding a box's serial port, and taking turns on it."""

import errno
import hashlib
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import filelock
import serial
from serial.tools import list_ports

from gamebox import places
from gamebox.errors import UserError

MICROPYTHON_USB_ID = (0x2E8A, 0x0005)
_C_PROGRAMS_USB_IDS = ((0x2E8A, 0x000A), (0x2E8A, 0x0009))  # the SDK's and Arduino's, on an RP2040 and an RP2350
_HAND_OVER_SECONDS = 10


class NoBox(UserError):
    pass


def attached() -> list[str]:
    """On macOS these are the cu.* ports, which do not wait for a carrier."""
    return sorted(port.device for port in list_ports.comports() if (port.vid, port.pid) == MICROPYTHON_USB_ID)


def with_c_programs() -> list[str]:
    return sorted(port.device for port in list_ports.comports() if (port.vid, port.pid) in _C_PROGRAMS_USB_IDS)


def ask_for_bootsel(port: str) -> None:
    """Of a C program, which takes 1200 baud for that. It may be gone before the port is closed."""
    with suppress(OSError), open_port(port, 0) as wire:
        wire.baudrate, wire.dtr = 1200, False


def find(port: str | None) -> str:
    if port:
        return port
    found = attached()
    if len(found) > 1:
        raise UserError(f"several boxes are plugged in ({', '.join(found)}); choose one with --port")
    if not found:
        raise NoBox("no box found; plug it in with a USB cable that carries data (a new Pico needs `gamebox flash`)")
    return found[0]


def open_port(port: str, timeout: float) -> serial.Serial:
    try:
        return serial.Serial(port, 115200, timeout=timeout, write_timeout=5, exclusive=True)
    except (serial.SerialException, ValueError) as error:
        raise explain(port, error) from None


def explain(port: str, error: Exception) -> UserError:
    """pyserial gives an errno on POSIX. On Windows it quotes the exception, and a busy port denies access."""
    code = getattr(error, "errno", None)
    if code == errno.EACCES:
        advice = "add yourself to the group dialout (uucp on Arch) and log in again"
        return UserError(f"no permission for {port}" + (f"; {advice}" if sys.platform == "linux" else ""))
    if code in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
        return UserError(f"{port} is busy; close Thonny, mpremote or whatever else has it open")
    if code in (errno.ENOENT, errno.ENODEV, errno.ENXIO, errno.EIO) or "FileNotFoundError" in str(error):
        return NoBox(f"there is no port {port}; check the cable, or leave out --port")
    return UserError(f"cannot open {port}: {error}")


def true_name(port: str) -> str:
    """The same from any folder, however it is spelled. COM3 is no file, so `realpath` would put the folder first."""
    if sys.platform == "win32":
        return port.replace("/", "\\").removeprefix("\\\\.\\").removeprefix("\\\\?\\").removesuffix(":").upper()
    path = os.path.realpath(port)
    return path.replace("/dev/tty.", "/dev/cu.") if sys.platform == "darwin" else path  # two names for each port


class Turns:
    """Lock files by which a logger lends its port to another command. The system frees them if a process dies."""

    def __init__(self, port: str) -> None:
        self._port = port
        folder = places.data_folder() / "ports"
        folder.mkdir(parents=True, exist_ok=True)
        name = hashlib.sha256(true_name(port).encode()).hexdigest()[:12]
        self._using, self._wanting, self._logging = (
            filelock.FileLock(folder / f"{name}.{role}") for role in ("using", "wanting", "logging")
        )

    @contextmanager
    def borrow(self) -> Iterator[None]:
        try:
            with self._wanting.acquire(timeout=2), self._using.acquire(timeout=_HAND_OVER_SECONDS):
                yield
        except filelock.Timeout:
            raise UserError(f"{self._port} is busy with another gamebox command; wait for it to finish") from None

    @contextmanager
    def log(self) -> Iterator[None]:
        """Waits for any command that has borrowed the port."""
        try:
            self._logging.acquire(timeout=0)
        except filelock.Timeout:
            raise UserError(f"{self._port} is busy: another `gamebox log` is already logging this box") from None
        try:
            with self._wanting:
                self._using.acquire()
            yield
        finally:
            self._using.release()
            self._logging.release()

    def is_wanted(self) -> bool:
        try:
            with self._wanting.acquire(timeout=0):
                return False
        except filelock.Timeout:
            return True
