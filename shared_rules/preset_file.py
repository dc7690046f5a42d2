"""Reads presets.toml. This is the rules' one use of a file: on the Pico the build puts PRESETS in its place."""

import re
import tomllib
from pathlib import Path
from typing import Any

from shared_rules.errors import Refused

_KEYS = {"title": str, "tool": str, "summary": str, "options": dict, "teams": bool}
_OPTIONAL = ("options", "teams")
MAX_TITLE = 17  # characters that fit the list beside "saved"


def read_presets(text: str, source: str) -> dict[str, dict[str, Any]]:
    """Checked for their form. `presets.rules_of` checks the options against the tool."""
    try:
        presets = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise Refused("bad-preset", f"{source}: {error}") from None
    for name, preset in presets.items():
        if problem := _problem_with(name, preset):
            raise Refused("bad-preset", f"{source}, [{name}]: {problem}")
        preset["summary"] = " ".join(preset["summary"].split())
    return presets


def _problem_with(name: str, preset: object) -> str:
    if not re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", name) or not isinstance(preset, dict):
        return "a preset begins with its name in brackets, in small letters with hyphens"
    for key, value in preset.items():
        if key not in _KEYS:
            return f"unknown key '{key}'; the keys are {', '.join(_KEYS)}"
        if not isinstance(value, _KEYS[key]):
            return f"'{key}' must be " + {str: "text", dict: "a table", bool: "true or false"}[_KEYS[key]]
    missing = [key for key in _KEYS if key not in preset and key not in _OPTIONAL]
    if missing:
        return f"'{missing[0]}' is missing"
    return "" if 0 < len(preset["title"]) <= MAX_TITLE else f"a title has 1 to {MAX_TITLE} characters"


PRESETS = read_presets(Path(__file__).with_name("presets.toml").read_text("utf-8-sig"), "presets.toml")
