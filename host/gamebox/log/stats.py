"""Wins, streaks, records and head-to-head."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from itertools import combinations

from gamebox.log.history import Played, counts, rules_for
from gamebox_fw.store.settings import is_stand_in
from shared_rules import events

_is_stand_in = cache(is_stand_in)


@dataclass
class Tally:
    played: int = 0
    wins: int = 0
    streak: int = 0
    longest_streak: int = 0

    def add(self, won: bool) -> None:
        self.played += 1
        self.wins += won
        self.streak = self.streak + 1 if won else 0
        self.longest_streak = max(self.longest_streak, self.streak)


Rows = list[dict[str, object]]


def stats(games: list[Played], player: str | None = None) -> dict[str, Rows]:
    """A game played alone can set a record, but is no win. Whoever left a game is not counted in it."""
    overall: dict[str, Tally] = defaultdict(Tally)
    by_game: dict[tuple[str, str], Tally] = defaultdict(Tally)
    pairs: dict[tuple[str, str], list[int]] = defaultdict(lambda: [0, 0, 0])
    records: dict[tuple[str, int, str], tuple[int, int]] = {}  # the sign is -1 where low wins
    for played in games:
        name, scores, winners = played["game"], played["scores"], played["winners"]
        if not counts(played):
            continue
        sign = -1 if rules_for(played).lowest_wins else 1
        ranked = sorted(each for each in scores if not _is_stand_in(each) and each not in played["left"])
        for each in ranked:
            if len(scores) > 1:
                overall[each].add(each in winners)
                by_game[name, each].add(each in winners)
            best = records.get((name, sign, each))
            # A game that was finished early would hold every record for a low score.
            if played["outcome"] == events.WON and (not best or sign * (scores[each] - best[0]) > 0):
                records[name, sign, each] = (scores[each], played["id"])
        for one, other in combinations(ranked, 2):
            pair = pairs[one, other]
            pair[0] += 1
            pair[1] += one in winners and other not in winners
            pair[2] += other in winners and one not in winners

    tables: dict[str, Rows] = {
        "players": [
            {"player": each, **vars(overall[each])}
            for each in sorted(overall, key=lambda each: (-overall[each].wins, each))
        ],
        "games": [
            {"game": name, "player": each, **vars(by_game[name, each])}
            for name, each in sorted(by_game, key=lambda key: (key[0], -by_game[key].wins, key[1]))
        ],
        "records": [
            {"game": key[0], "player": key[2], "score": records[key][0], "id": records[key][1]}
            for key in sorted(records, key=lambda key: (key[:2], -key[1] * records[key][0], key[2]))
        ],
        "head_to_head": [
            {"player": one, "against": other, "played": together, "wins": wins, "losses": losses}
            for (one, other), (together, wins, losses) in sorted(pairs.items())
        ],
    }
    return {
        title: [
            row
            for row in rows
            if not player or player.casefold() in (str(row.get(side)).casefold() for side in ("player", "against"))
        ]
        for title, rows in tables.items()
    }
