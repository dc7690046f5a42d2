"""Poker Dice's players.

The expert numbers each set of up to five faces: the parts of a hand by size, from the empty one, and then the hands
from the worst. Its table has the set that each part becomes with each face, and then how often each hand holds.
"""

from shared_rules.games.dice.poker_dice import CARDS, rank_of
from shared_rules.games.dice.taking_rounds import reason, round_chances, still_to_play
from shared_rules.strategy import EASY, EXPERT, Plan, Strategy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from shared_rules.games.dice.poker_dice import PokerDice
    from shared_rules.strategy import Thinking

_PARTS = 210
_HANDS = 252
_FIRST_OF_FOUR = 84  # from here on, one more die makes a hand, whose number is stored less _PARTS
_TWO_PAIRS = 200_000
_STRAIGHT = 400_000
_KING = 5


def _plan(view: "PokerDice", picks: list[int], why: str = "") -> Plan:
    if len(picks) == view.dice_due():
        return Plan("bank", "", why, [])
    cards = " ".join([CARDS[face - 1] for face in sorted(view.faces_at(picks))])
    return Plan("roll", "Keep " + cards if picks else "Roll the rest" if view.held else "Roll all five", why, picks)


def _easy(view: "PokerDice") -> list[int]:
    """Content with two pairs whatever there is to beat, and loath to part with a king or an ace."""
    if rank_of(view.dice) >= _TWO_PAIRS:
        return view.loose()
    return [place for place in view.loose() if view.dice[place] >= _KING or place in view.suggestion()]


def _fair(view: "PokerDice") -> list[int]:
    """It holds dice that match, and breaks up a made hand only if that is beaten."""
    rank, to_beat, dice = rank_of(view.dice), view.to_beat(), view.dice
    matching = view.suggestion()
    if 0 < to_beat < rank and not still_to_play(view):
        return view.loose()
    if rank < to_beat and len(matching) == view.dice_due():
        commonest = rank // 10000 % 10
        return [place for place in matching if dice[place] == commonest][: view.dice_due() - 1]
    return view.loose() if rank >= max(to_beat, _STRAIGHT) and not matching else matching


def _number(steps: bytes, faces: "Sequence[int]") -> int:
    number = 0
    for face in faces:
        number = steps[6 * number + face - 1] + (_PARTS if number >= _FIRST_OF_FOUR else 0)
    return number


def _average(steps: bytes, chances: list[int], parts: "Sequence[int]") -> "Generator[None, None, None]":
    """Give each of these parts, which come by size, its mean over the hands that a roll makes of it."""
    for at in range(len(parts) - 1, -1, -1):
        part = parts[at]
        base, total = _PARTS if part >= _FIRST_OF_FOUR else 0, 0
        for step in range(6 * part, 6 * part + 6):
            total += chances[base + steps[step]]
        chances[part] = total // 6
        if not at & 31:
            yield


def _two_rolls(steps: bytes, one_roll: list[int], held: int, best: list[int]) -> "Generator[None, None, int]":
    """The chance with this part held and two rolls to come. `best` is room to work in."""
    seen, parts, at = bytearray(_PARTS + _HANDS), bytearray([held]), 0
    best[held] = one_roll[held]
    while at < len(parts):  # each larger set gets the best that can be held of it, for the last roll
        part = parts[at]
        base, chance = _PARTS if part >= _FIRST_OF_FOUR else 0, best[part]
        for step in range(6 * part, 6 * part + 6):
            larger = base + steps[step]
            if not seen[larger]:
                seen[larger], best[larger] = 1, one_roll[larger]
                if not base:
                    parts.append(larger)
            if chance > best[larger]:
                best[larger] = chance
        at += 1
        if not at & 31:
            yield
    yield from _average(steps, best, parts)
    return best[held]


class PokerStrategy(Strategy):
    def weigh(self, view: "PokerDice", level: str) -> "Thinking":
        if level != EXPERT:
            return _plan(view, _easy(view) if level == EASY else _fair(view))
        yield
        read = self.tables("poker_dice.table")
        steps = read(0, 6 * _PARTS)
        yield
        faces_to_beat = [view.to_beat() // 10**digit % 10 for digit in range(5)]
        to_beat = _number(steps, faces_to_beat) - _PARTS if view.to_beat() else -1
        holds = read(6 * _PARTS + 2 * _HANDS * (view.number("rolls") - 2), 2 * _HANDS)
        one_roll = [0] * _PARTS + round_chances(view, holds, to_beat)
        yield
        yield from _average(steps, one_roll, range(_PARTS))
        room = [0] * len(one_roll) if view.rolls_left > 1 else []
        loose, tried = view.loose(), bytearray(_PARTS)
        best, best_picks = -1, loose
        for mask in range((1 << len(loose)) - 1):
            picks = [place for bit, place in enumerate(loose) if mask >> bit & 1]
            held = _number(steps, view.faces_at(view.held + picks))
            if not tried[held]:
                tried[held] = 1
                chance = (yield from _two_rolls(steps, one_roll, held, room)) if room else one_roll[held]
                if chance > best:
                    best, best_picks = chance, picks
            yield
        banked = one_roll[_number(steps, view.dice)]
        if banked >= best:
            return _plan(view, loose, reason(view, banked, best, "roll"))
        return _plan(view, best_picks, reason(view, best, banked, "bank"))


STRATEGY = PokerStrategy
