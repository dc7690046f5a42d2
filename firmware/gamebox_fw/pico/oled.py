"""A 128x64 OLED on I2C: the SSD1306 (datasheet rev 1.1, section 9) or the SH1106 (rev 2.3, "Commands").

Both are driven with page addressing, which is all that the SH1106 has. Its RAM is 132 columns wide,
with the glass over columns 2 to 129. No method fails when the panel is missing or is pulled out.
"""

from gamebox_fw.pico.i2c import QueuedI2C

_COMMANDS, _ONE_COMMAND, _DATA = 0x00, 0x80, 0x40  # control bytes
_PAGE, _COLUMN_HIGH, _CONTRAST, _OFF, _ON, _NOTHING = 0xB0, 0x10, 0x81, 0xAE, 0xAF, 0xE3
_STATUS_OFF = 0x40
_SSD1306_ID = 0x07  # by report, an SH1106's status ends in 0 or 8 and an SSD1306's in 3 to 7: hence the setting

_SET_UP = (
    b"\xd5\x80"  # the default clock
    b"\xa8\x3f"  # 64 rows
    b"\xd3\x00\x40"  # no vertical offset, starting at row 0
    b"\xa1\xc8"  # upright with the pins at the top
    b"\xda\x12"  # rows wired alternately
    b"\xa4\xa6"  # show the RAM, not inverted
)
_SSD1306_SET_UP = b"\x8d\x14\x20\x02"  # charge pump on, page addressing


class Oled:
    def __init__(self, sda: int, scl: int, splash: bytes) -> None:
        self._bus = QueuedI2C(sda, scl)
        self._message = memoryview(bytearray((_ONE_COMMAND, 0, _ONE_COMMAND, 0, _ONE_COMMAND, 0, _DATA)) + bytes(128))
        self._panel = "auto"
        self._contrast: int | None = 128
        self._first_column = 0
        self._status_works = False
        self._needs_picture = True
        self.connected = False
        self._set_up(splash)

    def write(self, page: int, column: int, data: memoryview) -> None:
        if not self.connected:
            return
        message, end = self._message, 7 + len(data)
        column += self._first_column
        message[1], message[3], message[5] = _PAGE | page, column & 0x0F, _COLUMN_HIGH | column >> 4
        message[7:end] = data
        try:
            self._bus.queue(message[:end])
        except OSError:
            self.connected = False

    def flush(self) -> None:
        try:
            self._bus.flush()
        except OSError:
            self.connected = False

    def configure(self, panel: str, contrast: int | None) -> None:
        self._contrast = contrast
        if panel == self._panel:
            self._light()
        else:
            self._panel = panel
            self.connected = False  # the next check sets it up as the other kind

    def lost_picture(self) -> bool:
        if self.connected:
            self._command(bytes((_NOTHING,)))
            # Pulled out and put back between two checks, it answers, but is off.
            if self._status_works and self._contrast is not None and self._status() & _STATUS_OFF:
                self.connected = False
        if not self.connected:
            self._set_up(b"")
        lost, self._needs_picture = self._needs_picture and self.connected, False
        return lost

    def _set_up(self, picture: bytes) -> None:
        for address in (0x3C, 0x3D):  # as the module straps SA0
            self.address = address
            self.connected = self._needs_picture = True
            self._command(bytes((_OFF,)))
            if self.connected:
                break
        self._command(_SET_UP)
        sh1106 = self._panel == "sh1106" or (self._panel == "auto" and not self._status() & _SSD1306_ID)
        self._first_column = 2 if sh1106 else 0
        # An SH1106 takes these for a column, which the next write replaces, and its own converter is on from
        # reset. So either panel lights up under the wrong setting too, and the setting can be put right.
        self._command(_SSD1306_SET_UP)
        for page in range(8):  # RAM holds noise after power-on
            self.write(page, 0, memoryview(picture[page * 128 : (page + 1) * 128] or bytes(128)))
        self._light()
        self._status_works = self._contrast is not None and not self._status() & _STATUS_OFF

    def _light(self) -> None:
        self._command(bytes((_OFF,) if self._contrast is None else (_CONTRAST, self._contrast, _ON)))

    def _command(self, commands: bytes) -> None:
        if self.connected:
            try:
                self._bus.write(self.address, bytes((_COMMANDS,)) + commands)
            except OSError:
                self.connected = False

    def _status(self) -> int:
        try:
            return self._bus.read(self.address) if self.connected else 0xFF
        except OSError:  # some modules cannot be read
            return 0xFF
