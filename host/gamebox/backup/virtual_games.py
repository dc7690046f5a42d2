"""The virtual box's games on their way into a backup, and out of one."""

from gamebox import places
from gamebox.terminal import warn
from gamebox.virtual.deleted_games import take_names_out
from gamebox.virtual.disk_files import DiskFiles, locked_folder
from gamebox.virtual.memory_files import MemoryFiles
from gamebox_fw.store import journal

_FOLDERS = (journal.FOLDER, *journal.GAME_FOLDERS)
_ID_FILE = journal.FOLDER + "/id"


def copy_out(deleted: list[tuple[str, int, str]]) -> dict[str, bytes]:
    files = DiskFiles(places.virtual_box_folder())
    paths = [f"{folder}/{name}" for folder in _FOLDERS for name in files.names(folder)]
    copy = MemoryFiles({path: files.read(path) for path in paths if files.size(path)}, capacity=2**40)
    take_names_out(copy, deleted)
    return copy.contents


def put_back(saved: dict[str, bytes], deleted: list[tuple[str, int, str]]) -> bool:
    """False if it has a journal of its own."""
    games = {path: data for path, data in saved.items() if path.startswith(journal.FOLDER)}
    with locked_folder(places.virtual_box_folder()) as files:
        takes_them = bool(games) and not files.names(journal.FOLDER)
        if takes_them:
            for folder in _FOLDERS:
                files.make_folder(folder)
            for path, data in games.items():
                files.write(path, [data])
        elif _ID_FILE in games and files.size(_ID_FILE) and files.read(_ID_FILE) != games[_ID_FILE]:
            warn("the virtual box has been used here, so it cannot take up the backup's unfinished games")
        take_names_out(files, deleted)
    return takes_them
