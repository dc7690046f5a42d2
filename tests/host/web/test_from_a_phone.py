import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from gamebox import places
from gamebox.virtual.checked import CheckedBox
from gamebox.virtual.disk_files import DiskFiles
from tests.bowls import act_one
from tests.host.web.test_in_a_browser import MARKUP, PHONE, TELEVISION, screen_says

pytestmark = pytest.mark.browser
WRITTEN = {"Red": ["Moon walk", MARKUP[0]], "Blue": ["Otter pie", "Zoë's cat"]}


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_two_guests_write_at_once_and_neither_sees_the_others(serve, visit, gamebox):
    server = serve("play", "--web")
    television = visit(server.address + "/slips" + server.owners, TELEVISION)
    expect(television.locator(".warning")).to_contain_text("gamebox play --web --host 0.0.0.0")
    expect(television).to_have_url(server.address + "/slips")
    link = television.locator("#guest-link").get_attribute("href")
    phones = {team: visit(link, PHONE) for team in WRITTEN}
    heard = {page: [] for page in (television, *phones.values())}
    for page, messages in heard.items():
        page.on("websocket", lambda socket, note=messages.append: socket.on("framereceived", note))
        page.reload()

    red, blue = phones.values()
    red.get_by_label("A slip").fill("Cat 猫")
    expect(red.locator("#fault")).to_have_text("The box has no '猫'.")
    red.keyboard.press("Enter")
    expect(red.get_by_label("A slip")).to_have_value("Cat 猫")
    red.get_by_label("Red").check()
    for turn in range(2):
        for team, phone in phones.items():
            phone.get_by_label("A slip").fill(WRITTEN[team][turn])
            phone.keyboard.press("Enter")
    for page in heard:
        expect(page.locator(".count")).to_have_text("4 slips in the bowl")
    television.get_by_role("button", name="Send for Charades").click()
    expect(television.locator(".refused")).to_contain_text("each guest picks a team")
    blue.get_by_label("Blue").check()
    blue.get_by_label("A slip").fill("Half a tho")
    blue.reload()
    expect(blue.get_by_label("A slip")).to_have_value("Half a tho")
    expect(blue.get_by_label("Blue")).to_be_checked()
    for team, phone in phones.items():
        expect(phone.locator(".entries bdi")).to_have_text(WRITTEN[team][::-1])
        assert fits(phone)

    television.get_by_role("button", name="Send for Charades").click()
    expect(television.locator(".done")).to_contain_text("The box has 4 slips for Charades")
    expect(red.locator(".standing")).to_contain_text("Sent for Charades")
    red.get_by_role("button", name="let somebody else write").click()
    expect(red.locator(".count b")).to_have_text("4")
    expect(red.get_by_label("Red")).not_to_be_checked()
    shown = red.content() + television.content() + str(list(heard.values()))
    shown += server.post("/setup/read" + server.owners).text
    shown += "".join(
        server.post("/setup/pack" + server.owners, {"name": name}).text for name in ("our slips", "../slips")
    )
    assert "Moon walk" not in blue.content()
    server.stop()
    shown += gamebox("words", "--all", "--port", "virtual").stdout
    assert [slip for slip in ("Moon walk", "Otter pie") if slip in shown] == []

    box = CheckedBox(data=DiskFiles(places.virtual_box_folder()))
    box.press("menu roll roll")
    dealt = [act_one(box) for _ in range(4)]
    assert sorted(slip for team, slip in dealt if team == "Red") == WRITTEN["Blue"]
    assert box.game.over


@pytest.mark.slow
def test_the_code_on_the_television_is_the_guests_link(serve, visit):
    server = serve("play", "--web", "--seed", 1, "--host", "0.0.0.0")
    television = visit(server.address + "/slips" + server.owners, TELEVISION)
    if "on no network" in television.content():
        pytest.skip("this computer has no address for a phone")
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(television.screenshot())))
    assert code.text == television.locator("#guest-link").inner_text()
    assert "127.0.0.1" not in code.text
    assert server.owners[7:] not in television.content()


@pytest.mark.slow
def test_the_set_up_page_is_filled_in_on_a_phone(serve, visit):
    server = serve("play", "--web", "--seed", 1)
    page = visit(server.address + "/box" + server.owners, PHONE)
    page.get_by_role("link", name="Set-up").click()
    page.on("dialog", lambda dialog: dialog.accept())
    players, words, rolls, settings = (page.locator(part) for part in ("#players", "#words", "#rolls", "#settings"))

    def save(section, outcome):
        section.locator("button.main").click()
        expect(section.locator(".outcome")).to_contain_text(outcome)

    rolls.get_by_label("Name").fill("Sword")  # it waits there while other forms are saved
    players.get_by_label("Add names").fill("\n".join(MARKUP))
    players.get_by_label("Remove Player 3").check()
    save(players, "Playing next: " + ", ".join(MARKUP))
    expect(players.locator("bdi")).to_have_count(9)
    file = {"name": "Films.csv", "mimeType": "text/csv", "buffer": b"Year,Title\n1975,Jaws\n1982,Tron\n"}
    words.locator("[type=file]").set_input_files(file)
    save(words, "The pack films has 2 prompts")
    words.get_by_label("A new pack's name").fill("films")
    words.get_by_label("Its prompts").fill("otter,kite,drum")
    save(words, "The pack films has 3 prompts")
    words.get_by_label("Show films").click()
    expect(words.locator(".notes li")).to_have_text(["otter", "kite", "drum"])
    words.get_by_label("Remove films").click()
    expect(words.get_by_label("Show films")).to_have_count(0)
    rolls.get_by_label("Dice").fill("d8+3")
    save(rolls, "Saved Sword: d8+3")
    settings.get_by_label("Volume").select_option("2")
    save(settings, "Saved")
    page.reload()
    expect(settings.get_by_label("Volume")).to_have_value("2")
    assert fits(page)

    page.get_by_role("link", name="Box").click()
    screen_says(page, "MENU games")
    page.keyboard.press("b")
    screen_says(page, "Sword")


def test_each_tab_has_its_own_writer_and_a_double_tap_takes_back_one_slip(serve, visit):
    server = serve("play", "--web", "--seed", 1)
    television, tabs = visit(server.address + "/slips" + server.owners, TELEVISION), []
    for team, slips in WRITTEN.items():
        with television.context.expect_page() as opened:
            television.get_by_role("link", name="Write slips here").click()
        tabs.append(opened.value)
        tabs[-1].get_by_label(team).check()
        for slip in slips:
            tabs[-1].get_by_label("A slip").fill(slip)
            tabs[-1].keyboard.press("Enter")
    expect(tabs[0].locator(".count b")).to_have_text("4")
    tabs[0].reload()
    for tab, (team, slips) in zip(tabs, WRITTEN.items(), strict=True):
        expect(tab.locator(".entries bdi")).to_have_text(slips[::-1])
        expect(tab.get_by_label(team)).to_be_checked()
    place = tabs[1].get_by_role("button", name="Take back").first.bounding_box()
    for _ in range(2):
        tabs[1].mouse.click(place["x"] + 10, place["y"] + 10)
        expect(tabs[1].locator(".entries bdi")).to_have_text(["Otter pie"])
    tabs[1].reload()
    expect(tabs[1].locator(".entries bdi")).to_have_text(["Otter pie"])
