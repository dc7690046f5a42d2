"""The commands that change the history: `rename`, `hide` and `delete`."""

import sys
from contextlib import suppress
from typing import Annotated

import typer

from gamebox import places, story
from gamebox.commands.shared import Db, GameId, Yes, ask_first, typed_text
from gamebox.contents.files import settings_in
from gamebox.contents.reaching import VIRTUAL, box_files, plugged_in
from gamebox.errors import UserError
from gamebox.log import changes, history, merging
from gamebox.log.database import open_database
from gamebox.terminal import say
from gamebox.virtual.deleted_games import take_names_out
from gamebox.virtual.disk_files import locked_folder
from gamebox_fw.store.settings import is_stand_in
from shared_rules import registry
from shared_rules.text import counted, listed

MoreIds = Annotated[list[int] | None, typer.Argument(metavar="[ID]...", help="More games.", show_default=False)]


def rename(
    old: Annotated[str, typer.Argument(help="A name in the history.")],
    new: Annotated[str, typer.Argument(help="Another player's name merges the two. The same name again undoes it.")],
    db: Db = None,
    port: Annotated[
        str | None, typer.Option(help="The box whose names to look at. Without it, one that is plugged in.")
    ] = None,
) -> None:
    """Rename a player in the history, or merge two."""
    old, new = typed_text(old), typed_text(new)
    with open_database(db) as database:
        spellings = set(changes.rename(database, old, new)) - {new}
    say(f"{old} now counts as {new}" + (" in the games so far." if is_stand_in(old) and old != new else "."))
    if spellings:
        _tell_of_old_names(spellings, new, port)


def _tell_of_old_names(spellings: set[str], new: str, port: str | None) -> None:
    real = None if port == VIRTUAL else port or plugged_in()
    advice = f"Games under that name count as {new}'s; `gamebox players` changes it."
    for box, each in (("The box", real), ("The virtual box", VIRTUAL)):
        roster = _roster_at(each) if each else None
        if roster is None and each != VIRTUAL and port != VIRTUAL:
            say(f"A box keeps its own names, and may still offer {listed(sorted(spellings))}. {advice}")
        elif roster and (kept := sorted(spellings & roster)):
            say(f"{box} still offers {listed(kept)}. {advice}")


def _roster_at(port: str) -> set[str] | None:
    try:
        with box_files(port, only_to_read=True) as files:
            return {name for names in settings_in(files).roster.values() for name in names}
    except UserError:
        return None  # the rename is done, and does not depend on this


def hide(
    number: GameId,
    more: MoreIds = None,
    undo: Annotated[bool, typer.Option("--undo", help="Bring them back.")] = False,
    db: Db = None,
) -> None:
    """Keep games out of the history, the stats and exports."""
    numbers = sorted({number, *(more or [])})
    with open_database(db) as database:
        changes.hide(database, numbers, not undo)
    for each in numbers:
        say(f"Game {each} is {'back' if undo else 'hidden'}.")


def delete(
    number: GameId,
    more: MoreIds = None,
    yes: Yes = False,
    db: Db = None,
) -> None:
    """Remove games for good, after asking. Neither a box nor a backup brings them back."""
    numbers = sorted({number, *(more or [])})
    with open_database(db) as database:
        games = [history.game(database, each) for each in numbers]
        for played in games if sys.stdin.isatty() and not yes else []:
            say(f"Game {played['id']}, {registry.title_of(played['game'])}: {story.result(played)}")
        ask_first(f"Delete {counted(len(games), 'game')} for good?", yes)
        changes.delete(database, numbers)
        deleted = merging.deleted(database)
    say(f"Deleted {counted(len(numbers), 'game')}.")
    if not db and places.virtual_box_folder().exists():
        with suppress(UserError), locked_folder(places.virtual_box_folder()) as files:  # unless it is being played
            take_names_out(files, deleted)
