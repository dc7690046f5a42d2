"""Bitmap fonts, as tools/make_assets.py writes them.

A file is little-endian 16-bit numbers (the height, the number of glyphs, their code points in order,
an offset for each and one for the end), and then the glyphs. A glyph is a strip of bytes for each page of eight
rows, and includes the gap after it. So a line of text is its glyphs' strips joined, page by page.
"""

import struct

# Names of font files.
SMALL, LARGE, TITLE, DIGITS, GIANT = FONTS = ("small", "large", "title", "digits", "giant")

# Glyphs beyond letters. The buttons' tags are in the small font only.
ROLL_TAG, BANK_TAG, PICK_TAG, MENU_TAG, ROLL_PRESSED, BANK_PRESSED = "Ⓡ", "Ⓑ", "Ⓟ", "Ⓜ", "ⓡ", "ⓑ"
LEFT_ARROW, RIGHT_ARROW, TICK_MARK = "◂", "▸", "✓"

_GLYPHS_KEPT, _LINES_KEPT = 64, 16  # of each font. A glyph takes about 100 bytes, and a line 250


def _code_points(text: str) -> "bytes | list[int]":
    """Looping over a str makes a str of each character, and MicroPython takes 100 µs to make any str."""
    data = text.encode()
    if len(data) == len(text):
        return data
    codes: list[int] = []
    for byte in data:
        if 0x80 <= byte < 0xC0:
            codes[-1] = codes[-1] << 6 | byte & 0x3F
        else:
            codes.append(byte if byte < 0x80 else byte & (0x1F if byte < 0xE0 else 0x0F))
    return codes


class Font:
    """It keeps the glyphs and lines in recent use."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        height, count = struct.unpack_from("<HH", data)
        self.height: int = height
        self._count: int = count
        self._pages = (height + 7) // 8
        self._glyphs: dict[int, tuple[bytes, ...]] = {}
        self._lines: dict[str, tuple[bytearray, int]] = {}

    def width(self, text: str) -> int:
        """Of the ink, without the gap after the last glyph."""
        return self.render(text)[1] - 1

    def render(self, text: str) -> tuple[bytearray, int]:
        """A MONO_VLSB bitmap of some text, and its width with the last gap."""
        line = self._lines.get(text)
        if not line:
            if len(self._lines) >= _LINES_KEPT:
                self._lines.popitem()
            strips: tuple[bytes, ...] = sum(zip(*self._look_up(text)), ())
            pixels = bytearray(b"".join(strips))
            line = self._lines[text] = (pixels, len(pixels) // self._pages)
        return line

    def wrap(self, text: str, width: int) -> list[str]:
        """Break at spaces. A word that is too wide gets a line of its own."""
        lines: list[str] = []
        space, used = self.width(" ") + 2, width
        for word in text.split(" "):
            word_width = self.width(word)
            if used + space + word_width <= width:
                lines[-1] += " " + word
                used += space + word_width
            else:
                lines.append(word)
                used = word_width
        return lines

    def _look_up(self, text: str) -> list[tuple[bytes, ...]]:
        glyphs = self._glyphs
        found = [glyphs.get(code) or self._load(code) for code in _code_points(text)]
        while len(glyphs) > _GLYPHS_KEPT:
            glyphs.popitem()
        return found

    def index_of(self, code: int) -> int:
        """-1 if the font has no such glyph."""
        if 32 <= code < 127 and self._count >= 95:
            return code - 32  # a font for text begins with all of ASCII
        codes, key = self._data[4 : 4 + 2 * self._count], code.to_bytes(3, "little")
        at = codes.find(key[:2]) if not key[2] else -1
        while at > 0 and at % 2:  # the halves of two neighbours
            at = codes.find(key[:2], at + 1)
        return at // 2

    def _load(self, code: int) -> tuple[bytes, ...]:
        index = self.index_of(code)
        if index < 0:
            index = self.index_of(ord("?"))
        start, end = struct.unpack_from("<HH", self._data, 4 + 2 * (self._count + index))
        data, width = self._data[start:end], (end - start) // self._pages
        glyph = self._glyphs[code] = tuple([data[at : at + width] for at in range(0, end - start, width)])
        return glyph
