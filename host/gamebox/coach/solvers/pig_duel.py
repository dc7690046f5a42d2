"""Pig for two, solved for every pair of scores under the target.

Banking raises the sum of the scores, so the pairs are solved from the highest sum down. A lost turn ties each pair to
its mirror image, which Newton's method settles. Two 1s lower the sum, so with two dice the whole is repeated until
the chances after such a fall stay as they are.
"""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from gamebox.coach.solver import Progress, cached
from shared_rules.games.dice.pig import Pig

Floats = NDArray[np.float64]
Scores = NDArray[np.int64]

PAST_THE_TARGET = 80  # with equal turns it pays to roll past the target, but never half as far as this
_SETTLED = 1e-10
_MOST_TRIES = 200


class Odds:
    """What one roll does, as the rules have it. `free` and `forced` are by points gained; `forced` must roll again."""

    def __init__(self, dice: int) -> None:
        self.free, self.forced = np.zeros(6 * dice + 1), np.zeros(6 * dice + 1)
        self.bust = self.wipe = 0.0
        start = Pig(["A", "B"], {"dice": dice})
        start.play("give 1 1")
        for move, ways in start.next_throw().outcomes():
            game, chance = start.copy(), ways / 6**dice
            game.play(move)
            if game.total:
                (self.forced if game.must_roll else self.free)[game.total] += chance
            elif game.scores[0]:
                self.bust += chance
            else:
                self.wipe += chance
        self.least = int(np.flatnonzero(self.free + self.forced)[0])
        self.most = 6 * dice
        self.settles = 1 / (1 - self.forced.sum())  # the mean number of rolls until one is not a double
        self.survives = self.free.sum() * self.settles

    def lost(self, bust: Any, wipe: Any) -> Any:
        """The mean value of a turn that is lost, one way or the other."""
        return (self.bust * bust + self.wipe * wipe) / (self.bust + self.wipe)

    def reaching(self, most: int) -> Floats:
        """By points, from 0 to `most`: the chance to bank at least so many in one turn."""
        rolling = np.full(most + self.most + 1, self.survives)  # from `self.most` points more than enough
        may_bank = np.ones_like(rolling)
        for place in range(self.most + 1, len(rolling)):
            before = slice(place - self.most, place + 1)
            rolling[place] = self.free[::-1] @ may_bank[before] + self.forced[::-1] @ rolling[before]
            may_bank[place] = rolling[place]
        return rolling[self.most :]


odds_of = cache(Odds)


def solved(target: int, zero: int, dice: int, equal_turns: bool, longest_turn: int, progress: Progress) -> Floats:
    """As `solve`, but only once."""
    label = f"pig-{target}-{zero}-{dice}-{1 + equal_turns}-{longest_turn}"
    arrays = cached(label, Pig, lambda: {"chances": solve(target, zero, dice, equal_turns, longest_turn, progress)})
    return arrays["chances"]


def solve(target: int, zero: int, dice: int, equal_turns: bool, longest_turn: int, progress: Progress) -> Floats:
    """The mover's chance as a turn begins, by seat, own score and the other's. Without equal turns, one seat is both.

    Scores count from the lowest that there can be, and `zero` is the one to which two 1s lead.
    A turn is banked once it has `longest_turn` points, so the answer is exact where no turn can be that long.
    """
    odds, seats = odds_of(dice), 1 + equal_turns
    what = f"Solving Pig to {target - zero}"
    chances = np.full((seats, target, target), 0.5)
    if not odds.wipe:
        _sweep(chances, odds, np.zeros((seats, target)), longest_turn, _SETTLED, partial(progress, what))
        return chances
    wiped = np.full((seats, target), 0.5)
    answers, errors, error = [], [], 0.01
    for _ in range(_MOST_TRIES):
        _sweep(chances, odds, wiped, longest_turn, 10 * error, None)  # no finer than the next sweep will undo
        answers.append(1 - chances[::-1, :, zero].ravel())
        errors.append(answers[-1] - wiped.ravel())
        error = np.abs(errors[-1]).max()
        if error < _SETTLED:
            progress(what, 1)
            return chances
        progress(what, float(np.log(error) / np.log(_SETTLED)))
        # Anderson's mixing: the blend of the last answers whose errors cancel best.
        blend = np.linalg.lstsq(np.diff(errors[-12:], axis=0).T, errors[-1])[0]
        wiped = (answers[-1] - blend @ np.diff(answers[-12:], axis=0)).reshape(seats, target).clip(0, 1)
    raise ArithmeticError(f"Pig to {target} did not settle")


