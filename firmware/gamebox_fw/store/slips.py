"""The slips that the players wrote on their phones. They lie apart from the packs, so that no listing shows them."""

from gamebox_fw.store import lines
from shared_rules.errors import Refused
from shared_rules.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from gamebox_fw.board import ReadableFiles

PATH, HEADER = "slips.txt", b"# gamebox slips 1\n"


def pieces(files: "ReadableFiles", path: str) -> "Iterator[list[bytes]]":
    """A piece of the file at a time. A line is a slip, with a tab before each team that wrote it."""
    skip = len(HEADER)
    for block in lines.blocks(files, path):
        if skip and not block.startswith(HEADER):
            return
        yield block[skip:].split(b"\n")[:-1]
        skip = 0


def count(files: "ReadableFiles") -> int:
    return sum([len(piece) for piece in pieces(files, PATH)])


def check_enough(files: "ReadableFiles", needed: int) -> None:
    if (written := count(files)) < needed:
        raise Refused("too-few-words", f"the bowl has only {counted(written, 'slip')}")
