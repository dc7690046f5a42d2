"""`gamebox replay`."""

from pathlib import Path
from typing import Annotated

import typer

from gamebox.commands.options import AsJson
from gamebox.history import story
from gamebox.history.record_files import read_record
from gamebox.terminal import print_json, say


def replay(file: Annotated[Path, typer.Argument(help="A game record.")], as_json: AsJson = False) -> None:
    """Check a game record against the rules, and tell its story."""
    record = read_record(file)
    if as_json:
        print_json(story.summary(record.name, record.replay()))
    else:
        for line in story.tell(record):
            say(line)
