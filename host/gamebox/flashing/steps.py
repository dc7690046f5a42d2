"""The order of it all. The files are put in place first and the image goes on last, so a box that starts is whole.

BOOTSEL, or a C program  ->  bare MicroPython, to look with  ->  files in place  ->  BOOTSEL  ->  image  ->  hello
"""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from typing import TypeVar

from gamebox.device import bootsel, ports, repl
from gamebox.device.asking import greeting_from
from gamebox.device.pico import Pico
from gamebox.errors import UserError
from gamebox.flashing import own_games
from gamebox.flashing.copies import Contents
from gamebox.flashing.fitting import space_for
from gamebox.flashing.moving import Mover
from gamebox.flashing.owner import Owner
from gamebox.image import build, micropython
from gamebox.image.chips import Chip
from gamebox.image.micropython import MicroPython
from gamebox.own_games.game import OwnGame

_Found = TypeVar("_Found")

_DRIVE_SECONDS, _PORT_SECONDS = 120, 30  # a drive may have to be mounted by hand
_NO_PICO = (
    "no Pico found; hold its BOOTSEL button while you plug it in, with a cable that carries data "
    "(if its drive is there already, name it with --drive)"
)


class Flashing:
    def __init__(self, owner: Owner, port: str | None, drive: Path | None, stock: MicroPython | None) -> None:
        """What is not given is looked for, or downloaded."""
        self._owner, self._given_port, self._given_drive, self._given_stock = owner, port, drive, stock
        self._stock_for, self._image_for = cache(self._get_stock), cache(self._build_image)
        self._turns = ExitStack()  # no logger gets a port back until the end
        self._borrowed: set[str] = set()
        self._other_drives: set[Path] = set()

    def run(self, games: list[OwnGame]) -> str:
        """Returns the version that the box has answered with."""
        game_files = {game.name: own_games.files_of(game) for game in games}
        with self._turns, _advice_for_a_lost_pico():
            drive = self._drive_to_begin_at()
            port = self._install_for_looking(drive) if drive else self._port_to_begin_at()
            pico = self._put_files_in_place(port, game_files)
            if not pico.places:
                port = self._install_for_looking(self._wait_for_drive())
                pico = self._put_files_in_place(port, game_files)
            image = self._image_for(pico.chip)
            if pico.firmware != image.version:
                port = self._install("Copying Gamebox", image.chip, image.uf2, self._wait_for_drive())
            self._borrow(port)
            version = greeting_from(port).version
        if version != image.version:
            raise UserError(f"the box answers as {version}, and not {image.version}; run `gamebox flash` again")
        return version

    def _put_files_in_place(self, port: str, games: dict[str, Contents]) -> Pico:
        """Or only makes them safe, if its MicroPython has no `places`. It leaves a Pico that needs more in BOOTSEL."""
        self._borrow(port)
        with repl.connect(port) as connection:
            pico = Pico(connection)
            self._owner.tell(f"Found a {pico.board} at {port}.")
            image = self._image_for(pico.chip)  # which may fail, so before anything is changed
            wanted_free = sum(map(space_for, [own_games.FOLDERS, *games.values()])) if games else 0
            mover = Mover(pico, self._owner, wanted_free)
            if pico.places:
                mover.put_in_place()
                own_games.send(pico, games, self._owner)
            else:
                mover.leave_this_micropython()
            if pico.firmware != image.version:
                self._other_drives = set(bootsel.drives())
                connection.end_in_bootsel()
        return pico

    def _drive_to_begin_at(self) -> Path | None:
        if self._given_drive and bootsel.chip_of(self._given_drive):
            return self._given_drive
        drives = [] if self._given_port or self._given_drive else bootsel.drives()
        if len(drives) > 1:
            raise UserError(f"several Picos are in BOOTSEL mode ({', '.join(map(str, drives))}); choose with --drive")
        return drives[0] if drives else self._stop_a_c_program()

    def _stop_a_c_program(self) -> Path | None:
        """Returns its drive. None if there is no such program to be replaced."""
        found = ports.with_c_programs()
        port = self._given_port or (found[0] if len(found) == 1 and not ports.attached() else None)
        if port not in found:
            return None
        if not self._owner.agrees(f"The Pico at {port} runs another program, which cannot be saved. Replace it?"):
            raise UserError(f"the Pico at {port} runs another program, and nothing was changed; --yes replaces it")
        self._other_drives, self._given_port = set(bootsel.drives()), None  # MicroPython's port may have another name
        ports.ask_for_bootsel(port)
        return self._wait_for_drive()

    def _port_to_begin_at(self) -> str:
        if self._given_port or ports.attached():
            return ports.find(self._given_port)
        if self._given_drive:
            raise UserError(f"{self._given_drive} is not a Pico's BOOTSEL drive: it has no INFO_UF2.TXT of one")
        raise UserError(_NO_PICO)

    def _get_stock(self, chip: Chip) -> MicroPython:
        stock = self._given_stock
        if not stock:
            with self._owner.progress("Downloading MicroPython") as advance:
                return micropython.official(chip, advance)
        if stock.chip != chip:
            raise UserError(f"that MicroPython is for an {stock.chip.name}, and this Pico is an {chip.name}")
        return stock

    def _build_image(self, chip: Chip) -> build.Image:
        return build.build(self._stock_for(chip))

    def _install_for_looking(self, drive: Path) -> str:
        chip = bootsel.chip_of(drive)
        if not chip:
            raise UserError(f"{drive} has gone; plug the Pico in holding BOOTSEL, and run this again")
        self._image_for(chip)  # which may fail, so before anything is changed
        bare = build.for_looking(self._stock_for(chip))
        return self._install("Copying MicroPython, to see what the Pico holds", chip, bare, drive)

    def _install(self, what: str, chip: Chip, contents: bytes, drive: Path) -> str:
        """Returns the port at which the Pico comes back."""
        if bootsel.chip_of(drive) != chip:
            raise UserError(f"{drive} is not the BOOTSEL drive of an {chip.name}")
        other_ports = set(ports.attached())
        self._owner.tell(f"{what}.")
        with self._owner.progress(what) as advance:
            bootsel.install(contents, drive, advance)

        def opening_port() -> str | None:
            for port in [self._given_port] if self._given_port else sorted(set(ports.attached()) - other_ports):
                ports.open_port(port, 0).close()
                return port
            return None

        return _wait_for(opening_port, _PORT_SECONDS, "the Pico has not come back; plug it in again, and rerun this")

    def _wait_for_drive(self) -> Path:
        def drive() -> Path | None:
            if self._given_drive:
                return self._given_drive if bootsel.chip_of(self._given_drive) else None
            return next((each for each in bootsel.drives() if each not in self._other_drives), None)

        self._owner.tell("Waiting for the Pico's drive. If your computer does not open it by itself, mount it now.")
        return _wait_for(drive, _DRIVE_SECONDS, "the Pico's drive has not come up; mount it, and run this again")

    def _borrow(self, port: str) -> None:
        if port not in self._borrowed:
            self._turns.enter_context(ports.Turns(port).borrow())
            self._borrowed.add(port)


@contextmanager
def _advice_for_a_lost_pico() -> Iterator[None]:
    """BOOTSEL gets past any program that will not stop, or that has a watchdog."""
    try:
        yield
    except repl.Lost as error:
        advice = "plug it in holding BOOTSEL, and run this again on this computer"
        raise UserError(f"{str(error).partition(';')[0]}; {advice}") from None


def _wait_for(look: Callable[[], _Found | None], seconds: float, otherwise: str) -> _Found:
    """A refusal may pass, as the system is still setting the device up. The last one is the best explanation."""
    problem, deadline = UserError(otherwise), time.monotonic() + seconds
    while time.monotonic() < deadline:
        try:
            if found := look():
                return found
        except UserError as error:
            problem = error
        time.sleep(0.2)
    raise problem
