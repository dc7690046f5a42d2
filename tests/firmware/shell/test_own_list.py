"""The owner's list of games: set-ups with names, hidden games, and a saved game whose rules have gone."""

import pytest

from gamebox_fw.shell.more_options import MAX_SET_UPS
from shared_rules import registry
from shared_rules.listing import BOARD
from tests.firmware.shell.test_spelling import spell


def save_our_farkle(box):
    box.press("menu")
    box.choose_game("farkle")
    box.choose("Play to")
    box.press("left roll")
    box.choose("Save under a name")
    spell(box, "Our Farkle")


def lines(box):
    return [label for label, _, _ in box.screen.lines()]


def test_a_set_up_is_saved_under_a_name_and_is_then_the_last_game(box):
    save_our_farkle(box)
    assert box.text.startswith("Our Farkle")
    box.settings.options["farkle"] = {}
    box.press("bank 1000")
    box.power_cycle()
    box.press("menu roll roll")
    assert (box.match.name, box.game.options["target"]) == ("farkle", 5000)


def test_it_stands_in_its_group_beside_its_game_until_it_is_forgotten(box):
    save_our_farkle(box)
    box.press("bank menu")
    box.choose("Dice")
    assert {"Farkle", "Our Farkle"} < set(lines(box))
    box.choose("Our Farkle")
    box.choose("Forget")
    box.press("roll menu")
    assert "Our Farkle" not in lines(box)
    box.choose("Dice")
    assert "Our Farkle" not in lines(box)


def test_a_name_that_is_taken_and_one_too_many_are_refused(box):
    box.settings.options["farkle:Our Farkle"] = {"target": 1000}
    save_our_farkle(box)
    assert ("name is taken" in box.text, box.settings.options["farkle:Our Farkle"]) == (True, {"target": 1000})
    box.power_cycle()
    box.settings.options |= {f"pig:{number}": {} for number in range(MAX_SET_UPS)}
    box.press("menu roll")
    box.choose("Save under a name")
    assert f"{MAX_SET_UPS} are saved" in box.text


def toggle(box, group, titles):
    box.press("menu")
    box.choose("Settings")
    box.choose("Hide games")
    box.choose(group)
    for title in titles:
        box.choose(title, "roll")
    box.press("1000")
    box.power_cycle()


def test_a_hidden_game_leaves_the_list_until_it_is_shown_again(box):
    for is_listed in (False, True):
        toggle(box, "Dice", ["Pig"])
        box.press("menu")
        assert ("Pig" in lines(box)) == is_listed
        box.choose("Dice")
        assert ("Pig" in lines(box), "Farkle" in lines(box)) == (is_listed, True)
        box.power_cycle()


def test_a_group_with_every_game_hidden_says_where_they_are(box):
    toggle(box, BOARD, map(registry.title_of, registry.in_group(BOARD)))
    box.press("menu")
    box.choose(BOARD)
    assert box.selected == "All hidden  Settings"


@pytest.mark.parametrize("saved", [False, True], ids=["in play", "saved"])
def test_a_game_whose_rules_have_gone_is_named_and_kept_until_they_are_back(box, monkeypatch, saved):
    box.start("threes", ["Ann", "Bo"])
    box.press("roll")
    dice = box.game.dice
    if saved:
        box.press("menu")
        box.choose("Save for later")
    with monkeypatch.context() as gone:
        gone.delitem(registry._rows, "threes")
        box.power_cycle()
        assert saved or "Threes is not on this box" in box.text
        box.press("roll menu")
        box.choose("threes  missing")
        assert "threes is not on this box" in box.text
        box.press("roll")
    box.power_cycle()
    box.press("menu")
    box.choose("Threes  saved")
    assert box.game.dice == dice
