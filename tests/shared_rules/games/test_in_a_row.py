"""Cells, and the rules of tic-tac-toe, four in a row and Gomoku."""

import pytest

from gamebox.checks.random_play import replayed
from shared_rules.errors import Refused
from shared_rules.game.answers import DRAW
from shared_rules.grids import cell_name, read_cell


def test_every_cell_reads_back_in_either_case():
    for cell in [(row, column) for row in range(11) for column in range(11)]:
        assert read_cell(cell_name(cell), 11, 11) == read_cell(cell_name(cell).upper(), 11, 11) == cell
    assert cell_name((2, 3)) == "c4"


@pytest.mark.parametrize("word", ["", "a", "1", "1a", "a0", "a4", "d1", "a-1", "a+1", "a1 b2", "é1", "a²", "a111"])
def test_what_is_no_cell_is_refused_with_the_range(word):
    with pytest.raises(Refused, match="a cell is a1 to c3, not"):
        read_cell(word, 3, 3)


def test_tic_tac_toe_has_255168_games_and_is_a_draw():
    known = {}

    def games_and_worth(game):
        if game.over:
            assert bool(game.winners()) != (game.result().kind == DRAW)
            return 1, game.scores[0] - game.scores[1]
        key = tuple(game.board)
        if key not in known:
            found = []
            for move in game.legal_moves():
                twin = game.copy()
                twin.play(move)
                found.append(games_and_worth(twin))
            known[key] = sum(games for games, _ in found), (max, min)[game.seat](worth for _, worth in found)
        return known[key]

    assert games_and_worth(replayed("tic-tac-toe", ["Ann", "Bo"], {}, [])) == (255_168, 0)


@pytest.mark.parametrize(
    ("columns", "ends"),
    [
        ("1122334", ((5, 0), (5, 3))),
        ("7171717", ((2, 6), (5, 6))),
        ("12233434474", ((2, 3), (5, 0))),
        ("76655454414", ((2, 3), (5, 6))),
    ],
)
def test_four_win_in_any_direction(columns, ends):
    game = replayed("four-in-a-row", ["Ann", "Bo"], {}, [f"drop {column}" for column in columns])
    assert (game.winners(), game.grids()[0].strokes) == ([0], [(*ends, 0)])


def test_a_line_does_not_go_round_the_edge():
    places = ["a8", "i1", "a9", "i3", "b1", "i5", "b2", "i7", "b3", "g1", "a1", "g3", "a2", "g5", "a3"]
    assert not replayed("gomoku", ["Ann", "Bo"], {}, [f"mark {place}" for place in places]).over


def test_whoever_leaves_loses():
    assert replayed("gomoku", ["Ann", "Bo"], {}, ["mark e5", "leave 1"]).winners() == [1]
