"""Farkle, a turn at a time: the whole game is too large to solve, but for the turn that ends it.

A turn's worth is a complex number: what is aimed for, and the points that come of it. NumPy compares the real parts
first, so the points follow the best choice.
"""

import math
from collections import Counter
from collections.abc import Callable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from gamebox.coach.solver import Progress, Solver, share_of_the_win
from gamebox.coach.solvers.farkle_rolls import Keeps, rolls_of
from shared_rules.game import Game
from shared_rules.games.dice.farkle import Farkle

Totals = NDArray[np.int64]
Worths = NDArray[np.complex128]
Options = tuple[tuple[str, int | str], ...]

_DICE = Farkle.dice_count


class Rolls:
    """Every roll of one die to six, grouped by its keeps. A row for each group, filled up with keeps of no points."""

    def __init__(self, options: Options) -> None:
        keeps = Keeps(Farkle(["A"], dict(options)))
        groups: Counter[tuple[int, tuple[tuple[int, int], ...]]] = Counter()
        for dice in range(1, _DICE + 1):
            for roll, ways in rolls_of(dice):
                groups[dice, tuple(keeps.best(roll))] += ways
        self.chances = np.zeros((_DICE + 1, len(groups)))
        table = np.zeros((len(groups), _DICE, 2), int)
        for row, ((dice, group), ways) in enumerate(groups.items()):
            self.chances[dice, row] = ways / 6**dice
            table[row, : len(group)] = np.reshape(group, (-1, 2))
        self.left, self.points = table[..., 0], table[..., 1]
        self.step = int(np.gcd.reduce(self.points, axis=None))
        most = self.points.max(axis=1)
        self.too_much_to_risk = math.ceil(max((self.chances @ most)[1:] / (self.chances @ (most == 0))[1:]))


class Turn:
    """The best way on from every total and number of dice. From a total of `enough`, that is to bank."""

    def __init__(self, rolls: Rolls, banked: Callable[[Totals], Worths], lost: complex, enough: int) -> None:
        self._rolls, self._banked, self._lost = rolls, banked, lost
        totals = np.arange(0, max(enough, 0) + rolls.points.max() + rolls.step, rolls.step)
        self._best = np.repeat(banked(totals)[:, None], _DICE + 1, axis=1)
        self._best[:, 0] = lost  # where the keeps of no points lead
        self._ahead = rolls.points // rolls.step * (_DICE + 1) + rolls.left
        for place in reversed(range(-(-enough // rolls.step))):
            rolled = rolls.chances @ self._best[place:].ravel()[self._ahead].max(axis=1)
            self._best[place, 1:] = np.maximum(self._best[place], rolled)[1:]

    def bank(self, total: int) -> complex:
        return complex(self._banked(np.array([total]))[0])

    def roll(self, dice: int, total: int) -> complex:
        rolls = self._rolls
        totals = total + rolls.points
        places = totals // rolls.step
        known = self._best[places.clip(max=len(self._best) - 1), rolls.left]
        worths = np.where(rolls.points, np.where(places < len(self._best), known, self._banked(totals)), self._lost)
        return complex(rolls.chances[dice] @ worths.max(axis=1))


_rolls = lru_cache(8)(Rolls)


@lru_cache(16)
def mean_turn(options: Options, opening: int, cost: int) -> Turn:
    """For the most points."""
    rolls = _rolls(options)
    return Turn(
        rolls,
        lambda totals: np.where(totals >= opening, totals, -np.inf) + 1j * totals,
        -cost * (1 + 1j),
        max(opening, rolls.too_much_to_risk),
    )


@lru_cache(16)
def chasing_turn(options: Options, opening: int, cost: int, behind: int, tie: float) -> Turn:
    """For the best chance to lead, where drawing level is worth `tie`."""

    def banked(totals: Totals) -> Worths:
        chances = np.where(totals == behind, tie, totals > behind)
        return np.asarray(np.where(totals >= opening, chances, -np.inf) + 1j * totals)

    return Turn(_rolls(options), banked, -cost * 1j, max(opening, behind + 1))


def turn_of(game: Farkle) -> Turn:
    options = tuple(sorted(game.options.items()))
    opening = max(1, 0 if game.seat in game.on_board else game.number("opening"))
    cost = game.number("three_farkles") if game.farkles[game.seat] == 2 else 0
    if not _leaders(game):
        return mean_turn(options, opening, cost)
    return chasing_turn(options, opening, cost, game.to_beat() - game.scores[game.seat], 1 / (len(_leaders(game)) + 1))


def _leaders(game: Farkle) -> list[int]:
    """Of the others, in the last turns."""
    others = [seat for seat in game.playing() if seat != game.seat and game.last_turns is not None]
    return [seat for seat in others if game.scores[seat] == game.to_beat()]


def _worths(game: Farkle) -> dict[str, complex]:
    turn, worths = turn_of(game), {}
    for move in game.legal_moves():
        if move.startswith("keep"):
            after = game.copy()
            after.play(move)
            worths[move] = max(turn.roll(after.dice_due(), after.total), turn.bank(after.total), key=_rank)
        else:
            worths[move] = turn.bank(game.total) if move == "bank" else turn.roll(game.dice_due(), game.total)
    return worths


def _rank(worth: complex) -> tuple[float, float]:
    return worth.real, worth.imag


class TurnSolver(Solver):
    measure = "points"
    exact = False
    note = (
        "Farkle is weighed a turn at a time: a value is the score so far and the best mean of the turn in hand, "
        "so each turn counts from when it begins. A last turn is played to take the lead."
    )

    def values(self, game: Game) -> list[float]:
        assert isinstance(game, Farkle)
        return _scores(game, 0 if game.over else max(_worths(game).values(), key=_rank).imag)

    def moves(self, game: Game) -> dict[str, list[float]]:
        assert isinstance(game, Farkle)
        return {move: _scores(game, worth.imag) for move, worth in _worths(game).items()}

    def newly_counted(self, game: Game) -> list[float]:
        values = game.scores if game.mid_turn else self.values(game)
        return [float(value - score) for value, score in zip(values, game.scores, strict=True)]


def _scores(game: Game, turn: float) -> list[float]:
    return [score + (turn if seat == game.seat else 0.0) for seat, score in enumerate(game.scores)]


class LastTurnSolver(Solver):
    """Of the turn that ends the game, for a player who does not lead."""

    measure = "win"

    def __init__(self, game: Farkle) -> None:
        self.exact = game.options["ties"] == "share"
        self.note = "This is the last turn." + ("" if self.exact else " A tie that is played on counts as even.")

    def values(self, game: Game) -> list[float]:
        if game.over:
            return [share_of_the_win(game, seat) for seat in range(len(game.players))]
        return max(self.moves(game).values(), key=lambda values: values[game.seat])

    def moves(self, game: Game) -> dict[str, list[float]]:
        assert isinstance(game, Farkle)
        leaders, seats = _leaders(game), range(len(game.players))
        return {
            move: [
                worth.real if seat == game.seat else (seat in leaders) * (1 - worth.real) / len(leaders)
                for seat in seats
            ]
            for move, worth in _worths(game).items()
        }


def solver_for(game: Game, progress: Progress) -> Solver | None:
    """In the last turns points would be bad advice, so there is none unless the chance to win is known."""
    assert isinstance(game, Farkle)
    if game.over or not _leaders(game):
        return TurnSolver()
    return LastTurnSolver(game) if game.last_turns == [game.seat] and game.scores[game.seat] < game.to_beat() else None
