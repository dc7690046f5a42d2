"""`gamebox hide`."""

from typing import Annotated

import typer

from gamebox.commands.options import Db, GameId, MoreIds
from gamebox.history import corrections
from gamebox.history.database import open_database
from gamebox.terminal import say


def hide(
    number: GameId,
    more: MoreIds = None,
    undo: Annotated[bool, typer.Option("--undo", help="Bring them back.")] = False,
    db: Db = None,
) -> None:
    """Keep games out of the history, the stats and exports."""
    numbers = sorted({number, *(more or [])})
    with open_database(db) as database:
        corrections.hide(database, numbers, not undo)
    for each in numbers:
        say(f"Game {each} is {'back' if undo else 'hidden'}.")
