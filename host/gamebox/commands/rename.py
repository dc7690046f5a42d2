"""`gamebox rename`."""

from typing import Annotated

import typer

from gamebox.commands.options import Db, typed_text
from gamebox.contents.files import settings_in
from gamebox.contents.reaching import VIRTUAL, box_files, real_port
from gamebox.errors import UserError
from gamebox.history import corrections
from gamebox.history.database import open_database
from gamebox.terminal import say
from gamebox_fw.store.settings import is_stand_in
from shared_rules.text import listed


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
        spellings = set(corrections.rename(database, old, new)) - {new}
    say(f"{old} now counts as {new}" + (" in the games so far." if is_stand_in(old) and old != new else "."))
    if spellings:
        _tell_of_old_names(spellings, new, port)


def _tell_of_old_names(spellings: set[str], new: str, port: str | None) -> None:
    real = real_port(port)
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
