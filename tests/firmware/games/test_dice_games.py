import json
from types import SimpleNamespace

import pytest

from gamebox.checks.screens import LONG_NAMES
from gamebox.history import queries, verify
from gamebox.history.database import open_database
from gamebox.logger.session import VirtualLogger
from gamebox_fw.games.dice.liars_bid import Bidding
from shared_rules import registry
from tests.firmware.test_play import moves, pause_and, roll

DICE_GAMES = [name for name in registry.names()[:-1] if "roll" in registry.rules_of(name).verbs]


def test_farkle_offers_the_best_keep_with_its_worth_and_the_risk(box):
    box.start("farkle")
    roll(box, (1, 5, 2, 3, 3, 6))
    assert box.text.splitlines()[1:] == [
        "(1) (5) [2] [3] [3] [6]",
        "held held",
        "16% bust  ◂▸ PICK let go",
        "ROLL roll BANK needs 500",
    ]
    box.press("bank")
    assert "First bank: 500 or more" in box.text
    box.press("right pick")
    roll(box, (4, 4, 4, 2, 3))
    assert ("+500\n" in box.text, "44% bust" in box.text) == (True, True)
    assert box.text.endswith("ROLL roll 2 dice BANK bank")
    box.settings.set("hints", "off")
    box.press("bank")
    assert moves(box)[1:] == ["keep 1", "roll 4 4 4 2 3", "keep 4 4 4", "bank"]
    pause_and(box, "Undo bank")
    assert ("+500\n" in box.text, "risk" in box.text) == (True, False)


def test_yahtzee_keeps_held_dice_held_and_lists_the_boxes_best_first(box):
    box.start("yahtzee")
    roll(box, (4, 4, 1, 2, 6))
    box.press("pick right pick")
    roll(box, (4, 3, 6))
    box.power_cycle()
    assert "(4) (4) [4] [3] [6]" in box.text
    box.press("right right pick")
    roll(box, (5, 5))
    assert box.selected == "full house  25"
    box.choose("fours, 51 to bonus", "roll")
    assert box.game.scores == [12, 0]


def test_liars_dice_are_seen_only_after_the_box_is_passed_and_not_by_the_host(box, tmp_path):
    box.start("liars-dice", ["Ann", "Bo"], dice=2)
    roll(box, (2, 1, 6, 6))
    assert "Pass the box to\nBo" in box.text
    assert "[" not in box.text
    box.press("roll")
    assert "[6] [6]" in box.text
    box.advance(4000)
    assert "[" not in box.text
    box.press("roll roll")
    assert "[1] [2]" in box.text
    box.press("roll roll roll")
    with open_database(tmp_path / "db", create=True) as database:
        VirtualLogger(box, database).finish()
        played = queries.game(database, 1)
        assert "6 6" not in json.dumps([queries.public_events(database, played), queries.record_of(database, played)])
    box.press("left bank")
    assert box.text.startswith("Bid 1, found 2\nAnn  has 2 x 2s\n1 2  1s are wild\nBo  no 2s\n6 6")


@pytest.mark.parametrize("name", ["yahtzee", "poker-dice", "threes", "farkle"])
def test_going_back_from_entering_real_dice_leaves_the_keep_open(box, name):
    box.start(name, thrower="hand")
    box.press("roll " * (1 + box.game.dice_count) + "right pick")
    before = box.text, moves(box)
    box.press("roll bank")
    assert (box.text, moves(box)) == before
    box.press("pick")
    assert box.text != before[0]


def test_shut_the_box_steps_through_what_fits(box):
    box.start("shut-the-box")
    roll(box, (2, 4))
    box.press("right right right roll")
    assert moves(box)[-1] == "shut 1 2 3"


@pytest.mark.parametrize("name", DICE_GAMES)
def test_real_dice_are_entered_marked_and_not_verified(box, name):
    box.start(name, thrower="hand")
    count = box.game.dice_due()
    box.press("roll")
    if name == "liars-dice":
        box.press("roll roll bank left roll")
        assert moves(box) == ["shake", "bid 1 2", "liar 0"]
    else:
        box.press("left " + "roll " * count)
        assert moves(box) == ["roll" + " 6" * count]
    if box.game.is_aid:
        pause_and(box, "Finish now")
    else:
        pause_and(box, "Abandon" if not box.game.over else "Resume")
    box.press("roll bank" if box.game.is_aid else "roll")
    assert verify.verify(list(enumerate(box.events)), verify.Faces())["detail"] == "played with real dice"


@pytest.mark.parametrize("name", [name for name in DICE_GAMES if registry.rules_of(name).takes_turns])
@pytest.mark.parametrize("own_turn", [True, False])
def test_a_player_leaves_and_only_the_turn_changes(box, name, own_turn):
    box.start(name, ["Ann", "Bo", "Cy"])
    box.press("roll")
    turn, scores = box.game.turn, list(box.game.scores)
    leaver = turn if own_turn else (turn + 1) % 3
    pause_and(box, "Drop a player")
    box.choose(box.game.players[leaver])
    assert (box.game.turn, box.game.scores) == ((turn + own_turn) % 3, scores)
    box.press("roll roll")


HOLDING = {
    "yahtzee": ({}, (2, 3, 6, 1, 1)),
    "farkle": ({}, (1, 3, 6, 2, 1, 4)),
    "threes": ({}, (3, 2, 6, 1, 1)),
    "poker-dice": ({"rolls": 3}, (2, 2, 6, 1, 3)),
    "ship-captain-crew": ({"cargo": "either"}, (6, 5, 4, 1, 2)),
}


