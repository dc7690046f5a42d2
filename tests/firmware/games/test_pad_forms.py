"""Entering a hand: queries, cards that are added up, MENU half way, and how it reads afterwards."""

import pytest

from gamebox.checks.screens import LONG_NAMES

THREE = ["Ann", "Bo", "Cy"]
NO_QUEEN = "roll" + " right" * 9 + " roll" + " right" * 9 + " roll roll"


def test_a_hand_without_the_queen_is_queried_and_can_be_put_right(box):
    box.start("hearts", THREE)
    box.press(NO_QUEEN)
    assert "Nobody has the queen" in box.text
    assert not box.game.hands
    box.press("bank bank left left left left left roll roll")
    assert box.events[-1] == "points 9 4 13"


def test_a_queried_hand_is_taken_by_a_considered_press_only(box):
    box.start("hearts", THREE)
    box.press(NO_QUEEN.removesuffix(" roll"))
    for _ in range(4):
        box.tap("roll")
        box.advance(100)
    assert not box.game.hands
    box.press("1000 roll")
    assert box.game.scores == [9, 9, 8]


def test_a_correction_is_queried_too(box):
    box.start("hearts", THREE)
    box.press("roll pick right roll right right roll roll bank roll left roll right roll roll")
    assert "Nobody has the queen" in box.text


def test_partners_who_bid_14_are_asked_once(box):
    box.start("spades")
    box.press("roll roll right right right right roll roll right right right right roll")
    assert "Red bid 14 together" in box.text
    box.press("roll roll roll roll roll roll")
    assert box.events[-1] == "hand 7/0 3/3 7/7 3/3"


def test_spades_has_whole_names_and_shows_what_a_hand_brought(box):
    box.start("spades", LONG_NAMES[:2])
    box.press("roll")
    assert f"{LONG_NAMES[1]} player 1 bids" in box.text
    box.press("roll " * 9 + "bank")
    assert f"{LONG_NAMES[0]}  +61\nPlayer 1 bid 3  took 4\nPlayer 2 bid 3  took 3\nTotal  61" in box.text


def answers(box, presses):
    """What a form asks, as each field is given its presses."""
    asked = []
    for each in presses:
        asked.append(box.text.splitlines()[1])
        box.press(each + " roll")
    return asked


PARTNERS = ["Red player 1", "Blue player 1", "Red player 2", "Blue player 2"]


def test_spades_asks_from_the_dealers_left_and_stores_by_seat(box):
    box.start("spades")
    for hand, stored in enumerate(["4 1 2 3", "3 4 1 2", "2 3 4 1", "1 2 3 4", "4 1 2 3"]):
        order = (PARTNERS * 3)[hand + 1 : hand + 5]
        box.press("3000 roll")
        assert answers(box, ["left left", "left", "", "right"]) == [name + " bids" for name in order]
        assert (box.events[-1], "deals" in box.text) == ("bids " + stored, False)
        box.press("roll")
        assert answers(box, [""] * 4) == [name + " took" for name in order]
        assert box.events[-1] == "hand " + " ".join(f"{bid}/{bid.replace('4', '7')}" for bid in stored.split())


def test_a_hand_of_spades_is_corrected_in_the_order_that_it_was_bid(box):
    box.start("spades")
    box.press("roll " * 20 + "bank roll")
    order = PARTNERS[2:] + PARTNERS[:2]
    asked = answers(box, ["right", "", "", "", "right", "", "", "left"])
    assert asked == [f"{name} {verb}" for verb in ("bids", "took") for name in order]
    assert box.events[-1] == "adjust 2 3/3 3/3 4/4 3/3"


def test_the_longest_lines_of_spades_fit(box):
    box.start("spades", LONG_NAMES[:2])
    box.press("roll" + " right" * 10 + " roll roll left left left roll roll" + " roll" * 5 + " 3000 bank right")
    assert "Player 1 bid 13  took 13\nPlayer 2 bid nil  took 0" in box.text
    box.press("bank roll left left left left roll roll roll roll roll" + " right" * 13 + " roll")
    box.press("left left left roll " * 2 + "roll 3000 bank")
    assert "Player 2 blind  took 13" in box.text


@pytest.mark.parametrize("teams", [["Red", "Blue"], LONG_NAMES[:2]])
@pytest.mark.parametrize(("game", "presses"), [("spades", 10), ("euchre", 4), ("bid-whist", 5)])
def test_the_deal_goes_round_four_partners(box, game, presses, teams):
    box.start(game, teams, target=50 if game != "spades" else 500)
    for team, player in (0, 1), (1, 1), (0, 2), (1, 2), (0, 1):
        lines = box.text.splitlines()
        assert lines[lines.index(f"player {player} deals") - 1].startswith(teams[team])
        box.press("roll " * presses + "3000")


def test_the_deal_in_hearts_passes_over_somebody_who_has_left(box):
    box.start("hearts", [*THREE, "Di"], target=500)
    dealers = []
    for hand in range(5):
        if hand == 2:
            box.press("menu")
            box.choose("Drop a player")
            box.choose("Ann")
        dealers.append(box.text.split(" deals")[0])
        box.press("roll " * (1 + len(box.game.seats_in())) + "3000")
    assert dealers == ["Ann", "Bo", "Cy", "Di", "Bo"]


def test_a_long_name_of_a_dealer_leaves_room_for_the_page_number(box):
    box.start("hearts", LONG_NAMES[:5])
    assert box.text.startswith("Wilhelmi… deals  ◂1/2▸")


def test_gin_reads_a_hand_back_by_name(box):
    box.start("gin-rummy", THREE[:2])
    box.press("roll")
    assert answers(box, ["right", "", ""]) == ["Who knocked?", "Knocker's deadwood", "Opponent's deadwood"]
    box.press("bank")
    assert "Knocker  Bo\nBo  had 5\nAnn  had 10\nBo  +5" in box.text


