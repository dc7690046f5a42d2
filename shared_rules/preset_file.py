"""Reads presets.toml. This is the rules' one use of a file: the Pico has only `PRESETS`, as the build read it."""

import re
import tomllib
from pathlib import Path
from typing import Any

from shared_rules.errors import Refused

_KEYS = {"title": str, "tool": str, "summary": str, "options": dict, "teams": bool, "group": str}
_KEYS |= {"common": str, "cards": str, "held_cards_cost": bool, "checks": dict, "min_players": int}
_KINDS = {str: "text", dict: "a table", bool: "true or false", int: "a whole number"}
_REQUIRED = ("title", "tool", "summary")
_CHECKS = {"least": int, "most": int, "multiple": int, "one_scores": bool, "one_goes_out": bool}
_CARD = r"([0-9]{1,2}(-[0-9]{1,2})?|[A-Za-z0-9+ ]{1,14}=-?[0-9]{1,3})"
MAX_TITLE = 17  # characters that fit the list beside "saved"


def read_presets(text: str, source: str) -> dict[str, dict[str, Any]]:
    """Checked for their form. `presets.rules_of` checks the options against the tool."""
    try:
        presets = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise Refused("bad-preset", f"{source}: {error}") from None
    for name, preset in presets.items():
        if problem := problem_with(name, preset):
            raise Refused("bad-preset", f"{source}, [{name}]: {problem}")
        preset["summary"] = " ".join(preset["summary"].split())
    return presets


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
    missing = [key for key in _REQUIRED if key not in preset]
    if missing:
        return f"'{missing[0]}' is missing"
    return "" if 0 < len(preset["title"]) <= MAX_TITLE else f"a title has 1 to {MAX_TITLE} characters"


def built_in_presets() -> dict[str, dict[str, Any]]:
    return read_presets(Path(__file__).with_name("presets.toml").read_text("utf-8-sig"), "presets.toml")


PRESETS = built_in_presets()  # which the owner's own are added to
