"""SOS's players.

A move is a number: twice its cell, and one more for an O. Each line of three that could still spell S-O-S is a need:
the moves that it lacks. So a need of one move is a point, and to make a move in a need of two sets one up.
"""

from shared_rules.grids import cell_name
from shared_rules.strategy import EASY, EXPERT, Plan, Strategy
from shared_rules.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from shared_rules.games.pencil.sos import Sos
    from shared_rules.strategy import Thinking

    Needs = list[tuple[int, ...]]

_EMPTY, _S, _O = b".SO"
_SEARCHED_CELLS = 10
_STEPS = 5000


def _needs(marks: bytes, size: int, row: int) -> "Needs":
    """Of the lines whose middle is in this row."""
    needs = []
    ways = (1, size - 1, size, size + 1) if 0 < row < size - 1 else (1,)
    for middle in range(row * size, (row + 1) * size):
        if marks[middle] != _S:
            for way in ways:
                if way == size or 0 < middle % size < size - 1:
                    ends = (middle - way, middle + way)
                    if marks[ends[0]] != _O and marks[ends[1]] != _O:
                        need = [2 * end for end in ends if marks[end] == _EMPTY]
                        needs.append(tuple(need + [2 * middle + 1] if marks[middle] == _EMPTY else need))
    return [need for need in needs if need]


def _after(needs: "Needs", move: int) -> "Needs":
    other_letter, alone = move ^ 1, (move,)
    return [
        tuple([each for each in need if each != move]) if move in need else need
        for need in needs
        if other_letter not in need and need != alone
    ]


def _scoring(needs: "Needs") -> list[int]:
    """A move is there once for each point."""
    return [need[0] for need in needs if len(need) == 1]


def _run(needs: "Needs") -> int:
    """The points that one turn makes, by taking the most each time."""
    points = 0
    while scoring := _scoring(needs):
        most, move = max([(scoring.count(move), move) for move in scoring])
        points, needs = points + most, _after(needs, move)
    return points


def _sensible(needs: "Needs", cells: list[int]) -> list[int]:
    """The moves that score; or else those that set nothing up; or else all."""
    if scoring := _scoring(needs):
        return sorted(set(scoring))
    risky = {move for need in needs if len(need) == 2 for move in need}
    moves = [move for cell in cells for move in (2 * cell, 2 * cell + 1)]
    return [move for move in moves if move not in risky] or moves


def _traps(needs: "Needs") -> int:
    """How often there are two empty cells between two Ss: whoever writes there first gives a point."""
    pairs = [need for need in needs if len(need) == 2]
    return len([1 for end, middle in pairs if end < middle and middle & 1 and (middle ^ 1, end ^ 1) in pairs])


class SosStrategy(Strategy):
    def weigh(self, view: "Sos", level: str) -> "Thinking":
        marks, size = "".join(view.marks).encode(), len(view.marks)
        needs: Needs = []
        for row in range(size):
            needs += _needs(marks, size, row)
            yield
        cells = [cell for cell in range(len(marks)) if marks[cell] == _EMPTY]
        if level == EASY and self.happens(35):
            needs = []
        elif level != EXPERT and self.happens(50 if level == EASY else 15):
            needs = [need for need in needs if len(need) == 1]  # it forgets to look at what it sets up
        moves = _sensible(needs, cells)
        if level == EXPERT and len(moves) > 1:
            moves = yield from self._best(needs, cells, moves, len(view.playing()) == 2)
        move = self.any_of(moves)
        points, given = needs.count((move,)), _run(_after(needs, move))
        why = "it scores " + counted(points, "point") if points else "it sets nothing up"
        if given and not points:
            why = "anything sets up a point, and this costs least"
        letter, cell = "so"[move & 1], cell_name(divmod(move >> 1, size))
        return Plan(f"write {letter} {cell}", f"{letter.upper()} at {cell}", why)

    def _best(
        self, needs: "Needs", cells: list[int], moves: list[int], two: bool
    ) -> "Generator[None, None, list[int]]":
        self._steps = _STEPS
        leads = []
        if two and len(cells) <= _SEARCHED_CELLS:
            for move in moves:
                leads.append((yield from self._lead(needs, cells, move)))
        if not leads or self._steps < 0:
            leads = []
            # Traps take cells in pairs. So with an odd number left, the other player is the first to run out of moves.
            wants_trap = two and len(cells) % 2 == 1 and _traps(needs) % 2 == 0
            for move in moves:
                if points := needs.count((move,)):
                    leads.append(points + _run(_after(needs, move)))
                elif [need for need in needs if len(need) == 2 and move in need]:
                    leads.append(-_run(_after(needs, move)))
                else:
                    leads.append(_traps(_after(needs, move)) % 2 if wants_trap and not move & 1 else 0)
                yield
        best = max(leads)
        return [move for move, lead in zip(moves, leads) if lead == best]

    def _lead(self, needs: "Needs", cells: list[int], move: int) -> "Generator[None, None, int]":
        """By how much whoever makes this move outscores the other from here on. It is void if the steps run out."""
        yield
        self._steps -= len(needs) + len(cells) + 4
        points, needs = needs.count((move,)), _after(needs, move)
        if not needs or self._steps < 0:
            return points
        cells = [cell for cell in cells if cell != move >> 1]
        wanted = {each >> 1 for need in needs for each in need}
        spare = [cell for cell in cells if cell not in wanted]  # to write in any of them is just to pass
        best = -99
        for reply in _sensible(needs, sorted(wanted) + spare[:1]):
            if reply >> 1 in wanted or reply & 1:
                best = max(best, (yield from self._lead(needs, cells, reply)))
        return points + best if points else -best


STRATEGY = SosStrategy
