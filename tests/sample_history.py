"""A family's history, for tests and pictures: `python -m tests.sample_history FILE [GAMES] [wide|default]`.

It is played straight through the rules, and is the same every time. The nights are a week apart, and the last is
`LAST_NIGHT`. A full night has twelve games with players, a timer and some casual rolls.
"""

import random
import sys
from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, time, timedelta
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from gamebox.history.database import Database, open_database
from gamebox.history.filing import Entry
from gamebox.logger.reading import Reading
from gamebox.opponents.playing import play_out
from shared_rules import dice, events
from shared_rules.game import Game
from shared_rules.match import Match, opening
from shared_rules.registry import rules_of
from shared_rules.strategy import EASY, FAIR
from shared_rules.text import split_verb

LAST_NIGHT = date(2026, 3, 14)
_FIRST_GAME, _BETWEEN_GAMES = time(18, 30), timedelta(minutes=17)
_CASUAL_MOVES = 24


class Names(NamedTuple):
    people: Sequence[str]  # six
    teams: Sequence[str]  # two


FAMILY = Names(("Ann", "Bo", "Zoë", "José", "Grandma", "Will"), ("Owls", "Foxes"))
WIDE = Names(
    ("WWWWWWWWWWWW", "Grandma Wilm", "MAMMA MAMMOW", "Maximilianus", "Wilhelmina W", "Mohammed Omw"),
    ("Wombat Women", "MMMMMMMMMMMM"),
)
DEFAULT = Names([f"Player {number}" for number in range(1, 7)], ("Red", "Blue"))
COMPUTER = "Robo"


class Sitting(NamedTuple):
    game: str
    seats: int
    options: dict[str, int | str] = {}
    how: str = "at random"  # or "with sense", "against the computer" or "given up"


_EVERY_NIGHT = (
    Sitting("pig", 4, how="with sense"),
    Sitting("dice-tower", 0),
    Sitting("charades", 2, {"turns": 3, "prompts": "many"}),
    Sitting("farkle", 3, {"target": 4000}, "with sense"),
    Sitting("countdown", 0),
    Sitting("pig", 2, {"target": 50}, "against the computer"),
    Sitting("pig", 2, how="with sense"),
)
_BY_TURNS = (
    (
        Sitting("yahtzee", 2, how="with sense"),
        Sitting("werewolf-village", 6),
        Sitting("four-in-a-row", 2),
        Sitting("hearts", 4, {"target": 50}),
        Sitting("liars-dice", 3),
        Sitting("shut-the-box", 3, how="with sense"),
        Sitting("ship-captain-crew", 6, how="with sense"),
    ),
    (
        Sitting("tic-tac-toe", 2),
        Sitting("euchre", 2),
        Sitting("threes", 4, how="with sense"),
        Sitting("dots-and-boxes", 2),
        Sitting("pig", 3, how="given up"),
        Sitting("hot-potato", 5),
        Sitting("going-to-boston", 5),
    ),
)
GAMES_A_NIGHT = len(_EVERY_NIGHT) + len(_BY_TURNS[0])


def make_history(path: Path, games: int = 100, names: Names = FAMILY, seed: int = 0) -> Path:
    """A history of one game has Pig for four. In a longer one, it is the first night that is short."""
    with open_database(path, create=True) as database:
        database.sql.execute("PRAGMA synchronous = OFF")
        chance = random.Random(seed)
        evenings = reversed(list(islice(_backwards(games), games)))
        store(database, [(when, played(sitting, names, chance)) for when, sitting in evenings])
    return path


def _backwards(games: int) -> Iterator[tuple[datetime, Sitting]]:
    for weeks_ago in count():
        sittings = (_EVERY_NIGHT + _BY_TURNS[weeks_ago % len(_BY_TURNS)])[: games - weeks_ago * GAMES_A_NIGHT]
        began = datetime.combine(LAST_NIGHT - timedelta(weeks=weeks_ago), _FIRST_GAME)
        yield from reversed([(began + at * _BETWEEN_GAMES, sitting) for at, sitting in enumerate(sittings)])


def store(database: Database, logs: Sequence[tuple[datetime, list[str]]], box: str = "sample") -> None:
    """Each log with the local time at which it ended."""
    reading = Reading(database, box)
    with database.transaction():
        reading.begin(0, 0, 0)
        for when, log in logs:
            opened = reading.position + 1
            (game,) = reading.take([Entry(opened + at, opened, text) for at, text in enumerate(log)], live=True)
            dates = [moment.astimezone(UTC).isoformat() for moment in (when - _BETWEEN_GAMES / 2, when)]
            database.sql.execute("UPDATE games SET played_at = ?, ended_at = ? WHERE id = ?", (*dates, game))


def played(sitting: Sitting, names: Names, chance: random.Random) -> list[str]:
    """A whole game's events."""
    players = chance.sample(names.teams if rules_of(sitting.game).teams else names.people, sitting.seats)
    seed, against_computer = chance.randbytes(dice.SEED_BYTES), sitting.how == "against the computer"
    if against_computer:
        players[-1] = COMPUTER
    log = opening(sitting.game, players, sitting.options, seed)
    if against_computer:
        log.append(f"{events.COMPUTER} {len(players)} {FAIR}")
    match = Match(log)
    game = match.game.copy()
    if sitting.how == "at random":
        moves = islice(_at_random(game, seed, chance), None if players else _CASUAL_MOVES)
    else:
        levels = [EASY if name in names.people[1::2] else FAIR for name in players]
        moves = (move for _, move in play_out(sitting.game, game, levels, seed))
    for move in islice(moves, 15 if sitting.how == "given up" else None):
        log.append(events.SECRET + move if split_verb(move)[0] in game.secret_verbs else move)
        match.apply(move)
    return [*log, match.closing()]


def _at_random(game: Game, seed: bytes, chance: random.Random) -> Iterator[str]:
    rolls = 0
    while not game.over:
        moves = game.legal_moves()
        move = moves[0] if chance.random() < 0.4 and not game.lists_every_move else chance.choice(moves)
        verb = split_verb(move)[0]
        if verb in game.chance_verbs:
            move = next((each.draw(seed, rolls) for each in game.chances() if each.verb == verb), move)
        rolls += verb == "roll"
        game.play(move)
        yield move


if __name__ == "__main__":
    file, games, kind = [*sys.argv[1:], *("", "100", "")[len(sys.argv) - 1 :]]
    make_history(Path(file), int(games), {"wide": WIDE, "default": DEFAULT}.get(kind, FAMILY))
