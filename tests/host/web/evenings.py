"""Small histories whose every result is chosen, and the pages' words without a server."""

import html
import re
from datetime import datetime, timedelta
from urllib.parse import urlsplit

from starlette.requests import Request
from starlette.routing import Match as Routing

from gamebox.history.database import open_database
from gamebox.web.pages import Pages
from shared_rules.match import Match, opening
from tests.sample_history import store


def game(name, players, moves, *table_events, **options):
    """`players` and `moves` are parted by commas."""
    log = [*opening(name, players.split(",") if players else [], options, bytes(16)), *table_events, *moves.split(", ")]
    return [*log, Match(log).closing()]


def win(winner, *others):
    return game("pig", ",".join([winner, *others]), "roll 6, roll 6, bank", target=10)


def team_win(winner, other):
    return game("euchre", f"{winner},{other}", "hand 1 5 alone, hand 1 5 alone, hand 1 5 alone")


def keep(*nights, path=None):
    """The first list of games is played on 1 March 2026, the next on the 2nd."""
    first = datetime(2026, 3, 1, 19)
    logs = [
        (first + timedelta(days=day, minutes=at), log)
        for day, night in enumerate(nights)
        for at, log in enumerate(night)
    ]
    with open_database(path, create=True) as database:
        store(database, logs)
    return path


def markup(link, routes=None, is_owner=False):
    address = urlsplit(link)
    scope = {"type": "http", "method": "GET", "path": address.path, "query_string": address.query.encode()}
    for route in routes or Pages(None, False, False, False).routes():
        how, found = route.matches(scope)
        if how == Routing.FULL:
            return route.endpoint(Request({**scope, **found, "is_owner": is_owner})).body.decode()
    raise LookupError(link)


def words(link, routes=None):
    main = re.search(r"<main.*</main>", markup(link, routes), re.DOTALL)[0]
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", re.sub(r"</(a><b|span><b)", r" </\1", main))).split())
