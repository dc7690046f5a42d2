"""Finding a table's heading, and the column that has the list."""

from dataclasses import dataclass, field

from gamebox.errors import UserError
from gamebox.lists.headings import PROMPTS, heads, is_known, rank
from gamebox.lists.rows import Row
from gamebox.lists.sifting import PassedOver
from shared_rules.text import quoted

ALL = "all"
_TITLE_ROWS = 4
_SAMPLE_ROWS, _SAMPLE_COLUMNS, _COLUMNS_NAMED = 200, 100, 8


@dataclass
class Taken:
    entries: list[tuple[int, str]] = field(default_factory=list)
    heading: str = ""
    column: str = ""
    passed_over: list[PassedOver] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)

    def pass_over(self, row: Row, reason: str) -> None:
        self.passed_over.append(PassedOver(row.line, ", ".join(row.filled[:_COLUMNS_NAMED]), reason))


def take(table: list[Row], of: str, wanted: str | None, has_heading: bool | None) -> Taken:
    taken, rows = Taken(), []
    for row in table:
        if row.is_comment:
            taken.pass_over(row, "a comment, a caption or a rule")
        else:
            rows.append(row)
    if not rows:
        return taken
    top = None if has_heading is False else _heading_row(rows, of, wanted)
    top = 0 if has_heading and top is None else top
    if top is None and len(rows) == 1 and not wanted:
        rows = [Row(rows[0].line, [cell]) for cell in rows[0].filled]  # the list runs across
    heading, body = (None, rows) if top is None else (rows[top], rows[top + 1 :])
    for row in rows[: top or 0]:
        taken.pass_over(row, "above the heading")

    used = sorted({at for row in rows[top or 0 :] for at, cell in enumerate(row.cells) if cell})
    column = _asked_for(wanted, heading, used) if wanted else _likeliest(heading, body, used, of)
    for row in body:
        cells = row.filled if column is None else [row.cell(column)]
        if heading and _same(row, heading):
            taken.pass_over(row, "the heading again")
        elif column is not None and not cells[0]:
            taken.pass_over(row, f"nothing in column {column + 1}")
        else:
            taken.entries += [(row.line, cell) for cell in cells]

    if heading:
        taken.heading = ", ".join(heading.filled) if column is None else heading.cell(column) or heading.filled[0]
    if len(used) > 1:
        taken.column = "every column" if column is None else f"column {_named(column, heading)}"
        if not wanted:
            others = _listed([at for at in used if at != column], heading or rows[0])
            taken.doubts.append(f"did not take column {others}; --column chooses one, or all")
        if not heading and has_heading is None and taken.entries:
            taken.doubts.append(
                f"the list begins with {quoted(taken.entries[0][1])}; if that is a heading, add --heading"
            )
    return taken


def _same(row: Row, other: Row) -> bool:
    if len(row.cells) > _SAMPLE_COLUMNS or len(other.cells) > _SAMPLE_COLUMNS:
        return row.cells == other.cells
    return [cell.casefold() for cell in row.filled] == [cell.casefold() for cell in other.filled]


def _heading_row(rows: list[Row], of: str, wanted: str | None) -> int | None:
    """Titles and further headings may stand above it. In a single column only the first row can be one."""
    if not any(row.filled[1:] for row in rows):
        return 0 if heads(rows[0].filled[0], of) or _has(rows[0], wanted) else None
    found = None
    for index, row in enumerate(rows[:_TITLE_ROWS]):
        cells, below = row.filled[:_SAMPLE_COLUMNS], rows[index + 1 : _SAMPLE_ROWS]
        is_widest = all(len(each.filled) < len(row.filled) for each in rows[:index])
        if is_widest and _has(row, wanted):
            return index
        is_a_heading = is_widest and (any(map(is_known, cells)) or (cells[1:] and _stands_above_numbers(row, below)))
        has_a_heading = found is not None and any(heads(cell, of) for cell in rows[found].filled[:_SAMPLE_COLUMNS])
        # Player and Student may be roles.
        may_head = [cell for at, cell in enumerate(cells) if "name" in cell.casefold() or not (at or has_a_heading)]
        if is_a_heading or (of != PROMPTS and _heads_names(may_head, below, of)):
            found = index
    return found


def _heads_names(cells: list[str], below: list[Row], of: str) -> bool:
    """A word that comes again is no heading."""
    return any(heads(cell, of) and not any(_has(each, cell) for each in below) for cell in cells)


def _has(row: Row, heading: str | None) -> bool:
    is_a_word = heading and heading != ALL and not heading.isdecimal()
    return bool(is_a_word) and str(heading).casefold() in map(str.casefold, row.filled[:_SAMPLE_COLUMNS])


def _stands_above_numbers(row: Row, below: list[Row]) -> bool:
    cells = row.cells[:_SAMPLE_COLUMNS]
    if any(cell[:1].isdigit() for cell in cells):
        return False
    return any(_is_numbers([each.cell(at) for each in below]) for at in range(len(cells)))


def _is_numbers(cells: list[str]) -> bool:
    """Mostly: a year may be unknown, and a heading may come again."""
    filled = [cell for cell in cells if cell]
    return bool(filled) and 2 * sum(not any(map(str.isalpha, cell)) for cell in filled) > len(filled)


def _likeliest(heading: Row | None, body: list[Row], used: list[int], of: str) -> int:
    def unlikeliness(column: int) -> tuple[bool, int, bool]:
        cells = [row.cell(column) for row in body[:_SAMPLE_ROWS] if not (heading and _same(row, heading))]
        filled = [cell for cell in cells if cell]
        is_a_category = 2 * len(set(filled)) <= len(cells)
        name = heading.cell(column) if heading else ""
        is_of_films = is_known(name) and rank(name, of) <= rank("title", of)  # such as 1917 and 300
        return not filled or (_is_numbers(filled) and not is_of_films), rank(name, of), is_a_category

    return min(used[:_SAMPLE_COLUMNS], key=unlikeliness)


def _asked_for(wanted: str, heading: Row | None, used: list[int]) -> int | None:
    """None for all of them."""
    names = [cell.casefold() for cell in heading.cells] if heading else []
    wanted = wanted.strip().casefold()
    if wanted in names:
        return names.index(wanted)
    if wanted == ALL:
        return None
    if wanted.isdecimal() and len(wanted) < 9 and int(wanted) - 1 in used:
        return int(wanted) - 1
    raise UserError(f"there is no column {quoted(wanted)}; the list has column {_listed(used, heading)}")


def _named(column: int, row: Row | None) -> str:
    return f"{column + 1}" + (f" ({quoted(row.cell(column))})" if row and row.cell(column) else "")


def _listed(columns: list[int], row: Row | None) -> str:
    more = f" and {len(columns) - _COLUMNS_NAMED:,} more" if columns[_COLUMNS_NAMED:] else ""
    return ", ".join(_named(column, row) for column in columns[:_COLUMNS_NAMED]) + more
