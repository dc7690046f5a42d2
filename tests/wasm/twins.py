"""A virtual box with the compiled firmware running beside it under MicroPython, in step, turn by turn."""

import hashlib
import json
import zlib
from functools import cache

from gamebox.flashing import own_games
from gamebox.image import build
from gamebox.image.chips import RP2040
from gamebox.own_games import loading
from gamebox.virtual.checked import CheckedBox
from gamebox_fw.recovery import TRACEBACK_FILE
from tests.file_systems import on_a_pico
from tests.host.image.stand_in import micropython_for
from tests.wasm.micropython import HERE


@cache
def _program():
    """Its version, and what an image would have frozen, as files."""
    version, modules = build.program(micropython_for(RP2040))
    return version, {f"code/{path.removesuffix('.py')}.mpy": mpy for path, mpy in modules.items()}


class WasmTwins(CheckedBox):
    """Each turn of the loop must give the same pixels, lights, sound, answer to a host and time to sleep.

    Only MicroPython's side drops modules, so a class that is stale after that shows as a difference.
    """

    def __init__(self, micropython, data=None):
        self._micropython = micropython
        self._flash = on_a_pico(data.contents) if data else {}
        self._started = False
        self._delivered = 0  # bytes from a host that both sides have, and neither has taken
        super().__init__(data=data)

    def switch_on(self):
        board = self.board
        board.version, files = _program()
        board.entropy = lambda count: hashlib.sha256(str(board.now()).encode()).digest()[:count]
        for game in loading.listed.values():
            files = files | own_games.files_of(game)
        self._micropython.start(files | self.flash())
        self._started = True
        self._micropython.run((HERE / "stand_ins.py").read_text("utf-8"))
        self._micropython.run(f"switch_on({board.now()})")
        super().switch_on()

    def flash(self):
        return self._micropython.files("data") if self._started else self._flash

    def step(self):
        board = self.board
        received = board.serial.to_box[self._delivered :]
        inputs = [board.now(), board.buttons.waiting, sorted(board.buttons.down), received.hex()]
        theirs = json.loads(self._micropython.call("step", json.dumps(inputs)))
        if not theirs[0]:  # after a press or a chore
            self._micropython.call("collect")
        unsent = len(board.serial.to_host)
        timeout = super().step()
        self._delivered = len(board.serial.to_box)
        written = board.serial.to_host[unsent:].hex()
        ours = [timeout, zlib.crc32(board.display.pixels), zlib.crc32(board.leds.frame), board.buzzer.hertz, written]
        if theirs != ours:
            traceback = self.flash().get("data/" + TRACEBACK_FILE, b"").decode()
            raise AssertionError(f"MicroPython has {theirs}, not {ours}, at:\n{self.text}\n{traceback}")
        return timeout

    def heap_in_use(self):
        """With the code of each module that is loaded, which on a Pico is in flash."""
        self._micropython.call("collect")
        return self._micropython.call("weigh")
