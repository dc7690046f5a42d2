"""Records of every game and preset, played at random, with what `gamebox replay` makes of them."""

import contextlib
import random
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from gamebox.checks.random_play import random_move
from shared_rules import registry
from shared_rules.errors import Refused
from shared_rules.game import Game
from shared_rules.options import Number, Option
from shared_rules.record import format_record
from tools.release import commands

_NAMES = ("Zoë", "José", "Ann", "Bo", "Cy", "Di", "Gus", "Hal")
_OPENING_MOVES, _ENDLESS_MOVES, _MOST_MOVES = 24, 20, 20_000
_ATTEMPTS, _TELLING_MOVES = 8, 40


def play_on(game: Game, chance: random.Random) -> Iterator[str]:
    """Yields each move after making it, until the game is over."""
    for count in range(_MOST_MOVES):
        if game.over:
            return
        move = "end" if game.endless and count >= _ENDLESS_MOVES else random_move(game, chance)
        game.play(move)
        yield move
    raise RuntimeError(f"random play has not ended after {_MOST_MOVES} moves")


def of_every_game(scratch: Path) -> Iterator[dict[str, object]]:
    for name in registry.names_and_presets():
        for stage, record in _records_of(name):
            yield {"game": name, "stage": stage, "record": record, "summary": commands.replay(record, scratch)}


def option_values() -> dict[str, dict[str, str]]:
    """Every word that an option takes, and its lowest and highest numbers."""
    return {
        name: {option.name: " ".join(_extremes(option)) for option in registry.rules_of(name).declared_options}
        for name in registry.names_and_presets()
    }


def _extremes(option: Option) -> list[str]:
    if not isinstance(option, Number):
        return [str(value) for value in option.values]
    return [value for value in option.values if isinstance(value, str)] + [str(option.lowest), str(option.highest)]


def _records_of(name: str) -> Iterator[tuple[str, str]]:
    rules, chance = registry.rules_of(name), random.Random(name)
    players = list(_NAMES[: min(max(3, rules.min_players), rules.max_players)])

    # With no options written down, this one depends on the defaults.
    game = registry.new_game(name, players)
    moves = list(islice(play_on(game, chance), _OPENING_MOVES // 2))
    for change in ("join Grandma", "leave 2"):
        with contextlib.suppress(Refused):
            game.play(change)
            moves.append(change)
    moves += islice(play_on(game, chance), _OPENING_MOVES // 2)
    yield "defaults", format_record(name, players, {}, moves)
    if not game.over:
        yield "finished early", format_record(name, players, {}, [*moves, "end"])

    attempts = [_whole_game(name, players, chance) for _ in range(_ATTEMPTS)]
    options, moves = min(attempts, key=lambda attempt: abs(len(attempt[1]) - _TELLING_MOVES))
    yield "half way", format_record(name, players, options, moves[: len(moves) // 2])
    yield "finished", format_record(name, players, options, moves)


def _whole_game(name: str, players: list[str], chance: random.Random) -> tuple[dict[str, int | str], list[str]]:
    options = {each.name: chance.choice(_quick_values(each)) for each in registry.rules_of(name).declared_options}
    return options, list(play_on(registry.new_game(name, players, options), chance))


def _quick_values(option: Option) -> list[int | str]:
    values = list(option.values)
    words = sum(isinstance(value, str) for value in values)
    return values[: words + 3] if isinstance(option, Number) else values