def test_a_moon_is_read_back_as_it_was_scored(box):
    box.start("hearts", THREE)
    box.press("roll roll roll roll bank")
    assert "Ann  26\nBo  26\nCy  moon 0" in box.text
    box.press("roll roll roll")
    assert "◂ 26 ▸" in box.text  # and is corrected as it was entered


def test_the_jack_is_asked_for_last(box):
    box.start("hearts", THREE, jack="yes")
    box.press("roll pick right roll right roll roll right roll bank")
    assert box.events[-1] == "points 13 1 12 jack 2"
    assert "Ann  13\nBo  jack -9\nCy  12" in box.text


def test_a_renege_asks_for_no_tricks_and_can_be_corrected(box):
    box.start("euchre")
    box.press("roll right right right roll roll")
    assert (box.events[-1], box.game.scores) == ("hand 2 renege", [2, 0])
    box.press("bank")
    assert "Blue  reneged\nWent alone  no\nRed  +2" in box.text
    box.press("roll left left roll roll roll")
    assert (box.events[-1], box.game.scores) == ("adjust 1 2 3", [0, 1])


def test_cards_are_added_up_and_the_last_can_be_taken_off(box):
    box.start("uno", THREE)
    box.press("roll pick left roll right right right roll left left roll")
    assert "50+3+20 = 73" in box.text
    box.press("bank roll roll roll")
    assert box.events[-1] == "points 53 0 0"
    box.press("roll")
    assert "add a card" in box.text


@pytest.mark.parametrize(
    ("name", "worth"),
    [
        ("uno", [1, 2, 3, 4, 5, 6, 7, 8, 9, 20, 20, 20, 50]),
        ("crazy-eights", [1, 2, 3, 4, 5, 6, 7, 9, 10, 50]),
        ("golf", [1, -2, 3, 4, 5, 6, 7, 8, 9, 10, 0]),
        ("kings-corner", [1, 10]),
        ("rummy-500", [*range(1, 11), 15, -15, *range(-10, 0)]),
    ],
)
def test_what_each_card_is_worth(box, name, worth):
    box.start(name, LONG_NAMES[:2])
    box.press("roll pick")
    for place, points in enumerate(worth, 1):
        box.press("right " * place + "roll")
        assert str(points) in box.text.split("\n")
        box.press("bank")
    box.press("right " * (len(worth) + 1))
    assert "ROLL next" in box.text


@pytest.mark.parametrize("name", ["score-pad", "golf", "hearts", "spades", "euchre", "gin-rummy", "scrabble"])
def test_menu_pauses_and_the_half_entered_hand_is_there_afterwards(box, name):
    box.start(name, THREE[: 3 if name == "hearts" else 2])
    box.press("roll right" + " roll right" * (name != "scrabble"))
    form = box.text
    box.press("menu")
    assert box.selected == "Resume"
    box.press("roll")
    assert box.text == form
    box.press("menu menu")
    assert box.text == form


def test_a_half_entered_hand_outlasts_a_correction_and_a_leaver(box):
    box.start("blackjack", THREE)
    box.press("roll roll roll roll roll right roll roll right right menu")
    box.choose("Earlier hands")
    box.press("roll right menu bank roll roll roll menu")
    box.choose("Drop a player")
    box.choose("Bo")
    box.press("roll roll")
    assert box.events[-3:] == ["adjust 1 5 0 0", "leave 2", "points 5 10"]


def test_a_cancelled_hand_does_not_come_back(box):
    box.start("blackjack", THREE)
    box.press("roll right menu bank bank roll")
    assert "◂ 0 ▸" in box.text


def test_scrabble_takes_one_player_at_a_time_and_turns_the_page_to_them(box):
    box.start("scrabble", LONG_NAMES[:6])
    box.press("roll right roll " * 4)
    box.power_cycle()
    assert box.selected == f"{LONG_NAMES[4]}  0"
    box.press("bank roll roll right roll roll roll")
    assert (box.game.scores, box.game.turn) == ([1, 2, 1, 1, 0, 0], 4)


def test_a_tie_that_is_played_on_says_so(box):
    box.start("score-pad", THREE[:2], target=1, ties="play-on")
    box.press("roll right roll right roll")
    assert box.text.startswith("A tie: play on")


def test_a_rematch_of_scrabble_moves_the_lead_on(box):
    box.start("scrabble", THREE[:2], rounds=1)
    box.press("roll right roll roll roll roll")
    assert box.game.player == "Bo"


@pytest.mark.parametrize(
    "game", ["hearts", "spades", "score-pad", "euchre", "gin-rummy", "contract-bridge", "bid-whist"]
)
def test_a_half_entered_hand_outlasts_a_power_cut(box, game):
    box.start(game, THREE if game in ("hearts", "score-pad") else THREE[:2])
    box.press("roll right right roll right")
    screen = box.text
    box.power_cycle()
    assert box.text == screen


def test_so_does_a_correction_and_a_hand_that_is_saved_for_later_but_not_one_that_is_done_with(box):
    box.start("score-pad", THREE)
    box.press("roll right roll roll roll bank roll right roll")
    screen = box.text
    box.press("menu left left roll 2000")
    box.start("score-pad", THREE)
    box.press("roll right bank")
    box.power_cycle()
    assert "1/3" not in box.text
    box.press("menu left roll 1000 roll 2000 menu roll")
    assert box.text == screen
    box.press("roll roll 1000")
    assert box.events[-1] == "adjust 1 10 0 0"
    box.power_cycle()
    assert ("1/3" in box.text, box.board.data.names("drafts")) == (False, [])
