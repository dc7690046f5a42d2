"""Taking a game in, and choosing those that go on a Pico."""

from collections.abc import Callable
from datetime import UTC, datetime

from gamebox.checks import pico, runner
from gamebox.errors import UserError
from gamebox.own_games import folder, loading
from gamebox.own_games.game import OwnGame
from shared_rules import registry


def refuse_a_taken_name(game: OwnGame) -> None:
    if loading.is_built_in(game.name):
        how = "rename it" if game.preset else 'rename the file, or declare NAME = "my-game" in it'
        raise UserError(f"{game.rules.path}: {game.name} is a built-in name; {how}")
    for other in registry.names_and_presets():
        if other != game.name and registry.title_of(other).casefold() == game.title.casefold():
            raise UserError(f"{game.rules.path}: the game {other} has the title {game.title}; give this one another")
    if game.preset and (presets := presets_of(game.name)):
        raise UserError(f"{game.rules.path}: {game.name} is the game of your preset {presets[0]}; use another name")


def presets_of(name: str) -> list[str]:
    return [game.name for game in loading.listed.values() if game.preset and game.preset["tool"] == name]


def checked(game: OwnGame) -> OwnGame:
    """With all that its listing needs. This runs its code, in another process."""
    refuse_a_taken_name(game)
    pico.check(game)
    return runner.run_checks(game)


def add(games: list[OwnGame]) -> None:
    """All of them, or none if one fails its checks."""
    if len({*folder.names(), *(game.name for game in games)}) > folder.MAX_GAMES:
        raise UserError(f"the limit is {folder.MAX_GAMES} games of your own; `gamebox games remove` takes one away")
    now = datetime.now(UTC).isoformat(timespec="microseconds")
    fit = [checked(game)._replace(added=now if game.added is None else game.added) for game in games]
    loading.keep_their_versions()
    for game in fit:
        folder.write(game)
    loading.list_installed()
    loading.keep_their_versions()


def remove(name: str) -> None:
    loading.keep_their_versions()
    folder.remove(name)


def keep_only_those_for_a_pico(warn: Callable[[str], None]) -> None:
    """An upgrade may have taken away something that a game imports."""
    for game in loading.listed.values():
        try:
            pico.check(game)
        except UserError as error:
            loading.problems |= dict.fromkeys([game.name, *presets_of(game.name)], str(error))
    loading.keep_only_those_that_work(warn)
