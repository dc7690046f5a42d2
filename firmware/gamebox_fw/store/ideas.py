"""The games that the box can suggest. Those that need no box are in ideas.txt, which gives the form of all."""

from shared_rules import registry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

PATH = "ideas.txt"
PLACES, THINGS = ("table", "car", "outdoors"), ("nothing", "paper", "cards")
MOST_PEOPLE = 16


def all_of(assets: dict[str, bytes]) -> bytes:
    return assets[PATH] + "".join(registry.ideas()).encode()


def _lines(listed: bytes, offset: int) -> "Iterator[tuple[int, bytes]]":
    while (end := listed.find(b"\n", offset)) >= 0:
        yield offset, listed[offset:end]
        offset = end + 1


def headings(listed: bytes) -> "Iterator[tuple[int, list[bytes]]]":
    """Where each game begins, and the fields of its line."""
    for offset, line in _lines(listed, 0):
        if line and line[0] > ord("#"):
            yield offset, line.split(b" | ")


def suited(listed: bytes, place: str, thing: str, people: int, hidden: str) -> tuple[list[int], list[int]]:
    """Where the games begin that are made for this thing, or with nothing for this place; and where the rest do."""
    where, have, unwanted = place.encode(), thing.encode(), hidden.encode().split()
    using, others = [], []
    for offset, fields in headings(listed):
        game, places, needs, numbers = fields[:4]
        if where in places and (len(fields) > 5 or game not in unwanted):
            fewest, most = numbers.split(b"-")
            if int(fewest) <= people <= int(most) and registry.knows(str(game.split()[0], "utf-8")):
                is_for_elsewhere = thing == "nothing" and not places.startswith(where)
                if have in needs and not is_for_elsewhere:
                    using.append(offset)
                elif b"nothing" in needs:
                    others.append(offset)
    return using, others


class Idea:
    """Only a game that needs no box has a `title`. Then `game` and `options` are its clock or tally."""

    def __init__(self, listed: bytes, offset: int) -> None:
        self._listed, self._offset = listed, offset
        fields = str(next(_lines(listed, offset))[1], "utf-8").rstrip().split(" | ")
        self.game, _, self.options = fields[0].partition(" ")
        self.pitch, self.title = fields[4], "".join(fields[5:])

    def paragraphs(self) -> list[str]:
        """How to play, unless the box's own rules tell that."""
        found = []
        for offset, line in _lines(self._listed, self._offset):
            if line.startswith(b" "):
                found.append(str(line.strip(), "utf-8"))
            elif offset > self._offset:
                break
        return found
