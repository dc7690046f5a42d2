"""What the commands that read a list from a file have in common."""

from pathlib import Path
from typing import Annotated

import typer

from gamebox import lists
from gamebox.errors import UserError
from gamebox.lists import Listing
from gamebox.terminal import print_json, say, warn
from shared_rules.text import quoted

EXPORT_SUFFIXES = (".txt", ".csv", ".tsv", ".json")
Port = Annotated[str | None, typer.Option(help="The box's serial port, or `virtual` for the box of `gamebox play`.")]
HasHeading = Annotated[bool, typer.Option("--heading", help="The file's first line is a heading, whatever it says.")]
NoHeading = Annotated[bool, typer.Option("--no-heading", help="The file has no heading, whatever it begins with.")]
Column = Annotated[str | None, typer.Option(help="The column to take: its heading or JSON key, its number, or `all`.")]
Encoding = Annotated[str | None, typer.Option(help="The file's encoding, such as windows-1250 or mac-roman.")]


def is_a_file(argument: str) -> bool:
    """Or is meant for one, so that a mistyped path is not taken for a name."""
    path = Path(argument)
    is_a_list = path.suffix.lower() in (*EXPORT_SUFFIXES, ".xlsx")
    return is_a_list or ((bool(path.suffix) or path.name != argument) and path.is_file())


def check_how_to_read(file: Path | None, heading: bool, no_heading: bool, *choices: str | None) -> None:
    if heading and no_heading:
        raise UserError("give --heading or --no-heading, not both")
    if not file and (no_heading or any(choices)):
        raise UserError("--no-heading, --column and --encoding say how to read a file, and none was given")


def read_list(
    file: Path, of: str, heading: bool, no_heading: bool, column: str | None, encoding: str | None
) -> "Listing":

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


def print_lines(lines: list[str], as_json: bool) -> None:
    if as_json:
        print_json(lines)
    else:
        for line in lines:
            say(line)
