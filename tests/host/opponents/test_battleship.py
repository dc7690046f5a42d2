from statistics import fmean

import pytest

from gamebox.opponents import playing
from shared_rules.games.pencil.battleship import LENGTHS, Battleship, cells_of, cells_under
from shared_rules.games.pencil.battleship_strategy import _heat
from shared_rules.grids import EMPTY, HIT, cell_name
from shared_rules.opponents import strategy_of
from shared_rules.strategy import LEVELS, decided
from tests.strength.battleship import cover, shots, with_fleets


def plan_of(game, level="expert", whims=b"whims"):
    return decided(strategy_of("battleship", whims, playing.tables).think(game.view(game.seat), level))


def fired_at(game, cells):
    for cell in cells:
        game.seat = 0
        game.play("fire " + cell_name(cell))
    game.seat = 0
    return game


@pytest.mark.parametrize("level", LEVELS)
def test_moving_the_hidden_ships_does_not_change_its_shot(level):
    def game_with(rest):
        game = Battleship(["Ann", "Bo"])
        for move in [*(f"{row}1 across" for row in "abcde"), "e3 across", *rest]:
            game.play("place " + move)
        return fired_at(game, [(4, 4), (5, 5), (0, 9)])

    one = game_with(["a1 across", "b1 across", "c1 across", "d1 across"])
    other = game_with(["g1 down", "h10 down", "j4 across", "d5 across"])
    for whims in (b"a", b"b", b"c", b"d"):
        assert plan_of(one, level, whims).move == plan_of(other, level, whims).move


@pytest.mark.parametrize("size", [10, 7])
def test_the_expert_fires_where_the_ships_afloat_fit_in_most_ways(size):
    game, _ = with_fleets(b"fleets", size=size)
    water = [divmod(cell, size) for cell in range(0, size * size, 3)]
    fired_at(game, [cell for cell in water if cell not in cells_under(game.fleets[1])])
    fired_at(game, cells_of(game.fleets[1][1], 4))
    free = {(row, column) for row in range(size) for column in range(size) if game.seas[1][row][column] == EMPTY}
    ways = [cells_of([*cell, down], length) for cell in free for down in (0, 1) for length in (5, 3, 3, 2)]
    counts = {cell_name(cell): sum(cell in way for way in ways if free.issuperset(way)) for cell in free}
    plan = plan_of(game)
    assert counts[plan.move.split()[1]] == max(counts.values())
    assert f"in {max(counts.values())} ways" in plan.hint()


@pytest.mark.parametrize("level", ["fair", "expert"])
def test_it_follows_a_line_of_hits(level):
    game = Battleship(["Ann", "Bo"])
    for move in ["e3 across", "a1 across", "b1 across", "c1 across", "d1 across"] * 2:
        game.play("place " + move)
    assert plan_of(fired_at(game, [(4, 3), (4, 4)]), level).move in ("fire e3", "fire e6")


def test_the_expert_wastes_no_shot_beside_a_ship_where_ships_may_not_touch():
    for number in range(6):
        game, strategy = with_fleets(b"%d" % number, size=7 + number % 2, touching="no", hit_again="yes")
        while not game.over:
            game.seat, sea = 0, game.seas[1]
            hits = [(row, column) for row in range(game.size) for column in range(game.size) if sea[row][column] == HIT]
            game.play(decided(strategy.think(game.view(0), "expert")).move)
            row, column = game.last_shots[1]
            assert (1, 1) not in [(abs(row - at), abs(column - beside)) for at, beside in hits]


def test_the_expert_counts_no_ship_that_would_end_against_a_hit():
    sea = b"x...." + b"o" * 20
    assert [decided(_heat(sea, 5, [2], apart))[:5] for apart in (False, True)] == [[40, 41, 2, 2, 1], [40, 40, 1, 2, 1]]


def test_its_ships_may_be_anywhere_and_its_words_do_not_tell():
    shares = cover(400)
    assert 0.07 < min(shares) < max(shares) < 0.27
    plans = [plan_of(Battleship(["Ann", "Bo"], {"size": 6}), whims=bytes([number])) for number in range(40)]
    assert len({tuple(plan.moves(None)) for plan in plans}) == 40
    assert {len(plan.moves(None)) for plan in plans} == {len(LENGTHS)}
    assert len({plan.hint() for plan in plans}) == 1


@pytest.mark.slow
def test_each_level_needs_fewer_shots_than_the_one_below():
    easy, fair, expert = (fmean(shots(level, 60)) for level in LEVELS)
    assert expert < 50 < fair < 65 < easy
