"""The forms of Bridge and Bid Whist."""

import pytest


@pytest.mark.parametrize(
    ("presses", "move"),
    [
        ("roll roll roll roll roll roll roll", "deal 1 3s 9"),
        ("roll right roll roll right roll right roll roll roll", "deal 2 3nt 10"),
        ("roll roll right roll left roll left left roll right roll left roll", "deal 1 4hx 8 100 defenders"),
        ("roll left roll", "deal passed"),
    ],
)
def test_a_deal_is_entered_and_its_correction_begins_as_it_was(box, presses, move):
    box.start("contract-bridge", ["We", "They"])
    box.press(presses)
    assert box.events[-1] == move
    box.press("3000 bank roll")
    while len(box.screens) > 1:
        box.press("roll")
    assert box.events[-1] == move.replace("deal", "adjust 1")


def test_the_pad_shows_who_is_vulnerable_and_what_is_below_the_line(box):
    box.start("contract-bridge", ["We", "They"])
    box.press("roll roll right roll roll roll roll roll 3000 roll right roll roll roll roll roll roll")
    box.power_cycle()
    assert box.text.splitlines()[1:5] == ["We 120", "0 below vul", "They 90", "90 below"]


def test_chicago_asks_for_no_honours(box):
    box.start("contract-bridge", ["We", "They"], scoring="chicago")
    box.press("roll roll roll roll roll roll 3000")
    assert box.text.splitlines()[:4] == ["Dealer: They  2 of 4", "We 140", "They 0", "vulnerable"]


@pytest.mark.parametrize(("scoring", "dealer"), [("rubber", "They"), ("chicago", "We")])
def test_a_deal_that_is_passed_out_moves_the_deal_on_only_in_a_rubber(box, scoring, dealer):
    box.start("contract-bridge", ["We", "They"], scoring=scoring)
    assert box.text.startswith("Dealer: We ")
    box.press("roll left roll 3000")
    assert box.text.startswith(f"Dealer: {dealer} ")


def test_a_corrected_level_leaves_the_tricks_alone(box):
    box.start("contract-bridge", ["We", "They"])
    box.press("roll roll roll roll roll roll roll 3000 bank roll roll right roll roll roll roll roll")
    assert (box.events[-1], box.game.scores) == ("adjust 1 1 4s 9", [0, 50])


def test_bid_whist_works_out_the_points_and_corrects_the_bid(box):
    box.start("bid-whist", ["Us", "Them"])
    box.press("roll right roll left roll right right roll roll")
    assert (box.events[-1], box.game.scores) == ("bid 2 3 no-trump 9", [0, 6])
    box.press("3000 bank")
    assert "Bid  3 no trump\nBooks  9\nThem  +6" in box.text
    box.press("roll roll roll left roll roll")
    assert box.game.scores == [0, 3]


def test_bid_whist_takes_plain_points_if_asked(box):
    box.start("bid-whist", ["Us", "Them"], entry="points")
    box.press("roll right roll roll 1000 bank roll right roll roll")
    assert box.events[-2:] == ["points 1 0", "adjust 1 2 0"]


def test_finishing_a_rubber_early_says_that_its_bonuses_count(box):
    box.start("contract-bridge", ["W" * 12, "M" * 12])
    box.press("roll roll roll roll roll roll roll 3000 menu")
    box.choose("Finish now")
    assert "Unfinished bonuses count" in box.text
    box.press("roll")
    assert box.game.scores == [190, 0]
