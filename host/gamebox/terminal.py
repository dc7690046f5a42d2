"""Printing. Names and words come from users, so nothing printed is read as markup or as an escape code."""

import json
import sys
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import typer
from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text


def console() -> Console:
    return Console(markup=False, highlight=False, emoji=False)


def harmless(text: str) -> str:
    bidi_controls = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
    return "".join(
        "?"
        if unicodedata.category(character) == "Cc" or unicodedata.bidirectional(character) in bidi_controls
        else character
        for character in text
    )


def say(line: str = "") -> None:
    print(harmless(line), flush=True)


def warn(line: str) -> None:
    print("gamebox: " + harmless(line), file=sys.stderr)


def agreed(question: str) -> bool:
    """No, where there is nobody to ask."""
    return sys.stdin.isatty() and typer.confirm(harmless(question), err=True)


@contextmanager
def progress(what: str) -> Iterator[Callable[[int, int], None]]:
    """Yields a function that takes how much is done, of how much."""
    screen = Console(stderr=True)  # standard output may be JSON
    with Progress(console=screen, transient=True, redirect_stdout=False, disable=not screen.is_terminal) as bar:
        task = bar.add_task(what, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def json_text(value: object) -> str:
    """A list has an element on each line: indenting it all would take ten times as long."""
    if isinstance(value, list) and value:
        return "[\n" + ",\n".join(map(json.dumps, value)) + "\n]\n"
    return json.dumps(value, indent=2) + "\n"


def print_json(value: object) -> None:
    print(json_text(value), end="")


def table(headings: list[str], rows: list[list[object]], title: str = "") -> Table:
    result = Table(
        title=Text(harmless(title), "bold") if title else None, title_justify="left", box=None, pad_edge=False
    )
    for column, heading in enumerate(headings):
        numbers = bool(rows) and all(isinstance(row[column], int | float) for row in rows)
        result.add_column(heading, justify="right" if numbers else "left", overflow="fold")
    for row in rows:
        result.add_row(*(Text(harmless(str(cell))) for cell in row))
    return result
