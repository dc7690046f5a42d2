"""What a game or a preset declares, built in or not: its name, title and idea. Only a computer reads these."""

import re
import unicodedata
from typing import Any

from shared_rules.errors import Refused

_KEYS = {"title": str, "tool": str, "summary": str, "options": dict, "teams": bool, "group": str}
_KEYS |= {"common": str, "cards": str, "held_cards_cost": bool, "checks": dict, "min_players": int, "idea": dict}
_KINDS = {str: "text", dict: "a table", bool: "true or false", int: "a whole number"}
_REQUIRED = ("title", "tool", "summary")
_CHECKS = {"least": int, "most": int, "multiple": int, "one_scores": bool, "one_goes_out": bool}
_CARD = r"([0-9]{1,2}(-[0-9]{1,2})?|[A-Za-z0-9+ ]{1,14}=-?[0-9]{1,3})"
_SUITED = re.compile(r"((table|car|outdoors) )+\| ((nothing|paper|cards) )+\| [0-9]{1,2}-[0-9]{1,2}")
_MAX_PITCH = 46
_SMALL_WORDS = ("a", "and", "in", "of", "or", "the", "to")
MAX_TITLE = 17  # characters that fit the list beside "saved"


def name_from(words: str) -> str:
    plain = unicodedata.normalize("NFKD", words.casefold())
    return "-".join(re.findall(r"[^\W_]+", re.sub("['\u2019\u0300-\u036f]", "", plain)))


def title_from(words: str) -> str:
    title = " ".join(
        word if at and word in _SMALL_WORDS else word[0].upper() + word[1:]
        for at, word in enumerate(re.findall(r"[^\s_-]+", words))
    )
    return title[:MAX_TITLE].rstrip()


def presets_among(tables: dict[str, Any], stem: str) -> dict[str, dict[str, Any]]:
    """A file has one, named after it, or several under their names."""
    return tables if tables and all(isinstance(table, dict) for table in tables.values()) else {stem: tables}


def check_preset(name: str, preset: dict[str, Any], source: str) -> None:
    """For its form. `presets.rules_of` checks the options against the tool."""
    if problem := problem_with(name, preset):
        raise Refused("bad-preset", f"{source}, [{name}]: {problem}")
    preset["summary"] = " ".join(preset["summary"].split())


def problem_with(name: str, preset: object) -> str:
    if not re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", name) or not isinstance(preset, dict):
        return "a preset begins with its name in brackets, in small letters with hyphens"
    for key, value in preset.items():
        if key not in _KEYS:
            return f"unknown key '{key}'; the keys are {', '.join(_KEYS)}"
        if not isinstance(value, _KEYS[key]):
            return f"'{key}' must be {_KINDS[_KEYS[key]]}"
    if not re.fullmatch(f"{_CARD}(, {_CARD})*", preset.get("cards", "1")):
        return "write 'cards' like \"Ace=1, 2-9, J Q K=10\", with names of up to 14 characters"
    for key, value in preset.get("checks", {}).items():
        if type(value) is not _CHECKS.get(key) or (key == "multiple" and not value):
            return "the checks are least, most and multiple, each a number, and one_scores and one_goes_out, each true"
    if problem := problem_with_idea(preset.get("idea")):
        return problem
    missing = [key for key in _REQUIRED if key not in preset]
    if missing:
        return f"'{missing[0]}' is missing"
    return "" if 0 < len(preset["title"]) <= MAX_TITLE else f"a title has 1 to {MAX_TITLE} characters"


def problem_with_idea(idea: object) -> str:
    match idea:
        case None:
            return ""
        case {"places": str(places), "needs": str(needs), "people": str(people), "pitch": str(pitch), **rest}:
            paragraphs = rest.pop("how_to_play", [])
            is_text = isinstance(paragraphs, list) and all(map(_is_a_plain_line, [pitch, *paragraphs]))
            fits = _SUITED.fullmatch(f"{places} | {needs} | {people}") and 0 < len(pitch) <= _MAX_PITCH
            if is_text and fits and not rest:
                return ""
    return (
        'an idea has places such as "table car outdoors", needs such as "nothing paper cards", '
        f'people such as "2-8", a pitch of up to {_MAX_PITCH} characters, and perhaps a list how_to_play'
    )


def _is_a_plain_line(line: object) -> bool:
    return isinstance(line, str) and not re.search(r"[|\n]", line)


def idea_as_text(idea: dict[str, Any] | None) -> str:
    if problem := problem_with_idea(idea):
        raise Refused("bad-game", problem)
    if not idea:
        return ""
    line = " | ".join(idea[key] for key in ("places", "needs", "people", "pitch"))
    return "\n  ".join([line, *idea.get("how_to_play", [])])
