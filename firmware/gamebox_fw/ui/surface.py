"""The picture in RAM, and the fonts and sprites that go on it."""

from gamebox_fw.ui.font import FONTS, Font

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.board import Board

WIDTH, HEIGHT = 128, 64


class Surface:
    def __init__(self, board: "Board") -> None:
        self._board = board
        self.pixels = bytearray(WIDTH * HEIGHT // 8)
        self.canvas = board.canvas(self.pixels, WIDTH, HEIGHT)
        self.beat = 0  # the time, for dice in the air
        self._negative = board.canvas(bytearray((1, 0)), 2, 1)  # a palette that swaps lit and dark
        self._fonts = {name: Font(board.assets[name + ".font"]) for name in FONTS}
        self._sheets: dict[tuple[str, int], memoryview] = {}

    def font(self, name: str) -> Font:
        return self._fonts[name]

    def sprite(self, name: str, size: int, frame: int, x: int, y: int) -> None:
        """Fill a blank square with one frame of a sheet, whose frames lie one after another."""
        sheet = self._sheets.get((name, size))
        if not sheet:
            sheet = self._sheets[name, size] = memoryview(self._board.assets[f"{name}-{size}.sprites"])
        length = size * ((size + 7) // 8)
        start = frame * length
        if y % 8 or size % 8:
            self.stamp(bytearray(sheet[start : start + length]), x, y, size, size)
            return
        # It fills whole pages, so its strips can be copied. A blit goes pixel by pixel, and takes five times as long.
        at = y // 8 * WIDTH + x
        for strip in range(start, start + length, size):
            self.pixels[at : at + size] = sheet[strip : strip + size]
            at += WIDTH

    def stamp(self, pixels: bytearray, x: int, y: int, width: int, height: int, dark: bool = False) -> None:
        """Light a bitmap's set pixels, or darken them."""
        source = self._board.canvas(pixels, width, height)
        if dark:
            self.canvas.blit(source, x, y, 1, self._negative)
        else:
            self.canvas.blit(source, x, y, 0)
