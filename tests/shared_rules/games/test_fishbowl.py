import pytest

from tests.shared_rules.scripted import play, played, refusal

TEAMS = ["Red", "Blue", "Green"]


def test_carried_seconds_last_one_turn_and_the_next_team_has_a_whole_one():
    game = played("fishbowl", "start; got 30; got 12; start", slips=2)
    assert refusal(game, "got 13") == "bad-number"
    assert play(game, "time; start; got 60").scores == [2, 1]


def test_a_bowl_found_empty_between_turns_carries_no_seconds():
    game = played("fishbowl", "start; got 12; leave 1; slips 0; start; got 60", TEAMS)
    assert game.scores == [1, 1, 0]


def test_no_more_slips_are_offered_than_a_bowl_may_hold():
    game = played("fishbowl", "", slips=200)
    assert refusal(game, "slips 201") == "bad-number"
    assert "slips 201" not in game.legal_moves()


def test_the_count_of_a_team_that_has_left_is_not_corrected():
    game = played("fishbowl", "start; got; time; leave 1", TEAMS)
    assert refusal(game, "adjust +1") == "no-turn"


@pytest.mark.parametrize(("ending", "teams"), [("end", TEAMS), ("leave 2", TEAMS[:2])])
def test_a_turn_that_the_end_of_the_game_cut_short_can_be_corrected(ending, teams):
    game = played("fishbowl", f"start; got; got; {ending}; adjust -1", teams)
    assert (game.over, game.scores[0]) == (True, 1)
