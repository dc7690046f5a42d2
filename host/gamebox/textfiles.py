"""Text files as people really save them."""

import codecs
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

import chardet

from gamebox.errors import UserError
from gamebox.terminal import warn
from shared_rules.text import quoted

# What editors and spreadsheets save in, for the letters that the box has. More would be mistaken for these.
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_ENCODINGS = (*_UNICODE, "cp1252", "cp1250", "cp1251", "cp1253", "cp1254")
_NOT_FOR_TEXT = ("unicode-escape", "raw-unicode-escape", "punycode", "idna")
_MOST_ACCENTS = 30  # in a row, as in Unicode's stream-safe text. Putting more in order takes quadratic time
_SIGNS_IN_A_ROW = re.compile(rf"[^\w\x00-\x7f]{{{_MOST_ACCENTS + 1},}}")
# What word processors, phones and web pages put in place of what was typed.
_AS_TYPED = str.maketrans(
    dict.fromkeys("\u00a0\u2007\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2212", "-")
    | dict.fromkeys("\u200b\u2060\ufeff\u00ad\x1a", "")
)


@dataclass(frozen=True)
class Decoded:
    text: str  # as typed, with a newline for every kind of line ending
    encoding: str
    doubt: str  # how a guess at an encoding from before Unicode reads


def as_typed(text: str) -> str:
    if re.search("[\ud800-\udfff]", text):
        raise UserError("that has half of a character in it, so it is not text")
    for signs in _SIGNS_IN_A_ROW.findall(text):
        if sum(unicodedata.category(sign).startswith("M") for sign in signs) > _MOST_ACCENTS:
            raise UserError(f"that has more than {_MOST_ACCENTS} accents on one letter, so it is not text")
    return unicodedata.normalize("NFC", text).translate(_AS_TYPED)


def read_lines(path: Path, max_bytes: int) -> list[str]:
    with path.open("rb") as file:
        decoded = decode(file.read(max_bytes + 1), str(path), max_bytes)
    if decoded.doubt:
        warn(f"{path}: {decoded.doubt}; if that is wrong, save it as UTF-8")
    return decoded.text.split("\n")


def check_size(size: int, source: str, max_bytes: int) -> None:
    if size > max_bytes:
        limit = f"{max_bytes // 1024} KiB" if max_bytes <= 2**20 else f"{max_bytes // 2**20} MiB"
        raise UserError(f"{source} is larger than the limit of {limit}")


def decode(data: bytes | str, source: str, max_bytes: int, encoding: str | None = None) -> Decoded:
    """A file's bytes, or pasted text."""
    check_size(len(data), source, max_bytes)
    if isinstance(data, str):
        return Decoded(_with_newlines(data, source), "", "")
    # Lines of ASCII would drown the few that tell the encoding. UTF-16, which has zeros, has no such lines.
    telling = data if 0 in data else b"\n".join(line for line in data.split(b"\n") if not line.isascii())
    taken = encoding or chardet.detect(telling, include_encodings=_ENCODINGS)["encoding"]
    if not taken:
        raise _not_text(source)
    text, taken = _text_of(data, source, taken), taken.lower()
    word = None if encoding or taken in _UNICODE else next((each for each in text.split() if not each.isascii()), None)
    doubt = f"the encoding is unsure, and {taken} was taken: a word is {quoted(word)}" if word else ""
    return Decoded(_with_newlines(text, source), taken, doubt)


def _with_newlines(text: str, source: str) -> str:
    if "\0" in text:
        raise _not_text(source)
    return re.sub(r"\r+\n?", _line_ends, as_typed(text))


def _line_ends(returns: re.Match[str]) -> str:
    return "\n" if returns[0].endswith("\n") else "\n" * len(returns[0])


def _not_text(source: str) -> UserError:
    return UserError(f"{source} is not a text file; save it as plain text or CSV")


def _text_of(data: bytes, source: str, encoding: str) -> str:
    try:
        if codecs.lookup(encoding).name not in _NOT_FOR_TEXT:
            return data.decode(encoding)
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise UserError(f"{source}, line {line}: this is not a text file in {encoding}") from None
    except (LookupError, ValueError):
        pass
    raise UserError(f"there is no encoding {quoted(encoding)}; try utf-8, windows-1250 or mac-roman")
