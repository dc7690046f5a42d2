"""Finding the built-in games. This is the rules' one use of files: the Pico has only `BUILT_IN`, as the build found it.

A game is a module under `games/` that has a `GAME`, with its `TITLE`, `GROUP`, `PLACE` and `IDEA`. Its strategy is
beside it as `NAME_strategy.py`, and its presets as `NAME.toml`. Its screen has the same path under the firmware.
"""

import json
import pkgutil
import tomllib
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import Any

from shared_rules import games
from shared_rules.declarations import check_preset, idea_as_text
from shared_rules.game import Game
from shared_rules.listing import BOARD, CLOCKS, DICE, LAST, PARTY, Listing
from shared_rules.timed import TimedGame

_SCREENS = "gamebox_fw.games"


def usual_group(rules: type[Game]) -> str:
    """For a game that names none."""
    if rules.is_aid:
        return BOARD
    if "roll" in rules.verbs:
        return DICE
    return PARTY if rules.max_players or not issubclass(rules, TimedGame) else CLOCKS


def of_a_preset(name: str, preset: dict[str, Any], tool: Listing) -> Listing:
    rest = {key: value for key, value in preset.items() if key not in ("title", "group", "idea", "tool")}
    own = tool._replace(name=name, title=preset["title"], group=preset.get("group", tool.group), place=LAST + 1)
    return own._replace(idea=idea_as_text(preset.get("idea")), preset=json.dumps(rest, ensure_ascii=False))


def _of_a_game(module: ModuleType) -> Listing:
    declared, path = vars(module), module.__name__
    name = path.rpartition(".")[2].replace("_", "-")
    return Listing(
        name=name,
        title=module.TITLE,
        group=declared.get("GROUP", usual_group(module.GAME)),
        place=declared.get("PLACE", LAST),
        seats=(module.GAME.min_players, module.GAME.max_players),
        idea=idea_as_text(declared.get("IDEA")),
        module=path,
        screen=path if "SCREEN" in declared else _if_there(path.replace(games.__name__, _SCREENS)),
        strategy=_if_there(path + "_strategy"),
        tool=name,
        preset="",
    )


def _if_there(module: str) -> str:
    return module if find_spec(module.rpartition(".")[0]) and find_spec(module) else ""


def presets_of(tool: Listing, file: Path) -> list[Listing]:
    tables = tomllib.loads(file.read_text("utf-8-sig")) if file.exists() else {}
    for name, table in tables.items():
        table["tool"] = table.pop("game", tool.name)
        check_preset(name, table, file.name)
    return [of_a_preset(name, table, tool) for name, table in tables.items()]


def _found() -> list[Listing]:
    listings = []
    for each in pkgutil.walk_packages(games.__path__, games.__name__ + "."):
        module = None if each.name.endswith("_strategy") else import_module(each.name)
        if module and "GAME" in vars(module):
            game = _of_a_game(module)
            listings += [game, *presets_of(game, Path(str(module.__file__)).with_suffix(".toml"))]
    return listings


BUILT_IN = tuple(map(tuple, _found()))
