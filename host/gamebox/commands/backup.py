"""`gamebox backup` and `gamebox restore`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from gamebox.commands.shared import Db, Yes, ask_before_writing, refuse_the_database
from gamebox.contents.reaching import VIRTUAL, box_files, plugged_in
from gamebox.errors import UserError
from gamebox.log import backup as zipped
from gamebox.log import history, merging, salvage
from gamebox.log.database import Database, open_database
from gamebox.terminal import agreed, progress, say, warn
from gamebox.virtual import journal_copies
from gamebox.whole_files import replacing
from shared_rules.text import counted, listed

Port = Annotated[
    str | None,
    typer.Option(help="The box's serial port. Without it, one that is plugged in; `virtual` leaves real boxes alone."),
]


def backup(
    file: Annotated[Path, typer.Argument(help="The zip to write.")], db: Db = None, port: Port = None, yes: Yes = False
) -> None:
    """Save the history, your own games, the virtual box, and a plugged-in box's names, words, rolls and settings."""
    from gamebox.own_games import restoring

    refuse_the_database(file, db)
    ask_before_writing(file, yes)
    with salvage.open_what_can_be_read(db) as database:
        index, numbers = merging.index_of(database), history.numbers(database, "1")
        of_the_box, own_games = _files_of_a_real_box(port), restoring.to_save()
        of_the_virtual_box = _files_at(VIRTUAL) | journal_copies.copy_out(index["deleted"])
        parts = {zipped.VIRTUAL_BOX: of_the_virtual_box, zipped.BOX: of_the_box or {}, zipped.OWN_GAMES: own_games}
        with replacing(file) as written:
            zipped.write(written, index, merging.saved_games(database, numbers), _fit_for_a_backup(parts))
    say(f"Saved {counted(index['games'], 'game')} to {file}")
    if own_games:
        say(f"Your own games are in it: {listed(restoring.names_in(own_games))}.")
    if index["games"] < len(numbers):
        warn(f"left out {counted(len(numbers) - index['games'], 'game')} whose events are missing")
    if of_the_box is None:
        say("No box's names, words or settings are in it but the virtual one's: plug in one box, or give --port.")
    else:
        say("The box's names, words, rolls and settings are in it. Its games are once `gamebox log` collects them.")


def _real_port(port: str | None) -> str | None:
    return None if port == VIRTUAL else port or plugged_in()


def _files_at(port: str) -> dict[str, bytes]:
    from gamebox.contents import copying

    with box_files(port, only_to_read=True) as files:
        return copying.copy_out(files)


def _files_of_a_real_box(port: str | None) -> dict[str, bytes] | None:
    """One that only happens to be plugged in does not keep the history from being saved."""
    try:
        return _files_at(real) if (real := _real_port(port)) else None
    except UserError as error:
        if port:
            raise
        warn(str(error))
        return None


def _fit_for_a_backup(parts: dict[str, dict[str, bytes]]) -> dict[str, bytes]:
    found = {prefix + path: data for prefix, files in parts.items() for path, data in files.items()}
    kept = {name: data for name, data in found.items() if zipped.may_hold(name) and len(data) <= zipped.MAX_PART_BYTES}
    for name in found.keys() - kept.keys():
        warn(f"left out {name}, which is no file of gamebox's")
    return kept


def restore(
    file: Annotated[Path, typer.Argument(help="A zip from `gamebox backup`.")],
    db: Db = None,
    port: Port = None,
    trust_games: Annotated[
        bool, typer.Option("--trust-games", help="Add its modules of rules without asking. That runs their code.")
    ] = False,
) -> None:
    """Merge a backup into the history and the boxes, and mend a damaged history. Doing it twice changes nothing."""
    from gamebox.own_games import restoring

    def trusts(title: str) -> bool:
        question = f"The backup has the game {title}. Adding it runs its code on this computer. Add it?"
        return trust_games or agreed(question)

    with zipped.opened(file) as saved:
        restoring.put_back(saved.files_of(zipped.OWN_GAMES), trusts)
        salvage.mend_if_damaged(db)
        with open_database(db, create=True) as database:
            _merge_the_history(database, saved)
            _merge_the_boxes(database, saved, _real_port(port))


def _merge_the_history(database: Database, saved: zipped.Backup) -> None:
    deleted = merging.delete_as_in(database, saved)
    with progress("Restoring") as advance:
        fates = merging.merge(database, saved, advance)
    told = ", ".join(f"{count} {fate}" for fate, count in sorted(fates.items()))
    say(f"The backup has {counted(fates.total(), 'game')}" + (f": {told}." if told else "."))
    if deleted:
        say(f"You had deleted game {listed(list(map(str, deleted)))} before it was made, so that is gone here too.")


def _merge_the_boxes(database: Database, saved: zipped.Backup, real: str | None) -> None:
    from gamebox.contents import copying

    def merge(contents: dict[str, bytes], port: str) -> list[str]:
        with box_files(port) as files:
            return copying.merge_in(files, contents, partial(history.feat_alone, database))

    def tell(box: str, added: list[str]) -> None:
        say(f"{box} got {listed(added)}." if added else f"{box} is unchanged.")

    if contents := saved.files_of(zipped.VIRTUAL_BOX):
        games = ["its games"] if journal_copies.put_back(contents, merging.deleted(database)) else []
        tell("The virtual box", merge(contents, VIRTUAL) + games)
    if (contents := saved.files_of(zipped.BOX)) and real:
        tell("The box", merge(contents, real))
    elif contents:
        say("It also has a box's names, words, rolls and settings. For those, plug one in and restore again.")
