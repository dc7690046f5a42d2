"""Checking that a game's rolls and draws follow from its seed, and saying how the faces fell."""

import math
from collections import Counter, defaultdict
from typing import TypedDict

from gamebox.log.database import Database
from gamebox.log.review import LOST_EVENTS, review
from shared_rules import dice, events, registry
from shared_rules.games.dice_tower import sides_of
from shared_rules.match import Match

VERIFIED, FAILED, UNCHECKED = "verified", "failed", "unchecked"
_GAMES_AT_A_TIME = 200  # a logger cannot write while a query runs
_LEAST_A_FACE = 5  # expected throws of each, below which chi-square says nothing


class Verdict(TypedDict):
    status: str
    detail: str


class Faces:
    """Throws of each face, by the die's number of sides."""

    def __init__(self) -> None:
        self.counts: dict[int, Counter[int]] = defaultdict(Counter)

    def report(self) -> list[dict[str, object]]:
        return [
            {
                "sides": sides,
                "counts": [counts[face] for face in range(1, sides + 1)],
                "summary": _in_words(sides, counts),
            }
            for sides, counts in sorted(self.counts.items())
        ]


def faces_thrown(database: Database) -> Faces:
    """What the box's own dice have shown, unchecked and so quickly. Hidden dice and flagged games are left out."""
    query = """
        SELECT name, roll.text, count(*), CASE WHEN name = :tower THEN (
            SELECT substr(text, 5) FROM events WHERE game = id AND sequence < roll.sequence AND text GLOB 'die *'
            ORDER BY sequence DESC) END AS kind
        FROM games
        JOIN events AS opening ON opening.game = id AND opening.sequence = opened AND opening.text GLOB '@open * box *'
        JOIN events AS roll ON roll.game = id
            AND (roll.text GLOB 'roll *' OR roll.text GLOB '~roll *' AND outcome != '')
        WHERE id > :after AND id <= :after + :games AND problem = '' GROUP BY name, roll.text, kind"""
    rolls: Counter[tuple[str, str | None, str]] = Counter()
    (last,) = database.sql.execute("SELECT coalesce(max(id), 0) FROM games").fetchone()
    for after in range(0, last, _GAMES_AT_A_TIME):
        values = {"tower": registry.DICE_TOWER, "after": after, "games": _GAMES_AT_A_TIME}
        for name, text, times, kind in database.sql.execute(query, values).fetchall():
            rolls[name, kind, text] += times
    faces, sides = Faces(), {name: registry.rules_of(name).sides for name in registry.names_and_presets()}
    for (name, kind, text), times in rolls.items():
        for face in text.split()[1:] if name in sides else ():
            faces.counts[sides_of(kind) if kind else sides[name]][int(face)] += times
    return faces


def verify(log: list[tuple[int, str]], faces: Faces) -> Verdict:
    """All that the game leaves to chance counts, also what that was taken back."""
    texts = [text.lstrip(events.SECRET) for _, text in log]
    closing = next((text.split() for text in texts if text.startswith(events.CLOSE + " ")), None)
    found = review(log)
    if not closing:
        return {"status": UNCHECKED, "detail": "still open, so its seed is secret"}
    if len(closing) < 3 or not found.match or found.problem == LOST_EVENTS:
        return {"status": UNCHECKED, "detail": found.problem or "it closed without its seed"}
    if found.match.real_dice:
        return {"status": UNCHECKED, "detail": "played with real dice"}
    try:
        seed = bytes.fromhex(closing[2])
    except ValueError:
        seed = b""
    if dice.seed_hash(seed) != found.match.seed_hash:
        return {"status": FAILED, "detail": "the seed does not match the hash from the game's start"}

    header = next(at + 1 for at, text in enumerate(texts) if text.startswith(events.OPTIONS))
    match = Match(texts[:header])
    thrown: list[tuple[int, list[int]]] = []
    drawn = 0
    for text in texts[header:]:
        verb, *outcome = text.replace(",", " ").lower().split() or [""]
        if verb in match.game.chance_verbs:
            expected = [chance.draw(seed, match.rolls) for chance in match.game.chances()]
            if expected and [verb, *outcome] not in [move.lower().split() for move in expected]:
                given = next((move for move in expected if len(move.split()) == len(outcome) + 1), expected[0])
                what = f"roll {match.rolls + 1}" if verb == "roll" else f"draw {drawn + 1}"
                return {"status": FAILED, "detail": f"{what} is '{text}', but the seed gives '{given}'"}
            if verb == "roll" and expected:
                thrown.append((match.game.sides, list(map(int, outcome))))
            else:
                drawn += 1
        try:
            match.apply(text)
        except ValueError:
            break  # the review has the reason
    if found.problem:
        return {"status": FAILED, "detail": found.problem}
    for sides, rolled in thrown:
        faces.counts[sides].update(rolled)
    checked = f"{len(thrown)} rolls" + (f" and {drawn} draws" if drawn else "")
    return {"status": VERIFIED, "detail": f"{checked} follow from the seed"}


def _in_words(sides: int, counts: Counter[int]) -> str:
    total = counts.total()
    start = f"{'Coin' if sides == 2 else f'd{sides}'}, {total} thrown: "
    if total < _LEAST_A_FACE * sides:
        return start + f"too few to say anything about fairness, which takes {_LEAST_A_FACE * sides}."
    expected = total / sides
    chance = chi_square_tail(sum((counts[face] - expected) ** 2 / expected for face in range(1, sides + 1)), sides - 1)
    if chance < 0.01:
        return start + f"unusually uneven. Fair dice do this less than 1 time in {100 if chance >= 0.001 else 1000}."
    caveat = " So few would not show a small bias." if expected < 100 else ""
    return start + f"nothing unusual. Fair dice fall at least this unevenly {chance:.0%} of the time.{caveat}"


def chi_square_tail(value: float, freedom: int) -> float:
    """The chance of at least `value`: the upper incomplete gamma function, by its recurrence."""
    half = value / 2
    if half == 0:
        return 1.0
    shape, tail = (0.5, math.erfc(math.sqrt(half))) if freedom % 2 else (1.0, math.exp(-half))
    while shape < freedom / 2:
        tail += math.exp(shape * math.log(half) - half - math.lgamma(shape + 1))
        shape += 1
    return min(1.0, tail)
