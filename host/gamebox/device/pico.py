"""A Pico's whole flash, by way of whatever MicroPython it is running. `gamebox.image.chips` has the map."""

import base64
from collections.abc import Iterator

from gamebox.device.remote_files import RemoteFiles
from gamebox.device.repl import PicoError, Repl
from gamebox.errors import UserError
from gamebox.image import micropython
from gamebox.image.chips import BLOCK_BYTES, RP2040, RP2350

_HELPERS = """
def _about():
    import machine
    return os.uname().machine, sys.implementation.version[:2], binascii.hexlify(machine.unique_id()).decode()
def _firmware():
    try: from gamebox_fw.pico.built import VERSION
    except ImportError: return ''
    return VERSION
def _flash(start):
    import rp2
    return rp2.Flash(start=start)
def _mount(start, afresh):
    try: os.umount('/')
    except OSError: pass
    if afresh: os.VfsLfs2.mkfs(_flash(start), progsize=256)
    os.mount(os.VfsLfs2(_flash(start), progsize=256), '/')
def _block(start):
    block = bytearray(4096)
    _flash(start).readblocks(0, block)
    return '' if bytes(block) == b'\\xff' * 4096 else binascii.b2a_base64(block).decode()
"""


class Pico:
    def __init__(self, repl: Repl) -> None:
        if repl.call("(lambda: sys.platform)") != "rp2":
            raise UserError("this board runs MicroPython, but is no Pico")
        self._repl = repl
        self.files = RemoteFiles(repl)  # those that were mounted last
        repl.run(_HELPERS)
        self.board, version, self.id = repl.call("_about")
        self.chip = RP2350 if RP2350.name in self.board else RP2040
        self.firmware: str = repl.call("_firmware")  # its version, if it is frozen in
        self.is_only_looking: bool = repl.call("(lambda: 'ONLY_LOOKING' in globals())")  # see `build.for_looking`
        known = {self.chip.plain_board: self.chip.stock_files_at, self.chip.board_with_radio: self.chip.files_at}
        # MicroPython reaches only the flash from where it would keep files. Of any other, that place is not known.
        self._reach = known.get(self.board, 0) if micropython.is_accepted(version) else 0

    @property
    def places(self) -> list[int]:
        """Where this MicroPython can mount files: at its own place first, and at the firmware's last. Perhaps none."""
        return sorted({self._reach, self.chip.files_at}) if self._reach else []

    def mount(self, place: int) -> bool:
        """False if there is no file system there."""
        try:
            self._repl.call("_mount", place - self._reach, False)
        except PicoError:
            return False
        return True

    def format(self, place: int) -> None:
        self._repl.call("_mount", place - self._reach, True)

    def used_blocks(self, start: int) -> Iterator[tuple[int, bytes]]:
        """From there to the end of flash, each that is not blank and where it lies."""
        for at in range(start, self.chip.flash_bytes, BLOCK_BYTES):
            if block := self._repl.call("_block", at - self._reach):
                yield at, base64.b64decode(block)
