"""A virtual box whose every press is made on the emulated chip too, so that what plays the one plays the other."""

from gamebox.own_games import loading
from gamebox.virtual.checked import CheckedBox
from gamebox.virtual.hands import HOLD_MS
from gamebox.virtual.memory_files import MemoryFiles
from tests.chip.bench_top import Chip, image_of

_SLICE_MS = 25
_UP_MS = 50  # or the next press would be taken for a bounce
_MARGIN_MS = 120  # the chip notices a little later that a button is up


class ChipTwins(CheckedBox):
    """The chip draws the seeds and talks to a host. It is never pressed while it is busy."""

    kind_of_chip = Chip

    def __init__(self, uf2, data, **wiring):
        files = image_of(data.contents) if data.contents or loading.listed else None  # or else the flash is blank
        self.chip = self.kind_of_chip(uf2, files, **wiring).boot()
        self._chip_ahead_ms = self.chip.now
        self.each_slice = lambda: None
        super().__init__(data=MemoryFiles(data.contents))

    def advance(self, ms):
        super().advance(ms)
        while (behind := self.board.now() + self._chip_ahead_ms - self.chip.now) > 0.001:
            self.chip.run(min(behind, _SLICE_MS))
            self.each_slice()

    def push_down(self, button):
        self.catch_up()
        self.table.new_seed = self._seed_of_the_chip
        self.chip.press(button, HOLD_MS)
        super().push_down(button)

    def let_go(self, button):
        super().let_go(button)
        self.advance(_UP_MS)

    def settle(self):
        super().settle()
        self.advance(_MARGIN_MS)

    def catch_up(self):
        """Until the chip has finished its work, and the virtual box has reached the same time."""
        assert self.chip.run_until(lambda: self.chip.mcu.core.waiting, 5000, step_ms=1)
        self.advance(max(0, int(self.chip.now - self._chip_ahead_ms) + 1 - self.board.now()))

    def exchange(self, data=b""):
        self.chip.send(data)
        received = bytes(self.chip.serial)
        assert b"Traceback" not in received, received.decode(errors="replace")
        self.chip.serial.clear()
        return received

    def _seed_of_the_chip(self):
        games = len(self._seeds(self.events))
        began = self.chip.run_until(lambda: len(self._seeds(self.chip.events())) > games, 3000, step_ms=100)
        self.chip.assert_no_errors()
        assert began, f"the chip began no game at:\n{self.text}"
        return bytes.fromhex(self._seeds(self.chip.events())[games])

    @staticmethod
    def _seeds(events):
        return [event.split()[1] for event in events if event.startswith("~@seed ")]
