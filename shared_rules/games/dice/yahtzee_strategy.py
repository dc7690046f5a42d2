"""Yahtzee. The expert works out the whole turn, from a table of about what each card still has to come.

A keep is a row: the fewest dice first, and then by rising faces. The last 252 rows are the hands of five.
`tools/tables/yahtzee.py` makes the table, and says what is in it.
"""

from shared_rules.games.dice.yahtzee import BONUS_AT, BOXES, EXTRA_YAHTZEE, UPPER, Yahtzee
from shared_rules.strategy import EASY, EXPERT, Plan, Strategy
from shared_rules.text import spaced

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Sequence

    from shared_rules.strategy import Thinking

    Reader = Callable[[int, int], bytes]
    Futures = dict[int, tuple[int, list[int]]]  # by open box: see `_future`

STEPS, CURVES = 7, 8  # the table's steps to a point, and its curves for each set of upper boxes
POINT = STEPS * 256  # worth is reckoned finer than that, as every die rounds it down
_FIRST_OF_SIZE = (0, 1, 7, 28, 84, 210, 462)
_HANDS_AT, _HANDS, _ROWS = 210, 252, 462
_POINTS_AT, _CARDS_AT, _CURVES_AT = 1260, 4536, 29112
_OPEN, _AT_ZERO, _AT_FIFTY, _CARDS = 0, 1, 2, 4096  # the yahtzee box, and the sets of other boxes for each of those
_THREE_KIND, _FOUR_KIND, _FULL_HOUSE, _SMALL, _LARGE, _YAHTZEE, _CHANCE = 6, 7, 8, 9, 10, 11, 12
_USUAL = (2, 5, 8, 12, 15, 18, 18, 11, 17, 22, 22, 10, 22)  # what `fair` expects of each box


class YahtzeeStrategy(Strategy):
    def weigh(self, view: Yahtzee, level: str) -> "Thinking":
        if level == EXPERT:
            return (yield from _expert(self.tables("yahtzee.table"), view))
        box, faces = _chase_five_alike(view) if level == EASY else _by_rule_of_thumb(view)
        return _keep(view, faces) if view.rolls_left and len(faces) < 5 else _score(view, box)