@pytest.mark.parametrize("name", HOLDING)
def test_the_screen_and_how_to_play_name_the_buttons_that_hold_and_what_pick_does_now(box, name):
    options, faces = HOLDING[name]
    box.start(name, LONG_NAMES[:2], **options)
    roll(box, faces)
    for step, cursor in (("", 0), ("pick", 0), ("right", 1), ("pick", 1), ("left", 0)):
        box.press(step)
        picked, at = box.game.picked(), box.game.pickable()[cursor]
        assert f"◂▸ PICK {'let go' if at in picked else 'hold'}\n" in box.text
        assert box.text.count("held") == len(picked)
    assert "LEFT and RIGHT, and press PICK" in " ".join(box.game.explain(options))


@pytest.mark.parametrize("name", ["farkle", "threes", "poker-dice"])
def test_held_dice_stay_lit_and_those_kept_earlier_are_locked(box, name):
    options, faces = HOLDING[name]
    box.start(name, **options)
    roll(box, faces)
    held = box.picture(1).crop((0, 16, 128, 36)).tobytes()
    box.press("pick")
    assert box.picture(1).crop((0, 16, 128, 36)).tobytes() == held
    box.press("pick")
    earlier = len(box.game.picked())
    roll(box, (5, 5, 4, 6)[: len(faces) - earlier])
    assert (box.text.count("locked"), box.text.count("held")) == (earlier, len(box.game.picked()))
    assert box.game.picked()


def test_pick_says_why_it_holds_nothing_in_ship_captain_crew(box):
    box.start("ship-captain-crew")
    roll(box, (6, 1, 1, 2, 2))
    assert "5?\nship (6) [1] [1] [2] [2]\nno captain  47% chance" in box.text
    box.press("pick")
    assert "The box holds 6, 5, 4" in box.text


def test_pigs_leader_sees_the_target_and_roll_is_called_roll(box):
    box.start("pig", ["Ann", "Bo"])
    for face in (6, 2):
        roll(box, face)
        box.press("bank")
    roll(box, 3)
    assert box.text == "Ann 6/100\n+3\n[3]\nA:9 B:2\nROLL roll BANK bank"


def test_pig_promises_a_win_only_to_the_last_of_equal_turns(box):
    box.start("pig", ["Ann", "Bo"], target=5, last_turn="yes")
    roll(box, 6)
    assert box.text.endswith("BANK bank")
    box.press("bank")
    roll(box, 6)
    assert box.text.endswith("1 to win!\nA:6 B:6\nROLL roll BANK bank")
    roll(box, 2)
    assert box.text.endswith("BANK win!")


@pytest.mark.parametrize(("three_pairs", "risk"), [(750, "2% bust"), ("none", "3% bust")])
def test_farkles_risk_follows_the_house_rules(box, three_pairs, risk):
    box.start("farkle", three_pairs=three_pairs)
    roll(box, (1, 2, 3, 4, 5, 6))
    assert risk in box.text


def test_yahtzees_card_adds_up_with_both_bonuses_and_a_head_start(box):
    box.settings.set("tumble", "off")
    box.start("yahtzee", ["Ann"])
    box.submit("give 1 20")
    box.advance(1000)
    for face in (6, 6, 5, 4):
        roll(box, (face,) * 5)
        box.press("bank roll")
    box.press("bank")
    card = {}
    for _ in range(5):
        card |= dict(line.split("  ") for line in box.text.splitlines()[1:-1])
        box.press("right")
    assert [card[line] for line in ("bonus", "yahtzee bonus", "head start")] == ["35", "300", "20"]
    assert int(card.pop("total")) == sum(int(points) for points in card.values() if points != "-") == 480


def bids_within(presses, game):
    """What LEFT, RIGHT and ROLL can bid, by trying every way."""
    made = set()
    box = SimpleNamespace(play=lambda _: None, guard=lambda: None)
    bidding = Bidding(SimpleNamespace(game=game, parts=[], box=box, submit=made.add))
    seen = edge = {(bidding._asking, *bidding._answers)}
    for _ in range(presses):
        reached = set()
        for asking, *answers in edge:
            for direction in (-1, 1, 0):
                bidding._asking, bidding._answers = asking, list(answers)
                bidding.step(direction) if direction else bidding.go_on()
                reached.add((bidding._asking, *bidding._answers))
        seen, edge = seen | reached, reached - seen
    return made


@pytest.mark.parametrize("wild", ["yes", "no"])
def test_every_legal_bid_and_no_other_takes_at_most_a_dozen_presses(wild):
    """How many counts are open, and from which face, is all that matters: 48 dice go through every case."""
    game = registry.new_game("liars-dice", LONG_NAMES[:8], {"dice": 6, "wild": wild})
    game.play("shake")
    for bid in ["", *game.legal_moves()]:
        if bid:
            game.play(bid)
        assert bids_within(12, game) == {move for move in game.legal_moves() if move.startswith("bid")}


def test_the_furthest_bid_among_48_dice_by_button(box):
    box.start("liars-dice", LONG_NAMES[:8], thrower="hand", dice=6, wild="no")
    box.press("roll")
    assert "How many? ◂ 1-7 ▸\n48 dice in all" in box.text
    box.press("right right right roll right right right roll right right right roll")
    assert moves(box) == ["shake", "bid 28 4"]


def test_a_double_press_neither_bids_nor_calls_a_liar(box):
    box.start("liars-dice", thrower="hand")
    box.press("roll roll roll")
    for button in ("roll", "bank"):
        box.tap(button, 120)
        box.tap(button)
        box.settle()
    assert (moves(box), "How many? ◂ 1 ▸" in box.text) == (["shake", "bid 1 2"], True)
