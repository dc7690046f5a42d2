from itertools import combinations_with_replacement
from math import factorial, prod

import pytest

from shared_rules import registry
from shared_rules.options import format_options
from tests.shared_rules.scripted import play, played

THREE = ["Ann", "Bo", "Cy"]
SIX, BUST = "roll 6; bank;", "roll 1;"
BANK_500, FARKLE = "roll 5 5 5 2 3 4; keep 5 5 5; bank;", "roll 2 2 3 3 4 6;"


@pytest.mark.parametrize(
    ("faces", "options", "points"),
    [
        ("1 2 3 4 5 6", {"straight": 1234}, 1234),
        ("1 2 3 4 5 6", {"straight": "none"}, 150),
        ("2 2 3 3 4 4", {"three_pairs": 750}, 750),
        ("2 2 3 3 4 4", {"three_pairs": "none"}, 0),
        ("1 1 5 5 4 4", {"three_pairs": 250}, 300),
        ("2 2 2 2 4 4", {"three_pairs": "none"}, 1500),
        ("2 2 2 3 3 3", {"two_triples": 3000}, 3000),
        ("2 2 2 3 3 3", {"two_triples": "none"}, 500),
        ("1 1 1 6 6 6", {"two_triples": 1000}, 1600),
    ],
)
def test_farkles_best_keep_follows_the_house_rules(faces, options, points):
    game = played("farkle", f"roll {faces}", **options)
    assert (game.worth(game.faces_at(game.picked())), game.turn) == (points, 0 if points else 1)


@pytest.mark.parametrize("none", ["straight", "three_pairs", "two_triples"])
@pytest.mark.parametrize("dice", range(1, 7))
def test_farkles_risk_is_the_share_of_throws_that_score_nothing(none, dice):
    game, lost = registry.new_game("farkle", ["Ann"], {none: "none"}), 0
    game.held = list(range(dice, 6))
    for faces in combinations_with_replacement(range(1, 7), dice):
        game.dice = list(faces)
        lost += 0 if game.best_keep() else factorial(dice) // prod(factorial(faces.count(face)) for face in set(faces))
    assert game.risk_percent(dice) == round(100 * lost / 6**dice)


def test_farkles_longest_options_fit_a_line_of_the_journal():
    options = registry.rules_of("farkle").declared_options
    longest = {option.name: max(map(str, option.values), key=len) for option in options}
    assert len("@options " + format_options(longest)) < 170


@pytest.mark.parametrize(
    ("script", "winners"),
    [
        (SIX + BUST, None),
        (SIX + BUST + BUST, [0]),
        (BUST + BUST + SIX, [2]),
        (BUST + SIX + "roll 2;" + SIX, [2]),
        (SIX + SIX + BUST, [0, 1]),
        (SIX + BUST + "leave 3", [0]),
        (SIX + "leave 1;" + BUST + BUST, None),
        ("leave 2;" + SIX + "rejoin 2;" + BUST, [0]),
    ],
)
def test_pig_with_equal_turns_ends_with_the_round(script, winners):
    game = played("pig", script, THREE, target=6, last_turn="yes")
    assert (game.winners() if game.over else None) == winners


@pytest.mark.parametrize(
    ("name", "options", "good", "poor"),
    [
        ("pig", {"target": 6, "last_turn": "yes"}, SIX, BUST),
        ("farkle", {"target": 500}, BANK_500, FARKLE),
        ("ship-captain-crew", {"wins": 1}, "roll 6 5 4 6 6; bank;", "roll 6 5 4 1 1; bank;"),
        ("poker-dice", {"wins": 1}, "roll 6 6 6 6 6; bank;", "roll 1 1 2 3 4; bank;"),
        ("going-to-boston", {"wins": 1}, "roll 6 6 6; roll 6 6; roll 6;", "roll 1 1 1; roll 1 1; roll 1;"),
    ],
)
def test_a_tie_is_shared_or_played_on_by_whole_rounds(name, options, good, poor):
    assert played(name, good * 2, **options).winners() == [0, 1]
    game = played(name, good * 2, ties="play-on", **options)
    assert (game.over, game.news[-1][1]) == (False, "A tie: play on")
    assert "until one leads" in " ".join(game.explain(game.options))
    first = play(game, good * 2).turn
    assert not play(game, good).over
    assert play(game, poor).winners() == [first]


def test_a_tie_break_ends_with_the_round_in_which_one_of_the_tied_leaves():
    good, poor = "roll 6 5 4 6 6; bank;", "roll 6 5 4 1 1; bank;"
    game = played("ship-captain-crew", good * 2 + poor, THREE, wins=2, ties="play-on")
    play(game, good + poor + good + "leave 2;" + good + poor)
    assert (game.scores, game.winners()) == ([2, 2, 1], [0])


def test_whoever_is_back_in_time_has_a_last_turn_in_farkle():
    game = played("farkle", "leave 3;" + BANK_500 + "rejoin 3;" + FARKLE, THREE, target=500)
    assert game.turn == 2
    assert play(game, FARKLE).winners() == [0]


def test_whoever_was_away_for_their_roll_loses_no_life_in_mexico():
    assert played("mexico", "leave 1; rejoin 1; roll 6 5; roll 3 1", THREE).scores == [3, 3, 2]


@pytest.mark.parametrize(("winner", "total"), [("points", "126"), ("rounds", "6")])
def test_bunco_partners_race_to_21_together_and_win_together(winner, total):
    game = played("bunco", "roll 2 2 2;" * 4 + "roll 2 3 4;" * 2, [*THREE, "Di"], teams=2, winner=winner)
    assert game.status() == "Team A wants 1s: 20/21"
    assert play(game, "roll 1 3 4").news[-1][1] == "Team A takes round 1"
    for face in range(2, 7):
        play(game, f"roll 1 1 {8 - face if face != 4 else 2}; roll {face} {face} {face}")
    assert (game.result().side, game.winners(), game.score_text(0), game.score_text(2)) == (
        "Team A",
        [0, 2],
        total,
        total,
    )


def test_a_bunco_team_keeps_a_head_start_and_the_points_of_whoever_left():
    game = played("bunco", "give 3 10; roll 1 1 2; leave 1", [*THREE, "Di"], teams=2)
    assert [game.score_text(seat) for seat in game.standings()] == ["12", "0", "0"]
