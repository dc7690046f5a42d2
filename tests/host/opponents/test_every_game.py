"""What holds for the computer in every dice game, at every level."""

import random

import pytest

from gamebox.checks.random_play import NAMES, small_values
from gamebox.opponents import playing
from shared_rules import registry
from shared_rules.listing import DICE
from shared_rules.match import Match, opening
from shared_rules.opponents import strategy_of
from shared_rules.strategy import EXPERT, LEVELS, decided

DICE_GAMES = [name for name in registry.names() if registry.listing_of(name).group == DICE]
WITH_CHOICES = [name for name in DICE_GAMES if len(registry.rules_of(name).verbs) > 1]
MOST_PLANS = 20_000


def table(name, number, most_players):
    chance, rules = random.Random(f"{name} {number}"), registry.rules_of(name)
    players = NAMES[: chance.randint(max(rules.min_players, min(3, most_players)), most_players)]
    options = {option.name: chance.choice(small_values(option)) for option in rules.declared_options}
    game = rules(players, options)
    if game.scores_add_up and number % 2 and game.goal() != 1:
        game.play(f"give {len(players)} 1")
    return game


def play_and_check(name, game, levels, seed):
    """Yields after each plan."""
    strategy = strategy_of(name, seed, playing.tables)
    for number in range(MOST_PLANS):
        if game.over:
            return
        view, level = game.view(game.seat), levels[game.seat % len(levels)]
        before = view.state()
        plan = decided(strategy.think(view, level))
        assert view.state() == before
        assert 0 < len(plan.what) <= 21
        assert len(plan.hint()) <= 66
        assert plan.why or level != EXPERT or not view.has_choice()
        assert plan.picks is not None or not (view.pickable() and view.has_choice())
        assert list(playing.carry_out(plan, game, seed, number))  # or the rules refuse
        yield
    pytest.fail("the game has not ended")


def test_there_are_thirteen():
    assert len(DICE_GAMES) == 13


@pytest.mark.parametrize("name", DICE_GAMES)
def test_the_three_levels_play_a_game_to_its_end(name):
    game = table(name, 0, 3)
    list(play_and_check(name, game, LEVELS, b"quick"))
    assert game.winners()


@pytest.mark.parametrize("name", WITH_CHOICES)
def test_a_full_table_plays_on_when_somebody_leaves(name):
    game = registry.new_game(name, NAMES)
    for number, _ in zip(range(16), play_and_check(name, game, [EXPERT, *LEVELS], b"full"), strict=False):
        if number == 3:
            game.play("leave 1")
    assert game.seat != 0


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", DICE_GAMES)
def test_each_level_ends_games_at_any_table_under_any_options(name, level):
    for number, most_players in enumerate([registry.rules_of(name).min_players, 2, 2, 4, 8]):
        game = table(name, number, most_players)
        list(play_and_check(name, game, [level], b"%d" % number))
        assert game.winners()


def choice_in(match, level):
    game = match.game
    plan = decided(strategy_of(match.name, b"whims", playing.tables).think(game.view(game.seat), level))
    return plan.move, plan.picks, plan.hint()


@pytest.mark.parametrize("name", WITH_CHOICES)
def test_another_seed_and_another_next_roll_give_the_same_choice(name):
    one, other = (Match(opening(name, NAMES[:2], {}, bytes([byte]) * 16)) for byte in (1, 2))
    other.rolls = 40
    moves = playing.play_out(name, registry.new_game(name, NAMES[:2]), ["easy", "easy"], b"seed")
    while not one.game.has_choice():
        _, move = next(moves)
        one.apply(move)
        other.apply(move)
    assert one.next_faces(12) != other.next_faces(12)
    for level in LEVELS:
        assert choice_in(one, level) == choice_in(other, level)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("bids", [[], ["bid 2 4", "bid 3 4"], ["bid 3 2", "bid 5 6"]])
def test_another_cup_gives_the_same_choice(level, bids):
    choices = set()
    for cup in ("1 1 1 1 1", "2 3 3 5 5", "4 4 6 6 6"):
        match = Match([*opening("liars-dice", NAMES[:2], {}, bytes(16)), f"roll 2 4 4 5 6 {cup}", *bids])
        choices.add(choice_in(match, level))
    assert len(choices) == 1
