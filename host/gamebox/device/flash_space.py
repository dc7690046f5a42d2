"""What takes a box's flash, and which of it may go."""

from gamebox.image.chips import BLOCK_BYTES
from gamebox_fw.board import Files, ReadableFiles
from gamebox_fw.store import journal, lines

_INLINE_BYTES = 512
FOLDER_BYTES = 2 * BLOCK_BYTES


def droppable_segments(files: ReadableFiles, data_folder: str = "") -> tuple[list[str], list[str]]:
    """Those of the archive that a computer has logged whole, and the rest. The journal needs its newest."""
    try:
        acknowledged = journal.read_head(files, data_folder)["acknowledged"]
    except ValueError:
        acknowledged = 0
    archive = data_folder + journal.ARCHIVE
    numbers = lines.numbers_among(files.names(archive), lines.NAME_DIGITS)
    paths = [f"{archive}/{number:0{lines.NAME_DIGITS}d}" for number in numbers[:-1]]
    # A segment's name is a later event than all those in the segment before it.
    logged = sum(1 for number in numbers[1:] if number <= acknowledged + 1)
    return paths[:logged], paths[logged:]


def make_room(files: Files, wanted_free: int, data_folder: str = "") -> None:
    """By removing games that a computer has logged, oldest first, as far as those go."""
    for path in droppable_segments(files, data_folder)[0]:
        if files.free_bytes() >= wanted_free:
            return
        files.remove(path)


def space_of(files: ReadableFiles, paths: list[str]) -> int:
    return sum(in_blocks(files.size(path)) for path in paths)


def in_blocks(size: int) -> int:
    """Exactly, as `lfs_ctz_index` has it: a block holds two pointers on average. A small file lies in its folder."""
    if size <= _INLINE_BYTES:
        return 0
    last, payload = size - 1, BLOCK_BYTES - 8
    index = last // payload
    if index:
        index = (last - 4 * ((index - 1).bit_count() + 2)) // payload
    return (index + 1) * BLOCK_BYTES
