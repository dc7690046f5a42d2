"""Battleship. The expert counts the ways in which the ships afloat can still lie, and fires where most of them do."""

from shared_rules.games.pencil.battleship import placing
from shared_rules.grids import EMPTY, HIT, MISSED, SUNK, cell_name
from shared_rules.strategy import EASY, EXPERT, Plan, Strategy
from shared_rules.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from shared_rules.game import Game
    from shared_rules.games.pencil.battleship import Battleship
    from shared_rules.strategy import Thinking

_FOR_EACH_HIT = 40  # times as likely is a way to lie, for each hit that it explains
_EASY_FOLLOWS_UP = 35  # percent


class _Launch(Plan):
    """A whole fleet at once. Its words are public."""

    def __init__(self, placings: list[str]) -> None:
        super().__init__(placings[0], "Hide the ships", "anywhere, so long as it cannot be guessed")
        self._placings = placings

    def moves(self, game: "Game") -> list[str]:
        return self._placings


def _with_corners_missed(sea: bytes, size: int) -> bytes:
    """Where ships may not touch, none lies at the corner of a hit, and so none alongside it."""
    known, at = bytearray(sea), sea.find(HIT.encode())
    while at >= 0:
        row, column = divmod(at, size)
        for near in (row - 1, row + 1):
            for beside in (column - 1, column + 1):
                if 0 <= near < size and 0 <= beside < size:
                    known[near * size + beside] = ord(MISSED)
        at = sea.find(HIT.encode(), at + 1)
    return bytes(known)


def _heat(sea: bytes, size: int, lengths: list[int], apart: bool) -> "Generator[None, None, list[int]]":
    """For each cell in reading order, the weight of all the ways in which a ship of one of these lengths lies on it."""
    heat, hit = [0] * len(sea), HIT.encode()
    sea = _with_corners_missed(sea, size) if apart else sea
    for line in range(2 * size):
        first, step = (line * size, 1) if line < size else (line - size, size)
        cells = bytes([sea[at] for at in range(first, first + size * step, step)])
        for water in cells.replace(SUNK.encode(), MISSED.encode()).split(MISSED.encode()):
            has_hits = hit in water
            for length in lengths:
                for start in range(len(water) - length + 1):
                    hits = water.count(hit, start, start + length) if has_hits else 0
                    if apart and has_hits and water.count(hit, max(0, start - 1), start + length + 1) > hits:
                        continue  # it would touch one end to end
                    if hits < length:  # or it would have sunk
                        weight, at = _FOR_EACH_HIT**hits, first + start * step
                        for _ in range(length):
                            heat[at] += weight
                            at += step
            first += (len(water) + 1) * step
        yield
    return heat


class Admiral(Strategy):
    def weigh(self, view: "Battleship", level: str) -> "Thinking":
        size, owner = view.size, 1 - view.seat
        if view.is_placing():
            placed = view.fleets[view.seat]
            fleet = view.filled_up(placed, lambda sides: self.any_of(range(sides)) + 1)
            return _Launch([placing(ship) for ship in fleet[len(placed) :]])
        sea, empty = "".join(view.seas[owner]).encode(), ord(EMPTY)
        cells, why = [at for at in range(len(sea)) if sea[at] == empty], ""
        is_wounded = HIT.encode() in sea
        if level == EXPERT or (is_wounded and (level != EASY or self.happens(_EASY_FOLLOWS_UP))):
            # The others think only of what is next to a hit, and `fair` of what is in line with two.
            lengths = [length for length in view.afloat[owner] if length] if level == EXPERT else [2]
            apart = view.apart and level == EXPERT
            heat = yield from _heat(sea, size, lengths if level in (EASY, EXPERT) else [2, 3], apart)
            best = max([heat[at] for at in cells])
            least = min(best, _FOR_EACH_HIT) if level == EASY else best
            cells = [at for at in cells if heat[at] >= least]
            why = "the ship that is hit most likely lies there"
            why = why if is_wounded else f"the ships fit there in {counted(best, 'way')}, and nowhere in more"
        name = cell_name(divmod(self.any_of(cells), size))
        return Plan("fire " + name, "Fire at " + name.upper(), why)


STRATEGY = Admiral
