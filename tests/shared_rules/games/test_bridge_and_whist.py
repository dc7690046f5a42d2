"""Bridge against the scoring table of the Laws of Duplicate Bridge (Law 77), and Bid Whist."""

import pytest

from shared_rules import registry
from shared_rules.errors import Refused


def played(name, *moves, **options):
    game = registry.new_game(name, ["We", "They"], options)
    for move in moves:
        game.play(move)
    return game


DUPLICATE = """
1c 7 70 70; 2h 8 110 110; 2s 10 170 170; 1nt 7 90 90; 3nt 9 400 600; 3nt 11 460 660; 4s 10 420 620; 5d 11 400 600
1hx 7 160 160; 2sx 8 470 670; 2hx 10 670 1070; 1cxx 7 230 230; 1ntxx 8 760 1160; 4sx 10 590 790; 4sxx 10 880 1080
6c 12 920 1370; 6h 12 980 1430; 6nt 13 1020 1470; 7d 13 1440 2140; 7nt 13 1520 2220; 7ntxx 13 2280 2980
4s 9 -50 -100; 4s 6 -200 -400; 4sx 9 -100 -200; 4sx 8 -300 -500; 4sx 7 -500 -800; 4sx 6 -800 -1100
4sx 5 -1100 -1400; 4sxx 9 -200 -400; 4sxx 6 -1600 -2200; 7ntxx 0 -7000 -7600
"""


def test_chicago_scores_as_the_duplicate_table_does():
    for entry in DUPLICATE.strip().replace("\n", "; ").split("; "):
        contract, tricks, *expected = entry.split()
        game = played("contract-bridge", f"deal 1 {contract} {tricks}", scoring="chicago")
        first = game.gains[0] - game.gains[1]
        game.play(f"deal 2 {contract} {tricks}")  # who are vulnerable in the second deal
        assert [first, game.gains[1] - game.gains[0]] == list(map(int, expected)), entry


def test_a_correction_works_out_the_vulnerability_and_the_unfinished_rubber_again():
    game = played("contract-bridge", "deal 1 4s 10", "deal 1 4s 8", "finish")
    assert game.scores == [420, 200]
    game.play("adjust 1 1 3s 10")
    assert (game.scores, game.over) == ([220, 100], True)


def test_a_correction_can_take_the_rubber_back():
    game = played("contract-bridge", "deal 1 4s 10", "deal 1 4s 10", "adjust 2 passed")
    assert (game.over, game.scores) == (False, [120, 0])
    game.play("deal 2 2h 8")
    assert game.notes() == ["We vulnerable, They 60 below"]


def test_games_and_part_scores_that_both_teams_have_earn_nothing_unfinished():
    moves = ["deal 1 3nt 9", "deal 2 3nt 9", "deal 1 1c 7", "deal 2 1h 7", "end"]
    assert played("contract-bridge", *moves).scores == [120, 130]


@pytest.mark.parametrize(
    ("name", "move", "words"),
    [
        ("contract-bridge", "deal 2 1Hx 6 100", "Deal 1: 1 heart doubled by They, down 1; 100 honours to They"),
        ("contract-bridge", "deal 1 3NT 10", "Deal 1: 3 no trump by We, made +1"),
        ("bid-whist", "bid 2 4 no-trump 10", "Hand 1: They bids 4 no trump and takes 10, for 8"),
    ],
)
def test_a_hand_in_words(name, move, words):
    assert played(name, move).in_words(move, None) == words


@pytest.mark.parametrize(
    ("name", "move", "cause"),
    [
        *[("contract-bridge", f"deal 1 {bid} 9", "a contract is like") for bid in ("8s", "0s", "4", "x", "4sxxx")],
        ("contract-bridge", "deal 3 4s 9", "seat"),
        ("contract-bridge", "deal 1 4s 14", "tricks"),
        ("contract-bridge", "deal 1 4s", "give the team"),
        ("contract-bridge", "deal 1 4s 9 50", "100 or 150"),
        ("contract-bridge", "deal 1 3nt 9 100", "no trump are 150"),
        ("bid-whist", "bid 1 8 uptown 9", "the bid"),
        ("bid-whist", "bid 1 4 sideways 9", "uptown, downtown or no-trump"),
        ("bid-whist", "bid 1 4", "uptown, downtown or no-trump"),
        ("bid-whist", "points 1 4 uptown 9", "points"),
    ],
)
def test_a_bad_hand_is_refused_with_its_cause(name, move, cause):
    game = played(name)
    before = game.state()
    with pytest.raises(Refused, match=cause):
        game.play(move)
    assert game.state() == before


def test_a_bid_and_plain_points_correct_each_other():
    game = played("bid-whist", "bid 1 3 uptown 9", "points 0 2", "adjust 1 1 0", "adjust 2 2 4 downtown 9")
    assert game.scores == [1, -4]
