"""What the owner keeps on a box: `gamebox players`, `gamebox words` and `gamebox settings`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from gamebox.commands.box_files import data_folder, load, save
from gamebox.commands.shared import AsJson, typed_text
from gamebox.errors import UserError
from gamebox.terminal import console, print_json, say, table, warn
from gamebox_fw.store import words as packs
from gamebox_fw.store.settings import MAX_ROSTER, PLAYERS, SETTINGS, TEAMS
from shared_rules.options import parse_options, resolve
from shared_rules.text import MAX_NAME_LENGTH, check_name, quoted

_LEFT_OUT_SHOWN = 50
Port = Annotated[str | None, typer.Option(help="The box's serial port, or `virtual` for the box of `gamebox play`.")]
HasHeading = Annotated[bool, typer.Option("--heading", help="The file's first line is a heading, whatever it says.")]


def players(
    names: Annotated[list[str] | None, typer.Argument(help="The new roster. Without names it is printed.")] = None,
    file: Annotated[Path | None, typer.Option(help="Take the names from a text or CSV file.")] = None,
    add: Annotated[bool, typer.Option("--add", help="Keep the names that are there.")] = False,
    teams: Annotated[bool, typer.Option("--teams", help="The roster of teams instead.")] = False,
    heading: HasHeading = False,
    port: Port = None,
    as_json: AsJson = False,
) -> None:
    """Read or set the names that the box offers."""
    from gamebox import lists

    if names and len(names) == 1 and not file and Path(names[0]).suffix and Path(names[0]).is_file():
        file, names = Path(names[0]), []
    if names and file:
        raise UserError("give names or --file, not both; --add keeps the names that are there")
    typed = [name for word in names or [] for name in typed_text(word).split(",")]
    entries = _entries(file, heading) if file else enumerate(typed, 1)
    sifted = lists.sift(entries, MAX_NAME_LENGTH, "line" if file else "name")
    if sifted.left_out and not file:
        raise UserError(sifted.left_out[0])
    _report_left_out(sifted.left_out)
    if (file or names) and not sifted.kept:
        raise UserError("there are no names to use")
    for name in sifted.kept:
        check_name(name, [])
    _check_roster_size(sifted.kept)
    kind = TEAMS if teams else PLAYERS
    with data_folder(port) as files:
        stored = load(files)
        if sifted.kept:
            kept = stored.roster[kind] if add else []
            roster = [name for name in sifted.kept if name.casefold() not in map(str.casefold, kept)] + kept
            _check_roster_size(roster)
            stored.set_roster(kind, roster, stored.playing[kind] if add else roster if len(roster) <= 4 else None)
            save(stored, files)
    if as_json:
        print_json(stored.roster[kind])
    else:
        for name in stored.roster[kind]:
            say(name)


def _check_roster_size(names: list[str]) -> None:
    if len(names) > MAX_ROSTER:
        raise UserError(f"that makes {len(names)} names, and the box holds {MAX_ROSTER}")


def words(
    pack: Annotated[str | None, typer.Argument(help="One of your packs. Without it they are listed.")] = None,
    file: Annotated[
        Path | None, typer.Argument(help="Its new prompts, as text or CSV. Without it they are printed.")
    ] = None,
    remove: Annotated[bool, typer.Option("--remove", help="Take the pack off the box.")] = False,
    heading: HasHeading = False,
    port: Port = None,
    as_json: AsJson = False,
) -> None:
    """Read or set your own word packs for Charades and Fishbowl."""
    if pack and not file and not remove and Path(pack).suffix and Path(pack).is_file():
        pack, file = Path(pack).stem, Path(pack)  # a file alone is named after itself
    name = _pack_name(pack) if pack else None
    if remove and (file or not name):
        raise UserError("--remove takes the name of one pack")
    content = _pack_from(file, heading) if file else None
    path = f"{packs.FOLDER}/{name}.txt"
    with data_folder(port) as files:
        own = sorted(entry.removesuffix(".txt") for entry in files.names(packs.FOLDER) if entry.endswith(".txt"))
        if content:
            if name not in own and len(own) >= packs.MAX_OWN_PACKS:
                raise UserError(f"the box holds {packs.MAX_OWN_PACKS} packs of your own; --remove one first")
            files.make_folder(packs.FOLDER)
            files.write("words.new", [content])
            files.rename("words.new", path)
            say(f"The pack {name} has {len(content.splitlines()) - 1} prompts. Choose it under Words in set-up.")
            return
        if name and name not in own:
            raise UserError(f"the box has no pack of yours named {name}")
        if remove:
            files.remove(path)
            say(f"Removed {name}.")
            return
        lines = [line.decode(errors="replace") for line in packs.prompts_in(files.read(path))] if name else own
    if as_json:
        print_json(lines)
    else:
        for line in lines or ["The box has no packs of your own. Add one with: gamebox words NAME FILE"]:
            say(line)


def _pack_name(typed: str) -> str:
    name = "-".join(typed_text(typed).lower().replace("_", " ").split())
    if not re.fullmatch(f"[a-z0-9][a-z0-9-]{{1,{packs.MAX_PACK_NAME - 1}}}", name) or name in (packs.MIX, packs.PAPER):
        limits = f"2 to {packs.MAX_PACK_NAME} plain letters or digits, and not mix or paper"
        raise UserError(f"{quoted(typed)} is no file, and a pack's name is {limits}")
    return name


def _pack_from(file: Path, has_heading: bool) -> bytes:
    from gamebox import lists

    entries = _entries(file, has_heading)
    if len(entries) > 4 * packs.MAX_PROMPTS:
        raise UserError(f"{file} has {len(entries)} lines, and a pack holds {packs.MAX_PROMPTS}")
    sifted = lists.sift(entries, packs.MAX_PROMPT_LENGTH)
    _report_left_out(sifted.left_out)
    content = "\n".join([packs.HEADER, *sifted.kept, ""]).encode()
    if not sifted.kept:
        raise UserError(f"{file} has no prompts to use")
    if len(sifted.kept) > packs.MAX_PROMPTS or len(content) > packs.MAX_PACK_BYTES:
        limits = f"{packs.MAX_PROMPTS} prompts and {packs.MAX_PACK_BYTES // 1024} KiB"
        raise UserError(f"{file} has {len(sifted.kept)} prompts, and a pack holds {limits}; split it")
    return content


def _entries(file: Path, has_heading: bool) -> list[tuple[int, str]]:
    from gamebox import lists

    heading, entries = lists.read_list(file, has_heading)
    if heading:
        warn(f"took {quoted(heading)} for a heading")
    elif entries and file.suffix.lower() == ".csv":
        warn(f"the list begins with {quoted(entries[0][1])}; if that is a heading, add --heading")
    return entries


def _report_left_out(reasons: list[str]) -> None:
    for reason in reasons[:_LEFT_OUT_SHOWN]:
        warn("left out " + reason)
    if len(reasons) > _LEFT_OUT_SHOWN:
        warn(f"left out {len(reasons) - _LEFT_OUT_SHOWN} more")


def settings(
    changes: Annotated[list[str] | None, typer.Argument(help="Such as volume=2 tumble=off.")] = None,
    port: Port = None,
    as_json: AsJson = False,
) -> None:
    """Read or change the box's settings."""
    given = parse_options(typed_text(" ".join(changes or [])))
    checked = resolve(SETTINGS, given)
    with data_folder(port) as files:
        stored = load(files)
        if given:
            stored.values |= {name: checked[name] for name in given}
            save(stored, files)
    if as_json:
        print_json(stored.values)
    else:
        rows: list[list[object]] = [
            [each.name, str(stored.values[each.name]), each.allowed(), each.about] for each in SETTINGS
        ]
        console().print(table(["setting", "now", "values", "meaning"], rows))
