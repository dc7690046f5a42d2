"""The files that a maker writes, read as games. Nothing here runs them."""

import ast
import json
import re
import tomllib
from pathlib import Path
from typing import Any

from gamebox.errors import UserError
from gamebox.own_games.game import MAX_NAME, MAX_SOURCE_BYTES, OwnGame, Source, is_name
from gamebox.textfiles import read_lines
from shared_rules import registry
from shared_rules.declarations import MAX_TITLE, name_from, presets_among, problem_with, problem_with_idea, title_from
from shared_rules.errors import Refused
from shared_rules.listing import GROUP_NAMED, GROUPS
from shared_rules.options import format_options
from shared_rules.text import quoted

_DECLARED = ("NAME", "TITLE", "GROUP")


def games_in(file: Path, screen: Path | None = None) -> list[OwnGame]:
    """One, or from a TOML file one for each table."""
    whole_name = re.sub(r"(?i)\.txt$", "", file.name)  # which Notepad adds
    stem, _, kind = whole_name.rpartition(".")
    if file.is_dir() or kind.lower() not in ("py", "toml"):
        raise UserError(f"{file} is neither a module of rules, which ends in .py, nor a preset, which ends in .toml")
    if kind.lower() == "toml":
        if screen:
            raise UserError("a preset has its game's screen, so it takes no --screen")
        return _presets(_source(file), stem)
    beside = file.with_name(f"{stem}_screen{file.name.removeprefix(stem)}")
    screen = screen or (beside if beside.is_file() else None)
    return [_module(_source(file), _source(screen) if screen else None, stem)]


def parsed(source: Source) -> ast.Module:
    try:
        return ast.parse(source.text)
    except SyntaxError as error:
        raise UserError(f"{source.at(error.lineno)}: {error.msg}") from None
    except (RecursionError, MemoryError):
        raise UserError(f"{source.path}: it is nested too deeply to compile") from None


def line_of_key(source: Source, name: str, problem: str) -> int:
    """In a preset's table: the line of the first key that the problem speaks of, or else the table's own."""
    lines = source.text.split("\n")
    start = next((at for at, line in enumerate(lines) if re.match(rf"\s*\[\W*{re.escape(name)}\W*\]", line)), 0)
    for word in re.findall(r"\w+", problem.rpartition(f"preset {name}: ")[2]):
        for at in range(start, len(lines)):
            if re.search(rf"(^|[\s{{,.]){word}\s*=", lines[at]):
                return at + 1
    return start + 1


def _source(file: Path) -> Source:
    return Source(str(file), "\n".join(read_lines(file, MAX_SOURCE_BYTES)))


def _checked_name(words: str, place: str, advice: str) -> str:
    name = name_from(words)
    if not is_name(name):
        raise UserError(f"{place}: a name is 1 to {MAX_NAME} letters from a to z, digits and hyphens; {advice}")
    return name


def _module(rules: Source, screen: Source | None, stem: str) -> OwnGame:
    tree = parsed(rules)
    declared, places = {}, dict.fromkeys(_DECLARED, rules.path)
    for statement in tree.body:
        match statement:
            case ast.Assign([ast.Name(key)], value) | ast.AnnAssign(ast.Name(key), value=value) if key in _DECLARED:
                places[key] = rules.at(statement.lineno)
                if not (isinstance(value, ast.Constant) and isinstance(value.value, str)):
                    raise UserError(f"{places[key]}: {key} must be plain text in quotes")
                declared[key] = " ".join(value.value.split())
    words = declared.get("NAME", stem)
    name = _checked_name(words, places["NAME"], 'declare one such as NAME = "my-game"')
    heading = " ".join((ast.get_docstring(tree) or "").partition(":")[0].split())  # "Twenty-One: as near as…"
    spells_the_name = name_from(heading) == name and len(heading) <= MAX_TITLE
    title = declared.get("TITLE", heading if spells_the_name else title_from(words))
    if not 0 < len(title) <= MAX_TITLE:
        raise UserError(f"{places['TITLE']}: a title has 1 to {MAX_TITLE} characters")
    group = declared.get("GROUP", "").capitalize()
    if group and group not in GROUP_NAMED:
        raise UserError(f"{places['GROUP']}: the groups are {', '.join(GROUPS)}")
    return OwnGame(name, title, rules, screen, group=group, idea=_idea_in(tree, rules))


def _idea_in(tree: ast.Module, rules: Source) -> dict[str, Any] | None:
    for statement in tree.body:
        match statement:
            case ast.Assign([ast.Name("IDEA")], value):
                try:
                    idea: dict[str, Any] = ast.literal_eval(value)
                except (ValueError, TypeError):
                    idea = {}
                if problem := problem_with_idea(idea):
                    raise UserError(f"{rules.at(statement.lineno)}: {problem}")
                return idea
    return None


def _presets(source: Source, stem: str) -> list[OwnGame]:
    try:
        tables = tomllib.loads(source.text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        line = re.search(r"at line (\d+)", str(error))
        raise UserError(f"{source.at(int(line[1]) if line else source.text.count(chr(10)) + 1)}: {error}") from None
    return [_preset(source, key, dict(table)) for key, table in presets_among(tables, stem).items()]


def _preset(source: Source, key: str, table: dict[str, Any]) -> OwnGame:
    def fault(problem: str) -> UserError:
        return UserError(f"{source.at(line_of_key(source, key, problem))}: {problem}")

    words = str(table.pop("name", key))
    name = _checked_name(words, source.path, 'give one such as name = "my-game"')
    typed = table.pop("game", None) or table.pop("tool", None)
    if not isinstance(typed, str):
        raise fault('say which game it is a preset of, such as game = "farkle"')
    try:
        tool = registry.find(typed)
    except Refused:
        raise fault(f"there is no game or tool {quoted(typed)}; `gamebox rules` lists them") from None
    if tool in (registry.DICE_TOWER, name):
        raise fault(f"the game or tool cannot be {tool}; a preset needs a name of its own, and a game from the list")
    preset: dict[str, Any] = {"title": title_from(words), "summary": "", "tool": tool} | table
    if problem := problem_with(name, preset):
        raise fault(problem)
    if "group" in preset:
        preset["group"] = preset["group"].capitalize()
        if preset["group"] not in GROUP_NAMED:
            raise fault(f"'group' must be one of {', '.join(GROUPS)}")
    options = preset.get("options", {})
    if odd := [option for option, value in options.items() if type(value) not in (int, str)]:
        raise fault(f'{odd[0]} must be a whole number, or a word in quotes such as "yes"')
    changes = f", with {format_options(options)}" if options else ""
    preset["summary"] = " ".join(preset["summary"].split()) or f"{registry.title_of(tool)}{changes}."
    if (listing := registry.listing_of(tool)).preset:
        base = json.loads(listing.preset) | {"group": listing.group}
        preset = base | preset | {"tool": listing.tool, "options": base.get("options", {}) | options}
    return OwnGame(name, preset["title"], source, preset=preset)
