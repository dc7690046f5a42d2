"""The box's players of Shut the Box, Threes, Ship-Captain-Crew and Poker Dice."""

import importlib

import pytest

from gamebox.coach.solvers.shut_the_box import least_means
from gamebox.opponents import playing, simulation
from shared_rules.opponents import strategy_of
from shared_rules.registry import new_game
from shared_rules.strategy import EXPERT, LEVELS, decided
from tests.strength import poker_dice, ship_captain_crew, shut_the_box, threes
from tests.strength.turns import PAIRS, mean

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
SET_UPS = [
    ("shut-the-box", {}),
    ("shut-the-box", {"tiles": 12, "rounds": 2}),
    ("threes", {"rounds": 2}),
    ("ship-captain-crew", {"ties": "play-on"}),
    ("ship-captain-crew", {"cargo": "either", "wins": 2}),
    ("poker-dice", {"wins": 2, "ties": "play-on"}),
    ("poker-dice", {"wins": 1, "rolls": 3}),
]


def plan_after(name, moves, level=EXPERT, players=2, **options):
    game = new_game(name, NAMES[:players], options)
    for move in moves.split(", "):
        game.play(move)
    before = game.state()
    plan = decided(strategy_of(name, b"", playing.tables).think(game, level))
    assert game.state() == before
    return plan


def test_the_tables_are_what_the_rules_make_and_are_small():
    made = {}
    for module in ("shut_the_box", "threes", "ship_captain_crew", "poker_dice"):
        made |= importlib.import_module("tools.tables." + module).tables()
    assert made == {name: (playing.TABLES_FOLDER / name).read_bytes() for name in made}
    assert sum(map(len, made.values())) <= 10_000


@pytest.mark.parametrize("tiles", [9, pytest.param(12, marks=pytest.mark.slow)])
def test_the_expert_makes_the_best_mean_turn_at_shut_the_box(tiles):
    assert mean(shut_the_box.scores(EXPERT, tiles)) == pytest.approx(least_means(tiles)[0, -1], abs=1e-9)


@pytest.mark.slow
def test_the_expert_makes_the_best_mean_turn_at_threes():
    assert mean(threes.scores(EXPERT)) == pytest.approx(6.253979, abs=5e-7)


@pytest.mark.slow
@pytest.mark.parametrize("cargo", ["both", "either"])
def test_the_expert_has_the_best_chance_against_any_cargo(cargo):
    assert ship_captain_crew.shortfall(cargo) < 1e-9


@pytest.mark.parametrize("rolls", [2, 3])
@pytest.mark.parametrize("count", [60, pytest.param(3000, marks=pytest.mark.slow)])
def test_the_expert_has_the_best_chance_against_a_poker_hand(rolls, count):
    assert poker_dice.shortfall(rolls, count) < 2e-5  # the leader's table is in 32,000ths


@pytest.mark.slow
@pytest.mark.parametrize(("level", "other"), PAIRS)
def test_each_level_beats_those_below(level, other):
    assert shut_the_box.wins(level, other) > 0.5
    assert threes.wins(level, other) > 0.5
    assert ship_captain_crew.wins(level, other, "both") > 0.5
    assert ship_captain_crew.wins(level, other, "either") > 0.5
    assert simulation.simulate(simulation.SetUp("poker-dice", [level, other]), 4000, workers=1).beats(0, 1)


@pytest.mark.parametrize(("name", "options"), SET_UPS)
@pytest.mark.parametrize("players", [1, 2, 8])
def test_every_level_plays_to_the_end_in_words_that_fit(name, options, players):
    for first in range(len(LEVELS) if players < 8 else 1):
        game = new_game(name, NAMES[:players], options)
        for plan, _ in playing.play_out(name, game, (LEVELS * 4)[first:], b"%d" % first):
            assert len(plan.what) <= 21
            assert len(plan.hint()) <= 66
        assert game.winners()


def test_one_die_is_rolled_when_it_is_chosen():
    game = new_game("shut-the-box", ["Ann"])
    game.tiles = [1, 2]
    plan, roll = next(playing.play_out("shut-the-box", game, [EXPERT], b""))
    assert (plan.what, len(roll.split())) == ("Roll one die", 2)


def test_hints_give_the_figures():
    hint = plan_after("ship-captain-crew", "roll 6 5 4 4 4, bank, roll 1 1 1 1 1, roll 6 5 4 1 2").hint()
    assert hint == "Roll both: 35% to win the round, 0% if you bank"  # 10 throws of 36 beat an 8, and 5 tie
    assert plan_after("threes", "roll 3 3 1 4 6").hint() == "Keep 3 3: 5.2 points on average, 5.4 if you keep more"
    assert plan_after("poker-dice", "roll 6 6 6 6 1", players=4).hint().startswith("Keep A A A A: about 9")


def test_the_expert_heeds_the_hand_to_beat_and_the_players_to_come():
    assert plan_after("poker-dice", "roll 1 1 2 3 4, bank, roll 2 2 3 4 6").move == "bank"
    assert plan_after("poker-dice", "roll 1 1 2 3 4, bank, roll 2 2 3 4 6", players=3).move == "roll"
    assert plan_after("poker-dice", "roll 5 5 5 5 1, bank, roll 2 2 3 3 6").what == "Keep A"


@pytest.mark.parametrize("level", LEVELS)
def test_a_turn_that_was_cut_off_after_its_keep_goes_on(level):
    for name, moves in (("threes", "roll 3 5 6 6 5, keep 3"), ("poker-dice", "roll 4 4 1 2 3, keep 4 4")):
        plan = plan_after(name, moves, level)
        assert (plan.move, plan.picks) == ("roll", [])
