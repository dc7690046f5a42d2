"""What has been entered for a game's next move, so that a power cut does not lose it. Each game has a small file."""

import json

from gamebox_fw.store import documents, lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gamebox_fw.board import Files

FOLDER = "drafts"


def load(files: "Files", game: int, position: int) -> "Any":
    """None, unless it was entered with the game in this position."""
    try:
        saved = json.loads(lines.unseal(documents.read(files, f"{FOLDER}/{game}")[:-1]) or b"")
    except ValueError:
        return None
    return saved[1] if saved[0] == position else None


def save(files: "Files", game: int, position: int, draft: "Any") -> None:
    try:
        if draft is None:
            files.remove(f"{FOLDER}/{game}")
        else:
            files.make_folder(FOLDER)
            files.write(f"{FOLDER}/{game}", (lines.seal(json.dumps([position, draft]).encode()),))
    except OSError:
        pass  # the journal says so, when the move is made


def remove_all_but(files: "Files", games: list[int]) -> None:
    for game in lines.numbers_among(files.names(FOLDER)):
        if game not in games:
            files.remove(f"{FOLDER}/{game}")
