"""Beetle has no choices. Nobody hinders anybody, so the chance to win follows from how long each beetle will take."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from gamebox.coach.solver import Progress, Solver, share_of_the_win
from shared_rules.game import Game
from shared_rules.games.dice.beetle import NEEDED, Beetle

_TURNS = 400  # the chance that a beetle takes longer is under 1e-20


@cache
def _unfinished(parts: tuple[int, ...]) -> NDArray[np.float64]:
    """The chance that this beetle is not whole after no turns, after one, and so on."""
    if parts == NEEDED:
        return np.zeros(_TURNS)
    grown = [after for face in range(1, 7) if (after := _after(parts, face)) != parts]
    by_growing = np.concatenate([[1], sum(map(_unfinished, grown), np.zeros(_TURNS)) / 6])
    wasted_turns = (1 - len(grown) / 6) ** np.arange(_TURNS)
    return np.convolve(by_growing, wasted_turns)[:_TURNS].astype(np.float64)


def _after(parts: tuple[int, ...], face: int) -> tuple[int, ...]:
    game = Beetle(["Anybody"])
    game.beetles[0], game.scores[0] = list(parts), sum(parts)
    game.play(f"roll {face}")
    return tuple(game.beetles[0])


class BeetleSolver(Solver):
    measure = "win"

    def values(self, game: Game) -> list[float]:
        assert isinstance(game, Beetle)
        chances = [0.0] * len(game.players)
        if game.over:
            return [share_of_the_win(game, seat) for seat in range(len(chances))]
        order = sorted(game.playing(), key=lambda seat: (seat < game.seat, seat))
        unfinished = np.array([_unfinished(tuple(game.beetles[seat])) for seat in order])
        before, after = unfinished[:, :-1], unfinished[:, 1:]
        for at, seat in enumerate(order):
            chances[seat] = float((before[at] - after[at]) @ (after[:at].prod(0) * before[at + 1 :].prod(0)))
        return chances

    def moves(self, game: Game) -> dict[str, list[float]]:
        return {move: self.values(game) for move in game.legal_moves()}


def solver_for(game: Game, progress: Progress) -> Solver | None:
    return BeetleSolver() if len(game.players) > 1 else None
