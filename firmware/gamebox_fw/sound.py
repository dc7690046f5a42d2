"""Melodies, played a note at a time from the loop so that nothing waits for them."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.board import Buzzer

    Melody = tuple[tuple[int, int], ...]

# (hertz, milliseconds); 0 Hz is a rest. A small piezo is loudest near 4 kHz, so a low note is heard by its overtones.
CLICK = ((2093, 12),)
REFUSED = ((1245, 70), (0, 30), (1245, 70))
RATTLE = ((1760, 10), (0, 50), (2349, 10), (0, 60), (1568, 10), (0, 80), (2093, 10), (0, 110), (1397, 10))
LANDED = ((1047, 25),)
POINT = ((1568, 50), (2093, 80))
SKIPPED = ((1319, 40), (988, 60))
SCORED = ((1319, 60), (1568, 60), (2093, 110))
BUST = ((1480, 110), (1245, 110), (932, 200))
DOUBLES = ((2349, 60), (0, 40), (2349, 60))
NATURAL_20 = ((1568, 70), (2093, 70), (2637, 70), (3136, 260))
NATURAL_1 = ((1175, 160), (1109, 160), (1047, 160), (988, 360))
GO = ((3520, 140),)
TICK = ((2637, 45),)
BUZZER = ((4000, 300), (3600, 150), (0, 60), (4400, 150), (4000, 300))  # no two piezos peak at quite one pitch
# By a game's `weight`: the more there was at stake, the further they climb or fall.
GAINS = (
    ((1319, 50), (1568, 70)),
    SCORED,
    ((1047, 60), (1319, 60), (1568, 60), (2093, 60), (2637, 180)),
    ((1047, 55), (1319, 55), (1568, 55), (2093, 55), (2637, 55), (3136, 110), (2637, 55), (3136, 55), (4186, 300)),
)
LOSSES = (
    ((1245, 60), (932, 90)),
    BUST,
    ((2093, 90), (1760, 90), (1480, 110), (1245, 130), (932, 320)),
    ((3136, 70), (2637, 70), (2093, 70), (1760, 70), (0, 90), (1175, 200), (1109, 200), (1047, 200), (988, 450)),
)
DEFEAT = ((1568, 200), (0, 40), (1245, 200), (0, 40), (1175, 200), (1047, 480))
FANFARE = ((1047, 110), (1319, 110), (1568, 110), (2093, 200), (0, 50), (1568, 110), (2093, 380))

_DUTY_BY_VOLUME = (0, 500, 1500, 4500, 12000, 32768)  # a note is then 32, 23, 13, 5 and 0 dB under its loudest


def climbing(pot: int, usual: int) -> "Melody":
    """A blip that is an octave up at a `usual` pot, and stops rising at three times that."""
    hertz = 1047 * (usual + min(pot, 3 * usual)) // usual
    return ((hertz * 5 // 6, 35), (hertz, 70))


class Sound:
    def __init__(self, buzzer: "Buzzer") -> None:
        self._buzzer = buzzer
        self._notes: Melody = ()
        self.volume = 0
        self.wake_at: int | None = None

    def play(self, melody: "Melody", now: int) -> None:
        self._notes = melody if self.volume else ()
        self.wake_at = now
        self.update(now)

    def update(self, now: int) -> None:
        if self.wake_at is None or now < self.wake_at:
            return
        if not self._notes:
            self._buzzer.tone(0, 0)
            self.wake_at = None
            return
        (hertz, length), self._notes = self._notes[0], self._notes[1:]
        self._buzzer.tone(hertz, _DUTY_BY_VOLUME[self.volume] if hertz else 0)
        self.wake_at = now + length
