"""The words that people put above a list, and below it."""

import re

PROMPTS, PLAYERS, TEAMS = "prompt", "player", "team"
_OVER = {
    PROMPTS: ("word", "prompt", "phrase", "charade", "slip", "term"),
    PLAYERS: ("nickname", "first name", "player", "pupil", "student", "name"),
    TEAMS: ("team", "name"),
}
_ANY = (*_OVER[PROMPTS], "name", "title", "player", "team", "item", "list")
_KNOWN = re.compile(rf"({'|'.join(_OVER[PLAYERS] + _ANY)})s?( ?list| names?)?:?", re.IGNORECASE)
_TOTAL = re.compile(r"(grand |sub)?(total|sum|average)s?[\d\W]*", re.IGNORECASE)


def _word_in(cell: str) -> str:
    match = _KNOWN.fullmatch(cell.replace("_", " "))
    return match[1].lower() if match else ""


def is_known(cell: str) -> bool:
    return bool(_word_in(cell))


def heads(cell: str, of: str) -> bool:
    """Whether it names a list of prompts, players or teams. "Team" may well be a prompt."""
    return _word_in(cell) in _OVER[of]


def is_no_name(cell: str) -> bool:
    return heads(cell, PLAYERS) or heads(cell, TEAMS) or bool(_TOTAL.fullmatch(cell))


def rank(cell: str, of: str) -> int:
    """Lowest for the heading that such a list is likeliest to be under."""
    order = _OVER[of] + _ANY
    return order.index(_word_in(cell)) if _word_in(cell) in order else len(order)
