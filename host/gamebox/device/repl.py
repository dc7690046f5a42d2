"""Running code on a Pico. This is the only module that uses mpremote, whose Python API may change."""

import base64
import contextlib
import io
import json
from collections.abc import Iterator
from typing import Any

from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from gamebox.device import ports
from gamebox.errors import UserError

_PATIENCE_SECONDS = 60
_RESTART = b"\r\x03\x02\x04"  # stop whatever runs, leave the raw REPL, and run main.py
_ENTER_BOOTSEL = b"import machine, time; time.sleep_ms(200); machine.bootloader()\x04"  # once the port is closed


class PicoError(UserError):
    """The code raised an exception, and the Pico is still there."""


class Lost(UserError):
    """The Pico has gone, or does not answer."""


class Repl:
    def __init__(self, transport: Any, port: str) -> None:
        self._transport = transport
        self._port = port
        self.last_words = _RESTART

    def run(self, code: str) -> str:
        """`code` is the tool's own. Anything from a user goes through `call`."""
        with _talking(self._port):
            output, error = self._transport.exec_raw(code, timeout=_PATIENCE_SECONDS)
        if error:
            cause = error.decode(errors="replace").strip().splitlines()[-1]
            raise PicoError("the Pico's flash is full" if cause.endswith(" 28") else f"the Pico reports {cause}")
        return str(output.decode(errors="replace"))

    def call(self, function: str, *arguments: object) -> Any:
        """Arguments and result travel as JSON, and the arguments in base64, so that no text can become code."""
        packed = base64.b64encode(json.dumps(arguments, ensure_ascii=False).encode()).decode()
        return json.loads(self.run(f"print(json.dumps({function}(*json.loads(binascii.a2b_base64('{packed}')))))"))

    def end_in_bootsel(self) -> None:
        """When the connection is closed."""
        self.last_words = _ENTER_BOOTSEL


@contextlib.contextmanager
def _talking(port: str) -> Iterator[None]:
    try:
        with contextlib.redirect_stdout(io.StringIO()):  # mpremote prints what it did not expect
            yield
    except TransportError:
        raise Lost(f"{port} does not answer as MicroPython does; unplug it, plug it in and try again") from None
    except OSError:
        raise Lost(f"lost the box on {port}; plug it in and run this again") from None


@contextlib.contextmanager
def connect(port: str) -> Iterator[Repl]:
    """Stops the firmware, and restarts it afterwards. A game in play comes back where it was."""
    ports.open_port(port, 0).close()  # for the reason, which mpremote does not give
    with _talking(port):
        transport = SerialTransport(ports.true_name(port), timeout=5)  # on Windows it takes the name for a pattern
    repl = Repl(transport, port)
    try:
        with _talking(port):
            try:
                transport.enter_raw_repl(timeout_overall=2)
            except TransportError:  # a box that is just restarting misses the Ctrl-C
                transport.enter_raw_repl(timeout_overall=30)
        repl.run("import binascii, json, os, sys")
        yield repl
    finally:
        with contextlib.suppress(OSError), contextlib.closing(transport):
            transport.serial.write(repl.last_words)
            transport.serial.flush()
