"""Word packs: UTF-8 text with one prompt a line, under a first line that names the format.

Format 1 is read through once a game, to count it. Format 2 ends with an index, and any prompt is two reads away.
"""

from gamebox_fw.store import documents, kept, slips
from shared_rules.dice import pick
from shared_rules.errors import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.board import Board, Reader

FOLDER = "words"
HEADER = "# gamebox words 1"
PAPER, MIX, SLIPS = "paper", kept.MIX, kept.SLIPS
EARLY_READERS = "early-readers"  # too easy to go in the mix
MAX_PROMPT_LENGTH, MAX_PACK_NAME = 30, 14
MAX_OWN_PACKS = 20
INDEXED_HEADER = b"# gamebox words 2 "  # then the count of prompts and the offset of the index, in seven digits each
INDEX_STEP, INDEX_LINE_BYTES = 8, 10  # a line of the index is "# ", and the offset of every eighth prompt
_PIECE_BYTES, _LONGEST_STEP = 2048, 512  # bytes
_SHUFFLE_ROUNDS = 4


class Shelf:
    """The packs and the slips: as they were when a game began, or without a game as they are."""

    def __init__(self, board: "Board", game: int | None = None) -> None:
        self._board = board
        kept.finish_replacing(board.data)
        self._moved = {} if game is None else kept.paths_for(board.data, game)
        self._opened: dict[str, Pack] = {}
        self.slips_path = self._moved.get(slips.PATH, slips.PATH)
        own = [f"{FOLDER}/{file}" for file in board.data.names(FOLDER)]
        paths = list(board.assets) + [path for path in own if path not in self._moved]
        paths += [path for path, kept_as in self._moved.items() if board.data.size(kept_as)]
        files = {path[len(FOLDER) + 1 :] for path in paths if path.startswith(FOLDER + "/")}
        names = [file[:-4] for file in files if file.endswith(".txt") and " " not in file and file[0] != "."]
        self.names = sorted([name for name in names if name not in (PAPER, MIX) and 1 < len(name) <= MAX_PACK_NAME])

    def packs_for(self, choice: str) -> list[str]:
        """The packs that a set-up choice draws from. A pack that has gone since gives way to the mix."""
        return [choice] if choice in self.names else [name for name in self.names if name != EARLY_READERS]

    def has_been_replaced(self, name: str) -> bool:
        return f"{FOLDER}/{name}.txt" in self._moved

    def pack(self, name: str) -> "Pack":
        """The owner's pack of this name, or else the box's."""
        if name not in self._opened:
            files, path = self._board.data, f"{FOLDER}/{name}.txt"
            own = self._moved.get(path, path)
            if files.size(own):
                self._opened[name] = Pack(lambda offset, count: files.read(own, offset, count))
            else:
                self._opened[name] = Pack(reader_of(self._board.assets.get(path, b"")))
        return self._opened[name]


def check_enough(board: "Board", source: str, needed: int) -> None:
    """For a new game. Raises `Refused`."""
    if source == SLIPS:
        slips.check_enough(board.data, needed)
        return
    count, shelf = 0, Shelf(board)
    for pack in shelf.packs_for(source) if source == MIX or source in shelf.names else ():
        count += len(shelf.pack(pack))
        if count >= needed:
            return
    raise Refused("too-few-words", f"that pack has only {count} words")


def reader_of(data: bytes) -> "Reader":
    return lambda offset, count: data[offset : offset + count]


class Pack:
    """It stays in flash, and is read a piece at a time."""

    def __init__(self, read: "Reader") -> None:
        self._read = read
        self._count = self._index_at = 0
        self._pieces: list[tuple[int, int]] = []  # without an index: where each begins, and how many prompts it has
        piece, offset = self._piece_at(0), 0
        self._has_index = piece.startswith(INDEXED_HEADER)
        if self._has_index and self._find_index(piece):
            return
        while piece:
            count = len(self._prompts_in(piece, offset))
            self._pieces.append((offset, count))
            self._count += count
            offset += len(piece)
            piece = self._piece_at(offset)

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: int) -> bytes:
        if self._index_at and index < self._count:
            entry = self._read(self._index_at + index // INDEX_STEP * INDEX_LINE_BYTES, 2 * INDEX_LINE_BYTES)
            try:
                start, end = [int(line[2:]) for line in entry.split(b"\n")[:2]]
                return self._read(start, min(abs(end - start), _LONGEST_STEP)).split(b"\n")[index % INDEX_STEP]
            except (ValueError, IndexError):
                return b""  # damaged
        for offset, count in self._pieces:
            if index < count:
                return self._prompts_in(self._piece_at(offset), offset)[index]
            index -= count
        raise IndexError

    def _find_index(self, top: bytes) -> bool:
        """Its last line is its own offset. If that has moved, somebody has edited the pack, and the index is no use."""
        fields = top[len(INDEXED_HEADER) :].split(None, 2)[:2]
        if len(fields) == 2 and fields[0].isdigit() and fields[1].isdigit() and len(fields[0] + fields[1]) == 14:
            count, index_at = int(fields[0]), int(fields[1])
            last_line = index_at + (count + INDEX_STEP - 1) // INDEX_STEP * INDEX_LINE_BYTES
            if self._read(last_line, INDEX_LINE_BYTES + 1) == b"# " + fields[1] + b"\n":
                self._count, self._index_at = count, index_at
        return self._index_at > 0

    def _prompts_in(self, piece: bytes, offset: int) -> list[bytes]:
        return prompts_in(piece, not offset, self._has_index)

    def _piece_at(self, offset: int) -> bytes:
        piece = self._read(offset, _PIECE_BYTES)
        return piece if len(piece) < _PIECE_BYTES else piece[: piece.rfind(b"\n") + 1] or piece


def prompts_in(data: bytes, from_the_top: bool = True, has_index: bool = False) -> list[bytes]:
    prompts = list(filter(bytes.strip, data.replace(b"\r", b"").split(b"\n")))
    if has_index:
        return [line for line in prompts if not line.startswith(b"# ")]
    return prompts[1:] if from_the_top and prompts and text_of(prompts[0]).startswith("# ") else prompts


def prompt_at(prompts: "Pack", key: str, dealt: int, longest: int = MAX_PROMPT_LENGTH) -> str:
    """The prompt that follows `dealt` others. Each pass through the pack is a new shuffle of all of it."""
    passes, position = divmod(dealt, len(prompts))
    line = prompts[_shuffled(f"{key} {passes}".encode(), position, len(prompts))]
    return " ".join(text_of(line).split())[:longest] or "?"


def text_of(line: bytes) -> str:
    try:
        return documents.text_of(line)
    except UnicodeError:
        return "".join([chr(byte) for byte in line])  # copied on by hand from an older editor


def _shuffled(key: bytes, position: int, count: int) -> int:
    """A Feistel permutation, walked until it lands below `count`: a shuffle that needs no list kept."""
    side = 1
    while side * side < count:
        side += 1
    while True:
        high, low = divmod(position, side)
        for step in range(_SHUFFLE_ROUNDS):
            high, low = low, (high + pick(key, f"{step} {low}", side)) % side
        position = high * side + low
        if position < count:
            return position
