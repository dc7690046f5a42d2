"""The steps of `gamebox test`. The Pico's half is `gamebox_fw.pico.selftest`."""

import json
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from gamebox.device.worked_games import worked_games
from gamebox_fw.buttons import BUTTONS
from shared_rules.record import outcome

_HEADER_PINS = (1, 2, 4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 17, 19, 20, 21, 22, 24, 25, 26, 27, 29)
PHYSICAL_PIN = dict(enumerate(_HEADER_PINS)) | {26: 31, 27: 32, 28: 34}
# Beside its code, the fullest game takes half this much heap: for its moves, its screens and a logger.
_LEAST_HEAP = 100 * 1024
_LEAST_FLASH = 64 * 1024
_PRESS_MS = 15_000


class Result(NamedTuple):
    part: str
    passed: bool
    detail: str  # after a failure, where to look


class Checks:
    def __init__(self, call: Callable[..., Any]) -> None:
        """`call` runs a method of the Pico's SelfTest."""
        self._call = call
        self._pins, self._led_count, self._notices = call("wiring")

    def _pin(self, part: str) -> str:
        return f"GP{self._pins[part]} (pin {PHYSICAL_PIN[self._pins[part]]})"

    def automatic(self) -> Iterator[Result]:
        if self._notices:
            yield Result("wiring", False, self._notices[0])
        heap = self._call("heap")
        yield Result("heap", heap >= _LEAST_HEAP, f"{heap // 1024} KiB free beside the largest game")
        reads_back, free = self._call("flash")
        yield Result(
            "flash",
            reads_back and free >= _LEAST_FLASH,
            f"{free // 1024} KiB free" if reads_back else "reads back wrong",
        )
        held = self._call("held")
        stuck = ", ".join(f"{button.upper()} on {self._pin(button)}" for button in held)
        yield Result(
            "buttons at rest", not held, f"down: {stuck}; turn it by 90°, or look for a short" if held else "all up"
        )
        answers = self._call("show", "gamebox test")
        advice = f"check SDA on {self._pin('sda')}, SCL on {self._pin('scl')}, and the order of VCC and GND"
        yield Result("display", answers, "answers" if answers else advice)

    def rules(self, on_game: Callable[[int, int], None]) -> Result:
        games, differing = worked_games(), []
        for count, game in enumerate(games, 1):
            if self._call("replay", "\n".join(game.lines)) != json.loads(json.dumps(outcome(game.lines))):
                differing.append(game.title)
            on_game(count, len(games))
        if differing:
            return Result("rules", False, f"{len(differing)} differ, first '{differing[0]}'; run `gamebox flash`")
        return Result("rules", True, f"{len(games)} worked games agree with this computer")

    def guided(self, ask: Callable[[str], bool], tell: Callable[[str], None]) -> Iterator[Result]:
        if self._call("show", "Is there a frame?"):
            framed = ask("Does the screen show a question, with an unbroken line round all four edges?")
            yield Result("picture", framed, "clean" if framed else "change Screen type under MENU, Settings")
        yield self._ring(ask, tell)
        self._call("beep")
        heard = ask("Did you hear three rising notes?")
        yield Result(
            "buzzer", heard, "heard" if heard else f"check {self._pin('piezo')} and ground; it must be passive"
        )
        for button in BUTTONS:
            tell(f"Press {button.upper()}.")
            self._call("show", f"Press {button.upper()}")
            pressed = self._call("next_press", _PRESS_MS)
            if pressed == button:
                yield Result(button.upper(), True, self._pin(button))
            elif pressed:
                yield Result(button.upper(), False, f"it is on {self._pin(pressed)}; move it to {self._pin(button)}")
            else:
                yield Result(button.upper(), False, f"no press came; check {self._pin(button)} and its ground")

    def _ring(self, ask: Callable[[str], bool], tell: Callable[[str], None]) -> Result:
        for name, colour in (("red", (255, 0, 0)), ("green", (0, 255, 0)), ("blue", (0, 0, 255))):
            self._call("light", colour, 0, self._led_count)
            if not ask(f"Is the ring {name}?"):
                self._call("light", colour, 0, 0)
                advice = f"if dark, check {self._pin('ring')} to DIN, 5 V and ground; if another colour, it is not RGB"
                return Result("ring", False, advice)
        tell("Watch the ring.")
        self._call("chase")
        if ask(f"Did each of the {self._led_count} LEDs light in turn?"):
            return Result("ring", True, f"{self._led_count} LEDs")
        return Result(
            "ring", False, "look at the solder joints of the first LED that stayed dark, and of the one before"
        )
