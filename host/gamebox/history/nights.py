"""Games by the night on which they ended."""

from collections import Counter
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from gamebox.history import queries
from gamebox.history.database import Database
from gamebox.history.queries import Played

_NIGHT_ENDS = time(5)  # a game after midnight belongs to the evening before


class Standing(NamedTuple):
    name: str
    wins: int
    games: int


@dataclass
class Recap:
    games: list[Played]  # those with players
    contests: list[Played]  # those of them that count for wins
    standings: list[Standing]  # of people, the best first
    teams: list[Standing]


def local_time(played: Played) -> datetime:
    return datetime.fromisoformat(played["ended_at"]).astimezone()


def night_of(played: Played) -> date:
    moment = local_time(played)
    return moment.date() - timedelta(days=1 if moment.time() < _NIGHT_ENDS else 0)


def edges(night: date) -> tuple[str, str]:
    """As the database has times."""
    began, ended = (datetime.combine(night + timedelta(days), _NIGHT_ENDS).astimezone(UTC) for days in (0, 1))
    return began.isoformat(), ended.isoformat()


def recap(database: Database, night: date) -> Recap:
    that_night = "NOT hidden AND ended_at >= ? AND ended_at < ?"
    games = [played for played in queries.games(database, that_night, edges(night)) if played["scores"]]
    games.sort(key=lambda played: played["ended_at"])
    with_lineups = set(queries.numbers(database, that_night + " AND lineup != ''", edges(night)))
    contests = [played for played in games if played["id"] in with_lineups and not played["problem"]]
    teams = [played for played in contests if queries.is_for_teams(played["game"])]
    people = [played for played in contests if not queries.is_for_teams(played["game"])]
    return Recap(games, contests, _standings(people), _standings(teams))


def _standings(contests: list[Played]) -> list[Standing]:
    wins = Counter(name for played in contests for name in played["winners"])
    seats = Counter(name for played in contests for name in played["scores"] if name not in played["left"])
    ranked = sorted(seats, key=lambda name: (-wins[name], seats[name], name))
    return [Standing(name, wins[name], seats[name]) for name in ranked]


def leaders(standings: list[Standing]) -> list[Standing]:
    """All who have the most wins."""
    return [each for each in standings if each.wins and each.wins == standings[0].wins]


def latest(database: Database, before: date | None = None) -> date | None:
    """The last night that has a recap."""
    return _nearest(database, "ended_at < ? ORDER BY ended_at DESC", edges(before)[0] if before else "3000")


def next_after(database: Database, night: date) -> date | None:
    return _nearest(database, "ended_at >= ? AND ended_at < '3000' ORDER BY ended_at", edges(night)[1])


def _nearest(database: Database, which: str, moment: str) -> date | None:
    where = f"""id = (SELECT id FROM games WHERE NOT hidden AND julianday(ended_at) IS NOT NULL
        AND EXISTS (SELECT 1 FROM seats WHERE game = id) AND {which} LIMIT 1)"""
    return next(map(night_of, queries.games(database, where, (moment,))), None)


def when(played: Played) -> str:
    """It ended, or with "by" was collected."""
    return f"{'by ' if played['ended_approximate'] else ''}{local_time(played):%Y-%m-%d %H:%M}"
