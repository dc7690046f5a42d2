"""Many games between the box's own players, on all cores.

Invariant: a game depends only on the set-up and its own number, and tallies are sums of whole numbers. So a seed gives
the same result however the games are shared out.
"""

import hashlib
import math
import signal
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor
from dataclasses import dataclass, field
from statistics import NormalDist

import joblib

from gamebox.errors import UserError
from gamebox.opponents import playing
from gamebox.own_games import loading
from gamebox.own_games.game import OwnGame
from shared_rules import registry
from shared_rules.errors import Refused
from shared_rules.game import Game
from shared_rules.strategy import LEVELS
from shared_rules.text import counted, quoted

MOST_GAMES = 10_000_000
MOST_MOVES = 100_000  # in one game
_DOUBT = 0.05  # intervals are of 95%
_DEVIATIONS = NormalDist().inv_cdf(1 - _DOUBT / 2)
_SECONDS_ALONE = 0.5  # a run that is over by then is not worth starting processes for; a batch is as long


@dataclass(frozen=True)
class SetUp:
    """A player is a place in `levels`, and keeps its level and its head start whichever seat it has."""

    name: str
    levels: Sequence[str]
    options: Mapping[str, int | str] = field(default_factory=dict)
    head_starts: Mapping[int, int] = field(default_factory=dict)
    seed: int = 0

    def seating(self, number: int) -> list[int]:
        """The players by seat. The lead goes round from game to game."""
        return [(number + seat) % len(self.levels) for seat in range(len(self.levels))]

    def new_game(self, number: int = 0) -> Game:
        seating = self.seating(number)
        game = registry.new_game(self.name, [f"Player {player + 1}" for player in seating], dict(self.options))
        for seat, player in enumerate(seating):
            if points := self.head_starts.get(player):
                game.play(f"give {seat + 1} {points}")
        return game

    def check(self) -> None:
        title, rules = registry.title_of(self.name), registry.rules_of(self.name)
        if why := playing.why_it_cannot_play(rules):
            raise UserError(f"the computer cannot play {title}: {why}")
        for level in self.levels:
            if level not in LEVELS:
                raise UserError(f"unknown level {quoted(level)}; the levels are {', '.join(LEVELS)}")
        if not self.levels:
            raise UserError("name a level for each player, such as expert,easy")
        try:
            self.new_game()
        except Refused as refusal:
            raise UserError(f"{title}: {refusal}") from None


@dataclass
class Tally:
    """By player. A shared win is among the `wins` of each who shares it, and a draw is nobody's."""

    games: int = 0
    draws: int = 0
    lead_wins: int = 0  # of whoever began
    wins: Counter[int] = field(default_factory=Counter)
    shared_wins: Counter[int] = field(default_factory=Counter)
    won_without: Counter[tuple[int, int]] = field(default_factory=Counter)  # the first won, and the second did not
    scores: Counter[int] = field(default_factory=Counter)
    squared_scores: Counter[int] = field(default_factory=Counter)

    def count(self, game: Game, seating: list[int]) -> None:
        winners = [seating[seat] for seat in game.winners()]
        self.games += 1
        self.draws += 0 if winners else 1
        self.lead_wins += winners.count(seating[0])
        self.wins.update(winners)
        self.shared_wins.update(winners if len(winners) > 1 else [])
        self.won_without.update((winner, other) for winner in winners for other in seating if other not in winners)
        for player, score in zip(seating, game.scores, strict=True):
            self.scores[player] += score
            self.squared_scores[player] += score * score

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.draws += other.draws
        self.lead_wins += other.lead_wins
        self.wins.update(other.wins)
        self.shared_wins.update(other.shared_wins)
        self.won_without.update(other.won_without)
        self.scores.update(other.scores)
        self.squared_scores.update(other.squared_scores)

    def mean_score(self, player: int) -> float:
        return self.scores[player] / self.games

    def score_margin(self, player: int) -> float | None:
        """Half the 95% interval of the mean. One game gives none."""
        if self.games < 2:
            return None
        spread = self.games * self.squared_scores[player] - self.scores[player] ** 2
        return _DEVIATIONS * math.sqrt(spread / (self.games - 1)) / self.games

    def beats(self, player: int, other: int) -> bool:
        """By more than chance: a sign test, made stricter by the number of pairs that could have been picked."""
        won, lost = self.won_without[player, other], self.won_without[other, player]
        if won <= lost:
            return False
        pairs = math.comb(len(self.scores), 2)
        return (won - lost - 1) / math.sqrt(won + lost) > NormalDist().inv_cdf(1 - _DOUBT / 2 / pairs)


def interval(count: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share."""
    squared = _DEVIATIONS**2
    middle = (count + squared / 2) / (trials + squared)
    margin = _DEVIATIONS * math.sqrt(count * (trials - count) / trials + squared / 4) / (trials + squared)
    return max(0.0, middle - margin), min(1.0, middle + margin)


def share_text(count: int, trials: int) -> str:
    low, high = interval(count, trials)
    return f"{count / trials:.1%} ({low:.1%} to {high:.1%})"


def simulate(
    set_up: SetUp, games: int, progress: Callable[[int, int], None] | None = None, workers: int | None = None
) -> Tally:
    """`progress` is told how many games are done, of how many. Without `workers` there is one for each core."""
    if not 1 <= games <= MOST_GAMES:
        raise UserError(f"the number of games must be 1 to {MOST_GAMES:,}, not {games}")
    set_up.check()
    total = Tally()
    for tally in _tallies(set_up, games, min(workers or games, joblib.cpu_count())):
        total.add(tally)
        if progress:
            progress(total.games, games)
    return total


def play(set_up: SetUp, numbers: range) -> Tally:
    tally = Tally()
    for number in numbers:
        game, seating = set_up.new_game(number), set_up.seating(number)
        seed = hashlib.sha256(f"{set_up.seed} {number}".encode()).digest()
        moves = playing.play_out(set_up.name, game, [set_up.levels[player] for player in seating], seed)
        try:
            for count, _ in enumerate(moves, 1):
                if count >= MOST_MOVES and not game.over:
                    raise UserError(f"game {number + 1} has not ended after {counted(count, 'move')}, and may never")
        except Exception as error:  # an owner's line is found in the traceback, which stays in this process
            if (blame := loading.blame(error)) or isinstance(error, Refused):
                raise UserError(f"in game {number + 1}: {blame or error}") from None
            raise
        tally.count(game, seating)
    return tally


def _tallies(set_up: SetUp, games: int, workers: int) -> Iterator[Tally]:
    began, done = time.monotonic(), 0
    while done < games and (workers == 1 or not done or time.monotonic() - began < _SECONDS_ALONE):
        yield play(set_up, range(done, done + 1))
        done += 1
    if done < games:
        batches = (range(first, min(first + done, games)) for first in range(done, games, done))
        own_games = list(loading.listed.values())
        pool = joblib.Parallel(workers, return_as="generator_unordered", initializer=_enlist, initargs=(own_games,))
        try:
            yield from pool(joblib.delayed(play)(set_up, batch) for batch in batches)
        except BrokenExecutor:
            raise UserError("a process that was playing games has died; try again with --cores 1") from None


def _enlist(own_games: list[OwnGame]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the command to answer
    for game in own_games:
        loading.enlist(game)
