"""Keeping a collector talking to a box: over a serial port that comes and goes, or to a virtual box."""

import secrets
import time
from collections.abc import Callable

from gamebox.device import ports
from gamebox.device.asking import READ_SECONDS, SILENCE_SECONDS, exchange, silent
from gamebox.errors import UserError
from gamebox.history.database import BUSY_SECONDS, Database
from gamebox.logger.collector import Collector
from gamebox.virtual.box import VirtualBox
from shared_rules.text import counted

_LOOK_SECONDS, _ASLEEP_SECONDS = 0.5, 60


def follow(
    database: Database, port: str | None, once: bool, watch: Callable[[Collector], None], tell: Callable[[str], None]
) -> None:
    """Log until interrupted, or with `once` until the box has nothing more. `watch` is called 20 times a second."""
    has_been_open = False
    while True:
        try:
            found = ports.find(port)
            turns = ports.Turns(found)
            with turns.log():
                has_been_open, finished = True, _converse(database, found, turns, once, watch)
            if finished:
                return
            tell("Lending the port to another gamebox command.")
        except UserError as error:
            # A port that has just been plugged in is briefly busy or forbidden, until the system has set it up.
            if once or not (isinstance(error, ports.NoBox) or has_been_open):
                raise
            tell(f"Waiting: {error}")
        time.sleep(_LOOK_SECONDS)


def _converse(
    database: Database, port: str, turns: ports.Turns, once: bool, watch: Callable[[Collector], None]
) -> bool:
    """False if another command wants the port."""
    collector, heard_at = Collector(database), time.monotonic()
    awake_at = time.time()  # the monotonic clock stops while a computer sleeps
    with ports.open_port(port, READ_SECONDS) as wire:
        while not (once and collector.finished):
            if turns.is_wanted():
                return False
            now, was_awake_at, awake_at = time.monotonic(), awake_at, time.time()
            if awake_at - was_awake_at > _ASLEEP_SECONDS:
                collector.start_again()
                heard_at = now
            if collector.receive(exchange(wire, collector.request(now))) or collector.is_waiting:
                heard_at = now
            elif now - heard_at > SILENCE_SECONDS:
                raise silent(port)
            if collector.greeting or collector.is_locked_out:
                watch(collector)
    return True


class VirtualLogger:
    """Logs a virtual box through the same link as a real one."""

    def __init__(
        self,
        box: "VirtualBox",
        database: Database,
        repeatable: bool = False,
        tell: Callable[[str], None] | None = None,
    ) -> None:
        """A seeded box that starts new is `repeatable`: it draws the same journal id each time."""
        self._box, self._path, self.tell = box, database.path, tell
        self.collector = Collector(database, "-" + secrets.token_hex(4) if repeatable else "")

    def pump(self) -> None:
        """Whatever can be done without the box's clock moving."""
        self.collector.receive(self._box.exchange())
        while self.collector.receive(self._box.exchange(self.collector.request(self._box.board.now() / 1000))):
            pass
        while self.tell and self.collector.notices:
            self.tell(self.collector.notices.pop(0))

    def finish(self, seconds: float = BUSY_SECONDS) -> None:
        """Let the box run until all that it has is stored. It waits so many `seconds` for a locked database."""
        journal = self._box.journal
        for _ in range(10**6):
            self.pump()
            deadline = time.monotonic() + seconds
            while self.collector.is_waiting:
                if time.monotonic() > deadline:
                    unsaved = counted(journal.saved_sequence - self.collector.stored, "event")
                    raise UserError(f"another program has locked {self._path}; not logged: {unsaved}")
                time.sleep(READ_SECONDS)
                self.pump()
            if self.collector.finished and self.collector.stored >= journal.saved_sequence:
                return
            self._box.advance(5)
