"""Codes of different digits, and the bulls and cows that answer a guess. A clue is [guess, bulls, cows]."""

from shared_rules.errors import Refused
from shared_rules.grids import EMPTY, LETTERS, Grid
from shared_rules.text import counted, quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from shared_rules.grids import Grid

    Clue = list[Any]

DIGITS = "0123456789"


def read_code(text: str, length: int, what: str) -> str:
    data = text.encode()
    if len(data) != length or not data.isdigit():
        raise Refused("bad-code", f"a {what} is {length} digits, such as {DIGITS[:length]}, not {quoted(text)}")
    if len(set(data)) < length:
        raise Refused("same-digit", f"the digits of a {what} must all be different")
    return text


def every_code(length: int, start: str = "") -> "Iterator[str]":
    if len(start) == length:
        yield start
        return
    for digit in DIGITS:
        if digit not in start:
            yield from every_code(length, start + digit)


def bulls_and_cows(code: str, guess: str) -> tuple[int, int]:
    bulls = cows = 0
    hidden = code.encode()
    for own, digit in zip(hidden, guess.encode()):
        if digit == own:
            bulls += 1
        elif digit in hidden:
            cows += 1
    return bulls, cows


def answer_in_words(bulls: int, cows: int) -> str:
    return f"{counted(bulls, 'bull')}, {counted(cows, 'cow')}"


def grids_of(clues: "list[Clue]", below: str) -> "list[Grid]":
    """A row for each guess, with a peg for each bull and cow."""
    rows = [guess + " " + ("●" * bulls + "○" * cows).ljust(len(guess), EMPTY) for guess, bulls, cows in clues]
    rows += [below.ljust(2 * len(below) + 1)] if below else []
    return [Grid(LETTERS, rows, title="● bull  ○ cow")] if rows else []
