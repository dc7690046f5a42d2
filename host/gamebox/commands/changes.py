"""The commands that change the history: `rename`, `hide` and `delete`."""

import sys
from typing import Annotated

import typer

from gamebox import story
from gamebox.commands.box_files import VIRTUAL, data_folder, plugged_in, settings_in
from gamebox.commands.shared import Db, GameId, typed_text
from gamebox.errors import UserError
from gamebox.log import changes, history
from gamebox.log.database import open_database
from gamebox.terminal import say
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
    say(f"{old} now counts as {new}.")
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
        with data_folder(port, only_to_read=True) as files:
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
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False,
    db: Db = None,
) -> None:
    """Remove games for good, after asking. Neither a box nor a backup brings them back."""
    numbers = sorted({number, *(more or [])})
    with open_database(db) as database:
        games = [history.game(database, each) for each in numbers]
        if not yes and not _agrees_to_delete(games):
            say("Nothing was deleted.")
            return
        changes.delete(database, numbers)
    say(f"Deleted {counted(len(numbers), 'game')}.")


def _agrees_to_delete(games: list[history.Played]) -> bool:
    if not sys.stdin.isatty():
        raise UserError("there is no terminal to ask in; add --yes to delete for good")
    for played in games:
        say(f"Game {played['id']}, {registry.title_of(played['game'])}: {story.result(played)}")
    return typer.confirm(f"Delete {counted(len(games), 'game')} for good?")
