import pytest

from tests.shared_rules.scripted import play, played, refusal

FARKLE = "roll 2 2 3 3 4 6;"
BANK_100 = "roll 1 2 3 3 4 6; keep 1; bank;"
BANK_500 = "roll 5 5 5 2 3 4; keep 5 5 5; bank;"


@pytest.mark.parametrize(
    ("faces", "table", "points"),
    [
        ("2 2 2 2 3 3", "flat", 1500),
        ("6 6 6 6 1 1", "flat", 1500),
        ("6 6 6 6 1 1", "doubling", 1500),
        ("1 1 1 1 5 5", "doubling", 2100),
    ],
)
def test_four_alike_and_a_pair_are_1500_unless_they_are_worth_more_apart(faces, table, points):
    assert played("farkle", f"roll {faces}; keep {faces}; bank", table=table).scores == [points, 0]


def test_each_player_must_get_on_the_board_for_themselves():
    game = played("farkle", BANK_500 + "roll 1 2 3 3 4 6; keep 1")
    assert refusal(game, "bank") == "opening"


def test_a_player_stays_on_the_board_when_farkles_take_all_their_points():
    game = played("farkle", BANK_500 + FARKLE * 3, ["Ann"], three_farkles=500)
    assert game.scores == [0]
    assert play(game, BANK_100).scores == [100]


def test_banking_ends_a_run_of_farkles():
    game = played("farkle", FARKLE * 2 + BANK_500 + FARKLE * 2, ["Ann"], three_farkles=1000)
    assert game.scores == [500]
    assert play(game, FARKLE).scores == [-500]


def test_nobody_joins_during_the_last_turns():
    assert refusal(played("farkle", BANK_500, target=500), "join Cy") == "not-joinable"


def test_the_last_turns_do_not_wait_for_a_player_who_has_left():
    game = played("farkle", BANK_500 + "leave 3;" + FARKLE, ["Ann", "Bo", "Cy"], target=500)
    assert (game.over, game.winners()) == (True, [0])
