"""Pig's solver against the rules' own rolls, and its computer players against the solver."""

import pytest

from gamebox.coach.solver import solver_for
from gamebox.opponents import playing
from shared_rules.games.dice.pig import Pig
from shared_rules.opponents import strategy_of
from shared_rules.strategy import EASY, EXPERT, FAIR, LEVELS, decided
from tests.strength.pig import REPLY, first_wins, wins
from tools.tables.pig import tables

FIRST_WINS = 0.53059273


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("GAMEBOX_HOME", str(tmp_path))


def after(moves="", players="AB", **options):
    game = Pig(list(players), options)
    for move in filter(None, moves.split(", ")):
        game.play(move)
    return game


def played_on(game, move):
    game = game.copy()
    game.play(move)
    return game


def plan(game, level=EXPERT):
    return decided(strategy_of("pig", b"", playing.tables).think(game, level))


def test_the_first_player_wins_as_often_as_is_published():
    solver = solver_for("pig", after())
    assert solver.exact
    assert solver.values(after()) == pytest.approx([FIRST_WINS, 1 - FIRST_WINS], abs=5e-9)


@pytest.mark.parametrize("dice", [1, pytest.param(2, marks=pytest.mark.slow)])
@pytest.mark.parametrize(("last_turn", "ties"), [("no", "share"), ("yes", "share"), ("yes", "play-on")])
def test_each_value_is_what_the_rules_lead_to(dice, last_turn, ties):
    options = {"target": 12, "dice": dice, "last_turn": last_turn, "ties": ties}
    solver = solver_for("pig", after("give 1 -3", **options))
    games = []
    for scores in ([-3, 0], [7, 11], [14, 5], [14, 14], [0, 14], [20, 14]):
        for seat, total in ((0, 0), (1, 0), (0, 6), (1, 9)):
            if max(scores) < 12 or (last_turn == "yes" and (seat or scores[0] == scores[1])):
                games.append(after(**options))
                games[-1].restore({"scores": scores, "seat": seat, "total": total, "must_roll": not total})
    for game in games:
        moves = solver.moves(game)
        rolls = [ways * solver.values(played_on(game, roll))[0] for roll, ways in game.next_throw().outcomes()]
        assert moves["roll"][0] == pytest.approx(sum(rolls) / 6**dice, abs=1e-9)
        if game.total:
            assert moves["bank"] == pytest.approx(solver.values(played_on(game, "bank")), abs=1e-9)


def test_whoever_is_left_wins_and_a_game_cut_short_has_its_result():
    solver = solver_for("pig", after(target=20))
    assert solver.values(after("roll 5, leave 1", target=20)) == [0, 1]
    assert solver.values(after("roll 5, bank, finish", target=20)) == [0, 0]


def test_for_three_it_is_an_estimate_that_favours_the_leader():
    game = after("give 3 25", "ABC", target=40)
    solver = solver_for("pig", game)
    first, second, third = solver.values(game)
    assert not solver.exact
    assert third > first > second
    assert first + second + third == pytest.approx(1)


@pytest.mark.parametrize("game", [after(players="A"), after(dice=2, target=1000), after("give 1 -99999")])
def test_what_cannot_be_solved_has_no_solver(game):
    assert solver_for("pig", game) is None


def test_the_table_is_what_the_solver_makes():
    assert tables()["pig.table"] == (playing.TABLES_FOLDER / "pig.table").read_bytes()


@pytest.mark.parametrize("moves", ["roll 6", "give 1 30, give 2 41, roll 6, roll 6, roll 6, roll 6, roll 6"])
def test_a_hint_gives_both_chances(moves):
    game = after(moves)
    chances = {move: values[0] for move, values in solver_for("pig", game).moves(game).items()}
    other, best = sorted(chances, key=chances.get)
    assert plan(game).hint() == f"{best.title()}: {chances[best]:.0%} to win, {chances[other]:.0%} if you {other}"


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_passes_up_a_win_or_banks_a_loss(level):
    assert plan(after("give 1 95, roll 6"), level).move == "bank"
    chase = after("give 1 99, roll 6, bank, " + "roll 5, " * 6, last_turn="yes")
    assert plan(chase, level).hint() == "Roll: you need 76 more to lead"


@pytest.mark.parametrize("players", ["A", "AB", "ABCDEFGH"])
@pytest.mark.parametrize(
    "options", [{"target": 1}, {"target": 150, "dice": 2}, {"last_turn": "yes", "ties": "play-on"}]
)
def test_every_table_plays_to_its_end(players, options):
    game = after("give 1 -30", players, **options)
    plans = [plan for plan, _ in playing.play_out("pig", game, [EXPERT, FAIR, EASY] * 3, b"seed")]
    assert game.winners()
    assert max(len(plan.hint()) for plan in plans) <= 60


@pytest.mark.slow
def test_the_expert_is_within_a_thousandth_of_the_best_and_the_levels_are_in_order():
    assert first_wins(EXPERT, REPLY) == pytest.approx(FIRST_WINS, abs=1e-4)
    assert first_wins(REPLY, EXPERT) == pytest.approx(FIRST_WINS, abs=1e-4)
    assert wins(EXPERT, FAIR) > 0.52
    assert wins(FAIR, EASY) > 0.55
