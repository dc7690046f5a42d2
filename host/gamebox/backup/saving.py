"""Making a backup."""

from pathlib import Path

from gamebox.backup import box_contents, merging, own_games, virtual_games, zip_file
from gamebox.contents.reaching import VIRTUAL, box_files, real_port
from gamebox.errors import UserError
from gamebox.history import queries, salvage
from gamebox.terminal import say, warn
from gamebox.whole_files import replacing
from shared_rules.text import counted, listed


def write_backup(file: Path, db: Path | None, port: str | None) -> None:
    with salvage.open_what_can_be_read(db) as database:
        index, numbers = merging.index_of(database), queries.numbers(database, "1")
        of_the_box, modules = _files_of_a_real_box(port), own_games.to_save()
        of_the_virtual_box = _files_at(VIRTUAL) | virtual_games.copy_out(index["deleted"])
        parts = {
            zip_file.VIRTUAL_BOX: of_the_virtual_box,
            zip_file.BOX: of_the_box or {},
            zip_file.OWN_GAMES: modules,
        }
        with replacing(file) as written:
            zip_file.write(written, index, merging.saved_games(database, numbers), _fit_for_a_backup(parts))
    say(f"Saved {counted(index['games'], 'game')} to {file}")
    if modules:
        say(f"Your own games are in it: {listed(own_games.names_in(modules))}.")
    if index["games"] < len(numbers):
        warn(f"left out {counted(len(numbers) - index['games'], 'game')} whose events are missing")
    if of_the_box is None:
        say("No box's names, words or settings are in it but the virtual one's: plug in one box, or give --port.")
    else:
        say("The box's names, words, rolls and settings are in it. Its games are once `gamebox log` collects them.")


def _files_at(port: str) -> dict[str, bytes]:

    with box_files(port, only_to_read=True) as files:
        return box_contents.copy_out(files)


def _files_of_a_real_box(port: str | None) -> dict[str, bytes] | None:
    """One that only happens to be plugged in does not keep the history from being saved."""
    try:
        return _files_at(real) if (real := real_port(port)) else None
    except UserError as error:
        if port:
            raise
        warn(str(error))
        return None


def _fit_for_a_backup(parts: dict[str, dict[str, bytes]]) -> dict[str, bytes]:
    found = {prefix + path: data for prefix, files in parts.items() for path, data in files.items()}
    kept = {
        name: data for name, data in found.items() if zip_file.may_hold(name) and len(data) <= zip_file.MAX_PART_BYTES
    }
    for name in found.keys() - kept.keys():
        warn(f"left out {name}, which is no file of gamebox's")
    return kept
