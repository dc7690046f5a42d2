"""Games by the night on which they were played."""

from collections import Counter
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from gamebox.log import history
from gamebox.log.database import Database
from gamebox.log.history import Played

_NIGHT_ENDS = time(5)  # a game after midnight belongs to the evening before


@dataclass
class Recap:
    games: list[Played]  # those with players
    standings: list[tuple[str, int, int]]  # a name, games won and games finished; the best first


def local_time(played: Played) -> datetime:
    return datetime.fromisoformat(played["played_at"]).astimezone()


def night_of(played: Played) -> date:
    moment = local_time(played)
    return moment.date() - timedelta(days=moment.time() < _NIGHT_ENDS)


def recap(database: Database, night: date) -> Recap:
    edges = [datetime.combine(night + timedelta(days), _NIGHT_ENDS).astimezone(UTC).isoformat() for days in (0, 1)]
    games = history.games(database, "NOT hidden AND played_at >= ? AND played_at < ?", tuple(edges))
    games = [played for played in games if played["scores"]]
    finished = [played for played in games if history.counts(played) and len(played["scores"]) > 1]
    wins = Counter(name for played in finished for name in played["winners"])
    seats = Counter(name for played in finished for name in played["scores"] if name not in played["left"])
    ranked = sorted(seats, key=lambda name: (-wins[name], seats[name], name))
    return Recap(games, [(name, wins[name], seats[name]) for name in ranked])
