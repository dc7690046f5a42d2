"""Dividing text, or a spreadsheet, into rows and cells."""

import csv
import io
import re
import zipfile
from collections import Counter
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice

import openpyxl

from gamebox.errors import UserError
from gamebox.lists.headings import PROMPTS, heads, is_known
from gamebox.textfiles import as_typed, check_size
from gamebox_fw.store.words import MAX_PROMPT_LENGTH

MAX_ENTRIES = 100_000
_MAX_UNZIPPED_BYTES, _MAX_COLUMNS = 32 * 2**20, 100  # of a spreadsheet
_DELIMITERS = "\t;,|"
_SAMPLE_LINES, _SAMPLE_WIDTH = 30, 500
_COMMENT = re.compile(r"#+( |$)|sep=.?$|```|~~~")
_RULE = re.compile(r"[-=_*:| ]{3,}")
_QUOTED_LINE = re.compile(r'^"([^"]*)",?$')
_AS_TEXT = ("'=", "'+", "'-", "'@")  # what keeps a spreadsheet from taking a cell for a formula
_END = "\0"


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[str]

    @property
    def is_comment(self) -> bool:
        numbers_the_rows = self.cells[0] == "#" and any(self.cells[1:])
        is_a_caption = self.cells[0].endswith(":") and is_known(self.cells[0]) and not any(self.cells[1:])
        is_a_remark = bool(_COMMENT.match(self.cells[0]) or _RULE.fullmatch("".join(self.cells)))
        return is_a_caption or (is_a_remark and not numbers_the_rows)

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def check_count(count: int, source: str) -> None:
    if count > MAX_ENTRIES:
        raise UserError(f"{source} has {count:,} entries, and the limit is {MAX_ENTRIES:,}")


def lines_of(text: str, source: str) -> list[str]:
    lines = text.split("\n")
    check_count(len(lines) - lines.count(""), source)
    if re.match(r"\s*(<!doctype|<html|<\?xml|\{\\rtf|%PDF)", text[:100], re.IGNORECASE):
        raise UserError(f"{source} is a web page or a document; copy its words into plain text or CSV")
    return lines


def is_a_table(lines: list[str], suffix: str, of: str) -> bool:
    """By its name. Or, as when it is pasted, by a heading whose mark is in every line."""
    top = _sample(lines)
    marks = [mark for mark in _DELIMITERS if top[1:] and all(mark in line.strip(mark + " ") for line in top)]
    cells = [cell.strip(' "') for mark in marks for cell in top[0].split(mark)]
    may_be_a_sentence = of == PROMPTS and marks == [","] and ", " in top[0]
    is_headed = any(heads(cell, of) if may_be_a_sentence else is_known(cell) for cell in cells)
    return is_headed or suffix.lower() in (".csv", ".tsv")


def of_a_table(lines: list[str], source: str) -> list[Row]:
    delimiter = max(_DELIMITERS, key=partial(_how_well_it_divides, _sample(lines)))
    csv.field_size_limit(max(csv.field_size_limit(), sum(map(len, lines)) + len(lines) + 2))
    reader = csv.reader((line + "\n" for line in [*lines, _END]), delimiter=delimiter, skipinitialspace=True)
    rows, line = [], 1
    for cells in reader:
        rows.append(Row(line, [cell[1:] if cell.startswith(_AS_TEXT) else cell for cell in map(str.strip, cells)]))
        line = reader.line_num + 1
    if (last := rows.pop()).cells != [_END]:
        raise UserError(f"{source}, line {last.line}: a quotation mark is not closed")
    return [row for row in rows if row.filled]


def _how_well_it_divides(lines: list[str], delimiter: str) -> tuple[int, int]:
    """Into rows of one width, with no stray quotation marks. `csv.Sniffer` gives up on a table that has a title."""
    divided = [cells for cells in csv.reader(lines, delimiter=delimiter, skipinitialspace=True) if cells[1:]]
    return max(Counter(map(len, divided)).values(), default=0), -sum("".join(cells).count('"') for cells in divided)


def of_plain_text(lines: list[str]) -> list[Row]:
    """Only a tab divides a line: commas and quotation marks are part of an entry."""
    cells = (_QUOTED_LINE.sub(r"\1", line.strip(" ")).split("\t") for line in lines)
    rows = [
        Row(number, list(map(str.strip, each))) for number, each in enumerate(cells, 1) if any(map(str.strip, each))
    ]
    return rows if any(row.filled[1:] for row in rows) else [Row(row.line, row.filled) for row in rows]


def run_across(rows: list[Row], source: str) -> list[Row]:
    """A row for each entry, where plain text is one line of them, or paragraphs."""
    lines = [",".join(row.filled) for row in rows if not row.is_comment]
    runs = (line.endswith(",") or (len(line) > MAX_PROMPT_LENGTH and line.count(",") > 3) for line in lines[:-1])
    if not all(runs) or (lines[1:] and any(row.filled[1:] for row in rows)):
        return rows
    entries: list[Row] = []
    for row in rows:
        cells = row.filled[:1] if row.is_comment else re.split("[,;|]", ",".join(row.filled))
        check_count(len(entries) + len(cells), source)
        entries += [Row(row.line, [cell.strip(' "')]) for cell in cells if cell.strip(' "')]
    return entries


def of_a_spreadsheet(data: bytes, source: str) -> tuple[list[Row], list[str]]:
    """Those of the sheet that was open when it was saved, and the names of the other sheets."""
    try:
        check_size(
            sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()), source, _MAX_UNZIPPED_BYTES
        )
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        sheet = book.active or book.worksheets[0]
        sheet.reset_dimensions()  # some programs state them wrongly
        table = list(islice(sheet.iter_rows(max_col=_MAX_COLUMNS, values_only=True), 2 * MAX_ENTRIES + 1))
    except UserError:
        raise
    except Exception:  # openpyxl passes on whatever its zip and XML readers raise
        raise UserError(f"{source} is not a spreadsheet that can be read; save it again, or as CSV") from None
    if len(table) > 2 * MAX_ENTRIES:
        raise UserError(f"{source} has more rows than the limit of {MAX_ENTRIES:,} entries")
    cells = (["" if value is None else as_typed(str(value)).strip() for value in values] for values in table)
    rows = [Row(number, each) for number, each in enumerate(cells, 1) if any(each)]
    return rows, [name for name in book.sheetnames if name != sheet.title]


def _sample(lines: list[str]) -> list[str]:
    short = (line for line in lines if 0 < len(line.strip()) <= _SAMPLE_WIDTH and not _COMMENT.match(line))
    return list(islice(short, _SAMPLE_LINES))
