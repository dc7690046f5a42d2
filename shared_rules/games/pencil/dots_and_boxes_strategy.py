"""Dots and Boxes' players.

A box with three or four open sides is a joint. The rest of the board is strands: runs of boxes with two open sides,
from a joint or the edge to another, or round in a loop. A line that gives nothing away is a strand of no boxes.
The expert searches the orders in which the strands could be opened, as deep as its steps allow.
"""

from shared_rules.games.pencil.dots_and_boxes import line_name
from shared_rules.grids import EMPTY
from shared_rules.strategy import EASY, EXPERT, Plan, Strategy
from shared_rules.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from shared_rules.games.pencil.dots_and_boxes import DotsAndBoxes
    from shared_rules.strategy import Thinking

    Strand = tuple[int, int, int, int]  # its boxes, its two ends, and a bit for each strand that went to make it
    Sides = dict[int, list[tuple[int, int]]]  # by box: each open line, and what lies beyond it

_EDGE, _LOOP = -1, -2
_MOST_STRANDS = 16  # with more, it is too early to tell who must open the chains
_STEPS = 6000
_REMEMBERED = 190


def _open_sides(view: "DotsAndBoxes") -> "Sides":
    width, marks = len(view.marks), "".join(view.marks).encode()
    sides: Sides = {}
    empty = ord(EMPTY)
    for row in range(1, width, 2):
        for box in range(row * width + 1, (row + 1) * width, 2):
            ways = ((-width, row > 1), (-1, box % width > 1), (1, box % width < width - 2), (width, row < width - 2))
            lines = [(box + way, box + 2 * way if inner else _EDGE) for way, inner in ways if marks[box + way] == empty]
            if lines:
                sides[box] = lines
    return sides


def _follow(sides: "Sides", start: int, line: int, box: int) -> tuple[list[int], int]:
    """Over a line into a box, and on while there is one way on: the lines crossed, and where that ends."""
    lines = [line]
    while box not in (_EDGE, start) and len(sides[box]) == 2:
        one, other = sides[box]
        line, box = other if one[0] == line else one
        lines.append(line)
    return lines, box


def _strands(sides: "Sides") -> "Generator[None, None, list[tuple[list[int], int, int]]]":
    """The lines and the two ends of each, where no box can be taken."""
    starts = [(box, line, beyond) for box in sorted(sides) for line, beyond in sides[box]]
    from_ends = [start for start in starts if len(sides[start[0]]) > 2]
    from_ends += [(_EDGE, line, box) for box, line, beyond in starts if beyond == _EDGE]
    found, seen = [], set()
    for start, line, box in from_ends + starts:
        if line not in seen:
            lines, end = _follow(sides, start, line, box)
            seen.update(lines)
            yield
            is_loop = start != _EDGE and len(sides[start]) == 2
            found.append((lines + [line], _LOOP, _LOOP) if is_loop else (lines, min(start, end), max(start, end)))
    return found


def _draw(sides: "Sides", lines: list[int]) -> "Sides":
    left = {box: [side for side in each if side[0] not in lines] for box, each in sides.items()}
    return {box: each for box, each in left.items() if each}


def _opened(strands: "list[Strand]", strand: "Strand") -> "tuple[int, list[Strand]]":
    """The boxes that opening it gives away, and the strands that are then left, still shortest first."""
    rest = list(strands)
    rest.remove(strand)
    boxes, first, last, _ = strand
    joints = [first] if first == last else [first, last]
    for joint in joints:
        if joint < 0:
            continue
        # Plain loops, as comprehensions make garbage, and collecting it slows the search.
        one = other = strand
        ways = 0
        for each in rest:
            if each[1] == joint or each[2] == joint:
                one, other = each, one
                ways += 2 if each[1] == each[2] else 1
        if ways > 2:
            continue
        rest.remove(one)
        end = one[1] + one[2] - joint
        if ways == 1:  # the taking runs on through it
            boxes += 1 + one[0]
            joints.append(end)
            continue
        if end == joint:
            joined = (one[0] + 1, _LOOP, _LOOP, one[3])
        else:
            rest.remove(other)
            far = other[1] + other[2] - joint
            joined = (one[0] + 1 + other[0], min(end, far), max(end, far), one[3] | other[3])
        at = 0
        while at < len(rest) and rest[at] < joined:
            at += 1
        rest.insert(at, joined)
    return boxes, rest


def _lead_of_opener(strand: "Strand", boxes: int, lead_after: int) -> int:
    """The other player takes the boxes and moves next, or leaves the last two, or four of a loop, and does not."""
    if boxes < 3:
        return -boxes - lead_after
    return -boxes - max(lead_after, -lead_after - (8 if strand[1] == _LOOP else 4))


