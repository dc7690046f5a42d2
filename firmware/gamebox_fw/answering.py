"""The box's end of the link."""

from gamebox_fw import link
from gamebox_fw.store.reader import Reader
from shared_rules import events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox_fw.board import Files, Serial
    from gamebox_fw.store.journal import Journal

_HOLD_MS = 1000  # a request for events waits this long for some, so that a host need not poll
_SEED = events.SECRET + events.SEED


class Answering:
    def __init__(self, serial: "Serial", files: "Files", journal: "Journal", version: str) -> None:
        self._serial, self._version = serial, version
        self._file_request = ""  # waiting for a safe moment
        self._last_about_files = ("", "")  # the request and its answer, in case that is lost
        self._decoder = link.Decoder(link.TO_BOX)
        self.reader = Reader(files, journal)
        self._answered = -1
        self._said_twice = False  # so to have read that answer is not to have read the last line
        self._number = 0  # of the request in hand
        self._heard = False  # its sender has read our last line, so the USB buffer is empty
        self._after: int | None = None  # None unless events are asked for
        self._events = ""
        self._answer_by = 0
        self._too_long: tuple[int, int, str] | None = None  # for the last line, so it opens the next
        self.wake_at: int | None = None

    def step(self, received: bytes, now: int) -> None:
        """Do a few milliseconds' work. Call again at `wake_at`, and whenever events are added."""
        messages = self._decoder.feed(received)
        if messages:
            self._begin(messages[-1][0], messages[-1][1], now)
        if self._after is not None:
            self._gather(self._after, now)

    def see_to_files(self, answer: "Callable[[str], str]") -> bool:
        """Call it when a write to flash would go unnoticed. False if nothing was waiting."""
        request, self._file_request = self._file_request, ""
        if request:
            if (self._number, request) != (self._answered, self._last_about_files[0]):
                self._last_about_files = (request, answer(request))
            self._reply(self._last_about_files[1])
        return bool(request)

    def _begin(self, number: int, text: str, now: int) -> None:
        journal = self.reader.journal
        words = text.split() + ["", "", ""]
        self._number, self._heard = number, words[0] == str(self._answered) and not self._said_twice
        self._after, self._file_request = None, ""
        if words[1] in link.FILE_REQUESTS:
            self._file_request, self.wake_at = text.split(None, 1)[1], None
        elif words[1] == link.HELLO:
            counts = f"{journal.saved_sequence} {journal.acknowledged} {journal.dropped} {journal.damaged}"
            self._reply(f"{link.HELLO} {journal.id} {self._version} {counts}")
        elif words[1] not in (link.READ, link.ACKNOWLEDGE) or not words[3].isdigit():
            self._reply(link.UNKNOWN)
        elif words[2] != journal.id:
            self._reply(link.UNKNOWN)  # meant for another box, or for this one before it was wiped
        elif words[1] == link.ACKNOWLEDGE:
            journal.acknowledge(int(words[3]))
            self._reply(link.DONE)
        else:
            self._after, self._events, self._answer_by = int(words[3]), "", now + _HOLD_MS

    def _gather(self, after: int, now: int) -> None:
        last = self.reader.last_sequence(after)
        head = f"{link.EVENTS} {last}"
        full = False
        while after < last and not full:
            held, self._too_long = self._too_long, None
            entry = held if held and held[0] == after + 1 else self.reader.next_after(after)
            if not entry:
                break
            text = _SEED if entry[2].startswith(_SEED) else entry[2]  # the seed leaves only when the game closes
            more = f"{self._events}\t{entry[0]} {entry[1]} {text}"
            full = len(head) + len(more.encode()) > link.MAX_TEXT
            if full:
                self._too_long = entry
            else:
                self._events, after = more, entry[0]
        self._after = after
        if full or (self._events and after >= last) or now >= self._answer_by:
            self._reply(head + self._events)
        else:
            self.wake_at = now + 1 if after < last else self._answer_by

    def _reply(self, text: str) -> None:
        self._serial.write(link.encode(link.TO_HOST, self._number, text), self._heard)
        self._said_twice, self._answered = self._number == self._answered, self._number
        self._after = self.wake_at = None
