"""Pig's chances to win: exact for two, and for more an estimate from each pair's."""

from functools import cached_property

import numpy as np

from gamebox.coach.solver import Progress, Solver
from gamebox.coach.solvers import pig_duel
from gamebox.coach.solvers.pig_duel import PAST_THE_TARGET, Floats, Scores, odds_of
from shared_rules.game import Game
from shared_rules.games.dice.pig import Pig

# By dice and equal turns: the highest targets that are solved, and estimated, within ten seconds.
EXACT_UP_TO = {(1, False): 500, (1, True): 300, (2, False): 200, (2, True): 100}
_ESTIMATED_UP_TO = EXACT_UP_TO | {(1, False): 1100, (1, True): 600}
_LONGEST_ESTIMATED_TURN = 100
_FURTHEST_CHASE = 1000  # the chance to make so many points in a turn is under 1e-19
_TIE_ROUNDS = 20  # each leaves a ninth of the doubt


class PigSolver(Solver):
    measure = "win"

    def __init__(self, game: Pig, progress: Progress) -> None:
        self._target, dice = game.number("target"), game.number("dice")
        self._equal_turns, self._plays_on = game.options["last_turn"] == "yes", game.options["ties"] == "play-on"
        self._odds = odds_of(dice)
        self._reaching = self._odds.reaching(_FURTHEST_CHASE)
        self._lowest = _lowest_score(game)
        span = self._target - self._lowest
        is_solved = span <= EXACT_UP_TO[dice, self._equal_turns]
        self.exact = is_solved and len(game.players) == 2
        if len(game.players) > 2:
            self.note = "An estimate, from each player's chance against each of the others alone."
        elif not is_solved:
            self.note = f"An estimate, which takes it that no later turn goes past {_LONGEST_ESTIMATED_TURN} points."
        else:
            self.note = "If both play their best from here on."
        longest_turn = span + PAST_THE_TARGET if is_solved else _LONGEST_ESTIMATED_TURN
        self._chances = pig_duel.solved(span, -self._lowest, dice, self._equal_turns, longest_turn, progress)

    def values(self, game: Game) -> list[float]:
        if game.over or len(game.playing()) == 1:
            winners = game.winners() if game.over else game.playing()
            return [1 / len(winners) if seat in winners else 0.0 for seat in range(len(game.players))]
        return max(self.moves(game).values(), key=lambda values: values[game.seat])

    def moves(self, game: Game) -> dict[str, list[float]]:
        assert isinstance(game, Pig)
        if game.over or len(game.playing()) == 1:
            return {move: self.values(game) for move in game.legal_moves()}
        values = self._turn(game, self._tie)
        return {move: values[move].tolist() for move in game.legal_moves()}

    def _turn(self, game: Pig, tie: float) -> dict[str, Floats]:
        odds, score = self._odds, game.scores[game.seat]
        now = score + game.total
        furthest = min(max(self._target, game.best_rival(), now), now + _FURTHEST_CHASE)
        furthest += PAST_THE_TARGET * self._equal_turns + odds.most + 1
        ends = self._ended(game, np.concatenate(([score, 0], np.arange(now, furthest + 1))), tie)
        lost = odds.lost(ends[0], ends[1])
        best = ends[2:] - lost
        rolled = best * odds.survives
        for place in range(len(best) - odds.most - 1, -1, -1):
            ahead = slice(place, place + odds.most + 1)
            rolled[place] = odds.free @ best[ahead] + odds.forced @ rolled[ahead]
            if rolled[place, game.seat] > best[place, game.seat]:
                best[place] = rolled[place]
        return {"roll": (lost + rolled[0]).clip(0, 1), "bank": ends[2]}

    @cached_property
    def _tie(self) -> float:
        """The first seat's chance when a round ends level, at the target or past it."""
        tie = 0.5
        if self._equal_turns and self._plays_on:
            level = Pig(["A", "B"])
            level.scores = [self._target] * 2
            for _ in range(_TIE_ROUNDS):
                tie = float(self._turn(level, tie)["roll"][0])
        return tie

    def _ended(self, game: Pig, own: Scores, tie: float) -> Floats:
        """Each seat's chance, for each score with which this turn may end."""
        seats = game.playing()
        order = [seat for seat in seats if seat > game.seat] + [seat for seat in seats if seat <= game.seat]
        scores = {seat: own if seat == game.seat else np.full_like(own, game.scores[seat]) for seat in seats}
        against = np.zeros((len(own), len(game.players)))  # the odds against each, which add up over the rivals
        for place, first in enumerate(order):
            for second in order[place + 1 :]:
                chance = self._duel(first, second, scores[first], scores[second], game.seat, tie).clip(1e-30, 1)
                against[:, first] += (1 - chance) / chance
                against[:, second] += chance / np.maximum(1 - chance, 1e-30)
        shares = np.isin(np.arange(len(game.players)), seats) / (1 + against)
        shares = (shares / shares.sum(axis=1, keepdims=True)).round(15)
        return np.asarray(shares)

    def _duel(self, seat: int, rival: int, own: Scores, other: Scores, just_played: int, tie: float) -> Floats:
        """The chance of `seat`, whose turn comes before the rival's."""
        under = self._under_the_target(int(seat > rival), own, other)
        lead, is_ending = own - other, np.maximum(own, other) >= self._target
        if not self._equal_turns or seat <= just_played:
            return np.where(is_ending, np.where(lead, lead > 0, tie), under)
        odds = self._odds
        chasing = self._reaching[(1 - lead).clip(0, _FURTHEST_CHASE)]
        if rival > just_played:  # both have a turn to come, which only happens with more than two
            caught = self._reaching[(1 + lead).clip(0, _FURTHEST_CHASE)]
            return np.where(is_ending, np.where(lead > 0, 1 - caught, chasing), under)
        level = odds.survives + odds.bust * odds.settles * (1 - tie)
        wiped = np.where(other < self._target, 1 - self._under_the_target(0, other, 0 * own), 0)
        ahead = 1 - odds.wipe * odds.settles * (1 - wiped)
        return np.where(is_ending, np.select([lead < 0, lead == 0], [chasing, level], ahead), under)

    def _under_the_target(self, place: int, own: Scores, other: Scores) -> Floats:
        own, other = (each.clip(self._lowest, self._target - 1) - self._lowest for each in (own, other))
        return np.asarray(self._chances[place * self._equal_turns, own, other])


def _lowest_score(game: Game) -> int:
    """A head start may be below 0."""
    return min(0, *game.scores, *game.head_starts)


def solver_for(game: Game, progress: Progress) -> Solver | None:
    assert isinstance(game, Pig)
    dice, equal_turns = game.number("dice"), game.options["last_turn"] == "yes"
    furthest = _ESTIMATED_UP_TO[dice, equal_turns]
    if len(game.players) < 2 or game.number("target") - _lowest_score(game) > furthest:
        return None
    return PigSolver(game, progress)
