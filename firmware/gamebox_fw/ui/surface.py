"""The picture in RAM, and the fonts and sprites that go on it."""

from gamebox_fw.ui.font import FONTS, Font

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.board import Board

WIDTH, HEIGHT = 128, 64
_LARGEST_SPRITE = 40


class _Sheet:
    """Square frames, one after another, of which one at a time is copied into `room`: a canvas needs RAM."""

    def __init__(self, board: "Board", name: str, size: int, room: bytearray) -> None:
        self.frames = memoryview(board.assets[f"{name}-{size}.sprites"])
        self.frame = memoryview(room)[: size * ((size + 7) // 8)]
        self.strips = [self.frame[at : at + size] for at in range(0, len(self.frame), size)]
        self.canvas = board.canvas(room, size, size)


class Surface:
    def __init__(self, board: "Board") -> None:
        self._board = board
        self.pixels = bytearray(WIDTH * HEIGHT // 8)
        self.canvas = board.canvas(self.pixels, WIDTH, HEIGHT)
        self.beat = 0  # the time, for dice in the air
        self._negative = board.canvas(bytearray((1, 0)), 2, 1)  # a palette that swaps lit and dark
        self._fonts = {name: Font(board.assets[name + ".font"]) for name in FONTS}
        self._sheets: dict[tuple[str, int], _Sheet] = {}
        self._sprite_room = bytearray(_LARGEST_SPRITE**2 // 8)

    def font(self, name: str) -> Font:
        return self._fonts[name]

    def sprite(self, name: str, size: int, frame: int, x: int, y: int) -> None:
        """Fill a blank square with one frame of a sheet."""
        sheet = self._sheets.get((name, size))
        if not sheet:
            sheet = self._sheets[name, size] = _Sheet(self._board, name, size, self._sprite_room)
        length = len(sheet.frame)
        sheet.frame[:] = sheet.frames[frame * length : (frame + 1) * length]
        if y % 8 or size % 8:
            self.canvas.blit(sheet.canvas, x, y, 0)
            return
        # It fills whole pages, so its strips can be copied. A blit goes pixel by pixel, and takes five times as long.
        at = y // 8 * WIDTH + x
        for strip in sheet.strips:
            self.pixels[at : at + size] = strip
            at += WIDTH

    def stamp(self, pixels: bytearray, x: int, y: int, width: int, height: int, dark: bool = False) -> None:
        """Light a bitmap's set pixels, or darken them."""
        source = self._board.canvas(pixels, width, height)
        if dark:
            self.canvas.blit(source, x, y, 1, self._negative)
        else:
            self.canvas.blit(source, x, y, 0)
