"""Which entries of a list the box can show."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from gamebox.assets import assets
from gamebox_fw.store.words import MAX_PROMPT_LENGTH
from gamebox_fw.ui.font import SMALL, Font
from gamebox_fw.ui.surface import WIDTH
from shared_rules.text import MAX_NAME_LENGTH, quoted

_BULLET = re.compile(r"^(\d{1,5}[.)]|[-*•])\s+(\[[ xX]\] )?")
_BOLD = re.compile(r"^\*\*([^*]+)\*\*$")
_PLAIN_QUOTES = str.maketrans("\u2018\u2019\u02bc\u201c\u201d\u201e«»\u2014", '\'\'\'"""""-')
_LAST_LETTER = "\u04ff"  # the font's later glyphs are arrows and the buttons' tags


class PassedOver(NamedTuple):
    line: int
    text: str
    reason: str


@cache
def _font() -> Font:
    return Font(assets()[SMALL + ".font"])


@cache
def _width_with_gap(letter: str) -> int:
    """0 if the box has no such letter."""
    return _font().width(letter) + 1 if letter <= _LAST_LETTER and _font().index_of(ord(letter)) >= 0 else 0


def with_plain_quotes(text: str) -> str:
    return text.translate(_PLAIN_QUOTES)


def fault_in(text: str, max_length: int) -> str:
    """Why the box cannot show it, if it cannot."""
    for letter in text[: max_length + 1]:
        if not _width_with_gap(letter):
            return f"the box has no {quoted(letter)}"
    if len(text) > max_length:
        return f"longer than {max_length} characters"
    if any(sum(map(_width_with_gap, word)) - 1 > WIDTH for word in text.split()):
        return "a word is too long for the screen"
    return ""


def prompt_fault(text: str) -> str:
    return fault_in(text, MAX_PROMPT_LENGTH) or ("a comment" if text.startswith("# ") else "")


def name_fault(text: str) -> str:
    return fault_in(text, MAX_NAME_LENGTH) or ("a name has no comma or #" if {",", "#"} & set(text) else "")


def tidied(entry: str) -> str:
    return _BOLD.sub(r"\1", _BULLET.sub("", " ".join(with_plain_quotes(entry).replace("…", "...").split())))


def sift(
    entries: Iterable[tuple[int, str]],
    fault: Callable[[str], str],
    where: str = "line",
    passed_over: Iterable[PassedOver] = (),
) -> tuple[list[str], list[str]]:
    """Those to keep, and a sentence for each of the rest."""
    kept, left_out, seen = [], list(passed_over), dict[str, int]()
    for number, entry in entries:
        text = tidied(entry)
        reason = fault(text)
        if text.casefold() in seen:
            reason = f"a duplicate of {where} {seen[text.casefold()]}"
        if reason and "\n" in entry and where == "line":
            reason += "; its quotation marks run on to line " + str(number + entry.count("\n"))
        if reason:
            left_out.append(PassedOver(number, text, reason))
        elif text:
            seen[text.casefold()] = number
            kept.append(text)
    left_out.sort(key=lambda each: each.line)
    return kept, [f"{where} {each.line}, {quoted(each.text)}: {each.reason}" for each in left_out]
