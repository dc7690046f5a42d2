"""Games by the night on which they ended."""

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
    return datetime.fromisoformat(played["ended_at"]).astimezone()


def night_of(played: Played) -> date:
    moment = local_time(played)
    return moment.date() - timedelta(days=1 if moment.time() < _NIGHT_ENDS else 0)


def recap(database: Database, night: date) -> Recap:
    edges = [datetime.combine(night + timedelta(days), _NIGHT_ENDS).astimezone(UTC).isoformat() for days in (0, 1)]
    that_night = "NOT hidden AND ended_at >= ? AND ended_at < ?"
    games = [played for played in history.games(database, that_night, tuple(edges)) if played["scores"]]
    games.sort(key=lambda played: played["ended_at"])
    contests = set(history.numbers(database, that_night + " AND lineup != ''", tuple(edges)))
    finished = [played for played in games if played["id"] in contests and not played["problem"]]
    wins = Counter(name for played in finished for name in played["winners"])
    seats = Counter(name for played in finished for name in played["scores"] if name not in played["left"])
    ranked = sorted(seats, key=lambda name: (-wins[name], seats[name], name))
    return Recap(games, [(name, wins[name], seats[name]) for name in ranked])
