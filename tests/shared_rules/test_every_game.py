"""Properties of every registered game."""

import pytest

from gamebox.checks import rules as checks
from shared_rules import registry
from shared_rules.game.answers import DRAW

pytestmark = pytest.mark.parametrize("name", registry.names())


@pytest.mark.parametrize("seed", checks.PLAY_SEEDS)
def test_random_play_ends_and_its_record_replays_to_the_same_state(name, seed):
    game = checks.survives_random_play(name, seed)
    assert (bool(game.winners()) or game.result().kind == DRAW) == (bool(game.players) and not game.is_aid)


@pytest.mark.parametrize("seed", checks.REFUSAL_SEEDS)
def test_a_refused_move_changes_nothing(name, seed):
    checks.refuses_without_changing(name, seed)


def test_a_bare_verb_is_legal_only_if_it_is_listed(name):
    checks.takes_only_the_bare_verbs_that_it_lists(name)


def test_it_explains_itself_and_its_options_start_from_one(name):
    rules = registry.rules_of(name)
    assert rules.summary
    assert rules.how_to_play
    checks.has_sound_options(name)
    assert all(getattr(option, "lowest", 1) <= 1 for option in rules.declared_options)
