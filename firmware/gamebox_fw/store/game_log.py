"""The log of one game that is not yet in the archive: a small tail, and a body that it is folded into.

littlefs keeps a file of up to 512 bytes inside its folder's own block, where a write takes 3 ms.
Any write to a larger file erases a block: 45 ms with interrupts off. So moves go to the tail.

Invariant: the tail is either wholly in the body already, or not at all. After a fold the next
write replaces the tail, so a fold is one atomic append and a power cut cannot split it.
"""

from binascii import crc32

from gamebox_fw.store import lines
from shared_rules import events, registry
from shared_rules.text import split_verb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from gamebox_fw.board import Files

    Checked = tuple[int, int, int]  # how many bytes of the body are sound, their CRC-32, and the next sequence

TAIL_LIMIT = 512
_FOLD_AT = TAIL_LIMIT - 90  # room for one more press: a move and a prompt
_TAKE_UP = events.TAKE_UP.encode()


class Damaged(Exception):
    """A line of the game is unreadable or missing."""


class GameLog:
    def __init__(self, files: "Files", folder: str, game: int) -> None:
        self._files = files
        self.game = game
        self.body_path, self._tail_path = f"{folder}/bodies/{game}", f"{folder}/tails/{game}"
        self.tail = b""  # what of it is not in the body
        self.last_sequence = 0
        self.last_verb = ""  # of the last event, if it was one of the table's
        self.end_is_lost = False
        self.checked: Checked = (0, 0, game)

    def load(self) -> bool:
        """Take up the files that a power cut left. False if there is nothing in them."""
        tail = self._files.read(self._tail_path)
        body_end = lines.file_end(self._files, self.body_path, len(tail) + 2 * lines.MAX_LINE)
        self.tail = b"" if lines.last_entry(tail) and tail in body_end else tail
        end = self.tail or body_end
        entry = lines.last_entry(end)
        if entry and entry[1] == self.game:
            self.last_sequence, self.last_verb = entry[0], entry[2].split(" ", 1)[0]
        else:
            self.end_is_lost = True
        return bool(end)

    @property
    def in_play(self) -> bool:
        return not self.end_is_lost and self.last_verb not in (events.SET_ASIDE, events.CLOSE)

    def stops_short_of(self, last_in_journal: int) -> bool:
        """True if its end is gone, be it cleanly: no event comes after those of a game in play."""
        return self.end_is_lost or (self.in_play and self.last_sequence < last_in_journal)

    @property
    def wants_folding(self) -> bool:
        """A game that is set aside is folded at once, to leave the tails' block to the game in play."""
        return len(self.tail) > (0 if self.last_verb == events.SET_ASIDE else _FOLD_AT)

    def append(self, data: bytes) -> None:
        if self.tail[-1:] not in b"\n":
            data = b"\n" + data  # not on the end of a torn line
        if self.tail and len(self.tail) + len(data) > TAIL_LIMIT:
            self._fold()  # the box has had no idle moment for it
        self._files.write(self._tail_path, (data,), append=bool(self.tail))
        self.tail += data

    def fold(self) -> None:
        self._fold()
        if self.last_verb == events.SET_ASIDE:
            self._files.remove(self._tail_path)

    def _fold(self) -> None:
        self._files.write(self.body_path, (self.tail,), append=True)
        self.tail = b""

    def blocks(self) -> "Iterator[bytes]":
        yield from lines.blocks(self._files, self.body_path)
        if self.tail:
            yield self._whole_tail()

    def events(self, checked: "Checked | None" = None) -> "Iterator[bytes]":
        """Raises `Damaged` on reaching damage.

        What was `checked` before gets one checksum for all its lines, which is twice as quick. If that is
        wrong, `Damaged` comes only after them.
        """
        length, checksum, _ = self.checked = checked or (0, 0, self.game)
        yield from self._checked_body(length, checksum)
        yield from self._unchecked_body()
        yield from self._checking(self._whole_tail(), self.checked[2])
        if self.end_is_lost:
            raise Damaged

    def header(self) -> list[tuple[str, str]]:
        """The verb and the rest of each event that opened it, as far as they can be read."""
        header = []
        try:
            for event in self.events():
                header.append(split_verb(str(event, "utf-8")))
                if header[-1][0] == events.OPTIONS:
                    break
        except Damaged:
            pass
        return header

    def check_more(self) -> bool:
        """Bring `checked` as far as the body is sound. False if it was there already."""
        before = self.checked
        try:
            for _ in self._unchecked_body():
                pass
        except Damaged:
            pass  # which resuming will find
        return self.checked != before

    def _checked_body(self, length: int, checksum: int) -> "Iterator[bytes]":
        offset = found = 0
        game = b" %d " % self.game
        while offset < length:
            block = self._files.read(self.body_path, offset, min(lines.BLOCK_BYTES, length - offset))
            start = 0
            while end := block.find(b"\n", start) + 1:  # `split` would make twice the garbage
                yield block[block.find(game, start) + len(game) : end - lines.SEAL_BYTES]
                start = end
            if not start:
                break
            offset, found = offset + start, crc32(memoryview(block)[:start], found)
        if (offset, found) != (length, checksum):
            raise Damaged

    def _unchecked_body(self) -> "Iterator[bytes]":
        for block in lines.blocks(self._files, self.body_path, lines.BLOCK_BYTES, self.checked[0]):
            length, checksum, expected = self.checked
            expected = yield from self._checking(block, expected)
            self.checked = (length + len(block), crc32(block, checksum), expected)

    def _checking(self, block: bytes, expected: int) -> "Generator[bytes, None, int]":
        """Its events. Returns the sequence that is due after them."""
        game = str(self.game).encode()
        for line in block.split(b"\n")[:-1]:
            try:  # as `lines.decode` does, but that makes a str, which is slow
                number, of_game, text = (lines.unseal(line) or b"").split(b" ", 2)
                sequence = int(number)
            except ValueError:
                raise Damaged from None
            # Other games take numbers only while this one is set aside.
            if of_game != game or (sequence != expected and (sequence < expected or text != _TAKE_UP)):
                raise Damaged
            expected = sequence + 1
            yield text
        return expected

    def _whole_tail(self) -> bytes:
        return self.tail if self.tail[-1:] in b"\n" else self.tail + b"\n"

    def remove(self) -> None:
        self._files.remove(self.body_path)
        self._files.remove(self._tail_path)


def logs_in(files: "Files", folder: str) -> list[GameLog]:
    """Oldest first, and not loaded yet."""
    names = set(files.names(folder + "/tails") + files.names(folder + "/bodies"))
    return [GameLog(files, folder, game) for game in lines.numbers_among(list(names))]


def unfinished_in(files: "Files", folder: str) -> list[GameLog]:
    """For whoever has no journal open."""
    return [log for log in logs_in(files, folder) if log.load() and log.last_verb != events.CLOSE]


def rules_in(header: list[tuple[str, str]]) -> str:
    """The name of the rules that a game is played under, or "?" if its beginning is damaged."""
    told = dict(header)
    return registry.as_played(split_verb(told.get(events.OPEN, "?"))[0], told.get(events.RULES, ""))
