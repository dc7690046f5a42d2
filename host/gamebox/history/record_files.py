"""A game record, from a file as people save it."""

from pathlib import Path

from gamebox.textfiles import read_lines
from shared_rules.record import Record, parse_record

MAX_RECORD_BYTES = 1024 * 1024


def read_record(file: Path) -> Record:
    return parse_record(map(_out_of_its_cell, read_lines(file, MAX_RECORD_BYTES)))


def _out_of_its_cell(line: str) -> str:
    """A spreadsheet quotes a line that has a comma, and may add empty cells."""
    cell = line.strip().rstrip(",;\t")
    return cell[1:-1].replace('""', '"') if len(cell) > 1 and cell[0] == cell[-1] == '"' else cell
