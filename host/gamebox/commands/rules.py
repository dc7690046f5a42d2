"""`gamebox rules`."""

import textwrap
from typing import Annotated

import typer

from gamebox.errors import UserError
from gamebox.own_games import loading
from gamebox.terminal import console, say, table, warn
from shared_rules import registry
from shared_rules.game import Game


def rules(game: Annotated[str | None, typer.Argument(help="Leave it out for the list.")] = None) -> None:
    """List the games, or explain one with its options and moves."""
    if game is None:
        loading.keep_only_those_that_work(warn)
        rows: list[list[object]] = [[name, registry.rules_of(name).summary] for name in registry.names_and_presets()]
        console().print(table(["game", "what it is"], rows))
        return
    if game in loading.problems:
        raise UserError(f"your game {game} cannot be played: {loading.problems[game]}")
    name = registry.titled(game) or registry.find(game)
    found = registry.rules_of(name)
    say(f"{registry.title_of(name)}: {who_plays(found)}")
    for paragraph in found.explain():
        print("\n" + textwrap.fill(paragraph, 78))
    if offered := found.offered_options():
        say()
        options = [[option.name, option.default, option.allowed(), option.about] for option in offered]
        console().print(table(["option", "default", "values", "meaning"], [list(map(str, row)) for row in options]))
    say()
    table_moves = ["leave", "rejoin", *(["join"] if found.joinable else []), *(["give"] if found.scores_add_up else [])]
    say("Moves in a record: " + ", ".join([*found.verbs, "finish", "end"] + (table_moves if found.max_players else [])))


def who_plays(game: type[Game]) -> str:
    if not game.max_players:
        return "no players to name"
    count = f"{game.min_players} to {game.max_players}" if game.min_players < game.max_players else game.max_players
    return f"{count} {'teams' if game.teams else 'players'}"
