"""Options and output that several commands have in common."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Annotated

import typer

from gamebox.errors import UserError
from gamebox.history.database import usual_path
from gamebox.terminal import agreed, progress
from gamebox.textfiles import as_typed
from shared_rules.text import quoted

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON instead.")]
Port = Annotated[str | None, typer.Option(help="The box's serial port. Without it, the box is found by its USB id.")]
Db = Annotated[Path | None, typer.Option(help="The database. Without it, games.sqlite in your data folder.")]
Yes = Annotated[bool, typer.Option("--yes", help="Replace or remove without asking.")]
OnlyGame = Annotated[str | None, typer.Option(help="Only this game, such as pig.")]
MoreIds = Annotated[list[int] | None, typer.Argument(metavar="[ID]...", help="More games.", show_default=False)]
GameId = Annotated[int, typer.Argument(metavar="ID", help="A game's number in `gamebox history`.")]
THIS_COMPUTER = "127.0.0.1"
WebPort = Annotated[
    int | None, typer.Option("--port", min=0, max=65535, help="The pages' port. Without it, 8642 or any that is free.")
]
Host = Annotated[str, typer.Option(help="The address to listen on. 0.0.0.0 opens the pages to your network.")]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Only print the link.")]


def typed_text(argument: str) -> str:
    """Bytes that are not UTF-8 reach Python as surrogates, which nothing could store or show."""
    try:
        argument.encode()
    except UnicodeError:
        shown = argument.encode(errors="replace").decode()
        raise UserError(f"'{shown}' is not UTF-8 text; set the terminal to UTF-8") from None
    return as_typed(argument)


def without_options(arguments: list[str]) -> list[str]:
    """As notation may begin with a minus, a misspelt option arrives among the arguments."""
    for argument in arguments:
        if re.match(r"--[a-z]|-[a-ce-z]$", argument, re.IGNORECASE):
            raise UserError(f"there is no option {quoted(argument)}; --help lists them")
    return [typed_text(argument) for argument in arguments]


def ask_first(question: str, yes: bool) -> None:
    """Before anything is replaced or removed. It returns only if the owner agrees, or there is no question."""
    if question and not yes:
        if not sys.stdin.isatty():
            raise UserError(f"{question} There is no terminal to ask in, so add --yes to agree.")
        if not agreed(question):
            raise UserError("nothing was changed")


def ask_before_writing(path: Path, yes: bool) -> None:
    if path.is_file() and path.stat().st_size:
        ask_first(f"{path} is there already. Replace it?", yes)


def refuse_the_database(out: Path, db: Path | None) -> None:
    database = db or usual_path()
    if out.exists() and database.exists() and out.samefile(database):
        raise UserError(f"{out} is the database itself")


@contextmanager
def solving() -> Iterator[Callable[[str, float], None]]:
    """A solver's progress. There is a bar only if something has to be worked out."""
    bars: dict[str, Callable[[int, int], None]] = {}
    with ExitStack() as shown:

        def report(what: str, share: float) -> None:
            if what not in bars:
                shown.close()
                bars.clear()
                bars[what] = shown.enter_context(progress(what))
            bars[what](round(1000 * share), 1000)

        yield report
