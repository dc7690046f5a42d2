import random
from collections import Counter

import pytest

from gamebox.checks.random_play import replayed, state_of
from shared_rules import registry
from shared_rules.errors import Refused
from shared_rules.game import answers

NAME = "werewolf-village"
SEVEN = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]
DEAL = "deal wolf seer doctor villager wolf villager villager"


def village(*moves, **options):
    return replayed(NAME, SEVEN, options, [DEAL, *moves])


def night(*seats):
    return [f"point {seat}" for seat in seats]


@pytest.mark.parametrize(("count", "wolves"), [(5, 1), (6, 1), (7, 2), (9, 2), (10, 3), (16, 3)])
def test_auto_deals_more_wolves_to_more_players(count, wolves):
    game = registry.new_game(NAME, [str(seat) for seat in range(count)])
    dealt = Counter(game.chances()[0].draw(b"seed", 0).split()[1:])
    assert dealt == {"wolf": wolves, "seer": 1, "doctor": 1, "villager": count - wolves - 2}


def test_every_deal_is_as_likely():
    chance = registry.new_game(NAME, SEVEN[:5]).chances()[0]
    drawn = Counter(chance.draw(b"%d" % seed, 0) for seed in range(6000))
    assert sorted(chance.outcomes()) == sorted((move, 1) for move in drawn)
    assert len(drawn) == 60
    assert sum((times - 100) ** 2 / 100 for times in drawn.values()) < 98  # chi-squared, one in a thousand


def test_the_last_wolf_decides_unless_the_doctor_protects():
    assert village(*night(4, 1, 4, 1, 6, 1, 1)).playing() == [0, 1, 2, 3, 4, 6]
    assert len(village(*night(4, 1, 3, 1, 3, 1, 1)).playing()) == 7


def test_the_doctor_may_be_barred_from_protecting_a_player_two_nights_running():
    moves = [*night(4, 1, 4, 1, 4, 1, 1), "vote none", *night(6, 1)]
    assert "point 4" in village(*moves).legal_moves()
    game = village(*moves, protect_twice="no")
    assert game.legal_moves() == night(1, 2, 3, 5, 6, 7)
    assert game.view().legal_moves() == night(*range(1, 8))
    with pytest.raises(Refused, match="protected that player last night"):
        game.play("point 4")
    later = village(*moves, *night(6, 1, 6, 1, 1), "vote none", *night(6, 1), protect_twice="no")
    assert later.legal_moves() == night(1, 2, 3, 4, 5, 7)
    assert "two nights running" in " ".join(game.explain(game.options))


def test_each_sees_only_what_their_role_is_told():
    game = village(*night(4, 5, 3, 1))
    assert [game.view(seat).roles for seat in (None, 1, 2, 4)] == ["???????", "?s??w??", "??d????", "w???w??"]
    assert [game.view(seat).choice_of("w") for seat in (None, 1, 2, 4)] == [-1, -1, -1, 3]
    assert village(*night(4, 3)).view(1).roles == "?sn????"


def test_a_vote_shows_a_role_and_a_death_at_night_does_not():
    view = village(*night(2, 1, 1, 1, 2, 1, 1), "vote 3").view()
    assert [view.score_text(seat) for seat in range(3)] == ["alive", "dead", "doctor"]
    assert view.news[0][1] == "Cy was the doctor"


@pytest.mark.parametrize("seed", range(20))
def test_the_table_sees_the_same_whoever_has_which_role(seed):
    chance, seen = random.Random(seed), []
    for _ in range(2):
        roles = ["wolf", "wolf", "seer", "doctor", "villager"]
        chance.shuffle(roles)
        roles.insert(chance.randrange(5), "villager")
        wolves = [seat for seat, role in enumerate(roles) if role == "wolf"]
        game, told = replayed(NAME, SEVEN, {}, ["deal " + " ".join(roles) + " villager"]), []
        for seat in range(7):
            move = "point 7" if seat == wolves[-1] else chance.choice(game.legal_moves()[:-1])
            game.play(move)
            view = game.view()
            told.append((state_of(view), view.in_words(move, seat), view.notes(), view.legal_moves(), view.epilogue()))
        seen.append(told)
    assert seen[0] == seen[1]


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["point 5"], "own-side"),
        (["point 8"], "bad-number"),
        (["vote 2"], "not-now"),
        (["start"], "not-now"),
        ([DEAL], "dealt"),
        (["leave 4", "rejoin 4"], "not-joinable"),
        ([*night(4, 1, 1, 1, 4, 1, 1), "point 2"], "not-now"),
        ([*night(4, 1, 1, 1, 4, 1, 1), "vote 4"], "seat-out"),
    ],
)
def test_what_cannot_be_is_refused(moves, reason):
    game = village(*moves[:-1])
    with pytest.raises(Refused) as refusal:
        game.play(moves[-1])
    assert refusal.value.reason == reason


def test_the_deal_and_the_table_must_suit_the_options():
    with pytest.raises(Refused, match="has 2 wolves, a doctor and 4 villagers"):
        village(seer="no")
    with pytest.raises(Refused, match="need 6 players"):
        registry.new_game(NAME, SEVEN[:5], {"wolves": 4})


def test_leaving_is_a_death_that_shows_no_role():
    game = village(*night(4, 1, 1, 1), "leave 5", *night(1), "leave 7")
    assert (game.is_day(), game.playing(), game.view().roles) == (True, [0, 1, 2, 5], "???????")
    game.play("leave 1")
    assert (game.result().side, game.winners()) == ("The village", [1, 2, 3, 5])


def test_whoever_leaves_before_the_deal_is_given_no_part():
    game = replayed(NAME, SEVEN, {}, ["leave 1"])
    assert {move.split()[1] for move, _ in game.chances()[0].outcomes()} == {"villager"}


@pytest.mark.parametrize("move", ["finish", "end"])
def test_stopping_early_shows_all_and_nobody_wins(move):
    game = village(*night(4, 5, 4, 1, 4, 1, 1), "vote 1", move)
    assert game.result().kind == answers.UNDECIDED
    assert game.view().epilogue()[:2] == [
        "The wolves were Ann and Ed. The seer was Bo. The doctor was Cy. The villagers were Di, Flo and Gus.",
        "Night 1: Ann, a wolf, chose Di. Ed, a wolf, chose Di. Cy, the doctor, protected Di. "
        "Bo, the seer, looked at Ed. The doctor saved Di. The village voted out Ann, a wolf.",
    ]