class _Search:
    def __init__(self) -> None:
        self.steps = _STEPS
        self.is_exact = True
        self._known: dict[int, int] = {}

    def leads(self, strands: "list[Strand]") -> "Generator[None, None, list[tuple[int, Strand]]]":
        """The lead that each sensible opening ends with, from the deepest search that there are steps for."""
        leads: list[tuple[int, Strand]] = []
        was_exact = False
        for depth in (1, 3, _MOST_STRANDS) if len(strands) > 7 else (_MOST_STRANDS,):
            self._known, self.is_exact = {}, True
            deeper = yield from self._try_each(strands, depth)
            if leads and self.steps < 0:
                break
            leads, was_exact = deeper, self.is_exact
            if was_exact or self.steps < _STEPS * 2 // 3:  # a deeper one would not finish
                break
        self.is_exact = was_exact
        return leads

    def _try_each(self, strands: "list[Strand]", depth: int) -> "Generator[None, None, list[tuple[int, Strand]]]":
        leads: list[tuple[int, Strand]] = []
        tried = []
        for strand in strands:
            length, first, last, _ = strand
            kind = (min(length, 3) if last < 0 else length, first, last)  # of long chains and loops, the shortest
            if kind in tried or (length > 2 and strands[0][0] == 0):
                continue
            tried.append(kind)
            yield
            self.steps -= len(strands) + 4
            boxes, rest = _opened(strands, strand)
            key = 0
            for each in rest:
                key += each[3]
            lead = self._known.get(key) if rest else 0
            if lead is None:
                if depth > 1 and self.steps > 0:
                    lead = max((yield from self._try_each(rest, depth - 1)))[0]
                else:
                    lead = yield from self._by_rule_of_thumb(rest)
                if len(self._known) < _REMEMBERED:
                    self._known[key] = lead
            leads.append((_lead_of_opener(strand, boxes, lead), strand))
        return leads

    def _by_rule_of_thumb(self, strands: "list[Strand]") -> "Generator[None, None, int]":
        """Both open the shortest strand, but a loop before a chain of four or more."""
        self.is_exact, opened, lead = False, [], 0
        while strands:
            strand = strands[0]
            if strand[0] > 3:
                strand = ([each for each in strands if each[1] == _LOOP] or strands)[0]
            self.steps -= len(strands) + 2
            boxes, strands = _opened(strands, strand)
            opened.append((strand, boxes))
            if len(opened) % 6 == 0:
                yield
        while opened:
            strand, boxes = opened.pop()
            lead = _lead_of_opener(strand, boxes, lead)
        return lead


def _numbered(found: "list[tuple[list[int], int, int]]") -> "list[Strand]":
    return sorted([(len(lines) - 1, first, last, 1 << at) for at, (lines, first, last) in enumerate(found)])


class DotsStrategy(Strategy):
    def weigh(self, view: "DotsAndBoxes", level: str) -> "Thinking":
        sides = _open_sides(view)
        yield
        # With more than two, the boxes that are given up go to one player, and the chain to another.
        plans_ahead = level == EXPERT and len(view.playing()) == 2
        free = [box for box in sorted(sides) if len(sides[box]) == 1]
        if level == EASY and self.happens(20):
            line, why = self.any_of(sides[self.any_of(sorted(sides))])[0], ""
        elif free and plans_ahead:
            line, why = yield from self._take_or_leave(sides, free)
        elif free:
            line, why = sides[free[0]][0][0], "it closes a box"
        else:
            line, why = yield from self._give_least(sides, level, plans_ahead)
        name = line_name(divmod(line, len(view.marks)))
        return Plan("line " + name, "Join " + name.replace(" ", " to "), why)

    def _take_or_leave(self, sides: "Sides", free: list[int]) -> "Generator[None, None, tuple[int, str]]":
        offers = []
        for box in free:
            lines, end = _follow(sides, box, *sides[box][0])
            boxes = len(lines) + 1 if end in free else len(lines)
            if boxes != (4 if end in free else 2):
                return lines[0], "it closes a box"
            if end not in free or end > box:
                offers.append((boxes, lines))
        boxes, lines = max(offers)  # so what is left to give up is the cheapest
        if len(offers) == 1:
            rest = _draw(sides, lines)
            yield
            found = yield from _strands(rest)
            if 0 < len(found) <= _MOST_STRANDS:
                lead = max((yield from _Search().leads(_numbered(found))))[0]
                if lead < -boxes:
                    return lines[1], f"give up {boxes} boxes, and they must open the next chain"
        return lines[0], "it closes a box"

    def _give_least(self, sides: "Sides", level: str, plans_ahead: bool) -> "Generator[None, None, tuple[int, str]]":
        found = yield from _strands(sides)
        yield
        choices = [lines for lines, _, _ in found if len(lines) == 1]
        why = "it gives nothing away"
        if len(found) <= _MOST_STRANDS or not choices:
            strands, search = _numbered(found), _Search()
            leads = [(0, strand) for strand in strands]
            if plans_ahead:
                leads = yield from search.leads(strands)
            if choices and not (plans_ahead and search.is_exact):  # a gift that it need not make has to be sure to pay
                leads = [(lead, strand) for lead, strand in leads if not strand[0]]
            yield
            ranked = [(-lead, _opened(strands, strand)[0], strand[3]) for lead, strand in leads]
            best = self.any_of(ranked) if level == EASY else min(ranked)
            bits = [bit for loss, boxes, bit in ranked if (loss, boxes) == best[:2]]
            choices = [lines for at, (lines, _, _) in enumerate(found) if 1 << at in bits]
            if best[1]:
                is_least = best[1] == min([boxes for _, boxes, _ in ranked])
                why = (
                    f"it gives {counted(best[1], 'box', 'boxes')}, {'the fewest' if is_least else 'to win more later'}"
                )
        lines = self.any_of(choices)
        return lines[len(lines) // 2], why  # two boxes are split, so that they cannot be handed back


STRATEGY = DotsStrategy
