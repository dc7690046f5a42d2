"""Reading games back, and the two things that can be changed about them: names, and what is hidden."""

import json
from functools import cache
from typing import TypedDict

from gamebox.errors import UserError
from gamebox.log.database import Database
from gamebox.log.review import review
from shared_rules import events, registry
from shared_rules.game import Game
from shared_rules.record import format_record
from shared_rules.text import check_name, quoted


class Played(TypedDict):
    id: int
    game: str
    played_at: str  # UTC
    approximate: bool  # played with no computer listening, some time before that
    over: bool
    outcome: str
    scores: dict[str, int]
    winners: list[str]
    left: list[str]
    options: dict[str, int | str]
    problem: str
    hidden: bool


_parsed = cache(json.loads)  # a family plays by the same few options
_knows = cache(registry.knows)  # and the same few games


def games(database: Database, where: str = "NOT hidden", parameters: tuple[object, ...] = ()) -> list[Played]:
    """Oldest first, with players under their present names. `where` is the tool's own SQL."""
    found: dict[int, Played] = {}
    columns = "id, games.name, played_at, approximate, over, outcome, options, problem, hidden"
    query = f"""
        SELECT {columns}, seats.name, coalesce(player, seats.name), score, won, stayed
        FROM games LEFT JOIN seats ON seats.game = id LEFT JOIN aliases ON aliases.name = seats.name
        WHERE {where} ORDER BY id, seat"""
    for row in database.sql.execute(query, parameters):
        number, name, played_at, approximate, over, outcome, options, problem, hidden = row[:9]
        if number not in found:
            found[number] = {
                "id": number,
                "game": name,
                "played_at": played_at,
                "approximate": bool(approximate),
                "over": bool(over),
                "outcome": outcome,
                "scores": {},
                "winners": [],
                "left": [],
                "options": dict(_parsed(options)),
                "problem": problem,
                "hidden": bool(hidden),
            }
        played, (seated_as, player, score, won, stayed) = found[number], row[9:]
        if player is not None:
            if player in played["scores"]:  # two names that were merged once sat at the same table
                player = f"{player} ({seated_as})"
            played["scores"][player] = score
            played["winners"] += [player] * won
            played["left"] += [player] * (not stayed)
    return list(found.values())


def game(database: Database, number: int) -> Played:
    found = games(database, "id = ?", (number,)) if 0 < number < 2**63 else []
    if not found:
        raise UserError(f"there is no game {number}; `gamebox history` lists them")
    return found[0]


def counts(played: Played) -> bool:
    """Whether it goes into anybody's wins and records. A draw does, but not a game cut short with no winner."""
    known = played["over"] and not played["problem"] and _knows(played["game"])
    decided = bool(played["winners"]) or played["outcome"] == events.WON
    return known and decided and rules_for(played).is_contest


def rules_for(played: Played) -> Game:
    """A new game with the same options, to ask what they make of the rules: whether low wins, for one."""
    return _new_game(played["game"], tuple(played["options"].items()))


@cache
def _new_game(name: str, options: tuple[tuple[str, int | str], ...]) -> Game:
    rules = registry.rules_of(name)
    return rules([f"Seat {seat}" for seat in range(rules.min_players)], dict(options))


def public_events(database: Database, played: Played) -> list[str]:
    """Until a game closes, its secrets are left out."""
    texts = [text for _, text in database.log_of(played["id"])]
    return texts if played["outcome"] else [text for text in texts if not text.startswith(events.SECRET)]


def record_of(database: Database, played: Played) -> str | None:
    """The moves that stand, as far as the rules could follow them. None if they could not begin.

    While a game is open, its record stops where it last had no secret.
    """
    match = review(database.log_of(played["id"])).match
    if not match:
        return None
    moves = list(match.moves())
    if not played["outcome"] and match.game.has_secret():
        game, told = registry.new_game(match.name, match.players, match.options), 0
        for count, move in enumerate(moves, 1):
            game.play(move)
            told = told if game.has_secret() else count
        moves = moves[:told]
    return format_record(match.name, match.players, match.game.options, moves)


def hide(database: Database, number: int, hidden: bool) -> None:
    with database.transaction():
        database.sql.execute("UPDATE games SET hidden = ? WHERE id = ?", (hidden, game(database, number)["id"]))


def rename(database: Database, old: str, new: str) -> None:
    """Events keep the name that was played under, so renaming a name to itself undoes a rename or a merge."""
    check_name(new, [])
    with database.transaction():
        aliases = dict(database.sql.execute("SELECT name, player FROM aliases"))
        seated = [name for (name,) in database.sql.execute("SELECT DISTINCT name FROM seats")]
        renamed = [name for name in seated if (name if old == new else aliases.get(name, name)) == old]
        if not renamed:
            raise UserError(f"nobody has played as {quoted(old)}; `gamebox stats` lists the names")
        database.sql.executemany("INSERT OR REPLACE INTO aliases VALUES (?, ?)", [(name, new) for name in renamed])
