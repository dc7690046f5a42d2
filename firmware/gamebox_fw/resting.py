"""The glass dims and goes dark when nobody plays, and is looked for when it has gone."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box

DIM_AFTER_MS, BLANK_AFTER_MS = 2 * 60_000, 5 * 60_000
CHECK_EVERY_MS = 1000  # also the loop's longest sleep, well inside the watchdog's patience
_CONTRAST_BY_BRIGHTNESS = (0, 16, 64, 128, 192, 255)


class Rest:
    def __init__(self, box: "Box") -> None:
        self._box, self._display = box, box.board.display
        self._state: tuple[str, int | None] | None = None
        self.active_at = self.check_at = box.now
        self.resting = False  # dimmed or blank

    def update(self, clock_running: bool) -> bool:
        """True if the glass needs the whole picture again."""
        box = self._box
        if clock_running:
            self.active_at = box.now
        idle_ms = box.now - max(self.active_at, box.presses.last_press_at)
        self.resting = idle_ms >= DIM_AFTER_MS
        brightness = 0 if self.resting else box.settings.level("brightness")
        contrast = None if idle_ms >= BLANK_AFTER_MS else _CONTRAST_BY_BRIGHTNESS[brightness]
        state = (str(box.settings.values["panel"]), contrast)
        if state != self._state:
            self._state, self.check_at = state, box.now
            self._display.configure(*state)
        if box.now < self.check_at:
            return False
        self.check_at = box.now + CHECK_EVERY_MS
        return self._display.lost_picture()
