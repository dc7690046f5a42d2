"""History: the games of each night, newest first, with the casual ones folded away."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse

from gamebox.history import nights, queries
from gamebox.history.database import QUIET_WAIT_SECONDS, Database, open_database
from gamebox.history.queries import Played
from gamebox.web import results, without_winners
from gamebox.web.game_page import game_number
from gamebox.web.posts import OWNERS_ONLY
from shared_rules import registry

# A page ends at whichever of these comes first. Casual games are replayed, to say what happened.
GAMES_ON_A_PAGE = 50
MOST_ROWS = 250
MOST_REPLAYED_EVENTS = 3000


@dataclass
class Row:
    played: Played
    words: str
    players: list[results.Player]


@dataclass
class Night:
    day: date
    games: list[Row] = field(default_factory=list)
    casual: list[Row] = field(default_factory=list)

    def casual_kinds(self) -> list[tuple[str, int]]:
        return Counter(registry.title_of(row.played["game"]) for row in self.casual).most_common()


def history_page(render: Callable[..., HTMLResponse], path: Path | None, request: Request) -> HTMLResponse:
    before = game_number(request.query_params["before"]) if "before" in request.query_params else None
    of_hidden, is_owner = "hidden" in request.query_params, request.scope["is_owner"]
    if of_hidden and not is_owner:
        raise HTTPException(403, OWNERS_ONLY)
    with open_database(path, seconds=QUIET_WAIT_SECONDS) as database:
        games = _latest(database, before, of_hidden)
        shown, count = _by_night(database, games[:MOST_ROWS])
        any_hidden = is_owner and database.sql.execute("SELECT 1 FROM games WHERE hidden LIMIT 1").fetchall()
    earlier = games[count - 1]["id"] if count < len(games) else None
    return render(request, "history", nights=shown, earlier=earlier, of_hidden=of_hidden, any_hidden=any_hidden)


def _latest(database: Database, before: int | None, hidden: bool) -> list[Played]:
    latest = f"""id IN (SELECT id FROM games WHERE {"hidden" if hidden else "NOT hidden"}
        AND (ended_at, id) < (coalesce((SELECT ended_at FROM games WHERE id = ?1), x'ff'), ?1)
        ORDER BY ended_at DESC, id DESC LIMIT ?2)"""
    games = queries.games(database, latest, (before, MOST_ROWS + 1))
    return sorted(games, key=lambda played: (played["ended_at"], played["id"]), reverse=True)


def _by_night(database: Database, games: list[Played]) -> tuple[list[Night], int]:
    """As many as a page holds, and how many that is."""
    shown: list[Night] = []
    contests = replayed = 0
    for count, played in enumerate(games):
        is_casual, day = without_winners.is_casual(played), nights.night_of(played)
        if replayed >= MOST_REPLAYED_EVENTS if is_casual else contests == GAMES_ON_A_PAGE:
            return shown, count
        if not shown or shown[-1].day != day:
            shown.append(Night(day))
        if is_casual:
            review = database.review_of(played["id"])
            replayed += len(review.log)
            shown[-1].casual.append(Row(played, without_winners.what_happened(played, review), []))
        else:
            contests += 1
            shown[-1].games.append(Row(played, results.verdict(played), results.players_of(played)))
    return shown, len(games)
