"""A game keeps the prompts that it began with.

Before a pack or the slips change, the file that unfinished games deal from moves to `kept/GAME-PATH`, where GAME is the
newest of those games. An empty one says that there was no such file.

Invariant: for any game, the first such file from its own number on is the one that it began with.
"""

from gamebox_fw.store import journal
from gamebox_fw.store.game_log import unfinished_in
from shared_rules import events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.board import Files, ReadableFiles

FOLDER, _COMING = "kept", "coming"
MIX, SLIPS = "mix", "our slips"  # what a game may deal from besides one pack; no pack's name has a space


def _entries(files: "ReadableFiles") -> list[tuple[int, str]]:
    """The game, and the path that the file had."""
    parts = [name.partition("-") for name in files.names(FOLDER)]
    return [(int(game), path.replace("+", "/", 1)) for game, _, path in parts if game.encode().isdigit()]


def _kept_as(game: int | str, path: str) -> str:
    return f"{FOLDER}/{game}-{path.replace('/', '+')}"


def _games_that_deal_from(files: "Files", path: str) -> list[int]:
    folder, _, name = path.rpartition("/")
    sources = (name[: -len(".txt")], MIX) if folder else (SLIPS,)
    return [log.game for log in unfinished_in(files, journal.FOLDER) if set(sources) & _sources_in(log.header())]


def _sources_in(header: list[tuple[str, str]]) -> set[str]:
    own = {rest.split()[0] for verb, rest in header if verb == events.OWN_PACK}
    return own | {rest for verb, rest in header if verb == events.WORDS}


def paths_for(files: "ReadableFiles", game: int) -> dict[str, str]:
    """Where this game finds the files that have changed since it began, by the paths that they had."""
    return {path: _kept_as(newest, path) for newest, path in sorted(_entries(files), reverse=True) if newest >= game}


def replace(files: "Files", path: str, draft: str) -> None:
    """It may take two renames. So the draft first gets a name by which the change is finished after a power cut."""
    if _games_that_deal_from(files, path):
        files.make_folder(FOLDER)
        files.rename(draft, _kept_as(_COMING, path))
        finish_replacing(files)
    else:
        files.rename(draft, path)


def finish_replacing(files: "Files") -> None:
    for name in files.names(FOLDER):
        mark, _, path = name.replace("+", "/", 1).partition("-")
        if mark == _COMING:
            before_changing(files, path)
            files.rename(f"{FOLDER}/{name}", path)


def before_changing(files: "Files", path: str) -> None:
    games = _games_that_deal_from(files, path)
    if games and path not in paths_for(files, max(games)):
        files.make_folder(FOLDER)
        if files.size(path):
            files.rename(path, _kept_as(max(games), path))
        else:
            files.write(_kept_as(max(games), path), ())


def remove_unused(files: "Files") -> None:
    for newest, path in _entries(files):
        if not any(game <= newest for game in _games_that_deal_from(files, path)):
            files.remove(_kept_as(newest, path))
