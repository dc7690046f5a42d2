"""What all pages share: the menu, and a look that anybody can use."""

import pytest

pytestmark = pytest.mark.browser


def test_the_menu_is_reached_by_keyboard_and_can_be_skipped(evening, serve, visit, axe):
    page = visit(serve(*evening.web).address + "/nowhere", (360, 640))
    axe(page)
    assert page.locator("nav a").all_inner_texts() == ["Live", "Recap", "History", "Players", "Dice"]
    for key in ("Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    assert page.locator(":focus").inner_text() == "See the scoreboard"
    assert page.locator(":focus").evaluate("link => getComputedStyle(link).outlineStyle") == "solid"


def test_the_check_finds_a_fault(evening, serve, visit, axe):
    page = visit(serve(*evening.web).address + "/nowhere")
    page.evaluate("document.querySelector('.lead').style.color = '#333'")
    with pytest.raises(AssertionError, match="color-contrast"):
        axe(page)


@pytest.mark.slow
@pytest.mark.parametrize("size", [(360, 740), (1920, 1080)])
def test_set_up_slips_and_the_guests_page_pass_the_check(serve, visit, axe, tmp_path, size):
    server = serve("play", "--web", "--data", tmp_path, "--db", tmp_path / "games.sqlite")
    page = visit(server.address + "/setup" + server.owners, size)
    page.locator("#players textarea").fill("WWWWWWWWWWWW\nA name that is too long")
    page.get_by_role("button", name="Save the players").click()
    page.get_by_label("Remove WWWWWWWWWWWW").wait_for()
    axe(page)
    page.get_by_role("link", name="Slips").click()
    page.locator(".teams li").first.wait_for()
    axe(page)
    page.goto(page.locator("#guest-link").get_attribute("href"))
    page.get_by_label("A slip").fill("W" * 12)
    page.keyboard.press("Enter")
    page.locator(".entries li").wait_for()
    axe(page)
