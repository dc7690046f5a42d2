"""The computer at Liar's Dice."""

from collections import Counter

import pytest

from gamebox.opponents import playing
from gamebox.opponents.simulation import SetUp, simulate
from shared_rules import registry
from shared_rules.opponents import strategy_of
from shared_rules.strategy import LEVELS, decided
from tests.strength.liars_dice import reading


def plans(moves, level, tries=30, **options):
    game = registry.new_game("liars-dice", ["Ann", "Bo"], options)
    for move in moves.split(", "):
        game.play(move)
    strategy = strategy_of("liars-dice", b"whims", playing.tables)
    found = [decided(strategy.think(game.view(game.seat), level)) for _ in range(tries)]
    for plan in found:
        game.copy().play(plan.move)
    return found


@pytest.mark.parametrize("level", LEVELS)
def test_it_calls_what_is_hopeless_and_never_what_its_own_cup_makes_true(level):
    roll = "roll 2 2 2 2 2 4 4 1 3 5"
    assert {plan.move for plan in plans(roll + ", bid 7 6", level)} == {"liar"}
    assert {plan.move for plan in plans(roll + ", bid 6 6", level)} == {"liar"}
    assert "liar" not in {plan.move for plan in plans(roll + ", bid 3 4", level)}


def test_ones_count_only_where_they_are_wild():
    moves = "roll 2 2 2 2 2 1 1 1 1 3, bid 4 6"
    assert "liar" not in {plan.move for plan in plans(moves, "expert")}
    assert "liar" in {plan.move for plan in plans(moves, "expert", wild="no")}


def test_the_expert_opens_on_any_face_with_the_same_cup():
    faces = Counter(plan.move[-1] for plan in plans("roll 4 4 2 3 6 2 2 2 2 2", "expert", 100))
    assert len(faces) == 5
    assert max(faces.values()) < 35


def test_the_experts_bids_seldom_name_its_commonest_face():
    right, guesses, _, _ = reading("expert", 150)
    assert right / guesses < 0.36


def test_a_hint_gives_the_odds():
    assert plans("roll 2 2 2 2 2 4 4 1 3 5, bid 7 6", "expert", 1)[0].hint() == "Call liar: there cannot be so many"
    assert all("% to be true" in plan.why for plan in plans("roll 2 2 2 2 2 4 4 1 3 5", "expert"))


def test_real_dice_leave_it_the_public_odds():
    assert {plan.what for plan in plans("shake, bid 9 6", "expert")} == {"Call liar"}


@pytest.mark.slow
@pytest.mark.parametrize("levels", [("expert", "fair"), ("fair", "easy")])
def test_each_level_beats_the_one_below(levels):
    assert simulate(SetUp("liars-dice", levels), 500).beats(0, 1)


@pytest.mark.slow
def test_a_reader_gains_far_less_from_the_experts_bids_than_from_fairs():
    expert, fair = reading("expert", 600), reading("fair", 600)
    assert expert[0] / expert[1] < 0.36
    assert fair[0] / fair[1] > 0.6
    assert expert[2] / 600 < 0.62 < fair[2] / 600
