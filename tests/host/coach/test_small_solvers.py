"""The solvers of Shut the Box, Threes, Ship-Captain-Crew, Poker Dice, Going to Boston, Beetle and Mexico."""

import random

import numpy as np
import pytest

from gamebox.coach.solver import solver_for
from gamebox.coach.solvers import round_wins, shut_the_box
from shared_rules.errors import Refused
from shared_rules.game import Game
from shared_rules.registry import new_game

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
SOLVED = ["shut-the-box", "threes", "ship-captain-crew", "poker-dice", "going-to-boston", "beetle"]


def played(name, players, moves=(), **options):
    game = new_game(name, NAMES[:players], options)
    for move in moves:
        game.play(move)
    return game


def after(game, move):
    game = game.copy()
    game.play(move)
    return game


def any_move(game, chance):
    move = chance.choice(game.legal_moves())
    return chance.choice(game.chances()).draw(chance.randbytes(4), 0) if move == "roll" else move


def mean_after(solver, game, throw):
    rolls = dict(throw.outcomes())
    return np.average([solver.values(after(game, roll)) for roll in rolls], 0, list(rolls.values()))


def test_the_known_figures():
    for name, mean in (("shut-the-box", 11.009209), ("threes", 6.253979)):
        game = played(name, 1, rounds=1)
        solver = solver_for(name, game)
        assert (solver.measure, solver.exact) == ("points", True)
        assert solver.values(game) == pytest.approx([mean], abs=5e-7)
    assert shut_the_box.best_chance_to_shut(9) == pytest.approx(0.09761372, abs=5e-9)


@pytest.mark.parametrize(
    ("name", "players", "options"),
    [
        ("shut-the-box", 1, {"rounds": 3}),
        ("shut-the-box", 1, {"rounds": 2, "tiles": 12}),
        ("threes", 1, {"rounds": 2}),
        ("ship-captain-crew", 2, {"wins": 2}),
        ("ship-captain-crew", 2, {"wins": 1, "cargo": "either", "ties": "play-on"}),
        ("poker-dice", 2, {"wins": 2, "ties": "play-on"}),
        ("poker-dice", 2, {"wins": 1, "rolls": 3}),
        ("going-to-boston", 2, {"wins": 2, "ties": "play-on"}),
        ("beetle", 3, {}),
        ("mexico", 2, {}),
    ],
)
@pytest.mark.parametrize(("games", "share_checked"), [(1, 0.04), pytest.param(3, 1, marks=pytest.mark.slow)])
def test_each_exact_value_is_the_best_that_its_moves_lead_to(name, players, options, games, share_checked):
    chance = random.Random(games)
    solver = solver_for(name, played(name, players, **options))
    best = min if solver.measure == "points" else max
    assert solver.exact
    for _ in range(games):
        game = played(name, players, **options)
        while not game.over:
            assert game.has_choice() == Game.has_choice(game)
            moves = solver.moves(game)
            assert list(moves) == game.legal_moves()
            assert solver.values(game) == best(moves.values(), key=lambda values: values[game.seat])
            move = any_move(game, chance)
            verb, *faces = move.split()
            then = after(game, move)
            if verb == "roll":
                throw = next(each for each in game.chances() if each.count == len(faces))
                if throw.count <= 2 or chance.random() < share_checked:
                    assert solver.before_landing(game, move) == pytest.approx(mean_after(solver, game, throw))
            elif verb == "keep" and then.mid_turn and not then.over:
                assert moves[move] == pytest.approx(solver.moves(then)["roll" if then.dice_due() else "bank"])
            else:
                assert moves[move] == pytest.approx(solver.values(then))
            game = then


def test_a_roll_in_shut_the_box_is_of_the_better_number_of_dice():
    game = played("shut-the-box", 1)
    solver = solver_for("shut-the-box", game)
    for tiles, better, worse in (([1, 2], "roll 1", "roll 1 1"), ([4, 5, 6], "roll 1 1", "roll 1")):
        game.tiles = tiles
        assert solver.moves(game)["roll"] == solver.before_landing(game, better) < solver.before_landing(game, worse)


@pytest.mark.parametrize("name", SOLVED)
@pytest.mark.parametrize("tables", [[4], pytest.param([2, 3, 4, 8] * 4, marks=pytest.mark.slow)])
def test_it_answers_whoever_comes_and_goes(name, tables):
    chance = random.Random(name)
    for players in tables:
        options = {"wins": 2, "ties": "play-on"} if "wins" in played(name, 2).options else {}
        game = played(name, players, **options)
        solver = solver_for(name, game)
        for _ in range(40):
            seat = chance.randint(1, len(game.players))
            upsets = [f"leave {seat}", f"rejoin {seat}", "join Ivy", f"give {seat} 1", f"give {seat} -1"]
            try:
                game.play(chance.choice(upsets) if chance.random() < 0.2 else any_move(game, chance))
            except Refused:
                continue
            values = solver.values(game)
            assert len(values) == len(game.players)
            if game.over:
                break
            assert list(solver.moves(game)) == game.legal_moves()
            if solver.measure == "win":
                assert sum(values) == pytest.approx(1)
                assert not any(values[seat] for seat in game.left)
        game = game if game.over else after(game, "finish")
        shares = [(seat in game.winners()) / max(len(game.winners()), 1) for seat in range(len(game.players))]
        assert solver.values(game) == (shares if solver.measure == "win" else game.scores)


@pytest.mark.parametrize(("name", "players"), [("threes", 2), ("shut-the-box", 2), ("poker-dice", 3)])
def test_an_estimate_says_so(name, players):
    solver = solver_for(name, played(name, players))
    assert not solver.exact
    assert "estimate" in solver.note


def test_there_is_no_chance_to_win_alone_or_from_too_far_behind():
    assert solver_for("poker-dice", played("poker-dice", 1)) is None
    assert solver_for("poker-dice", played("poker-dice", 2, ["give 1 -99999"])) is None


def test_a_race_of_even_rounds():
    assert round_wins.race((1, 2)) == pytest.approx([3 / 4, 1 / 4], abs=1e-3)
    assert round_wins.race((1, 2, 2)) == pytest.approx([17 / 27, 5 / 27, 5 / 27], abs=1e-3)


def test_a_long_game_is_solved_once(monkeypatch):
    game = played("going-to-boston", 2, ["give 1 2"], wins=6)
    values = solver_for("going-to-boston", game).values(game)
    monkeypatch.delattr(round_wins.Duel, "solve")
    assert solver_for("going-to-boston", game).values(game) == values
    assert values[0] > 0.7
