"""A NeoPixel strip on a Raspberry Pi's pin, through Adafruit's Blinka.

Up to the Pi 4 its back end is rpi_ws281x, whose README lists the pins and what each one shares. A Pi 5 uses its PIO.
"""

import importlib
import re
import shlex
import sys
from pathlib import Path
from typing import Any

from gamebox.errors import UserError
from gamebox.terminal import warn

MAX_LEDS = 144
_SPI_PIN, _PCM_PIN, _PWM_PINS = 10, 21, (12, 13, 18, 19)
_ANALOGUE_AUDIO = Path("/sys/module/snd_bcm2835")


class Strip:
    """Adafruit's NeoPixel, as the firmware's `Leds`."""

    def __init__(self, specification: str) -> None:
        found = re.fullmatch(r"(?:D|GPIO)?(\d{1,2}):(\d{1,3})", specification.strip(), re.IGNORECASE)
        if not found or not 1 <= int(found[2]) <= MAX_LEDS:
            raise UserError(f"--lights takes a GPIO number and 1 to {MAX_LEDS} LEDs, such as 18:30")
        gpio, self.count = int(found[1]), int(found[2])
        try:
            detector = importlib.import_module("adafruit_blinka.agnostic").detector
        except ImportError:
            raise UserError('--lights needs a Raspberry Pi and the extra: pip install ".[lights]"') from None
        if detector.board.any_raspberry_pi and not detector.board.any_raspberry_pi_5_board:
            _check_pin_of_an_earlier_pi(gpio)
        try:
            # At a terminal Blinka now offers to install what it lacks, so its output must not be redirected.
            board, neopixel = map(importlib.import_module, ("board", "neopixel"))
            pin = getattr(board, f"D{gpio}", None)
            if pin is None:
                raise UserError(f"this board has no pin D{gpio}; a Raspberry Pi drives a strip from 10, 12, 18 or 21")
            self._pixels: Any = neopixel.NeoPixel(pin, self.count, auto_write=False)
            self._pixels.show()
        except (ImportError, RuntimeError, OSError) as error:
            raise UserError(_what_is_wrong(detector, gpio, error)) from None

    def write(self, green_red_blue: bytes) -> None:
        for index in range(self.count):
            green, red, blue = green_red_blue[3 * index : 3 * index + 3]
            self._pixels[index] = (red, green, blue)
        self._pixels.show()


def _check_pin_of_an_earlier_pi(gpio: int) -> None:
    if gpio not in (_SPI_PIN, _PCM_PIN, *_PWM_PINS):
        raise UserError(f"this Pi cannot drive a strip from GPIO {gpio}; use 21, or else 10, 12, 13, 18 or 19")
    if gpio in _PWM_PINS and _ANALOGUE_AUDIO.exists():
        warn(
            f"GPIO {gpio} shares its PWM with the Pi's audio, so the strip may flicker or stay dark. Move it to "
            f"GPIO {_PCM_PIN}, or set dtparam=audio=off in /boot/firmware/config.txt and restart"
        )


def _what_is_wrong(detector: Any, gpio: int, error: Exception) -> str:
    if isinstance(error, ImportError) and error.name == "neopixel":
        return '--lights needs a Raspberry Pi and the extra: pip install ".[lights]"'
    if missing := _missing_back_ends(detector):
        return f"--lights needs this board's back end: {shlex.join([sys.executable, '-m', 'pip', 'install', *missing])}"
    cause = next((line.strip() for line in str(error).splitlines() if line.strip()), "")
    if detector.board.any_raspberry_pi_5_board:
        advice = "a Pi 5 needs /dev/pio0: update its system and firmware if there is none, or else run this with sudo"
    elif not detector.board.any_raspberry_pi:
        return f"--lights needs a Raspberry Pi with access to its pins ({cause})"
    elif gpio == _SPI_PIN:
        advice = "this pin needs SPI, which raspi-config switches on"
    else:
        advice = "this pin needs sudo"
    return f"--lights cannot drive GPIO {gpio} ({cause}); {advice}"


def _missing_back_ends(detector: Any) -> list[str]:
    try:
        dependencies = importlib.import_module("adafruit_blinka.platform_dependencies")
    except ImportError:  # an older Blinka, which installs its own
        return []
    return list(dependencies.get_missing_platform_dependencies(detector))
