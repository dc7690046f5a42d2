"""CPython's stand-in for MicroPython's `framebuf`, tested pixel for pixel against it."""


class Canvas:
    """A MONO_VLSB bitmap. It works on strips of eight rows, each as one integer with a byte for a column."""

    def __init__(self, pixels: bytearray, width: int, height: int) -> None:
        self._pixels, self._width, self._height = pixels, width, height
        self._pages = (height + 7) // 8
        if width < 1 or height < 1 or len(pixels) < width * self._pages:
            raise ValueError("the buffer is too small for this size")

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        left, right = max(0, x), min(self._width, x + width)
        for top in range(0, height if left < right else 0, 8):
            rows = _in_each_column(_top_rows(height - top), right - left)
            self._paint(left, right, y + top, rows, rows if colour else 0)

    def blit(self, source: "Canvas", x: int, y: int, key: int, palette: "Canvas | None" = None) -> None:
        colours = (palette._pixels[0] & 1, palette._pixels[1] & 1) if palette else (0, 1)
        left, right = max(0, x), min(self._width, x + source._width)
        for page in range(source._pages if left < right else 0):
            every_row = _in_each_column(_top_rows(source._height - 8 * page), right - left)
            lit = int.from_bytes(source._pixels[source._span(page, left - x, right - x)], "little") & every_row
            touched = drawn = 0
            for rows, colour in zip((lit ^ every_row, lit), colours):
                if colour != key:
                    touched |= rows
                    drawn |= rows if colour else 0
            self._paint(left, right, y + 8 * page, touched, drawn)

    def _span(self, page: int, left: int, right: int) -> slice:
        return slice(page * self._width + left, page * self._width + right)

    def _paint(self, left: int, right: int, y: int, touched: int, drawn: int) -> None:
        """A strip at `y` falls on two pages."""
        first, shift = divmod(y, 8)
        for page, carry in ((first, 0), (first + 1, 8)):
            if 0 <= page < self._pages:
                rows = 0xFF << shift >> carry & _top_rows(self._height - 8 * page)
                mask, span = (
                    touched << shift >> carry & _in_each_column(rows, right - left),
                    self._span(page, left, right),
                )
                strip = int.from_bytes(self._pixels[span], "little") & ~mask | drawn << shift >> carry & mask
                self._pixels[span] = strip.to_bytes(right - left, "little")


def _top_rows(count: int) -> int:
    return (1 << min(8, count)) - 1


def _in_each_column(rows: int, columns: int) -> int:
    return int.from_bytes(bytes((rows,)) * columns, "little")
