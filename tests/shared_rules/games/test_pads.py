"""What the score pads find doubtful."""

import pytest

from gamebox.checks.random_play import NAMES, state_of
from shared_rules import registry


@pytest.mark.parametrize(
    ("name", "players", "doubtful", "sound", "why"),
    [
        ("hearts", 4, "points 9 9 4 4", "points 13 9 4 0", "queen"),
        ("spades", 2, "bids 7 3 7 3", "bids 7 7 6 6", "Ann bid 14"),
        ("spades", 2, "hand 1/1 13/9 1/1 1/2", "hand 1/1 13/9 1/1 nil/2", "Bo bid 14"),
        ("gin-rummy", 2, "knock 1 5 99", "knock 1 5 98", "at most 98"),
        ("gin-rummy", 2, "knock 1 0 0", "knock 1 5 0", "Both have gin"),
        ("uno", 3, "points 5 5 0", "points 0 5 0", "one player scores"),
        ("uno", 3, "points -5 0 0", "points 5 0 0", "-5"),
        ("crazy-eights", 3, "points 5 5 5", "points 0 5 5", "goes out"),
        ("kings-corner", 3, "points 0 0 5", "points 0 5 5", "goes out"),
        ("golf", 2, "points 61 0", "points 60 -4", "61"),
        ("bridge", 2, "points 425 0", "points 420 0", "425"),
        ("bid-whist", 2, "points 3 -3", "points 0 -3", "one team scores"),
    ],
)
def test_a_hand_that_cannot_happen_is_doubted_and_still_legal(name, players, doubtful, sound, why):
    game = registry.new_game(name, NAMES[:players])
    before = state_of(game)
    assert why in game.doubt(doubtful)
    assert (game.doubt(sound), state_of(game)) == ("", before)
    game.play(doubtful)
    assert state_of(game) != before


def test_uno_that_is_scored_the_other_way_is_not_doubted():
    assert registry.new_game("uno", NAMES[:3], {"best": "low"}).doubt("points 5 5 0") == ""


def test_a_moon_is_told_as_it_was_scored():
    game = registry.new_game("hearts", NAMES[:3])
    game.play("points 0 26 0")
    assert game.in_words("points 0 26 0", None) == "Hand 1: Ann 26, Bo 0, Cy 26 (Bo shoots the moon)"


def test_set_up_begins_on_play_on_for_spades_and_hearts_only():
    pads = ("score-pad", "uno", "tally", "hearts", "spades", "euchre", "gin-rummy")
    ties = {name: each for name in pads for each in registry.rules_of(name).declared_options if each.name == "ties"}
    assert [ties[name].default for name in pads] == ["share"] * len(pads)
    assert [name for name in pads if ties[name].suggested == "play-on"] == ["hearts", "spades"]


@pytest.mark.parametrize(
    ("name", "moves", "in_force"),
    [
        ("euchre", ["hand 1 5", "hand 2 5", "hand 2 3"], "Play to: 3. A renege costs: 2."),
        (
            "gin-rummy",
            ["knock 1 5 7", "knock 2 5 8"],
            "Play to: 3. Gin bonus: 25. Undercut bonus: 25. End bonuses: yes.",
        ),
        ("tally", ["point 1", "point 2"] * 2 + ["point 2"], "Play to: 3."),
        ("car-spotting", ["point 1", "point 2"] * 2 + ["point 2"], "Play to: 3."),
    ],
)
@pytest.mark.parametrize("ties", ["share", "play-on"])
def test_a_game_that_cannot_end_in_a_tie_takes_ties_but_does_not_offer_it(name, moves, in_force, ties):
    game = registry.new_game(name, NAMES[:2], {"target": 3, "ties": ties})
    for move in moves:
        game.play(move)
    assert (game.options["ties"], game.winners()) == (ties, [1])
    assert "ties" not in [option.name for option in game.offered_options()]
    assert game.explain(game.options)[-1] == in_force
