"""Pictures of the pages, taken by Chromium. The feeds are handed their messages one by one, so each run is the same."""

import io
import json
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Browser, Page, WebSocketRoute, sync_playwright

from gamebox.history.database import Database, open_database
from gamebox.logger.session import VirtualLogger
from gamebox.virtual.box import VirtualBox
from gamebox.web.coaching import NO_ODDS
from gamebox.web.live import Live
from gamebox.web.server import serving
from gamebox.web.tower import Tower
from tests.sample_history import make_history

TELEVISION, PHONE = (1280, 720), (400, 720)
GAP = 12
PAGES = ("/recap", "/history", "/players", "/dice")
_SAME_EVERY_TIME = "let seed = 1; Math.random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;"
_SEEK = "ms => document.getAnimations().forEach((each) => { each.pause(); each.currentTime = ms; })"
_FILM_WIDTH, _FILM_COLOURS = 846, 96
_TUMBLE_FRAME_MS, _CONFETTI_FRAME_MS, _READING_MS = 140, 120, 1100

Frame = tuple[Image.Image, int]  # and for how many ms it shows


def shot(page: Page) -> Image.Image:
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def side_by_side(pictures: list[Image.Image]) -> Image.Image:
    row = Image.new("RGB", (sum(each.width + GAP for each in pictures) - GAP, pictures[0].height), "white")
    left = 0
    for picture in pictures:
        row.paste(picture, (left, 0))
        left += picture.width + GAP
    return row


class FedPage:
    def __init__(self, browser: Browser, link: str, size: tuple[int, int]) -> None:
        self.page = browser.new_page(viewport={"width": size[0], "height": size[1]}, has_touch=size == PHONE)
        self._sockets: list[WebSocketRoute] = []
        self.page.add_init_script(_SAME_EVERY_TIME)
        self.page.route_web_socket("**/feed/*", lambda socket: self._sockets.append(socket))
        self.page.goto(link)
        self.page.locator(".sound").wait_for(state="hidden")

    def showing(self, message: object, animations_at_ms: int) -> Image.Image:
        for _ in range(2):  # a page that was kept waiting has connected again by the second
            self._sockets[-1].send(json.dumps(message))
            self.page.wait_for_timeout(40)
        self.page.evaluate(_SEEK, animations_at_ms)
        return shot(self.page)


class LivingRoom:
    """Live on the television, and the box on a phone."""

    def __init__(self, browser: Browser, address: str, database: Database) -> None:
        self.box = VirtualBox(seed=1)
        self._database, self._logger = database, VirtualLogger(self.box, database)
        self._live, self._tower = Live(None), Tower(self.box, lambda: None)
        self.television, self.phone = FedPage(browser, address, TELEVISION), FedPage(browser, address + "/box", PHONE)

    def picture(self, confetti_ms: int = 0) -> Image.Image:
        if not self.box.screen.hides_result():
            self._logger.finish()
            self._live.look(self._database)
        state = json.loads(json.dumps(self._live.state()))
        state["game"] |= NO_ODDS  # they come when another thread has worked them out
        return side_by_side([self.television.showing(state, confetti_ms), self.phone.showing(self._tower.look(), 0)])


def a_turn_of_farkle(room: LivingRoom) -> Image.Image:
    room.box.start("farkle", ["Zoë", "José", "Grandma"])
    for faces in ("111523", "444462", "155532"):
        room.box.set_next_roll(*map(int, faces))
    room.box.press("roll bank roll bank roll")
    return room.picture()


def throws(room: LivingRoom, *rolls: str) -> Iterator[Frame]:
    box = room.box
    for faces in rolls:
        box.set_next_roll(*map(int, faces))
        box.tap("roll")
        while box.screen.hides_result():
            yield room.picture(), _TUMBLE_FRAME_MS
            box.advance(_TUMBLE_FRAME_MS)
        box.settle()
        yield room.picture(), _READING_MS * (2 if box.game.news else 1)


def presses(room: LivingRoom, *scripts: str) -> Iterator[Frame]:
    for script in scripts:
        room.box.press(script)
        yield room.picture(), 3 * _READING_MS // 2


def an_evening(room: LivingRoom) -> Iterator[Frame]:
    """A game of Pig, a turn of Ship-Captain-Crew, and one of Charades."""
    box = room.box
    box.start("pig", ["Zoë", "Grandma"], dice=2, target=30)
    yield room.picture(), _READING_MS
    yield from throws(room, "54")
    yield from presses(room, "bank")
    yield from throws(room, "65", "64")
    yield from presses(room, "bank")
    yield from throws(room, "56", "13", "63")
    box.tap("bank")
    for ms in range(600, 2600, _CONFETTI_FRAME_MS):
        box.advance(_CONFETTI_FRAME_MS)
        yield room.picture(ms), _CONFETTI_FRAME_MS
    box.settle()
    yield room.picture(10_000), 2 * _READING_MS
    box.press("bank")
    box.start("ship-captain-crew", ["Zoë", "Grandma"])
    yield room.picture(), _READING_MS
    yield from throws(room, "26131", "4566")
    box.press("menu left roll roll")
    box.settings.seat("players", ["Zoë", "José", "Grandma", "Sam"])
    box.start("charades", words="animals")
    yield from presses(room, "0", "roll", "roll 47000", "75000")


def save_film(frames: list[Frame], path: Path) -> None:
    """One palette and no dithering, so that what stands still costs nothing."""
    size = (_FILM_WIDTH, frames[0][0].height * _FILM_WIDTH // frames[0][0].width)
    pictures = [picture.resize(size, Image.Resampling.BOX) for picture, _ in frames]
    palette = side_by_side(pictures[::4]).quantize(_FILM_COLOURS, Image.Quantize.FASTOCTREE)
    first, *rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures)
    first.save(path, save_all=True, append_images=rest, duration=[ms for _, ms in frames], loop=0, optimize=True)


def afterwards(browser: Browser, address: str) -> Image.Image:
    page, pictures = browser.new_page(viewport={"width": PHONE[0], "height": PHONE[1]}, reduced_motion="reduce"), []
    for path in PAGES:
        page.goto(address + path)
        pictures.append(shot(page))
    page.close()
    return side_by_side(pictures)


@contextmanager
def _living_room(browser: Browser, address: str, path: Path) -> Iterator[LivingRoom]:
    with open_database(path, create=True) as database:
        room = LivingRoom(browser, address, database)
        yield room
        room.television.page.close()
        room.phone.page.close()


def write(docs: Path) -> None:
    names = [os.environ.get("GAMEBOX_CHROMIUM", ""), "chromium", "google-chrome", "chromium-browser"]
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        print("The pages' pictures are as they were: put Chromium on PATH, or in GAMEBOX_CHROMIUM.", file=sys.stderr)
        return
    tower = Tower(VirtualBox(seed=1), lambda: None)
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        flags = [
            "--disable-gpu",
            "--disable-partial-raster",
            "--autoplay-policy=no-user-gesture-required",
            "--mute-audio",
        ]
        browser = playwright.chromium.launch(executable_path=program, args=[*flags, "--disable-background-networking"])
        with serving(make_history(Path(folder, "family")), "127.0.0.1", 0, tower.with_files, tower) as site:
            afterwards(browser, site.here).save(docs / "pages.png", optimize=True)
            with _living_room(browser, site.here, Path(folder, "farkle")) as room:
                a_turn_of_farkle(room).save(docs / "web.png", optimize=True)
            with _living_room(browser, site.here, Path(folder, "evening")) as room:
                save_film(list(an_evening(room)), docs / "game.gif")
