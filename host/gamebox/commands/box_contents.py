"""What the owner keeps on a box: `gamebox players`, `gamebox words` and `gamebox settings`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gamebox.commands.shared import AsJson, Yes, ask_before_writing, ask_first, typed_text
from gamebox.contents.files import BoxFiles, settings_in
from gamebox.contents.reaching import VIRTUAL, box_files, plugged_in
from gamebox.errors import UserError
from gamebox.terminal import console, print_json, say, table, warn
from gamebox_fw.store.settings import PLAYERS, SETTINGS, TEAMS
from shared_rules.options import parse_options, resolve
from shared_rules.text import counted, quoted

if TYPE_CHECKING:
    from gamebox.lists import Listing

_EXPORT_SUFFIXES = (".txt", ".csv", ".tsv", ".json")
Port = Annotated[str | None, typer.Option(help="The box's serial port, or `virtual` for the box of `gamebox play`.")]
HasHeading = Annotated[bool, typer.Option("--heading", help="The file's first line is a heading, whatever it says.")]
NoHeading = Annotated[bool, typer.Option("--no-heading", help="The file has no heading, whatever it begins with.")]
Column = Annotated[str | None, typer.Option(help="The column to take: its heading or JSON key, its number, or `all`.")]
Encoding = Annotated[str | None, typer.Option(help="The file's encoding, such as windows-1250 or mac-roman.")]


def players(
    names: Annotated[list[str] | None, typer.Argument(help="The new roster. Without names it is printed.")] = None,
    file: Annotated[Path | None, typer.Option(help="Take the names from a text, CSV, .xlsx or JSON file.")] = None,
    add: Annotated[bool, typer.Option("--add", help="Keep the names that are there.")] = False,
    teams: Annotated[bool, typer.Option("--teams", help="The roster of teams instead.")] = False,
    heading: HasHeading = False,
    no_heading: NoHeading = False,
    column: Column = None,
    encoding: Encoding = None,
    port: Port = None,
    as_json: AsJson = False,
    yes: Yes = False,
) -> None:
    """Read or set the names that the box offers."""
    from gamebox import lists
    from gamebox.contents.names import checked_roster, question_before_setting, set_roster

    if names and len(names) == 1 and not file and _is_a_file(names[0]):
        file, names = Path(names[0]), []
    if names and file:
        raise UserError("give names or --file, not both; --add keeps the names that are there")
    _check_how_to_read(file, heading, no_heading, column, encoding)
    new = [name for word in names or [] for name in typed_text(word).split(",")]
    if file:
        listing = _read(file, lists.TEAMS if teams else lists.PLAYERS, heading, no_heading, column, encoding)
        new = checked_roster(listing.entries)
        warn(listing.summary())
    elif new:
        new = checked_roster(new)
    kind = TEAMS if teams else PLAYERS
    with box_files(port, only_to_read=not new) as files:
        if new and not add:
            ask_first(question_before_setting(files, new, kind), yes)
        roster = set_roster(files, new, kind, add) if new else settings_in(files).roster[kind]
    _print_lines(roster, as_json)


def words(
    pack: Annotated[str | None, typer.Argument(help="A pack's name. Without it they are listed.")] = None,
    file: Annotated[
        Path | None, typer.Argument(help="Its new prompts, as text, CSV, .xlsx or JSON. Without it they are printed.")
    ] = None,
    remove: Annotated[bool, typer.Option("--remove", help="Take the pack off the box.")] = False,
    export: Annotated[Path | None, typer.Option(help="Write the pack to a .txt, .csv or .json file.")] = None,
    every_pack: Annotated[
        bool, typer.Option("--all", help="List the built-in packs too, with sizes and the room that is left.")
    ] = False,
    heading: HasHeading = False,
    no_heading: NoHeading = False,
    column: Column = None,
    encoding: Encoding = None,
    port: Port = None,
    as_json: AsJson = False,
    yes: Yes = False,
) -> None:
    """List, print, export or set the word packs for Charades and Fishbowl."""
    from gamebox import lists
    from gamebox.contents import packs

    if pack and file and _is_a_file(pack) and not file.is_file():
        pack, file = str(file), Path(pack)  # given the other way round
    if pack and not (file or remove or export) and _is_a_file(pack):
        pack, file = packs.name_after(Path(pack).stem), Path(pack)
    if (remove or export) and (file or not pack or (remove and export)):
        raise UserError(f"{'--remove' if remove else '--export'} takes the name of one pack, and nothing else")
    if export and export.suffix.lower() not in ("", *_EXPORT_SUFFIXES):
        raise UserError(f"--export writes a .txt, .csv or .json file, and not {quoted(export.suffix)}")
    if every_pack and pack:
        raise UserError("--all lists the packs, so it takes no name")
    _check_how_to_read(file, heading, no_heading, column, encoding)

    if export:
        ask_before_writing(export, yes)
    if pack and file:
        name = packs.pack_name(typed_text(pack))
        listing = _read(file, lists.PROMPTS, heading, no_heading, column, encoding)
        with box_files(port) as files:
            if question := packs.question_before_writing(files, name, listing.entries):
                ask_first(f"{question} (`gamebox words NAME FILE` keeps both.)", yes)
            say(listing.summary())
            replaced = ", in place of the old ones" if name in packs.own_names(files) else ""
            packs.write_pack(files, name, listing.entries)
        say(
            f"The pack {name} has {counted(len(listing.entries), 'prompt')}{replaced}. Choose it under Words in set-up."
        )
    elif pack and remove:
        with box_files(port) as files:
            ask_first(packs.question_before_removing(files, pack), yes)
            packs.remove_pack(files, pack)
        say(f"Removed {pack}.")
    elif (every_pack or pack in packs.built_in_names()) and not (port or plugged_in()):
        warn("no box was found, so this is what is built in; --port names one")
        _show_packs(None, pack, export, as_json)
    else:
        with box_files(port, only_to_read=True) as files:
            if pack or every_pack:
                _show_packs(files, pack, export, as_json)
                if every_pack and port != VIRTUAL and not as_json:
                    say(f"The box has room for {packs.room_for_packs(files) // 1024:,} KiB more.")
            elif (own := packs.own_names(files)) or as_json:
                _print_lines(own, as_json)
            else:
                say(
                    "The box has no packs of your own. Add one with: gamebox words FILE. --all lists the built-in ones."
                )


def _show_packs(files: BoxFiles | None, name: str | None, export: Path | None, as_json: bool) -> None:
    from gamebox.contents import packs
    from gamebox.lists.exporting import write_list

    if not name:
        _list_packs(files, as_json)
        return
    prompts = packs.read_pack(files, name)
    if export:
        write_list(export, prompts)
        say(f"Wrote {counted(len(prompts), 'prompt')} to {export}")
    else:
        _print_lines(prompts, as_json)


def _list_packs(files: BoxFiles | None, as_json: bool) -> None:
    from gamebox.contents import packs

    found = packs.list_packs(files)
    if as_json:
        print_json([vars(pack) for pack in found])
        return
    rows: list[list[object]] = [
        [pack.name, pack.prompts, -(-pack.size // 1024), "built in" if pack.built_in else "yours"] for pack in found
    ]
    console().print(table(["pack", "prompts", "KiB", ""], rows))


def _is_a_file(argument: str) -> bool:
    """Or is meant for one, so that a mistyped path is not taken for a name."""
    path = Path(argument)
    is_a_list = path.suffix.lower() in (*_EXPORT_SUFFIXES, ".xlsx")
    return is_a_list or ((bool(path.suffix) or path.name != argument) and path.is_file())


def _check_how_to_read(file: Path | None, heading: bool, no_heading: bool, *choices: str | None) -> None:
    if heading and no_heading:
        raise UserError("give --heading or --no-heading, not both")
    if not file and (no_heading or any(choices)):
        raise UserError("--no-heading, --column and --encoding say how to read a file, and none was given")


def _read(file: Path, of: str, heading: bool, no_heading: bool, column: str | None, encoding: str | None) -> "Listing":
    from gamebox import lists

    has_heading = heading if heading or no_heading else None
    listing = lists.read(lists.read_file(file), str(file), of=of, column=column, encoding=encoding, heading=has_heading)
    for note in listing.left_out:
        warn("left out " + note)
    if listing.heading:
        warn(f"took {quoted(listing.heading)} for a heading" + ("" if heading else "; --no-heading keeps it"))
    for doubt in listing.doubts:
        warn(doubt)
    if not listing.entries:
        raise UserError(f"{file} has no {'prompts' if of == lists.PROMPTS else 'names'} to use")
    return listing


def _print_lines(lines: list[str], as_json: bool) -> None:
    if as_json:
        print_json(lines)
    else:
        for line in lines:
            say(line)


def settings(
    changes: Annotated[list[str] | None, typer.Argument(help="Such as volume=2 tumble=off.")] = None,
    port: Port = None,
    as_json: AsJson = False,
) -> None:
    """Read or change the box's settings."""
    given = parse_options(typed_text(" ".join(changes or [])))
    checked = resolve(SETTINGS, given)
    with box_files(port, only_to_read=not given) as files:
        if given:
            files.edit_settings(lambda stored: stored.values.update({name: checked[name] for name in given}))
        stored = settings_in(files)
    if as_json:
        print_json(stored.values)
    else:
        rows: list[list[object]] = [
            [each.name, str(stored.values[each.name]), each.allowed(), each.about] for each in SETTINGS
        ]
        console().print(table(["setting", "now", "values", "meaning"], rows))