def endings(seats: int, target: int, odds: Odds) -> Floats:
    """The chance once a turn has ended, by seat, the other's score and one's own: so far, only from the target on."""
    ended = np.ones((seats, target, 2 * (target + PAST_THE_TARGET + odds.most)))
    if seats == 2:
        leads = np.arange(target, ended.shape[2]) - np.arange(target)[:, None]
        ended[0, :, target:] = 1 - odds.reaching(ended.shape[2])[leads + 1]
    return ended


def _sweep(
    chances: Floats, odds: Odds, wiped: Floats, longest_turn: int, close: float, tell: Callable[[float], None] | None
) -> None:
    seats, target, _ = chances.shape
    beyond = PAST_THE_TARGET * (seats - 1)
    ended = endings(seats, target, odds)
    change = np.zeros((seats, target + 1, target + 1))  # by this sweep, which is smooth enough to guess from
    for both in range(2 * target - 2, -1, -1):
        scores = np.arange(max(0, both - target + 1), min(both, target - 1) + 1)
        seat, own = np.repeat(np.arange(seats), len(scores)), np.tile(scores, seats)
        other = both - own
        length = min(target + beyond - scores[0], longest_turn)
        length += -length % odds.least
        banked = sliding_window_view(ended, length + odds.most, axis=2)[seat, other, own]
        before = chances[seat, own, other]
        guess = before + change[seat, own + 1, other] + change[seat, own, other + 1] - change[seat, own + 1, other + 1]
        found = _settle(odds, banked, wiped[seat, other], guess.clip(0, 1), close)
        chances[seat, own, other], change[seat, own, other] = found, found - before
        ended[seats - 1 - seat, own, other] = 1 - found
        if tell:
            tell(1 - both / (2 * target))


def _settle(odds: Odds, banked: Floats, wiped: Floats, chances: Floats, close: float) -> Floats:
    """Of turns in such an order that each, if it is lost, leads to the one as far from the other end."""
    unsettled = np.arange(len(chances))
    for _ in range(_MOST_TRIES):
        guess = chances[unsettled]
        lost = odds.lost(1 - guess[::-1], wiped[unsettled])
        gain, banks = best_turns(odds, banked[unsettled], lost)
        error, slope = lost + gain - guess, odds.lost(1 - banks, 0)
        chances[unsettled] += (error - slope * error[::-1]) / (1 - slope * slope[::-1])
        unsettled = unsettled[np.maximum(abs(error), abs(error[::-1])) > close]
        if not len(unsettled):
            return chances
    raise ArithmeticError("a turn of Pig did not settle")


def best_turns(odds: Odds, banked: Floats, lost: Floats) -> tuple[Floats, Floats]:
    """For each row of values by turn total: what the best turn gains over losing it, and its chance to be banked.

    The two travel as one complex number, as `maximum` then takes the chance that goes with the greater gain.
    """
    best = np.empty(banked.shape[::-1], complex)
    np.subtract(banked.T, lost, out=best.real)
    best.imag = 1
    forced = best * odds.survives if odds.wipe else best
    best_pairs, forced_pairs = best.view(float), forced.view(float)
    step = odds.least  # totals this close do not lead to each other, so they are done together
    free_band, forced_band = _bands(odds)
    for total in range(len(best) - odds.most - step, -1, -step):
        here, ahead = slice(total, total + step), slice(total + step, total + step + odds.most)
        rolled = free_band.dot(best_pairs[ahead])
        if odds.wipe:
            rolled += forced_band.dot(forced_pairs[ahead])
            forced_pairs[here] = rolled
        np.maximum(best[here], rolled.view(complex), out=best[here])
    first = rolled.view(complex)[0]
    return first.real, first.imag


@cache
def _bands(odds: Odds) -> list[Floats]:
    rows = range(odds.least)
    return [np.array([np.roll(each, row - odds.least)[:-1] for row in rows]) for each in (odds.free, odds.forced)]
