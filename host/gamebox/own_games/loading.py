"""Making the owner's games known to this process.

Invariants:
- Listing a game runs none of its code. Its modules are imported when its rules are first asked for.
- A game that cannot be used costs only itself, and `problems` says why.
"""

import re
import sys
from collections.abc import Callable
from functools import partial
from importlib.machinery import ModuleSpec
from types import ModuleType

from gamebox.errors import UserError
from gamebox.own_games import folder
from gamebox.own_games.game import OwnGame, Source, in_a_line, with_their_tools
from shared_rules import registry
from shared_rules.errors import Refused

listed: dict[str, OwnGame] = {}
earlier: dict[str, OwnGame] = {}  # versions that have been replaced or removed, by NAME@VERSION
problems: dict[str, str] = {}


class _Importer:
    """From the text that was read and checked, so no .pyc is written or trusted."""

    def __init__(self) -> None:
        self.sources: dict[str, tuple[OwnGame, Source]] = {}

    def find_spec(self, name: str, _path: object = None, _target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in self.sources else None  # type: ignore[arg-type]

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        game, source = self.sources[module.__name__]
        vars(module)["print"] = partial(print, file=sys.stderr)  # standard output may be JSON
        try:
            exec(compile(source.text, source.path, "exec", dont_inherit=True), vars(module))
        except (Exception, SystemExit) as error:
            raise Refused("bad-game", f"{game.place_of(error) or source.path}: {in_a_line(error)}") from error


_importer = _Importer()


def list_installed() -> None:
    """Those in the data folder, in place of any that were listed before."""
    forget_all()
    games = []
    try:
        names = folder.names()
    except OSError:
        return
    for name in names:
        try:
            games.append(folder.read(name))
        except (UserError, OSError) as error:
            problems[name] = str(error)
    for game in _tools_first(with_their_tools(games)):
        if is_built_in(game.name):
            problems[game.name] = "a built-in game now has this name; add yours again under another"
        elif game.preset and game.preset["tool"] not in registry.names():
            problems[game.name] = f"it is a preset of {game.preset['tool']}, which is not here"
        else:
            enlist(game)
    _list_earlier_versions()


def _tools_first(games: list[OwnGame]) -> list[OwnGame]:
    return sorted(games, key=lambda game: bool(game.preset))


def _list_earlier_versions() -> None:
    by_age = sorted([*listed.values(), *folder.kept()], key=lambda game: game.added or "")
    firsts = {game.plain_name: game for game in reversed(by_age) if not is_built_in(game.plain_name)}
    for game in _tools_first(by_age):
        if game.version() != registry.versions.get(game.plain_name):
            _enlist_earlier(game, game.name)
            if firsts.get(game.plain_name) is game:
                _enlist_earlier(game, game.plain_name + registry.OF_VERSION + registry.FIRST_VERSION)


def _enlist_earlier(kept: OwnGame, name: str) -> None:
    game = kept._replace(name=name)
    if game.preset:
        tool = registry.as_played(game.preset["tool"], game.tool_version)
        if not registry.knows(tool):
            return
        game = game._replace(preset=game.preset | {"tool": tool})
    if game.screen:  # which may import its own rules
        as_added = re.escape(game._replace(name=game.plain_name).rules_module)
        text = re.sub(rf"\b{as_added}\b", game.rules_module, game.screen.text)
        game = game._replace(screen=game.screen._replace(text=text))
    _register(game)
    earlier[name] = game


def keep_their_versions() -> None:
    for game in listed.values():
        folder.keep(game)


def is_own(name: str) -> bool:
    return name in listed or name in earlier


def earlier_versions_of(name: str) -> list[str]:
    """Oldest first."""
    return [key for key, game in earlier.items() if game.plain_name == name]


def latest(name: str) -> str:
    """Of a game that has been removed, its last version."""
    return name if registry.knows(name) else [name, *earlier_versions_of(name)][-1]


def is_built_in(name: str) -> bool:
    return name not in listed and registry.knows(name)


def offer_modules(game: OwnGame) -> None:
    """They can be imported from now on."""
    _importer.sources |= {name: (game, source) for name, source in game.modules().items()}
    if _importer not in sys.meta_path:
        sys.meta_path.append(_importer)


def enlist(game: OwnGame) -> None:
    _register(game)
    listed[game.name], registry.versions[game.name] = game, game.version()
    problems.pop(game.name, None)


def _register(game: OwnGame) -> None:
    offer_modules(game)
    registry.add(game.listing())


def forget(name: str) -> None:
    if game := listed.pop(name, None) or earlier.pop(name, None):
        registry.remove(name)
        for module in game.modules():
            _importer.sources.pop(module)
            sys.modules.pop(module, None)


def forget_all() -> None:
    for name in [*listed, *earlier]:
        forget(name)
    problems.clear()


def has_rules(name: str) -> bool:
    """Whether a game of this name, built in or not, can be played here."""
    if not is_own(name):
        return registry.knows(name)
    if name not in problems:
        try:
            rules = registry.rules_of(name)
            rules([f"Seat {seat}" for seat in range(rules.min_players)])
        except Exception as error:
            problems[name] = blame(error) or str(error)
    return name not in problems


def keep_only_those_that_work(warn: Callable[[str], None]) -> None:
    for name in [name for name in listed if not has_rules(name)]:
        forget(name)
    for name, problem in problems.items():
        warn(f"left out your game {name}: {problem}")


def blame(error: BaseException) -> str:
    """The error with its file and line, if it came through an owner's code."""
    places = (game.place_of(error) for game in (*listed.values(), *earlier.values()))
    return next((f"{place}: {in_a_line(error)}" for place in places if place), "")
