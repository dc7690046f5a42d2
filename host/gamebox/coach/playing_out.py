"""Estimates where there is no solver: each open move is made, and the box's experts play on to the end.

Invariant: the dice are seeded and the work is counted in moves, so a position always gets the same figures.
"""

import hashlib
import math
import statistics
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from gamebox.coach.solver import Progress, share_of_the_win
from gamebox.errors import UserError
from gamebox.opponents import playing
from shared_rules import registry
from shared_rules.game import Game
from shared_rules.strategy import EXPERT

_FEWEST_GAMES, _MOST_GAMES = 20, 2000  # after each open move
_ENOUGH_MOVES = 60_000  # in all of them
_LONGEST_GAME = 10_000  # moves


@dataclass
class Estimate:
    measure: Literal["win", "points"]
    values: dict[str, float]
    games: int
    margin: float  # the widest of the 95% intervals, either way

    def note(self) -> str:
        margin = f"{self.margin:.1%}" if self.measure == "win" else f"{self.margin:.1f} points"
        return f"The box's experts played {self.games} games on from each move. A figure may be out by {margin}."


def estimate(name: str, game: Game, progress: Progress) -> Estimate:
    """The game must have no secret now, as the games are played on from all that it holds."""
    measure: Literal["win", "points"] = "win" if len(game.seats_in()) > 1 else "points"
    if measure == "points" and game.goal():
        raise UserError(f"alone, {registry.title_of(name)} is a race with nobody, so the coach cannot weigh it")
    results: dict[str, list[float]] = {move: [] for move in game.legal_moves()}
    games = moves = 0
    while games < _FEWEST_GAMES or (games < _MOST_GAMES and moves < _ENOUGH_MOVES):
        seed = hashlib.sha256(b"coach %d" % games).digest()  # the same for each move, so that they differ by less luck
        for move, found in results.items():
            after = _after(game, move, seed)
            experts = [EXPERT] * len(game.players)
            moves += 1 + sum(1 for _ in islice(playing.play_out(name, after, experts, seed), _LONGEST_GAME))
            if not after.over:
                raise UserError(f"this game of {registry.title_of(name)} is too long for the coach to play out")
            found.append(share_of_the_win(after, game.seat) if measure == "win" else after.scores[game.seat])
        games += 1
        progress("Playing it out", min(games / _FEWEST_GAMES, max(games / _MOST_GAMES, moves / _ENOUGH_MOVES)))
    margin = max(_margin(found, measure) for found in results.values())
    return Estimate(measure, {move: statistics.fmean(found) for move, found in results.items()}, games, margin)


def _margin(results: list[float], measure: str) -> float:
    if measure == "win":
        results = [*results, 0, 0, 1, 1]  # Agresti and Coull: a run of wins is no certainty
    return 1.96 * statistics.stdev(results) / math.sqrt(len(results))


def _after(game: Game, move: str, seed: bytes) -> Game:
    after = game.copy()
    _make(after, move, seed)
    # An expert who could still keep other dice would undo the very move that is being weighed.
    if move.startswith("keep") and after.mid_turn and after.pickable() and "roll" in after.legal_moves():
        _make(after, "roll", seed)
    return after


def _make(game: Game, move: str, seed: bytes) -> None:
    chance = next((each for each in game.chances() if each.verb == move), None)
    game.play(chance.draw(hashlib.sha256(seed).digest(), 0) if chance else move)
