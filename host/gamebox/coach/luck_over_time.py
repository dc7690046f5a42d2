"""Luck against choices for one person, over several games."""

from collections import defaultdict
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from gamebox.coach.luck import CHOICES, DICE, Ledger, Moment

# What is too little to speak of: of the chance to win, and as a share of the score that could be expected.
_SLIGHT = 0.05
_SLIGHT_POINTS = 1.0
_CLEAR_SHARE = 2 / 3


class Weighed(NamedTuple):
    """One game, for one seat. More is better, also where the lowest score wins."""

    number: int
    game: str
    ledger: Ledger
    seat: int

    def part(self, name: str) -> float:
        return self.ledger.parts[self.seat][name] * (-1 if self.ledger.less_is_better else 1)

    @property
    def slight(self) -> float:
        if self.ledger.measure == "win":
            return _SLIGHT
        return max(_SLIGHT_POINTS, _SLIGHT * abs(fmean(self.ledger.results)))

    @property
    def dice(self) -> int:
        """1 if they were kind, -1 if unkind, or else 0."""
        return 0 if abs(self.part(DICE)) < self.slight else 1 if self.part(DICE) > 0 else -1


class Average(NamedTuple):
    game: str
    games: int
    measure: str
    dice: float
    choices: float


@dataclass
class Fortune:
    games: list[Weighed]  # oldest first
    with_choices: list[Weighed] = field(default_factory=list)  # those in which choosing was part of the game

    def count(self, dice: int) -> int:
        return sum(each.dice == dice for each in self.games)

    @property
    def leaning(self) -> int:
        kind, unkind = self.count(1), self.count(-1)
        if not kind + unkind or max(kind, unkind) < _CLEAR_SHARE * (kind + unkind):
            return 0
        return 1 if kind > unkind else -1

    @property
    def well_played(self) -> int:
        return sum(-each.part(CHOICES) < each.slight for each in self.with_choices)

    @property
    def up_to_the_dice(self) -> int:
        return sum(abs(each.part(DICE)) > abs(each.part(CHOICES)) for each in self.with_choices)

    @property
    def tip(self) -> tuple[Weighed, Moment] | None:
        """From the latest game whose costliest choice was theirs, and mattered."""
        for each in reversed(self.with_choices):
            moment = each.ledger.costliest
            if moment and moment.seat == each.seat and abs(moment.before - moment.after) >= each.slight / 5:
                return each, moment
        return None

    @property
    def averages(self) -> list[Average]:
        kinds: dict[tuple[str, str], list[Weighed]] = defaultdict(list)
        for each in self.games:
            kinds[each.game, each.ledger.measure].append(each)
        return [
            Average(game, len(some), measure, *(fmean(each.part(part) for each in some) for part in (DICE, CHOICES)))
            for (game, measure), some in sorted(kinds.items(), key=lambda kind: -len(kind[1]))
        ]
