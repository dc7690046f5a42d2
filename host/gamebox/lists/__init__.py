"""Lists of names and prompts as people type, paste, download or save them.

Every line that is not blank ends up as an entry, as the heading, or in a note that names it.
"""

from dataclasses import dataclass
from pathlib import Path, PurePath

from gamebox import textfiles
from gamebox.lists import columns, from_json, rows
from gamebox.lists.columns import Taken
from gamebox.lists.headings import PLAYERS, PROMPTS, TEAMS, is_no_name
from gamebox.lists.sifting import fault_in, name_fault, prompt_fault, sift, tidied, with_plain_quotes
from shared_rules.text import quoted

__all__ = [
    "MAX_LIST_BYTES",
    "PLAYERS",
    "PROMPTS",
    "SPREADSHEET",
    "TEAMS",
    "Listing",
    "fault_in",
    "name_fault",
    "prompt_fault",
    "read",
    "read_file",
    "read_rows",
    "sift",
    "tidied",
    "with_plain_quotes",
]

MAX_LIST_BYTES = 8 * 1024 * 1024
SPREADSHEET = ".xlsx"
_SHOWN = 5


@dataclass(frozen=True)
class Listing:
    entries: list[str]  # tidied, each once, and all fit for the box
    heading: str
    column: str  # such as "column 2 of 3, 'Title'"; empty if there was no choice
    encoding: str  # empty for pasted text
    left_out: list[str]  # a sentence for each line, such as "line 2, 'tent': a duplicate of line 1"
    doubts: list[str]  # what was guessed, and how to say otherwise

    def summary(self) -> str:
        """What was taken, for the owner to check."""
        source = "".join(f" {word} {what}" for word, what in (("from", self.column), ("as", self.encoding)) if what)
        first = ", ".join(map(quoted, self.entries[:_SHOWN])) + (", ..." if self.entries[_SHOWN:] else "")
        left_out = f" ({len(self.left_out):,} left out)" if self.left_out else ""
        return f"Read {len(self.entries):,}{source}{left_out}: {first}"


def read(
    data: bytes | str,
    file_name: str = "",
    *,
    of: str = PROMPTS,
    column: str | None = None,
    encoding: str | None = None,
    heading: bool | None = None,
) -> Listing:
    """A file's bytes, or pasted text. `column` is a heading, a number from 1 or "all". It may have no entries."""
    source, suffix = file_name or "the list", PurePath(file_name).suffix
    if isinstance(data, bytes) and suffix.lower() == SPREADSHEET:
        table, doubts = _sheet_of(data, source)
        return _sifted(columns.take(table, of, column, heading), source, of, "row", "", doubts)
    decoded = textfiles.decode(data, source, MAX_LIST_BYTES, encoding)
    if from_json.is_json(decoded.text, suffix):
        taken, where = from_json.take(decoded.text, source, of, column, heading), "entry"
    else:
        taken, where = _from_text(rows.lines_of(decoded.text, source), source, suffix, of, column, heading), "line"
    return _sifted(taken, source, of, where, decoded.encoding, _doubts_about(decoded))


def _from_text(lines: list[str], source: str, suffix: str, of: str, column: str | None, heading: bool | None) -> Taken:
    if column or rows.is_a_table(lines, suffix, of):
        return columns.take(rows.of_a_table(lines, source), of, column, heading)
    table = rows.run_across(rows.of_plain_text(lines), source)
    has_columns = any(row.filled[1:] for row in table)
    return columns.take(table, of, None, heading if has_columns else bool(heading))


def _sifted(taken: Taken, source: str, of: str, where: str, encoding: str, doubts: list[str]) -> Listing:
    rows.check_count(len(taken.entries), source)
    kept, left_out = sift(taken.entries, prompt_fault if of == PROMPTS else _roster_fault, where, taken.passed_over)
    return Listing(kept, taken.heading, taken.column, encoding, left_out, doubts + taken.doubts)


def _roster_fault(text: str) -> str:
    return "a heading or a total, and nobody's name" if is_no_name(text) else name_fault(text)


def _sheet_of(data: bytes, source: str) -> tuple[list[rows.Row], list[str]]:
    textfiles.check_size(len(data), source, MAX_LIST_BYTES)
    table, others = rows.of_a_spreadsheet(data, source)
    advice = "save it with another sheet open to take that"
    return table, [f"did not take the sheet {', '.join(map(quoted, others[:_SHOWN]))}; {advice}"] if others else []


def _doubts_about(decoded: textfiles.Decoded) -> list[str]:
    return [f"{decoded.doubt}; --encoding chooses another"] if decoded.doubt else []


def read_file(path: Path) -> bytes:
    """No more than it takes for `read` to refuse it."""
    with path.open("rb") as file:
        return file.read(MAX_LIST_BYTES + 1)


def read_rows(path: Path, encoding: str | None) -> tuple[list[tuple[int, list[str]]], list[str]]:
    """(line, cells) for all but empty rows and comments, and any doubts."""
    if path.suffix.lower() == SPREADSHEET:
        table, doubts = _sheet_of(read_file(path), str(path))
    else:
        decoded = textfiles.decode(read_file(path), str(path), MAX_LIST_BYTES, encoding)
        lines, doubts = rows.lines_of(decoded.text, str(path)), _doubts_about(decoded)
        table = (
            rows.of_a_table(lines, str(path))
            if rows.is_a_table([], path.suffix, PROMPTS)
            else rows.of_plain_text(lines)
        )
    return [(row.line, row.cells) for row in table if not row.is_comment], doubts
