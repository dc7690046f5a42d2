"""Live and the Box page, as they are seen and heard."""

import pytest
from playwright.sync_api import expect

from gamebox.virtual.box import VirtualBox
from gamebox.virtual.disk_files import DiskFiles
from gamebox_fw import sound
from tests.host.web.test_in_a_browser import NOTE_THE_PITCHES, PHONE, TELEVISION, screen_says

pytestmark = [pytest.mark.browser, pytest.mark.slow]

WIDE = ["WWWWWWWWWWWW", "MMMMM MMMMMM"]
# Stand-ins for a phone: it makes no sound before a tap, may take sound away again, and counts its wake locks.
A_PHONE = """
    let state = "suspended";
    window.AudioContext = class extends AudioContext {
        constructor() {
            super();
            window.setSound = (to) => { state = to; this.onstatechange(); };
        }
        get state() { return state; }
        resume() { setSound("running"); }
    };
    window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
"""
LINES_OF = """element => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getClientRects().length;
}"""


def until(page, condition):
    for _ in range(200):  # the page's policy refuses wait_for_function
        if page.evaluate(condition):
            return
        page.wait_for_timeout(100)
    pytest.fail(f"never true: {condition}")


def test_a_countdown_on_live_offers_sound_keeps_the_screen_on_and_buzzes(serve, visit, evening, axe):
    live = visit(serve(*evening.web).address, PHONE, A_PHONE + NOTE_THE_PITCHES)
    expect(live.locator(".waiting")).to_contain_text("Press MENU on the box", use_inner_text=True)
    axe(live)
    offer = live.get_by_role("button", name="Tap for sound")
    offer.press("Enter")
    expect(offer).to_be_hidden()
    evening.start("countdown", seconds=90)
    evening.press("roll")
    until(live, "locks === 1")
    evening.press("91000")
    expect(live.locator(".time-up")).to_have_text("Time!")
    until(live, f"locks === 0 && pitches.includes({sound.BUZZER[0][0] // 4})")
    axe(live)
    live.evaluate("setSound('interrupted')")
    expect(offer).to_be_visible()


def test_the_box_page_offers_sound_keeps_the_screen_on_and_moves_with_the_arrows(serve, visit, axe):
    tower = visit(serve("play", "--web", "--seed", 1).link, PHONE, A_PHONE)
    screen_says(tower, "MENU games")
    offer = tower.get_by_role("button", name="Tap for sound")
    expect(offer).to_be_visible()
    axe(tower)
    tower.keyboard.press("ArrowUp")
    screen_says(tower, "[?] [?] [?]")
    expect(offer).to_be_hidden()
    tower.keyboard.press("m")
    screen_says(tower, "1/4")
    tower.keyboard.press("ArrowUp")
    expect(tower.locator(".screen-text")).not_to_contain_text("1/4")
    tower.keyboard.press("ArrowDown")
    screen_says(tower, "1/4")


def test_the_box_page_holds_a_wake_lock_only_while_its_clock_runs(serve, visit, tmp_path):
    VirtualBox(data=DiskFiles(tmp_path)).start("countdown", seconds=90)
    server = serve("play", "--web", "--data", tmp_path, "--db", tmp_path / "games.sqlite")
    tower = visit(server.link, PHONE, A_PHONE)
    screen_says(tower, "1:30")
    for locks in (1, 0):
        tower.wait_for_timeout(2000)  # the box holds presses off after it starts, and after a move
        tower.keyboard.press("Space")
        until(tower, f"locks === {locks}")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_bust_reads_downwards_and_a_win_is_celebrated(serve, visit, evening, axe, motion):
    evening.start("pig", ["Ann", "Bo"], target=10)
    evening.press("roll roll", 6, 1)
    live = visit(serve(*evening.web).address, TELEVISION, A_PHONE + NOTE_THE_PITCHES, reduced_motion=motion)
    expect(live.locator(".call")).to_have_text("Your turn")
    tops = [live.locator(part).bounding_box()["y"] for part in (".dice", ".note", ".call", ".headline")]
    assert tops == sorted(tops)
    axe(live)
    live.keyboard.press("Enter")
    evening.press("roll roll bank", 6, 6)
    expect(live.locator(".headline")).to_have_text("Bo wins")
    assert bool(live.locator(".confetti i").count()) == (motion != "reduce")
    assert sound.FANFARE[0][0] in live.evaluate("pitches")
    axe(live)


@pytest.mark.parametrize("size", [PHONE, TELEVISION])
def test_wide_names_keep_to_a_line_beside_a_board(serve, visit, evening, axe, size):
    evening.start("four-in-a-row", WIDE)
    live = visit(serve(*evening.web).address, size)
    for name in WIDE:
        headline = live.locator(".headline")
        expect(headline).to_have_text(name)
        assert headline.evaluate(LINES_OF) == 1
        assert headline.bounding_box()["width"] <= live.locator(".stage").bounding_box()["width"]
        assert live.evaluate("[...document.querySelectorAll('.name')].every(n => n.scrollWidth <= n.clientWidth)")
        evening.press("roll roll")
    axe(live)


def test_coins_are_round_and_catan_has_its_bars(serve, visit, evening, axe):
    evening.press("pick " * 6 + "roll")
    live = visit(serve(*evening.web).address, PHONE)
    coin = live.locator(".die").first
    expect(coin).to_have_css("border-radius", "50%")
    assert coin.evaluate("coin => coin.offsetWidth === coin.offsetHeight && coin.scrollWidth <= coin.clientWidth")
    evening.start("catan")
    evening.press("roll roll roll", 44, 26, 11)
    expect(live.locator(".tally.latest .total")).to_have_text("2")
    heights = [bar.bounding_box()["height"] for bar in live.locator(".come").all()]
    assert heights[6] == pytest.approx(2 * heights[0], abs=1)
    assert heights[0] > heights[1] == 0
    axe(live)
