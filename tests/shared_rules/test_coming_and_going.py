"""`give` and `rejoin`, in every game."""

import random

import pytest

from gamebox.checks.random_play import NAMES, random_move, random_set_up
from shared_rules import registry
from shared_rules.errors import Refused

WITH_PLAYERS = [name for name in registry.names() if registry.rules_of(name).max_players]
COUNTED_OTHERWISE = {"lives", "hot-potato", "mexico", "liars-dice", "turn-clock", "who-goes-first", "beetle"}
COUNTED_OTHERWISE |= {"nim", "tic-tac-toe", "four-in-a-row", "gomoku"}
COUNTED_OTHERWISE |= {"werewolf-village", "battleship"}


def test_scores_add_up_in_all_but_a_few_games():
    assert {name for name in WITH_PLAYERS if not registry.rules_of(name).scores_add_up} == COUNTED_OTHERWISE


@pytest.mark.parametrize("name", sorted(set(WITH_PLAYERS) - COUNTED_OTHERWISE))
def test_a_head_start_stays_in_the_score_and_changes_nothing_else(name):
    chance = random.Random(name)
    players = NAMES[: max(2, registry.rules_of(name).min_players)]
    plain, helped = registry.new_game(name, players), registry.new_game(name, players)
    helped.play("give 2 -1")
    assert (helped.turn, helped.mid_turn, helped.unranked) == (plain.turn, False, [1])
    for _ in range(40):
        move = random_move(plain, chance)
        plain.play(move)
        if plain.over or move not in helped.legal_moves() + [move] * move.startswith("roll"):
            break
        helped.play(move)
        assert [ours - theirs for ours, theirs in zip(helped.scores, plain.scores, strict=True)][:2] == [0, -1]


def test_a_head_start_outlasts_finish_and_alone_wins_nothing():
    game = registry.new_game("pig", NAMES[:2])
    for move in ("give 2 30", "roll 1", "roll 1", "roll 5", "bank", "finish"):
        game.play(move)
    assert (game.scores, game.winners()) == ([0, 30], [])


@pytest.mark.parametrize(
    ("name", "move", "reason"),
    [
        ("pig", "give 1 100", "too-much"),
        ("pig", "give 3 5", "bad-number"),
        ("pig", "give 1", "bad-number"),
        ("lives", "give 1 1", "no-head-start"),
        ("pig", "rejoin 1", "seat-in"),
    ],
)
def test_what_cannot_be_is_refused(name, move, reason):
    with pytest.raises(Refused) as refusal:
        registry.new_game(name, NAMES[:2]).play(move)
    assert refusal.value.reason == reason


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(
    "name",
    [name for name in WITH_PLAYERS if registry.rules_of(name).min_players <= 4 <= registry.rules_of(name).max_players],
)
def test_whoever_comes_back_has_their_score_and_the_game_still_ends(name, seed):
    chance = random.Random(seed)
    game = registry.new_game(name, NAMES[:4], random_set_up(name, chance)[1])
    score = None
    for count in range(20_000):
        if game.over:
            break
        if count == seed:
            game.play("leave 2")
            score = game.scores[1]
        elif count > 3 * seed and game.left and not getattr(game, "in_play", 0):
            game.play("rejoin 2")
            assert (game.scores[1], game.left, game.in_words("rejoin 2", game.turn)) == (score, [], "Bo is back")
        else:
            game.play("end" if game.endless and count > 40 else random_move(game, chance))
        assert game.turn is None or game.turn in game.playing()
    assert game.over
