"""Merging a backup into the history and the boxes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from gamebox.backup import box_contents, merging, own_games, virtual_games, zip_file
from gamebox.contents.reaching import VIRTUAL, box_files, real_port
from gamebox.history import corrections, queries, salvage
from gamebox.history.database import Database, open_database
from gamebox.terminal import progress, say
from shared_rules.text import counted, listed


def merge_backup(file: Path, db: Path | None, port: str | None, trusts: Callable[[str], bool]) -> None:
    """`trusts` takes the title of a game whose code would be run."""
    with zip_file.opened(file) as saved:
        first_versions = own_games.put_back(saved.files_of(zip_file.OWN_GAMES), trusts)
        salvage.mend_if_damaged(db)
        with open_database(db, create=True) as database:
            _merge_the_history(database, saved, first_versions)
            _merge_the_boxes(database, saved, real_port(port))


def _merge_the_history(database: Database, saved: zip_file.Backup, first_versions: dict[str, str]) -> None:
    deleted = merging.delete_as_in(database, saved)
    with progress("Restoring") as advance:
        fates = merging.merge(database, saved, advance, first_versions)
    told = ", ".join(f"{count} {fate}" for fate, count in sorted(fates.items()))
    say(f"The backup has {counted(fates.total(), 'game')}" + (f": {told}." if told else "."))
    if deleted:
        say(f"You had deleted game {listed(list(map(str, deleted)))} before it was made, so that is gone here too.")


def _merge_the_boxes(database: Database, saved: zip_file.Backup, real: str | None) -> None:

    def merge(contents: dict[str, bytes], port: str) -> list[str]:
        with box_files(port) as files:
            return box_contents.merge_in(files, contents, partial(queries.feat_alone, database))

    def tell(box: str, added: list[str]) -> None:
        say(f"{box} got {listed(added)}." if added else f"{box} is unchanged.")

    if contents := saved.files_of(zip_file.VIRTUAL_BOX):
        games = ["its games"] if virtual_games.put_back(contents, corrections.deleted(database)) else []
        tell("The virtual box", merge(contents, VIRTUAL) + games)
    if (contents := saved.files_of(zip_file.BOX)) and real:
        tell("The box", merge(contents, real))
    elif contents:
        say("It also has a box's names, words, rolls and settings. For those, plug one in and restore again.")
