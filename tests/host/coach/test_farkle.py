"""Farkle's solver against the rules' own rolls, and its computer players against the solver."""

from itertools import product

import pytest

from gamebox.coach.luck import CHOICES, DICE, OTHERS, START, reckon
from gamebox.coach.solver import solver_for
from gamebox.opponents import playing
from shared_rules.games.dice.farkle import Farkle
from shared_rules.games.dice.farkle_strategy import SETS
from shared_rules.opponents import strategy_of
from shared_rules.record import parse_record
from shared_rules.strategy import EASY, EXPERT, FAIR, LEVELS, decided
from tests.strength.farkle import HOUSE_RULES, best_chance_to_lead, best_mean_turn, mean_turn, takes_the_lead
from tools.tables.farkle import tables

LAST_TURN = "give 1 9500, give 2 9000, roll 1 1 1 2 3 4, keep 1 1 1, bank"


def after(moves="", players="AB", **options):
    game = Farkle(list(players), options)
    for move in filter(None, moves.split(", ")):
        game.play(move)
    return game


def plan(game, level=EXPERT):
    return decided(strategy_of("farkle", b"", playing.tables).think(game, level))


@pytest.mark.parametrize("before", ["", LAST_TURN])
@pytest.mark.parametrize("options", [{}, {"table": "doubling", "straight": 1230, "opening": 333}])
def test_a_roll_is_worth_the_mean_of_what_the_rules_lead_to(before, options):
    game = after(before + ", roll 1 5 5 2 3 4, keep 1 5 5", **options)
    solver, mean = solver_for("farkle", game), 0
    for roll, ways in game.next_throw().outcomes():
        landed = game.copy()
        landed.play(roll)
        mean += ways * solver.values(landed)[game.seat] / 6**3
    assert (solver.measure, solver.exact) == (("win", True) if before else ("points", False))
    assert solver.moves(game)["roll"][game.seat] == pytest.approx(mean)


def test_the_best_choices_cost_nothing_and_a_poor_one_costs_only_its_maker():
    moves = ["roll 1 1 1 2 3 4", "keep 1 1 1", "bank", "roll 5 2 3 4 6 6", "keep 5", "bank", "end"]
    record = parse_record(["game: farkle", "players: A, B", "options: opening=0", "", *moves])
    first, second = reckon(record).ledger.parts
    best = best_mean_turn({"opening": 0})
    assert (first[CHOICES], first[OTHERS], second[OTHERS]) == pytest.approx((0, 0, 0), abs=1e-9)
    assert (second[START], first[START] - best + first[DICE]) == pytest.approx((best, 1000))
    assert second[CHOICES] < -200
    assert second[START] + second[DICE] + second[CHOICES] == pytest.approx(50)


@pytest.mark.parametrize(
    ("moves", "hint"),
    [
        ("roll 1 5 2 2 3 4", "Keep 1, roll: a first bank needs 500"),
        ("roll 1 1 1 2 3 4", "Keep 1 1 1, bank: 1000, or {:.0f} on average if you roll"),
        (LAST_TURN + ", roll 1 1 1 2 3 4", "Keep 1 1 1, roll: {:.0%} to take the lead"),
        (LAST_TURN + ", roll 2 2 2 3 3 3", "Keep all, bank: that wins"),
    ],
)
def test_hints(moves, hint):
    game = after(moves)
    hinted = plan(game)
    game.hold(hinted.picks)
    game.play(hinted.moves(game)[0])
    assert hinted.hint() == hint.format(solver_for("farkle", game).moves(game)["roll"][game.seat])


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_banks_a_loss(level):
    assert plan(after(LAST_TURN + ", roll 1 1 1 5 5 4"), level).move == "roll"


@pytest.mark.parametrize("players", ["A", "ABCDEFGH"])
@pytest.mark.parametrize("options", [*HOUSE_RULES.values(), {"straight": 1, "three_pairs": 333, "opening": 1}])
def test_every_table_plays_to_its_end(players, options):
    game = after("", players, target=2000, ties="play-on", **options)
    plans = [plan for plan, _ in playing.play_out("farkle", game, [EXPERT, FAIR, EASY] * 3, b"seed")]
    assert len(game.winners()) == 1
    assert max(len(plan.what) for plan in plans) <= 21
    assert max(len(plan.hint()) for plan in plans) <= 64


@pytest.mark.slow
def test_the_table_is_what_the_rules_make():
    assert tables()["farkle.table"] == (playing.TABLES_FOLDER / "farkle.table").read_bytes()


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [
        *HOUSE_RULES.values(),
        *(
            {"table": table, "triple_ones": ones, "opening": 350, "three_farkles": 500, SETS[number % 3]: 250}
            for number, (table, ones) in enumerate(product(("flat", "doubling", "adding"), (1000, 300)))
        ),
    ],
)
def test_the_expert_makes_the_best_mean_turn(options):
    assert mean_turn(options, EXPERT) == pytest.approx(best_mean_turn(options), abs=0.01)


@pytest.mark.slow
def test_the_expert_has_the_best_chance_in_a_chase():
    assert takes_the_lead(2000, EXPERT) == pytest.approx(best_chance_to_lead(2000), abs=1e-5)


@pytest.mark.slow
def test_fair_makes_more_of_a_turn_than_easy():
    assert best_mean_turn({"opening": 0}) > mean_turn({"opening": 0}, FAIR) > mean_turn({"opening": 0}, EASY)
