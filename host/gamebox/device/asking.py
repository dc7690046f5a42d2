"""Asking a box something over the link, and waiting for its answer."""

import random
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import serial

from gamebox.device import ports
from gamebox_fw import link

RETRY_SECONDS = 2.5  # the box holds a request for up to 1 s, and a roll or a fold may be under way
SILENCE_SECONDS = 30.0
READ_SECONDS = 0.05


@dataclass(frozen=True)
class Greeting:
    journal: str
    version: str
    last: int
    acknowledged: int
    dropped: int
    damaged: int


class Asker:
    """One request at a time, repeated until it is answered."""

    def __init__(self) -> None:
        self._decoder = link.Decoder(link.TO_HOST)
        self._number = random.randrange(10**5)  # so that a stale answer to an earlier program is not taken
        self._heard = "-"
        self._sent_at: float | None = None

    def ask(self, text: str, now: float) -> bytes:
        if self._sent_at is not None and now - self._sent_at < RETRY_SECONDS:
            return b""
        self._sent_at = now
        return link.encode(link.TO_BOX, self._number, f"{self._heard} {text}")

    def answer(self, data: bytes) -> str | None:
        for number, text in self._decoder.feed(data):
            if number == self._number:
                self._heard, self._number, self._sent_at = str(number), (number + 1) % 10**5, None
                return text
        return None


def read_greeting(text: str) -> Greeting | None:
    match text.split():
        case [link.HELLO, journal, version, last, acknowledged, dropped, damaged, *_]:
            return Greeting(journal, version, int(last), int(acknowledged), int(dropped), int(damaged))
    return None


def silent(port: str) -> ports.NoBox:
    return ports.NoBox(
        f"{port} does not answer as a gamebox; look at its screen, plug it in again, or run `gamebox flash`"
    )


def exchange(wire: serial.Serial, data: bytes) -> bytes:
    """Send these, and wait a moment for whatever comes."""
    try:
        wire.write(data)
        first: bytes = wire.read(1)
        return first + wire.read(wire.in_waiting)
    except OSError:
        raise ports.NoBox(f"the box on {wire.port} was unplugged") from None


@contextmanager
def asking(port: str, seconds: float | None = None) -> Iterator[Callable[[str], str]]:
    """Yields a function that takes a request, and waits so many `seconds` for its answer."""
    asker = Asker()

    def ask(request: str) -> str:
        deadline = time.monotonic() + (seconds or SILENCE_SECONDS)
        while time.monotonic() < deadline:
            if answer := asker.answer(exchange(wire, asker.ask(request, time.monotonic()))):
                return answer
        raise silent(port)

    with ports.open_port(port, READ_SECONDS) as wire:
        yield ask


def greeting_from(port: str, seconds: float = 2 * SILENCE_SECONDS) -> Greeting:
    with asking(port, seconds) as ask:
        greeting = read_greeting(ask(link.HELLO))
    if not greeting:
        raise silent(port)
    return greeting
