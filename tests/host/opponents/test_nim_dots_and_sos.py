import random
from functools import cache
from itertools import product

import pytest

from gamebox.checks.random_play import NAMES, replayed
from gamebox.opponents.simulation import SetUp, simulate
from shared_rules import registry
from shared_rules.games.pencil.nim import Nim
from shared_rules.strategy import LEVELS
from tests.host.opponents.test_every_game import play_and_check
from tests.strength.exact_boards import after, endings, letter_leads, line_leads, losses, plan_in
from tests.strength.turns import PAIRS

DOTS = "dots-and-boxes"
SMALL = [("nim", {}), (DOTS, {"dots": 4}), ("sos", {"size": 4})]


@pytest.mark.parametrize("last", ["wins", "loses"])
@pytest.mark.parametrize("layout", Nim.declared_options[0].values)
def test_the_expert_wins_every_won_nim(layout, last):
    start = Nim(NAMES[:2], {"rows": layout, "last": last})

    @cache
    def is_won(rows):
        if not any(rows):
            return last == "loses"
        replies = ((*rows[:at], left, *rows[at + 1 :]) for at, sticks in enumerate(rows) for left in range(sticks))
        return not all(map(is_won, replies))

    won = [rows for rows in product(*[range(sticks + 1) for sticks in start.rows]) if any(rows) and is_won(rows)]
    assert len(won) > 100
    for rows in won:
        start.rows = list(rows)
        for whims in (b"a", b"b", b"c"):
            assert not is_won(tuple(after(start, plan_in("nim", start, whims=whims).move).rows))


def board_with_only(open_lines, dots, players=2):
    game = registry.new_game(DOTS, NAMES[:players], {"dots": dots})
    for move in game.choices():
        if move[5:] not in open_lines:
            game.play(move)
    return game


def test_the_expert_gives_up_two_boxes_to_keep_a_chain():
    chain = ["c1 d1", "c2 d2", "c3 d3", "c4 d4", "c5 d5", "c6 d6"]
    plan = plan_in(DOTS, board_with_only(["a2 b2", "a2 a3", *chain], 6))
    assert (plan.move, plan.why) == ("line a2 a3", "give up 2 boxes, and they must open the next chain")
    assert plan_in(DOTS, board_with_only(["a2 b2", "a2 a3", *chain], 6), "fair").move == "line a2 b2"
    assert plan_in(DOTS, board_with_only(["a2 b2", "a2 a3", *chain], 6, players=3)).move == "line a2 b2"
    assert plan_in(DOTS, board_with_only(["a2 b2", "a2 a3", "f1 f2", "e1 f1"], 6)).move == "line a2 b2"


def test_the_expert_gives_up_four_of_a_loop_only_when_that_pays():
    loop = ["a2 b2", "b2 b3", "b2 c2"]
    chain = [f"d{column} e{column}" for column in range(1, 7)]
    assert plan_in(DOTS, board_with_only(loop + chain, 6)).move == "line b2 b3"
    assert plan_in(DOTS, board_with_only([*loop, *chain[:2], "e2 e3", "f2 f3"], 6)).move != "line b2 b3"


@pytest.mark.parametrize("dots", [3, 4, 5])
def test_the_expert_ends_dots_and_boxes_as_exact_play_does(dots):
    lost = losses(DOTS, endings(DOTS, {"dots": dots}, 9, 8), line_leads)
    assert (len(lost), max(lost)) == (64, 0)


@pytest.mark.slow
def test_the_expert_is_exact_in_random_positions_on_small_boards():
    chance, games = random.Random(1), []
    for dots in (3, 4, 5, 6) * 100:
        game, left = registry.new_game(DOTS, NAMES[:2], {"dots": dots}), chance.randint(2, 11)
        for move in chance.sample(game.choices(), game.empty_count() - left):
            game.play(move)
        games.append(game)
    assert losses(DOTS, games, line_leads).count(0) >= 0.99 * len(games)


def can_score(game):
    return any(after(game, move).gained for move in game.legal_moves())


def check_sos_manners(size, players, seed):
    chance, game = random.Random(seed), registry.new_game("sos", NAMES[:players], {"size": size})
    while not game.over:
        move = plan_in("sos", game, whims=b"%d" % seed).move
        result = after(game, move)
        if not result.gained:
            assert not can_score(game)
            assert not can_score(result) or all(can_score(after(game, other)) for other in game.choices())
        game.play(chance.choice([move, move, chance.choice(game.choices())]))


@pytest.mark.parametrize(("size", "players"), [(3, 2), (4, 2), (4, 3), (5, 2)])
def test_the_sos_expert_misses_no_point_and_sets_up_none_that_it_need_not(size, players):
    check_sos_manners(size, players, 0)


@pytest.mark.slow
@pytest.mark.parametrize("size", range(3, 8))
def test_the_sos_expert_does_so_on_every_board(size):
    for seed in range(6):
        check_sos_manners(size, 2 + seed % 3, seed)


def test_the_sos_expert_lays_a_trap_when_the_other_must_fall_into_it():
    game = replayed("sos", NAMES[:2], {}, ["write s a1", "write o e5"])
    assert plan_in("sos", game).move in ("write s a4", "write s d1", "write s d4")


def test_the_sos_expert_makes_the_most_of_the_last_squares():
    lost = losses("sos", endings("sos", {"size": 4}, 3, 10), letter_leads)
    assert (len(lost), max(lost)) == (30, 0)


@pytest.mark.parametrize(("name", "options"), SMALL)
def test_the_levels_play_a_full_table_to_its_end(name, options):
    game = registry.new_game(name, NAMES[: registry.rules_of(name).max_players], options)
    assert len(list(play_and_check(name, game, LEVELS[::-1], b"seed"))) > 2
    assert game.over


@pytest.mark.slow
@pytest.mark.parametrize(("better", "worse"), PAIRS)
@pytest.mark.parametrize("name", ["nim", DOTS, "sos"])
def test_each_level_beats_those_below(name, better, worse):
    tally = simulate(SetUp(name, [better, worse], {}), 30)
    assert tally.won_without[0, 1] > 3 * tally.won_without[1, 0]
