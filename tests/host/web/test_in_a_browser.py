import io
import json
import re
from urllib.parse import parse_qs, urlsplit

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from gamebox.checks.screens import LONG_NAMES
from gamebox.history import nights, queries
from gamebox.virtual.box import VirtualBox
from gamebox.virtual.disk_files import DiskFiles
from gamebox_fw import sound
from gamebox_fw.store import saved_rolls

pytestmark = pytest.mark.browser
expect.set_options(timeout=20_000)

PHONE, TELEVISION = (360, 740), (1920, 1080)
MARKUP = ["<img src=x>", "</script>&lt"]
PAST_THE_GUARD_MS = 1000  # the box ignores ROLL and BANK just after a move
NOTE_THE_PITCHES = """
    const set = AudioParam.prototype.setValueAtTime;
    window.pitches = [];
    AudioParam.prototype.setValueAtTime = function (value, at) {
        pitches.push(value);
        return set.call(this, value, at);
    };
"""


def screen_says(tower, words):
    expect(tower.locator(".screen-text")).to_contain_text(words)


def test_pig_is_played_on_the_virtual_box_and_seen_live_and_in_the_history(serve, visit, tmp_path):
    settings = VirtualBox(data=DiskFiles(tmp_path)).settings
    settings.set_roster("players", ["Zoë", "José"])
    settings.options["pig"] = {"target": 2}
    settings.save()
    server = serve("play", "--web", "--data", tmp_path, "--db", tmp_path / "games.sqlite", "--seed", 1)
    tower = visit(server.link, PHONE, NOTE_THE_PITCHES, has_touch=True)
    live = visit(server.address, TELEVISION)
    expect(live.get_by_role("heading", name="Waiting for a game")).to_be_visible()

    screen_says(tower, "MENU games")
    tower.keyboard.press("m")
    tower.get_by_role("button", name="ROLL").click()
    tower.get_by_role("button", name="ROLL").tap()
    expect(live.locator(".seats .turn")).to_contain_text("Zoë")
    for player, other in (("Zoë", "José"), ("José", "Zoë")) * 5:
        screen_says(tower, "ROLL roll")
        tower.wait_for_timeout(PAST_THE_GUARD_MS)
        tower.keyboard.press("Space")
        screen_says(tower, re.compile(f"BANK win|{player} rolls a 1"))
        if "rolls a 1" not in tower.locator(".screen-text").text_content():
            break
        expect(live.locator(".headline")).to_have_text(other)
    expect(live.locator(".note")).to_contain_text("this turn")
    face = live.locator(".die .pip").count()
    screen_says(tower, f"[{face}]")
    tower.wait_for_timeout(PAST_THE_GUARD_MS)
    tower.keyboard.press("b")
    expect(live.locator(".seats .winner")).to_have_text(f"{player}{face}")

    screen_says(tower, "rematch")
    assert tower.locator(".ring .lit").count() == 16
    assert tower.evaluate("document.querySelector('canvas').getContext('2d').getImageData(96, 5, 32, 1).data[3]")
    assert sound.RATTLE[0][0] in tower.evaluate("pitches")

    live.get_by_role("link", name="History").click()
    live.get_by_role("link", name=f"{player} won").click()
    live.get_by_role("button", name="The end").click()
    expect(live.locator(".headline")).to_have_text(f"{player} wins")
    live.get_by_role("button", name="The move before").click()
    expect(live.locator(".move")).to_contain_text(f"{player} rolls {face}")
    expect(live.locator(".seats .turn")).to_have_text(f"{player}0")
    assert live.locator("#scores .line").count() == 2


def test_the_live_page_counts_down_holds_in_a_pause_and_reconnects(serve, visit, evening):
    server = serve(*evening.web)
    live = visit(server.address)
    evening.start("countdown", seconds=90)
    expect(live.locator(".clock")).to_have_text("1:30")
    evening.press("roll")
    expect(live.locator(".clock")).to_have_text(re.compile("1:2[5-8]"))  # with no word from the box
    evening.press("20000 roll")
    expect(live.locator(".clock.paused")).to_have_text("1:10")

    server.stop()
    expect(live.get_by_role("alert")).to_contain_text("Reconnecting…")
    assert live.locator(".lost strong").bounding_box()["height"] > 100
    expect(live.locator(".clock")).not_to_contain_text(re.compile(r"\d"))
    evening.press("right")
    serve(*evening.web, "--port", server.port)
    expect(live.locator(".clock.paused")).to_have_text("1:15")


def test_names_stay_text_and_every_page_fits_a_phone_and_a_television(serve, visit, evening):
    evening.start("pig", MARKUP + list(LONG_NAMES[:6]), target=5)
    evening.press("roll bank", 6)
    server, night = serve(*evening.web), nights.night_of(queries.game(evening.database, 1))
    for size in (PHONE, TELEVISION):
        page = visit(server.address, size)
        for path in ("/", "/history", "/games/1", "/players", f"/nights/{night}", "/dice"):
            page.goto(server.address + path)
            for name in MARKUP * (path != "/dice"):
                expect(page.locator("main")).to_contain_text(name, use_inner_text=True)
            assert page.locator("img").count() == 0
            assert page.evaluate("document.documentElement.scrollWidth") <= size[0], path


def test_many_dice_and_dice_with_words_fit_the_live_page(serve, visit, evening):
    rolls = [("Many", "30d6kh20"), ("Wide", "20d1000"), ("Twister", "d{left hand,right foot}+d{red,yellow}")]
    saved_rolls.save(evening.box.board.data, rolls)
    server = serve(*evening.web)
    pages = [visit(server.address, size) for size in (PHONE, TELEVISION)]
    for name, _ in rolls:
        evening.box.press("bank")
        evening.box.choose(name)
        evening.press("roll")
        for page in pages:
            expect(page.locator(".note")).to_contain_text(name)
            expect(page.locator(".die")).to_have_count(len(evening.box.game.dice))
            expect(page.locator(".die.dropped")).to_have_count(10 if name == "Many" else 0)
            expect(page.locator(".dice")).to_be_in_viewport(ratio=1)
            assert page.evaluate("[...document.querySelectorAll('.die')].every(d => d.scrollWidth <= d.clientWidth)")


def test_the_qr_code_reads_as_the_link_for_bg_stats(serve, visit, evening):
    evening.start("golf", ["Zoë", "A&B ?=+"], rounds=1)
    evening.press("roll right right roll left roll bank")
    page = visit(serve(*evening.web).address + "/games/1", TELEVISION)
    page.get_by_text("Send to BG Stats").click()
    link = page.locator("#bg-stats").get_attribute("href")
    assert zxingcpp.read_barcode(Image.open(io.BytesIO(page.locator(".code").screenshot()))).text == link
    assert link.startswith("https://app.bgstatsapp.com/createPlay.html?data=%7B")
    assert json.loads(parse_qs(urlsplit(link).query)["data"][0]) == {
        "sourceName": "Gamebox",
        "sourcePlayId": evening.box.journal.id + "-1",
        "playDate": queries.game(evening.database, 1)["played_at"][:19].replace("T", " "),
        "game": {"name": "Golf", "sourceGameId": "golf", "highestWins": False, "noPoints": False},
        "players": [
            {"name": "Zoë", "sourcePlayerId": "Zoë", "score": 2, "winner": False, "startPlayer": False},
            {"name": "A&B ?=+", "sourcePlayerId": "A&B ?=+", "score": -1, "winner": True, "startPlayer": False},
        ],
    }
