import pytest

from tests.shared_rules.scripted import play, played, refusal

LOWER = ["three-kind", "four-kind", "full-house", "small-straight", "large-straight", "chance"]
FIFTY = "roll 6 6 6 6 6; score yahtzee;"
UPPER_63 = "roll 6 6 6 6 1; score sixes; roll 5 5 5 1 1; score fives; roll 4 4 4 1 1; score fours;"
UPPER_63 += "roll 3 3 3 3 1; score threes;"


def alone(script, **options):
    return played("yahtzee", script, ["Ann"], **options)


def fill(*boxes):
    """With dice that make 0 in the fours."""
    return "".join(f"roll 1 2 2 5 6; score {box};" for box in boxes)


def gain(game, move):
    before = game.scores[0]
    return play(game, move).scores[0] - before


def open_boxes(game):
    return {move.split()[1] for move in game.legal_moves() if move.startswith("score ")}


def test_the_bonus_comes_once_when_the_upper_boxes_stand_at_exactly_63():
    game = alone(UPPER_63)
    assert game.scores == [63 + 35]
    assert gain(game, fill("ones")) == 1


def test_three_of_a_kind_does_not_count_towards_the_bonus():
    game = alone("roll 6 6 6 6 5; score three-kind; roll 6 6 6 6 1; score sixes; roll 5 5 5 5 1; score fives")
    assert game.scores == [29 + 24 + 20]


def test_five_alike_are_a_joker_after_a_zero_for_yahtzee_but_earn_no_100():
    game = alone(fill("yahtzee", "fours") + "roll 4 4 4 4 4")
    assert gain(game, "score large-straight") == 40


def test_a_forced_joker_whose_own_box_is_used_may_go_in_any_lower_box_and_no_upper_one():
    game = alone(FIFTY + fill("fours") + "roll 4 4 4 4 4")
    assert open_boxes(game) == set(LOWER)
    assert refusal(game, "score ones") == "joker"


def test_a_forced_joker_with_no_lower_box_left_is_a_zero_above_and_still_earns_100():
    game = alone(FIFTY + fill("fours", *LOWER) + "roll 4 4 4 4 4")
    assert open_boxes(game) == {"ones", "twos", "threes", "fives", "sixes"}
    assert gain(game, "score ones") == 100


@pytest.mark.parametrize(("joker", "points"), [("free", 25), ("none", 0)])
def test_five_alike_are_a_full_house_only_as_a_joker(joker, points):
    game = alone(FIFTY + fill("fours") + "roll 4 4 4 4 4", joker=joker)
    assert gain(game, "score full-house") == 100 + points


def test_a_keep_lasts_for_one_roll():
    game = alone("roll 6 6 1 2 3; keep 6 6; roll 1 2 3; roll 1 1 2 2 3")
    assert gain(game, "score chance") == 9


def test_nothing_is_kept_after_the_third_roll():
    assert refusal(alone("roll 1 2 3 4 5;" * 3), "keep 1") == "no-rolls"


def test_a_box_with_a_zero_in_it_is_used():
    assert refusal(alone(fill("fours") + "roll 4 4 4 1 2"), "score fours") == "box-used"


def test_the_same_player_begins_every_round():
    assert played("yahtzee", fill("ones", "ones")).turn == 0
