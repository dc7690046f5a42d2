"""Finding the built-in games. This is the rules' one use of files: the Pico has only `BUILT_IN`, as the build found it.

A game is a module under `games/` that has a `GAME`, and declares what an owner's may. Its strategy is beside it as
`NAME_strategy.py`, and its screen has the same path under the firmware. Any `.toml` file there has presets.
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
from shared_rules.declarations import check_preset, idea_as_text, name_from, presets_among, title_from
from shared_rules.errors import Refused
from shared_rules.game import Game
from shared_rules.listing import BOARD, DICE, GROUPS, LAST, PARTY, TOOLS, Listing
from shared_rules.timed import TimedGame

_SCREENS = "gamebox_fw.games"


def usual_group(rules: type[Game]) -> str:
    """For a game that names none."""
    if rules.is_aid:
        return BOARD
    if "roll" in rules.verbs:
        return DICE
    return PARTY if rules.max_players or not issubclass(rules, TimedGame) else TOOLS


def of_a_preset(name: str, preset: dict[str, Any], tool: Listing) -> Listing:
    rest = {key: value for key, value in preset.items() if key not in ("title", "group", "idea", "tool")}
    own = tool._replace(name=name, title=preset["title"], group=preset.get("group", tool.group), place=LAST + 1)
    return own._replace(idea=idea_as_text(preset.get("idea")), preset=json.dumps(rest, ensure_ascii=False))


def _of_a_game(module: ModuleType) -> Listing:
    declared, path = vars(module), module.__name__
    words = declared.get("NAME", path.rpartition(".")[2])
    name, group = name_from(words), declared.get("GROUP", usual_group(module.GAME)).capitalize()
    if group and group not in GROUPS:
        raise Refused("bad-game", f"{path}: the groups are {', '.join(GROUPS)}")
    return Listing(
        name=name,
        title=declared.get("TITLE", title_from(words)),
        group=group,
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


def presets_in(file: Path, tools: dict[str, Listing]) -> list[Listing]:
    """One that names no game is of the game that its file is named after. It goes when its game does."""
    found = []
    for key, table in presets_among(tomllib.loads(file.read_text("utf-8-sig")), file.stem).items():
        words, tool = table.pop("name", key), name_from(table.pop("game", file.stem))
        preset = {"title": title_from(words), "summary": title_from(tool) + ".", "tool": tool} | table
        check_preset(name_from(words), preset, file.name)
        found += [of_a_preset(name_from(words), preset, tools[tool])] if tool in tools else []
    return found


def _found() -> list[Listing]:
    names = [each.name for each in pkgutil.walk_packages(games.__path__, games.__name__ + ".")]
    modules = [import_module(name) for name in names if not name.endswith("_strategy")]
    tools = {game.name: game for game in [_of_a_game(module) for module in modules if "GAME" in vars(module)]}
    files = sorted(Path(games.__path__[0]).rglob("*.toml"))
    return [*tools.values(), *(preset for file in files for preset in presets_in(file, tools))]


BUILT_IN = tuple(map(tuple, _found()))
