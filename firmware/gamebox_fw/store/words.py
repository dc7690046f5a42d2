"""Word packs: UTF-8 text with one prompt a line, under a first line that names the format."""

from shared_rules.dice import pick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.board import Board, Reader

FOLDER = "words"
HEADER = "# gamebox words 1"
PAPER, MIX = "paper", "mix"
EARLY_READERS = "early-readers"  # too easy to go in the mix
MAX_PROMPTS, MAX_PROMPT_LENGTH, MAX_PACK_NAME = 500, 30, 14
MAX_OWN_PACKS = 20
MAX_PACK_BYTES = 12 * 1024
_PIECE_BYTES = 512
_SHUFFLE_ROUNDS = 4


def pack_names(board: "Board") -> list[str]:
    files = board.assets.names(FOLDER) + board.data.names(FOLDER)
    names = {name[:-4] for name in files if name.endswith(".txt") and " " not in name and name[0] != "."}
    return sorted([name for name in names if name not in (PAPER, MIX) and 1 < len(name) <= MAX_PACK_NAME])


def packs_for(board: "Board", choice: str) -> list[str]:
    """The packs that a set-up choice draws from. A pack that has gone since gives way to the mix."""
    names = pack_names(board)
    return [choice] if choice in names else [name for name in names if name != EARLY_READERS]


class Pack:
    """The owner's pack of this name, or else the box's. It stays in flash, and is read a piece at a time."""

    def __init__(self, board: "Board", name: str) -> None:
        path = f"{FOLDER}/{name}.txt"
        self._read: Reader = lambda offset, count: board.data.read(path, offset, count)
        if not board.data.size(path):
            self._read = board.assets.reader(path)
        self._pieces: list[tuple[int, int]] = []  # where each begins, and how many prompts it has
        offset = 0
        while offset < MAX_PACK_BYTES and (piece := self._piece_at(offset)):
            self._pieces.append((offset, len(prompts_in(piece, not offset))))
            offset += len(piece)

    def __len__(self) -> int:
        return sum([count for _, count in self._pieces])

    def __getitem__(self, index: int) -> bytes:
        for offset, count in self._pieces:
            if index < count:
                return prompts_in(self._piece_at(offset), not offset)[index]
            index -= count
        raise IndexError

    def _piece_at(self, offset: int) -> bytes:
        piece = self._read(offset, _PIECE_BYTES)
        return piece if len(piece) < _PIECE_BYTES else piece[: piece.rfind(b"\n") + 1] or piece


def prompts_in(data: bytes, from_the_top: bool = True) -> list[bytes]:
    prompts = [line for line in data.replace(b"\r", b"").split(b"\n") if line.strip()]
    return prompts[1:] if from_the_top and prompts and b"#" in prompts[0] else prompts


def prompt_at(prompts: "Pack", key: str, dealt: int) -> str:
    """The prompt that follows `dealt` others. Each pass through the pack is a new shuffle of all of it."""
    passes, position = divmod(dealt, len(prompts))
    line = prompts[_shuffled(f"{key} {passes}".encode(), position, len(prompts))]
    try:
        text = str(line, "utf-8")
    except UnicodeError:
        text = "".join([chr(byte) for byte in line])  # copied on by hand from an older editor
    return " ".join(text.split())[:MAX_PROMPT_LENGTH] or "?"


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
