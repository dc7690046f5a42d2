"""The players of tic-tac-toe, four in a row and Gomoku: a search that goes deeper for as long as its steps last.

A window is a stretch of cells that would win if one side had them all. Each has a tally of its pieces, so a move
changes a few bytes, and `find` comes upon the threats at the speed of C. A forced reply costs the search no depth.
"""

from shared_rules.games.pencil.in_a_row import DIRECTIONS, PIECES
from shared_rules.grids import EMPTY
from shared_rules.strategy import EASY, EXPERT, Plan, Strategy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from shared_rules.games.pencil.in_a_row import InARow
    from shared_rules.grids import Cell
    from shared_rules.strategy import Thinking

URGENT = 400  # a `promise` that must be answered at once

_UNITS = (1, 6)  # what a piece of each seat adds to a tally
_TALLIES = 31
_WON, _SURE = 100_000, 90_000
_MOST_PLIES = 10  # the Pico's stack is small
# A step is about 28 µs of the Pico's time.
_STEPS_AT_ONCE, _MOST_STEPS = 400, 42_000
_STEPS_A_POSITION = 25


class InARowStrategy(Strategy):
    """Cells are numbered in reading order."""

    worths: tuple[int, ...]  # of a window that holds so many pieces of just one side
    expert_slack: int  # moves this near the best will do, so that games differ
    fair_slack: int
    fair_plies = 1
    least_depth = 2
    steps_to_go_deeper = 3000  # a search that has taken more is the last
    _firsts = b""  # each window's first cell

    def candidates(self, seat: int, at_root: bool) -> list[int]:
        """The moves worth trying, likeliest first."""
        raise NotImplementedError

    def named(self, cell: "Cell") -> str:
        """A move in a few words, where its own text will not do."""
        return ""

    def is_playable(self, cell: int) -> bool:
        return True

    def promise(self, seat: int, threats: list[int], theirs: list[int]) -> int:
        """What the seat to move has beyond its windows' worths. No threat can be carried out yet."""
        return 0

    def weigh(self, view: "InARow", level: str) -> "Thinking":
        yield from self._set_out(view)
        seat, other = view.seat, view.players[1 - view.seat]
        wins, blocks = [[cell for cell in self._threats(each) if self.is_playable(cell)] for each in (seat, 1 - seat)]
        if wins and (level != EASY or self.happens(80)):
            cell, why = wins[0], "it wins"
        elif blocks and (level != EASY or self.happens(50)):
            cell, why = blocks[0], f"or {other} wins there"
        elif level == EASY:
            cell, why = self.any_of(self.candidates(seat, True)), ""
        else:
            cell, worth, worst = yield from self._best(seat, level)
            self._place(cell, seat)
            if worth > _SURE:
                why = f"{other} cannot stop you then"
            elif worth < -_SURE:
                why = f"{other} can win, but this holds out longest"
            elif worst < -_SURE:
                why = f"it is safe, and some moves let {other} win"
            else:
                why = "it threatens to win" if self._threats(seat) else "it leaves you the best lines"
        place = divmod(cell, self.columns)
        return Plan(view.move_at(place), self.named(place), why)

    def _set_out(self, view: "InARow") -> "Generator[None, None, None]":
        rows, self.columns = view.size()
        if not self._firsts:
            yield from self._find_windows(rows, view.needed)
        self.tallies, self.free = bytearray(len(self._firsts)), bytearray(b"\1" * (rows * self.columns))
        self.steps = self._yield_at = 0
        self._needed = view.needed
        self._refuters = [-1] * _MOST_PLIES  # by ply: the move that last cut the search short
        for cell, piece in enumerate("".join(view.board).encode()):
            if piece != ord(EMPTY):
                self._place(cell, 0 if piece == ord(PIECES[0]) else 1)
            if not cell % 16:
                yield

    def _find_windows(self, rows: int, needed: int) -> "Generator[None, None, None]":
        columns, reach, firsts, self._strides = self.columns, needed - 1, bytearray(), bytearray()
        self._through = [b""] * (rows * columns)  # each cell's windows
        for down, across in DIRECTIONS:
            for row in range(rows - reach * down):
                for column in range(reach if across < 0 else 0, columns - reach if across > 0 else columns):
                    first, stride = row * columns + column, down * columns + across
                    number = bytes((len(firsts),))
                    for cell in range(first, first + needed * stride, stride):
                        self._through[cell] += number
                    firsts.append(first)
                    self._strides.append(stride)
                yield
        # By seat and tally: what one more piece there gains, by adding to one's own or by spoiling the other's.
        self.gains = [[0] * _TALLIES, [0] * _TALLIES]
        for seat, gains in enumerate(self.gains):
            for count in range(reach):
                gains[count * _UNITS[1 - seat]] = self.worths[count]
                gains[count * _UNITS[seat]] = self.worths[count + 1] - self.worths[count]
            gains[reach * _UNITS[1 - seat]] = self.worths[reach]
        self.marks = [[bytes((count * unit,)) for count in range(needed)] for unit in _UNITS]  # for `find`
        self._firsts = bytes(firsts)

    def _place(self, cell: int, seat: int) -> int:
        """Returns what the seat gains by it."""
        tallies, gains, unit, gain = self.tallies, self.gains[seat], _UNITS[seat], 0
        for window in self._through[cell]:
            gain += gains[tallies[window]]
            tallies[window] += unit
        self.free[cell] = 0
        self.steps += 2 * len(self._through[cell]) + _STEPS_A_POSITION
        return gain

    def _lift(self, cell: int, seat: int) -> None:
        tallies, unit = self.tallies, _UNITS[seat]
        for window in self._through[cell]:
            tallies[window] -= unit
        self.free[cell] = 1

    def _quiet_gain(self, cell: int, seat: int) -> int:
        """The same gain without making the move, which is far quicker. -1 if it would make a threat."""
        tallies, gains, nearly, gain = self.tallies, self.gains[seat], self.marks[seat][-2][0], 0
        self.steps += len(self._through[cell]) + 3
        for window in self._through[cell]:
            if (tally := tallies[window]) == nearly:
                return -1
            gain += gains[tally]
        return gain

    def open_cells(self, mark: bytes) -> list[int]:
        """The free cells of each window with this tally. A cell comes once for each."""
        tallies, free, cells = self.tallies, self.free, []
        at = tallies.find(mark)
        while at >= 0:
            cell, stride = self._firsts[at], self._strides[at]
            for _ in range(self._needed):
                if free[cell]:
                    cells.append(cell)
                cell += stride
            self.steps += 8
            at = tallies.find(mark, at + 1)
        return cells

    def _threats(self, seat: int) -> list[int]:
        return self.open_cells(self.marks[seat][-1])

    def _best(self, seat: int, level: str) -> "Generator[None, None, tuple[int, int, int]]":
        """A move, its worth, and the worth of the worst."""
        moves, depth = self.candidates(seat, True), 1
        slack = self.expert_slack if level == EXPERT else self.fair_slack
        self._most_plies = _MOST_PLIES if level == EXPERT else self.fair_plies
        while True:
            found, best = [], -_WON
            for order, cell in enumerate(moves):
                floor = best if abs(best) > _SURE else best - slack
                lead = self._place(cell, seat)
                worth = -(yield from self._search(1 - seat, depth - 1, 1, -lead, -_WON, 1 - floor))
                self._lift(cell, seat)
                if self.steps > _MOST_STEPS and depth > 1:
                    break
                found.append((-worth, order, cell))
                best = max(best, worth)
            if found and (len(found) == len(moves) or best > -_SURE):  # the best so far was tried first
                ranked = sorted(found)
                moves = [cell for _, _, cell in ranked]
            is_enough = depth >= self.least_depth and self.steps > self.steps_to_go_deeper
            if level != EXPERT or is_enough or abs(best) > _SURE or depth >= min(_MOST_PLIES, sum(self.free)):
                break
            depth += 1
        best = -ranked[0][0]
        floor = best if abs(best) > _SURE else best - slack
        return self.any_of([cell for worth, _, cell in ranked if -worth >= floor]), best, -ranked[-1][0]

    def _search(
        self, seat: int, depth: int, ply: int, lead: int, floor: int, ceiling: int
    ) -> "Generator[None, None, int]":
        """The worth of the position to the seat that is to move, whose windows are worth `lead` more."""
        if self.steps > self._yield_at:
            self._yield_at = self.steps + _STEPS_AT_ONCE
            yield
        threats = self.open_cells(self.marks[seat][-1])
        for cell in threats:
            if self.is_playable(cell):
                return _WON - ply
        theirs = self.open_cells(self.marks[1 - seat][-1])
        moves: list[int] = []
        for cell in theirs:
            if self.is_playable(cell) and cell not in moves:
                moves.append(cell)
        if len(moves) > 1:
            return ply + 1 - _WON
        if ply >= self._most_plies or self.steps > _MOST_STEPS:
            return lead + self.promise(seat, threats, theirs)
        calm = -URGENT  # what any quiet move would leave, where the search is to end after it
        if not moves:
            if depth < 2:
                calm = -self.promise(1 - seat, theirs, threats)
                if not depth and ((own := self.promise(seat, threats, theirs)) >= URGENT or calm > -URGENT):
                    return lead + own
            moves, depth = self.candidates(seat, False), max(0, depth - 1)
            if (refuter := self._refuters[ply]) in moves:
                moves.remove(refuter)
                moves.insert(0, refuter)
        best = -_WON if moves else 0
        for cell in moves:
            above = cell - self.columns
            gain = (
                self._quiet_gain(cell, seat) if calm > -URGENT and above not in theirs and above not in threats else -1
            )
            if gain >= 0:
                worth = lead + gain + calm
            else:
                gain = self._place(cell, seat)
                worth = -(yield from self._search(1 - seat, depth, ply + 1, -lead - gain, -ceiling, -floor))
                self._lift(cell, seat)
            if worth > best:
                best, floor = worth, max(floor, worth)
                if best >= ceiling:
                    self._refuters[ply] = cell
                    break
        return best
