import pytest

from gamebox.checks.random_play import NAMES, replayed
from shared_rules.errors import Refused
from shared_rules.game.answers import DRAW

RIM = ["a1 a2", "a2 a3", "a1 b1", "a3 b3", "b1 c1", "b3 c3", "c1 c2", "c2 c3"]


def dots(lines, players=2):
    return replayed("dots-and-boxes", NAMES[:players], {"dots": 3}, ["line " + line for line in lines])


def sos(moves, players=2):
    return replayed("sos", NAMES[:players], {"size": 3}, ["write " + move for move in moves])


@pytest.mark.parametrize(("last", "winner"), [("wins", 0), ("loses", 1)])
def test_the_last_stick_decides(last, winner):
    game = replayed("nim", NAMES[:2], {"last": last}, ["take 1 3", "take 2 5", "take 3 7"])
    assert (game.winners(), game.in_words("take 3 7", 0)) == ([winner], "Ann takes 7 from row 3, the last")


def test_one_line_closes_two_boxes_and_earns_one_move():
    game = dots([*RIM, "b1 b2", "b2 b3", "b2 a2"])
    assert (game.scores, game.turn) == ([2, 0], 0)
    assert game.in_words("line b2 a2", 0) == "Ann joins a2 to b2 and closes two boxes"
    (grid,) = game.grids()
    assert (grid.owners, len(grid.strokes), grid.last) == (["00.", "...", "..."], 11, ((0, 1), (1, 1)))


def test_only_a_board_that_leaves_everybody_level_is_a_draw():
    assert sos([f"o {row}{column}" for row in "abc" for column in "123"], 3).result().kind == DRAW
    game = sos(["s a1", "o a2", "s a3", "o b2", "o b1", "s c3", "o c1", "s c2", "s b3"], 4)
    assert (game.scores, game.winners()) == ([1, 0, 1, 0], [0, 2])


def test_an_o_scores_in_all_four_directions_at_once():
    game = sos([f"s {cell}" for cell in ("a1", "a2", "a3", "b1", "b3", "c1", "c2", "c3")] + ["O B2"])
    assert (game.scores, game.winners()) == ([4, 0], [0])
    assert sorted(game.grids()[0].strokes) == [
        ((0, 0), (2, 2), 0),
        ((0, 1), (2, 1), 0),
        ((0, 2), (2, 0), 0),
        ((1, 0), (1, 2), 0),
    ]


def test_an_s_scores_at_either_end_and_never_round_an_edge():
    game = sos(["s a1", "o a2", "s c3", "o b3", "s a3"])
    assert (game.scores, game.turn) == ([2, 0], 0)
    assert sos(["s a2", "o a3", "s b1", "o c3", "s a1", "o b2"]).scores == [0, 0]


@pytest.mark.parametrize(
    ("name", "moves", "reason"),
    [
        ("nim", ["take 1"], "bad-arguments"),
        ("nim", ["take 4 1"], "bad-number"),
        ("nim", ["take 1 0"], "bad-number"),
        ("nim", ["take 1 4"], "bad-number"),
        ("nim", ["take 1 3", "take 1 1"], "empty-row"),
        ("dots-and-boxes", ["line a1"], "bad-arguments"),
        ("dots-and-boxes", ["line a1 a1"], "not-neighbours"),
        ("dots-and-boxes", ["line a1 b2"], "not-neighbours"),
        ("dots-and-boxes", ["line a6 a7"], "bad-cell"),
        ("dots-and-boxes", ["line a1 a2", "line a2 a1"], "line-drawn"),
        ("sos", ["write x a1"], "bad-letter"),
        ("sos", ["write s f1"], "bad-cell"),
        ("sos", ["write s a1 a2"], "bad-cell"),
        ("sos", ["write s a1", "write o a1"], "cell-taken"),
    ],
)
def test_what_cannot_be_is_refused(name, moves, reason):
    game = replayed(name, NAMES[:2], {}, moves[:-1])
    with pytest.raises(Refused) as refusal:
        game.play(moves[-1])
    assert refusal.value.reason == reason
