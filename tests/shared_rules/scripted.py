import pytest

from shared_rules import registry
from shared_rules.errors import Refused


def play(game, script):
    """Moves, with semicolons between them."""
    for move in filter(str.strip, script.split(";")):
        game.play(move.strip())
    return game


def played(name, script, players=("Ann", "Bo"), **options):
    return play(registry.new_game(name, list(players), options), script)


def refusal(game, move):
    """The reason for which `move` is refused."""
    with pytest.raises(Refused) as caught:
        game.play(move)
    return caught.value.reason
