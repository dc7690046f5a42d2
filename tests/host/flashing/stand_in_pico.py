"""A Pico whose cable can be pulled: real littlefs in its flash, a folder for its drive, and CPython for its REPL."""

import binascii
import contextlib
import hashlib
import io
import json
import re
from types import SimpleNamespace

from littlefs import LittleFSError, UserContext

from gamebox.device import bootsel, ports, repl
from gamebox.image import uf2
from gamebox.image.chips import BLOCK_BYTES, CHIPS, RP2040
from gamebox_fw import link
from tests.file_systems import file_system, files_in, littlefs_on, write_file

BOARDS = {board: chip for chip in CHIPS for board in (chip.plain_board, chip.board_with_radio)}
PORT = "COM7"


class _Flash(UserContext):
    """From `start` on. An operation during which the cable is pulled is half done, and those after it not at all."""

    def __init__(self, pico, start):
        super().__init__(buffer=memoryview(pico.flash)[start:])
        self._pico = pico

    def _write(self, at, data):
        if self._pico.plugged:
            self._pico.step()
            data = data if self._pico.plugged else data[: len(data) // 2]
            self.buffer[at : at + len(data)] = data
        return 0 if self._pico.plugged else -5

    def read(self, cfg, block, off, size):
        return bytearray(self.buffer[block * BLOCK_BYTES + off :][:size])

    def prog(self, cfg, block, off, data):
        return self._write(block * BLOCK_BYTES + off, data)

    def erase(self, cfg, block):
        return self._write(block * BLOCK_BYTES, b"\xff" * BLOCK_BYTES)

    def readblocks(self, _block, into):
        into[:] = self.buffer[: len(into)]


class StandInPico:
    """With no `board` it is blank. `files` go where that board's MicroPython keeps them."""

    def __init__(self, drive, board=None, files=None, chip=RP2040, version=(1, 28)):
        self.chip, self.drive = BOARDS.get(board, chip), drive
        self.flash = bytearray(b"\xff" * self.chip.flash_bytes)
        self.board, self.version, self.firmware = board, version, ""
        self.steps, self.pull_at = 0, None  # each command, flash operation and copy to the drive is a step
        self.copied = []  # what the drive has been given: a firmware's version, or nothing for a bare MicroPython
        self.plugged = self.in_bootsel = self.only_looking = False
        self._fs = None
        if board:
            self.flash[: self.own_place] = bytes(self.own_place)
            self.flash[self.own_place :] = file_system(files or {}, self.chip.flash_bytes - self.own_place)
        drive.mkdir(exist_ok=True)

    def attach(self, monkeypatch):
        monkeypatch.setattr(ports, "attached", lambda: [PORT] if self._is_running() else [])
        monkeypatch.setattr(ports, "open_port", lambda *_: _Wire(self))
        monkeypatch.setattr(bootsel, "drives", lambda: [self.drive] if bootsel.chip_of(self.drive) else [])
        monkeypatch.setattr(repl, "SerialTransport", lambda *_, **__: _Transport(self))
        return self

    def plug_in(self, holding_bootsel=False):
        self.plugged, self.steps = True, 0
        for file in self.drive.iterdir():
            file.unlink()
        self.enter_bootsel() if holding_bootsel or not self.board else self.start()
        return self

    def step(self):
        self.steps += 1
        if self.steps == self.pull_at:
            self.plugged, self.pull_at = False, None

    def files(self, place=None):
        return files_in(self.flash[place or self.chip.files_at :])

    def write_file(self, path, content):
        self._fs.makedirs("/" + path.rpartition("/")[0], exist_ok=True)
        write_file(self._fs, path, [content])

    def enter_bootsel(self):
        self.in_bootsel = True
        (self.drive / "INFO_UF2.TXT").write_text(f"UF2 Bootloader v3.0\nBoard-ID: {self.chip.boot_id}\n")

    def start(self):
        """As _boot.py does, stock or ours."""
        self.in_bootsel = False
        if self.only_looking:
            self._fs = littlefs_on(UserContext(4 * BLOCK_BYTES))  # as if nothing were mounted
            self._fs.format()
            self._fs.mount()
            return
        flash = _Flash(self, self.chip.files_at if self.firmware else self.own_place)
        self._fs = littlefs_on(flash)
        try:
            self._fs.mount()
        except LittleFSError:
            self._fs.format()
            self._fs.mount()

    @property
    def own_place(self):
        return self.chip.files_at if self.board == self.chip.board_with_radio else self.chip.stock_files_at

    def _is_running(self):
        for file in self.drive.glob("*.uf2"):
            _, image = uf2.unpack(file.read_bytes(), "the drive")
            image = image.ljust(300 * 1024, b"\0")  # as long as a real MicroPython, at the least
            self.step()
            written = image if self.plugged else image[: len(image) // 2]
            self.flash[: len(written)] = written
            self.board, self.version = self.chip.plain_board if self.plugged else None, (1, 28)
            self.firmware = "".join(re.findall(r"\d+\.\d+\.\d+\+[0-9a-f]{8}", image.decode("latin-1")))
            self.only_looking = b"ONLY_LOOKING" in image
            self.copied.append(self.firmware)
            if self.plugged:
                for each in self.drive.iterdir():
                    each.unlink()
                with contextlib.suppress(LittleFSError):
                    self.start()
        return self.plugged and not self.in_bootsel

    def modules(self):
        """As much of MicroPython's as the host's code uses."""

        def volume(flash, progsize):
            mounted = littlefs_on(flash)
            mounted.mount()
            return mounted

        def stat(path):
            found = self._fs.stat(path)
            return (0x4000 if found.type == 2 else 0x8000, 0, 0, 0, 0, 0, found.size)

        volume.mkfs = lambda flash, progsize: littlefs_on(flash).format()
        os = SimpleNamespace(
            uname=lambda: SimpleNamespace(machine=self.board),
            VfsLfs2=volume,
            mount=lambda mounted, _: setattr(self, "_fs", mounted),
            umount=lambda _: None,
            stat=stat,
            listdir=lambda path: self._fs.listdir(path),
            ilistdir=lambda path: [(name, stat(f"{path}/{name}")[0], 0) for name in self._fs.listdir(path)],
            statvfs=lambda _: (BLOCK_BYTES, 0, 0, self._fs.block_count - self._fs.used_block_count),
            mkdir=lambda path: self._fs.mkdir(path),
            remove=lambda path: self._fs.remove(path),
            rmdir=lambda path: self._fs.remove(path),
            rename=lambda old, new: self._fs.rename(old, new),
        )
        frozen = {"gamebox_fw.pico.built": SimpleNamespace(VERSION=self.firmware)} if self.firmware else {}
        return frozen | {
            "os": os,
            "sys": SimpleNamespace(platform="rp2", implementation=SimpleNamespace(version=self.version)),
            "machine": SimpleNamespace(unique_id=lambda: b"\xe6\x61\x41\x04"),
            "rp2": SimpleNamespace(Flash=lambda start: _Flash(self, self.own_place + start)),
            "binascii": binascii,
            "hashlib": hashlib,
            "json": json,
        }


class _Transport:
    """mpremote's."""

    def __init__(self, pico):
        self._pico, self.serial = pico, self
        modules = pico.modules()

        def import_(name, *_):
            if name not in modules:
                raise ImportError(name)
            return modules[name]

        def open_(path, mode):
            if mode == "rb":
                return pico._fs.open(path, mode)
            chunks = []
            write_file(pico._fs, path, [], append=True)  # it is there at once, and its contents when it is closed
            return SimpleNamespace(write=chunks.append, close=lambda: write_file(pico._fs, path, chunks, mode == "ab"))

        own = {"__import__": import_, "open": open_, "OSError": (OSError, LittleFSError)}
        self._globals = {"__builtins__": __builtins__ | own} | ({"ONLY_LOOKING": True} if pico.only_looking else {})

    def enter_raw_repl(self, **_):
        pass

    def exec_raw(self, code, timeout):
        self._pico.step()
        output, error = io.StringIO(), b""
        try:
            with contextlib.redirect_stdout(output):
                if self._pico.plugged:
                    exec(code, self._globals)
        except (OSError, LittleFSError) as problem:
            error = f"OSError: {abs(getattr(problem, 'code', 5))}".encode()
        if not self._pico.plugged:
            raise OSError("the port has gone")
        return output.getvalue().encode(), error

    def write(self, last_words):
        self._pico.step()
        if self._pico.plugged:
            with contextlib.suppress(LittleFSError):
                self._pico.enter_bootsel() if b"bootloader" in last_words else self._pico.start()

    def flush(self):
        pass

    def close(self):
        pass


class _Wire(contextlib.AbstractContextManager):
    """The port, as far as `hello` goes."""

    def __init__(self, pico):
        self._pico, self._answer = pico, b""
        self.port, self.in_waiting = "the stand-in's port", 0

    def write(self, data):
        pico = self._pico
        if not pico.plugged:
            raise OSError("the port has gone")
        version = pico.firmware or ("code-0123abcd" if "code.txt" in pico._fs.listdir("/") else "")
        for number, text in link.Decoder(link.TO_BOX).feed(data) if version else ():
            answer = f"hello {'0' * 16} {version} 0 0 0 0" if text.endswith(link.HELLO) else link.UNKNOWN
            self._answer = link.encode(link.TO_HOST, number, answer)

    def read(self, _count):
        answer, self._answer = self._answer, b""
        return answer

    def close(self):
        pass

    def __exit__(self, *_):
        pass
