"""Score pads, lives and tallies by button, and finding them in the list of games."""

import json

import pytest

from shared_rules import registry
from shared_rules.games.scores import pads
from shared_rules.listing import GROUPS, UNGROUPED

THREE = ["Ann", "Bo", "Cy"]


def test_135_takes_seven_presses_and_minus_40_five(box):
    box.start("pinochle", ["Ann", "Bo"])
    box.press("roll")
    box.press("right pick right right right pick right")
    box.press("roll")
    box.press("pick left left left left")
    box.press("roll")
    assert box.events[-1] == "points 135 -40"


def test_an_earlier_hand_is_looked_at_and_corrected_and_that_is_undone(box):
    box.start("golf", THREE)
    box.press("roll right roll roll right right roll")
    box.press("roll roll right roll roll")
    box.press("bank left")
    assert box.text.startswith("Hand 1  ◂of 2▸\nAnn  1\nBo  0\nCy  2")
    box.press("roll roll pick pick right roll roll")
    box.power_cycle()
    assert box.text.startswith("Golf  9 hands\nAnn  1\nBo  6\nCy  2")
    box.press("menu")
    box.choose("Undo correction")
    assert box.game.scores == [1, 1, 2]


def test_the_winning_hand_can_be_corrected(box):
    box.start("euchre", target=3)
    box.press("roll roll right right roll right roll")
    assert box.text.startswith("Red\nwins!")
    box.press("left roll roll roll left roll")
    assert (box.game.over, box.game.scores) == (False, [2, 0])


def test_an_impossible_hand_stays_to_be_put_right(box):
    box.start("hearts", THREE)
    box.press("roll pick right roll right right roll")
    assert "◂ 11 ▸" in box.text  # what the others left
    box.press("right roll")
    assert "add up to 27, not 26" in box.text
    box.press("left roll")
    assert box.game.scores == [13, 2, 11]


def test_a_correction_changes_no_number_by_itself(box):
    box.start("hearts", THREE)
    box.press("roll pick right roll right right roll roll")
    box.press("bank roll roll left roll roll")
    assert "add up to 25, not 26" in box.text


def test_a_point_just_after_the_winning_one_begins_no_rematch(box):
    box.start("tally", target=2)
    for _ in range(4):
        box.tap("roll")
        box.advance(700)
    assert box.game.over


def test_the_bids_of_spades_outlast_a_power_cut(box):
    box.start("spades")
    box.press("roll right roll right right roll roll left left left roll")
    box.power_cycle()
    assert box.text.startswith("Bid nil+5 v 4+3")
    box.press("roll left roll right right roll roll roll")
    assert (box.events[-1], box.game.scores) == ("hand nil/0 4/3 5/7 3/3", [152, -70])


def test_a_blind_bid_is_refused_before_the_hand_is_played(box):
    box.start("spades")
    box.press("roll roll roll roll left left left left roll")
    assert "No blind bid: Red is not 100 behind" in box.text


def test_gin_is_announced(box):
    box.start("gin-rummy", ["Ann", "Bo"])
    box.press("roll right roll left left left left left roll pick right roll")
    assert box.text.endswith("Gin for Bo")
    assert box.game.scores == [0, 45]


def test_a_full_pad_ends_the_game():
    game = registry.new_game("blackjack", ["Ann"])
    for _ in range(pads.MAX_HANDS):
        game.play("points 1")
    assert game.over


def test_ghost_is_spelled_and_several_lose_together(box):
    box.start("ghost", THREE)
    box.press("roll pick left pick roll")
    assert "Ann  GH---\nBo  -----\nCy  G----" in box.text


def test_the_last_life_of_thirty_one_is_on_your_honour(box):
    box.start("thirty-one", THREE)
    box.press("roll roll roll")
    assert "Ann  honour" in box.text
    box.press("roll")
    assert "Ann  out" in box.text
    assert box.selected == "Bo  3"


def test_a_tally_takes_one_press_a_point_however_quick(box):
    box.start("car-spotting", THREE)
    for button in ("roll", "roll", "roll", "bank", "left", "roll"):
        box.tap(button, 60)
    assert box.game.scores == [2, 0, 1]


def test_twenty_questions_counts_down_to_none(box):
    box.start("twenty-questions")
    box.press("roll roll right")
    assert box.text.startswith("19\n")
    box.press("roll " * 19)
    assert box.text == "0\n0 left\nROLL again BANK done"


def test_too_few_players_opens_the_list_of_names(box):
    box.start("hearts", ["Ann", "Bo"])
    assert "Tick 1 more" in box.text
    box.press("roll bank roll")
    assert box.game.players == ["Ann", "Bo", "Player 1"]


def test_the_last_three_games_come_first_and_then_one_of_the_four(box):
    for title in ("Farkle", "UNO", "Manhunt", "Ghost", "UNO"):
        box.press("menu")
        box.choose(title)
        box.press("roll menu left roll roll")
    box.press("1000")
    box.power_cycle()
    box.press("menu")
    assert box.text.startswith("Games  ◂1/4▸\nUNO\nGhost\nManhunt\nPig")


def test_every_game_is_in_one_group_or_only_in_a_to_z():
    grouped = [name for group in (*GROUPS, UNGROUPED) for name in registry.in_group(group)]
    assert sorted([*grouped, registry.DICE_TOWER]) == sorted(set(registry.names_and_presets()))


@pytest.mark.parametrize("name", sorted(set(registry.names_and_presets()) - set(registry.names())))
def test_a_preset_is_found_by_its_title_and_sets_only_options_of_its_tool(name):
    listing, players = registry.listing_of(name), THREE[: registry.rules_of(name).min_players]
    given = json.loads(listing.preset).get("options", {})
    assert registry.find(listing.title) == name
    assert registry.new_game(name, players).options == registry.new_game(listing.tool, players, given).options
