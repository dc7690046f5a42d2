"""The computer at tic-tac-toe, four in a row and Gomoku."""

from itertools import islice

import pytest

from gamebox.checks.random_play import random_game, replayed
from gamebox.opponents import playing
from shared_rules.opponents import strategy_of
from shared_rules.strategy import EXPERT, FAIR, LEVELS, decided
from tests.host.opponents.test_every_game import play_and_check
from tests.strength.in_a_row import GAMES, record
from tests.strength.turns import PAIRS


def after(game, move):
    twin = game.copy()
    twin.play(move)
    return twin


def position(name, places):
    verb = "drop" if name == "four-in-a-row" else "mark"
    return replayed(name, ["Ann", "Bo"], {}, [f"{verb} {place}" for place in places.split()])


def all_that_it_might_play(name, game, level=EXPERT):
    """Its only whim is among the moves that it finds good enough."""
    strategy, offered = strategy_of(name, b"whims", playing.tables), []
    strategy.any_of = lambda cells: offered.extend(cells) or cells[0]
    plan = decided(strategy.think(game, level))
    return {game.move_at(divmod(cell, len(game.board[0]))) for cell in offered} or {plan.move}


def wins_at_once(game, seat):
    game = game.copy()
    game.seat = seat
    return {move for move in game.legal_moves() if after(game, move).winners()}


@pytest.mark.parametrize("seat", [0, 1])
def test_the_expert_never_loses_at_tic_tac_toe_and_wins_whenever_it_can(seat):
    worths, seen = {}, set()

    def worth(game):
        key = tuple(game.board)
        if game.over:
            return sum(1 if winner == seat else -1 for winner in game.winners())
        if key not in worths:
            worths[key] = (max if game.seat == seat else min)(worth(after(game, each)) for each in game.legal_moves())
        return worths[key]

    def go_through(game):
        assert worth(game) >= 0
        if not game.over and tuple(game.board) not in seen:
            seen.add(tuple(game.board))
            for move in all_that_it_might_play("tic-tac-toe", game) if game.seat == seat else game.legal_moves():
                assert worth(after(game, move)) >= worth(game)
                go_through(after(game, move))

    go_through(position("tic-tac-toe", ""))
    assert len(seen) > 100


@pytest.mark.parametrize("seeds", [range(1), pytest.param(range(1, 9), marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", GAMES)
def test_no_win_or_block_is_missed_and_no_win_handed_over(name, seeds):
    for seed in seeds:
        for game, _, _ in islice(random_game(name, seed), 0, None, 6 if name == "gomoku" else 1):
            if game.over:
                continue
            wins, blocks = wins_at_once(game, game.seat), wins_at_once(game, 1 - game.seat)
            for level in (EXPERT, FAIR):
                moves = all_that_it_might_play(name, game, level)
                assert moves <= (wins or blocks or set(game.legal_moves()))
                if game.pieces_fall and not wins and not blocks:
                    safe = {move for move in game.legal_moves() if not wins_at_once(after(game, move), 1 - game.seat)}
                    assert moves <= safe or not safe


@pytest.mark.parametrize(
    ("name", "places", "answers"),
    [
        ("four-in-a-row", "4 4 3", "2 5"),  # or three would be open at both ends
        ("four-in-a-row", "4 4 3 3", "2 5"),
        ("gomoku", "e4 a1 e5 a9 e6", "e3 e7"),  # an open three
        ("gomoku", "e4 d4 e5 d5 e6 d6", "e3 e7"),  # its own comes first
        ("gomoku", "e3 a1 e4 a9 e6", "e2 e5 e7"),  # a broken three
        ("gomoku", "e3 a1 e4 a9 c5 i1 d5 i9", "e5"),  # two threes at once
    ],
)
def test_the_expert_makes_and_meets_double_threats(name, places, answers):
    assert {move.split()[1] for move in all_that_it_might_play(name, position(name, places))} <= set(answers.split())


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", GAMES)
def test_each_level_plays_to_the_end_with_words_that_fit(name, level):
    game = position(name, "")
    list(play_and_check(name, game, [level, FAIR], b"seed"))
    assert game.over


@pytest.mark.slow
@pytest.mark.parametrize(("level", "other"), PAIRS)
@pytest.mark.parametrize("name", GAMES)
def test_each_level_beats_the_one_below(name, level, other):
    won, _, lost = record(name, level, other, 20)
    assert won > 2 * lost
