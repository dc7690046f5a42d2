"""What a game's events say by themselves, for a game that is not installed. Only its rules could say who won."""

import re
from typing import NamedTuple

from shared_rules import events
from shared_rules.text import split_verb

_NUMBER = re.compile("-?[0-9]{1,18}")


class Seat(NamedTuple):
    name: str
    score: int
    stayed: bool
    level: str  # empty for a person
    hinted: bool


def options_in(texts: list[str]) -> dict[str, int | str]:
    pairs = re.findall(r"([^\s,=]+)=([^\s,]+)", " ".join(_following(events.OPTIONS, texts)))
    return {name: int(value) if _NUMBER.fullmatch(value) else value for name, value in pairs}


def seats_in(texts: list[str]) -> list[Seat]:
    """None until it has closed, as only that event has the scores."""
    moves = _moves_that_stand(texts)
    players = _following(events.PLAYER, texts) + _following("join", moves)
    scores = " ".join(_following(events.CLOSE, texts)[:1]).split()[2:]
    if not all(map(_NUMBER.fullmatch, scores)):
        return []
    left, back = _following("leave", moves), _following("rejoin", moves)
    levels, hinted = dict(map(split_verb, _following(events.COMPUTER, texts))), _following(events.HINT, texts)
    numbers = map(str, range(1, len(players) + 1))
    return [
        Seat(name, int(score), left.count(seat) <= back.count(seat), levels.get(seat, ""), seat in hinted)
        for seat, name, score in zip(numbers, players, scores, strict=False)
    ]


def _following(verb: str, texts: list[str]) -> list[str]:
    return [rest for first, rest in map(split_verb, texts) if first == verb]


def _moves_that_stand(texts: list[str]) -> list[str]:
    moves: list[str] = []
    for text in texts:
        verb, count = split_verb(text.lstrip(events.SECRET))
        if verb in (events.UNDO, events.TAKE_BACK) and _NUMBER.fullmatch(count):
            del moves[max(0, len(moves) - int(count)) :]
        elif not verb.startswith("@"):
            moves.append(text)
    return moves
