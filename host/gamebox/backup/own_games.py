"""The owner's games on their way into a backup, and out of one.

Invariant: no module from a backup is run, or put where it would be run, unless the owner has agreed to it.
"""

from collections.abc import Callable

from gamebox.checks import adding
from gamebox.errors import UserError
from gamebox.own_games import folder, loading
from gamebox.own_games.game import OwnGame, with_their_tools
from gamebox.own_games.migration import brought_up_to_date
from gamebox.terminal import say, warn
from shared_rules import registry
from shared_rules.text import listed


def to_save() -> dict[str, bytes]:
    names = folder.names() + folder.kept_names()
    return {f"{name}/{file}": data for name in names for file, data in folder.files_of(name).items()}


def names_in(saved: dict[str, bytes]) -> list[str]:
    return sorted({registry.without_version(path.partition("/")[0]) for path in saved})


def put_back(saved: dict[str, bytes], trusts: Callable[[str], bool]) -> dict[str, str]:
    """`trusts` takes a title. A game that is here already stands, and the backup's is kept for its own games.

    Returns the version of each that was added before games noted theirs.
    """
    games, known = with_their_tools(_games_in(saved)), set(map(_key, [*loading.listed.values(), *folder.kept()]))
    strangers = {game.plain_name: game.title for game in games if not game.preset and _key(game) not in known}
    untrusted = [name for name, title in strangers.items() if not trusts(title)]
    for game in sorted(games, key=lambda game: bool(game.preset)):
        if (game.preset["tool"] if game.preset else game.plain_name) not in untrusted:
            folder.keep(game)
            if game.name == game.plain_name:
                _add_unless_here(game)
    loading.list_installed()
    if untrusted:
        say(f"Not added, as that would run code from the backup: {listed(untrusted)}.")
        say("If you trust it, restore it again with --trust-games.")
    return {game.plain_name: game.version() for game in games if not game.added}


def _key(game: OwnGame) -> tuple[str, str]:
    return game.plain_name, game.digest()


def _add_unless_here(game: OwnGame) -> None:
    """It gets the checks of `games add`."""
    if here := loading.listed.get(game.name):
        if (here.digest(), here.preset) != (game.digest(), game.preset):
            warn(f"kept your own game {game.name}, which differs from the backup's")
    elif game.name in folder.names():
        warn(f"kept your own game {game.name}, which cannot be played; remove it to take the backup's")
    else:
        try:
            adding.add([game])
            say(f"Added your game {game.title}.")
        except UserError as error:
            warn(f"left out the game {game.name}: {error}")


def _games_in(saved: dict[str, bytes]) -> list[OwnGame]:
    folders: dict[str, dict[str, bytes]] = {}
    for path, data in sorted(saved.items()):
        name, _, file = path.partition("/")
        folders.setdefault(name, {})[file] = data
    games = []
    for name, files in folders.items():
        try:
            games.append(brought_up_to_date(folder.from_files(name, files, "the backup's {}".format)))
        except UserError as error:
            warn(f"left out the game {name}: {error}")
    return games