def _expert(read: "Reader", view: Yahtzee) -> "Thinking":
    futures = {}
    for box, points in enumerate(view.cards[view.seat]):
        if points is None:
            futures[box] = _future(read, view, box)
            yield
    ranked: list[tuple[int, int, tuple[int, ...]]]
    ranked = [(_worth_in(view, box, futures), _ROWS + box, ()) for box in view.open_boxes()]
    if view.rolls_left:
        one_more = read(0, _POINTS_AT)
        worth = yield from _hands(read, view, futures, one_more)
        yield from _roll(worth, one_more)
        if view.rolls_left > 1:
            yield from _keep_the_best(worth, one_more)
            yield from _roll(worth, one_more)
        ranked += [(worth[row], row, faces) for row, faces in _keeps(view.dice, one_more) if row < _HANDS_AT]
    yield
    ranked.sort()
    plans, ends = [], []
    for value, row, faces in (ranked[-1], ranked[-2]):
        plans.append(_keep(view, faces) if row < _ROWS else _score(view, row - _ROWS))
        ends.append(view.scores[view.seat] - view.bonuses(view.seat)[0] + (value + POINT // 2) // POINT)
    other = f"{ends[1]} if you {plans[1].what.lower()}".replace("if you score", "with")
    plans[0].why = f"about {ends[0]} in all, " + (other if ends[0] > ends[1] else "but it is close")
    return plans[0]


def _future(read: "Reader", view: Yahtzee, box: int) -> tuple[int, list[int]]:
    """What is to come once this box is filled, upper bonus and all: a step of points, and a worth for each step."""
    card, upper = view.cards[view.seat], view.upper_total(view.seat)
    turns = len(BOXES) - view.round
    empty = [each for each, points in enumerate(card) if points is None and each != box and turns]
    filled = _CARDS - 1 - sum([1 << min(each, _YAHTZEE) for each in empty if each != _YAHTZEE])  # chance moves down
    yahtzee_now = _OPEN if _YAHTZEE in empty else _AT_FIFTY if card[_YAHTZEE] else _AT_ZERO
    step = box + 1 if box < len(UPPER) else 50
    totals = range(upper, upper + 6 * step, step) if box < len(UPPER) else [upper]
    worths = []
    for yahtzee in (_AT_ZERO, _AT_FIFTY) if box == _YAHTZEE else (yahtzee_now,):
        entry = int.from_bytes(read(_CARDS_AT + 2 * (_CARDS * yahtzee + filled), 2), "little")
        curve = read(_CURVES_AT + 64 * (filled % 64 * CURVES + entry % CURVES), 64)
        base = entry // CURVES * turns // max(1, len(empty))  # whoever has missed turns cannot fill every box
        worths += [(base + curve[min(total, BONUS_AT)]) * (POINT // STEPS) for total in totals]
    return step, worths


def _hands(read: "Reader", view: Yahtzee, futures: "Futures", one_more: bytes) -> "Generator[None, None, list[int]]":
    """A list of all rows, in which each hand has its worth in its best box."""
    worth = [0] * _ROWS
    for box, (step, future) in futures.items():
        row = _HANDS_AT
        for points in read(_POINTS_AT + _HANDS * box, _HANDS):
            value = points * POINT + future[points // step]
            if value > worth[row]:
                worth[row] = value
            row += 1
        yield
    if _YAHTZEE not in futures:  # the table's points know of no joker
        trial = Yahtzee([view.player], view.options)
        trial.cards[0] = view.cards[view.seat]
        for face in range(1, 7):
            yield
            trial.dice = [face] * 5
            best = max([_worth_in(trial, box, futures) for box in trial.open_boxes()])
            worth[max(_keeps(trial.dice, one_more))[0]] = best
    return worth


def _worth_in(game: Yahtzee, box: int, futures: "Futures") -> int:
    points, (step, future) = game.points_in(box), futures[box]
    extra = EXTRA_YAHTZEE if game.cards[game.seat][_YAHTZEE] and min(game.dice) == max(game.dice) else 0
    return (points + extra) * POINT + future[points // step]


def _roll(worth: list[int], one_more: bytes) -> "Generator[None, None, None]":
    """Give each keep the mean worth of the hands that it may become."""
    for size in range(4, -1, -1):
        larger = _FIRST_OF_SIZE[size + 1]
        for row in range(_FIRST_OF_SIZE[size], larger):
            total = 0
            for at in range(6 * row, 6 * row + 6):
                total += worth[larger + one_more[at]]
            worth[row] = total // 6
        yield


def _keep_the_best(worth: list[int], one_more: bytes) -> "Generator[None, None, None]":
    """Give each hand the worth of its best keep."""
    for size in range(5):
        larger = _FIRST_OF_SIZE[size + 1]
        for row in range(_FIRST_OF_SIZE[size], larger):
            value = worth[row]
            for at in range(6 * row, 6 * row + 6):
                if value > worth[larger + one_more[at]]:
                    worth[larger + one_more[at]] = value
        yield


def _keeps(dice: list[int], one_more: bytes) -> list[tuple[int, tuple[int, ...]]]:
    """The row and the faces of each."""
    keeps: dict[int, tuple[int, ...]] = {0: ()}
    for face in dice:
        for row, faces in list(keeps.items()):
            keeps[_FIRST_OF_SIZE[len(faces) + 1] + one_more[6 * row + face - 1]] = faces + (face,)
    return list(keeps.items())


def _chase_five_alike(view: Yahtzee) -> tuple[int, list[int]]:
    """A box and the faces to keep. It keeps what it has most of, whatever else is there, and grabs the most points."""
    count, face = max([(view.dice.count(face), face) for face in view.dice])
    return max(view.open_boxes(), key=view.points_in), [face] * count


def _by_rule_of_thumb(view: Yahtzee) -> tuple[int, list[int]]:
    """A box and the faces to keep. Upper points count half as much again, for the bonus."""
    dice, card = view.dice, view.cards[view.seat]
    box = max(view.open_boxes(), key=lambda box: (view.points_in(box) - _USUAL[box]) * (3 if box < len(UPPER) else 2))
    if _FULL_HOUSE <= box <= _YAHTZEE and view.points_in(box) and (box != _SMALL or card[_LARGE] is not None):
        return box, dice
    run = max([[face for face in range(low, low + 4) if face in dice] for low in (2, 3, 1)], key=len)
    straight_open = None in card[_SMALL : _LARGE + 1]
    if straight_open and len(run) == 4:
        return box, run
    alike_open = None in (card[_THREE_KIND], card[_FOUR_KIND], card[_YAHTZEE])
    wanted = [face for face in dice if card[face - 1] is None or alike_open]
    _, count, face = max(
        [(2 * dice.count(face) + (3 if card[face - 1] is None else 0), dice.count(face), face) for face in wanted]
        or [(0, 0, 0)]
    )
    pairs = [each for each in dice if dice.count(each) > 1]
    if card[_FULL_HOUSE] is None and (not count or (len(set(pairs)) == 2 and card[face - 1] is not None)):
        return box, pairs[:3] if len(set(pairs)) == 1 else pairs
    if straight_open and (not count or (count == 1 and len(run) == 3)):
        return box, run
    if not count and card[_CHANCE] is None:
        return box, [each for each in dice if each > 3]
    return box, [face] * count


def _score(view: Yahtzee, box: int) -> Plan:
    name = BOXES[box].replace("-kind", " alike").replace("-", " ")
    return Plan("score " + BOXES[box], "Score " + name, picks=view.pickable() or None)


def _keep(view: Yahtzee, faces: "Sequence[int]") -> Plan:
    kept = spaced(sorted(faces))
    return Plan(
        "roll", "Keep " + kept if kept else "Roll all five", picks=sorted(view.places_of(kept, view.pickable()))
    )


STRATEGY = YahtzeeStrategy
