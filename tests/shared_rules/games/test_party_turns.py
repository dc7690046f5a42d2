"""A team's own time, and the turns of a team that comes late, in Charades and Fishbowl."""

import random

import pytest

from gamebox.checks.random_play import random_move
from shared_rules import registry
from tests.shared_rules.scripted import play, played, refusal

TEAMS = ["Red", "Blue", "Green"]
TURN = "start; time"


def take_turns(game, most=99):
    """The initials of who took them."""
    order = ""
    while not game.over and len(order) < most:
        order += game.player[0]
        play(game, TURN)
    return order


@pytest.mark.parametrize("name", ["charades", "fishbowl"])
def test_a_team_has_a_time_of_its_own(name):
    game = played(name, "allow 2 90", TEAMS[:2], seconds=60)
    assert [(option.name, option.default) for option in game.seat_options()] == [("allow", 60)]
    assert (game.clock_seconds(), game.mid_turn, game.unranked) == (60, False, [1])
    assert play(game, TURN + "; start").clock_seconds() == 90
    assert [refusal(game, move) for move in ("allow 2 30", "allow 3 30", "got 91")] == ["running"] + ["bad-number"] * 2
    assert play(game, "got 90").scores == [0, 1]


@pytest.mark.parametrize(
    ("late", "arrival", "rest"),
    [
        ("miss", "join Green", "RBGRBG"),
        ("catch-up", "join Green", "RBGGRBGGG"),
        ("catch-up", "join Green; give 3 2", "RBGRBG"),
    ],
)
def test_a_latecomer_has_equal_turns_or_points_for_them(late, arrival, rest):
    game = played("charades", "", TEAMS[:2], late=late)
    take_turns(game, 6)
    assert take_turns(play(game, arrival)) == rest


def test_a_team_that_comes_back_catches_up():
    game = played("charades", "leave 1", TEAMS, late="catch-up", turns=4)
    assert take_turns(game, 5) == "BGBGB"
    assert take_turns(play(game, "rejoin 1")) == "GRRBGRR"


def test_a_latecomer_to_the_bowl_plays_twice_running_until_level():
    game = played("fishbowl", "", TEAMS[:2], late="catch-up")
    take_turns(game, 4)
    assert take_turns(play(game, "join Green"), 11) == "RBGGRBGGRBG"


def test_a_recount_does_not_use_up_a_turn_that_is_owed():
    game = played("fishbowl", f"{TURN}; {TURN}; {TURN}; join Green; {TURN}; {TURN}", TEAMS[:2], late="catch-up")
    assert take_turns(play(game, "recount +1; recount -1"), 2) == "GR"


@pytest.mark.parametrize("seed", range(40))
def test_whoever_comes_and_goes_every_team_ends_with_as_many_turns(seed):
    chance, game, order = random.Random(seed), played("charades", "", TEAMS, late="catch-up"), ""
    changes = ["join White", f"leave {chance.randint(1, 3)}", "rejoin"]
    while not game.over:
        if changes and chance.random() < 0.3:
            change = changes.pop(0)
            game.play(f"rejoin {game.left[0] + 1}" if change == "rejoin" else change)
        order += take_turns(game, 1)
    assert {order.count(game.players[seat][0]) for seat in game.playing()} == {5}


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("name", ["charades", "fishbowl"])
def test_catching_up_changes_nothing_where_nobody_is_late(name, seed):
    chance = random.Random(seed)
    plain, other = (registry.new_game(name, TEAMS, {"late": late}) for late in ("miss", "catch-up"))
    while not plain.over:
        move = random_move(plain, chance)
        move = {"got": f"got {chance.randint(0, 1)}"}.get(move, move)
        plain.play(move)
        other.play(move)
        assert (other.turn, other.scores, other.how_far()) == (plain.turn, plain.scores, plain.how_far()) or plain.over
    assert other.over


@pytest.mark.parametrize(
    ("moves", "winners"),
    [
        ("start; got 100; start; got 90; finish", [0]),
        ("start; got 100; start; got 110; start; got 1; finish", [1]),  # a round that is cut short does not count
        ("start; got 10; start; time; adjust +1; end", [0]),  # a point that is added came at the buzzer
        ("start; got 10; start; got 50; adjust -1; adjust +1; end", [1]),
        ("start; got 10; start; time; start; time; start; got 10; end", [0, 1]),
        ("allow 1 300; start; time; start; time; start; got 295; start; got 100; end", [0]),  # a miss costs no time
    ],
)
def test_the_time_that_breaks_a_tie_in_charades(moves, winners):
    game = registry.new_game("charades", ["Red", "Blue"], {"ties": "quicker"})
    for move in moves.split("; "):
        game.play(move)
    assert game.winners() == winners


def test_a_point_that_is_taken_away_takes_its_time_with_it():
    game = registry.new_game("charades", ["Red", "Blue"], {"ties": "quicker", "prompts": "many", "turns": 1})
    for move in ("start", "got 117", "got 60", "time", "adjust -1", "start", "got 90", "time"):
        game.play(move)
    assert (game.winners(), game.tie_break()) == ([0], "Quicker by 27 s")
