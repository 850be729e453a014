"""Find the tables in a CSV or xlsx file, and make changed copies of them."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from hanoi_kit.course.workbooks import (
    MOST_BYTES,
    MOST_COLUMNS,
    MOST_ROWS,
    Hidden,
    Percent,
    cell_text,
    changed_copy,
    not_a_table,
    read_hidden,
    read_sheets,
    too_large,
)
from hanoi_kit.errors import InputError, input_error
from hanoi_kit.messages import Text, tr
from hanoi_kit.submission import cleaning, decoding, filenames
from hanoi_kit.submission.entries import file_entry, reading_input

COLUMN_TWICE = Text("{path} has the column “{name}” twice. Remove or rename one.")

LONGEST_QUOTE = 40
"""How many characters of a cell a message shows."""

Changes = Mapping[tuple[int, int], str | float]
"""New values by row number and column index."""

_FORMULA = r'(?=[\s"]*[=+\-@])'
_CELL_START = r"(?:^|(?<=;))"
"""A German Excel splits a CSV at semicolons, so a cell can also start after one."""
_CONTROLS = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\ud800-\udfff\ufffe\uffff]"
    r"|_x00[01][0-9A-F]_"  # As a workbook spells them.
)

BAD_QUOTES = Text(
    "{path}, row {row}: a quotation mark is not closed, or text follows it within the cell."
)
NO_HEADER = Text("{path} has no header row with the columns needed: {expected}.")
TOO_MANY_CELLS = Text(
    "{path}, row {row} has more cells than the header. Put a cell that holds “{delimiter}” in "
    "quotation marks."
)

_DELIMITERS = "\t;,|"
_HEADER_WITHIN = 100  # In rows from the top.
_OLD_OFFICE_FILE = b"\xd0\xcf\x11\xe0"

HeaderTest = Callable[[Sequence[str]], bool]


class Row(NamedTuple):
    number: int
    """As a spreadsheet shows it."""
    cells: tuple[str, ...]

    @property
    def is_filled(self) -> bool:
        return bool(cleaning.clean("".join(self.cells)).strip())

    @property
    def headings(self) -> list[str]:
        return [heading(cell) for cell in self.cells]

    def cell(self, column: int | None) -> str:
        """The text without spaces around it; empty if the row or the table has no such column."""
        if column is None or column >= len(self.cells):
            return ""
        return filenames.tidy_name(cleaning.clean(self.cells[column])).strip()

    def prose(self, column: int | None) -> str:
        """Like `cell`, but with the invisible joiners that emoji and some scripts need."""
        if column is None or not self.cell(column):
            return ""
        return filenames.tidy_name(re.sub(r"\r+\n?", "\n", self.cells[column])).strip()

    def id(self, column: int | None) -> str:
        """Like `cell`, but 4711 stays 4711 after a spreadsheet has made it 4711.0."""
        return re.sub(r"^'?(\d+)(?:[.,]0+)?$", r"\1", self.cell(column))


@dataclass(frozen=True)
class CsvStyle:
    delimiter: str = ","
    encoding: str = "utf-8-sig"
    line_end: str = "\r\n"
    decimal_mark: str = "."


@dataclass(frozen=True)
class Table:
    name: str
    header: Row
    all_rows: tuple[Row, ...]
    style: CsvStyle = CsvStyle()
    workbook: bytes | None = None
    """The file, if it is an xlsx."""
    sheet: str = ""
    other_sheets: tuple[str, ...] = ()
    """Those of the workbook that are not empty."""
    _hidden: dict[int, dict[int, Hidden]] = field(default_factory=dict, compare=False)

    @property
    def place(self) -> str:
        """The file, and the sheet if there is a choice."""
        if self.other_sheets:
            return tr("{path}, sheet “{sheet}”", path=self.name, sheet=self.sheet)
        return self.name

    @property
    def rows(self) -> list[Row]:
        """The rows under the header, except for empty ones and repeats of the header."""
        return [
            row
            for row in self.all_rows
            if row.number > self.header.number
            and row.is_filled
            and row.cells != self.header.cells[: len(row.cells)]
        ]

    def column(self, *names: str) -> int | None:
        """The column with the first of these headings that occurs."""
        headings = self.header.headings
        for name in map(heading, names):
            if headings.count(name) > 1:
                written = self.header.cell(headings.index(name))
                raise InputError(COLUMN_TWICE(path=self.name, name=written))
            if name in headings:
                return headings.index(name)
        return None

    def hidden(self, row: Row, column: int) -> Hidden:
        if not self.workbook:
            return Hidden()
        if column not in self._hidden:
            found = read_hidden(self.workbook, self.name, self.sheet, column)
            self._hidden[column] = found
        return self._hidden[column].get(row.number, Hidden())

    def shows_percent(self, row: Row, column: int) -> bool:
        return row.cell(column).endswith("%") or self.hidden(row, column).is_percent

    def to_csv(self, changes: Changes, style: CsvStyle, *, for_upload: bool = False) -> bytes:
        """A changed copy. Platforms want the header first and all rows equally long.

        They show text as it is, so an upload is not `escaped`: students would see the '.
        """
        rows = [self.header, *self.rows] if for_upload else self.all_rows
        end = len(self.header.cells) if for_upload else None
        grid = {row.number: [plain_text(cell) for cell in row.cells[:end]] for row in rows}
        for (number, column), value in changes.items():
            grid[number] += [""] * (column + 1 - len(grid[number]))
            if not isinstance(value, str):
                grid[number][column] = _number_text(value, style.decimal_mark)
            elif for_upload:
                grid[number][column] = plain_text(value)
            else:
                grid[number][column] = escaped(plain_text(value))
        width = len(grid[self.header.number])
        text = io.StringIO()
        for cells in grid.values():
            line = io.StringIO()
            # Only with its default line end does the writer quote both "\r" and "\n".
            csv.writer(line, delimiter=style.delimiter).writerow(
                cells + [""] * (width - len(cells)) if cells else []
            )
            text.write(line.getvalue().removesuffix("\r\n") + style.line_end)
        try:
            return text.getvalue().encode(style.encoding)
        except UnicodeEncodeError:
            return text.getvalue().encode("utf-8-sig", "replace")

    def to_xlsx(self, changes: Changes) -> bytes:
        plain = {
            place: plain_text(value) if isinstance(value, str) else value
            for place, value in changes.items()
        }
        return changed_copy(self.workbook or b"", self.name, self.sheet, plain)


def escaped(text: str) -> str:
    """Put a ' before text that a spreadsheet would run as a formula."""
    return re.sub(f"^{_FORMULA}", "'", text)


def escaped_throughout(text: str) -> str:
    """Like `escaped`, for a file that may be split at another delimiter than its own."""
    return re.sub(_CELL_START + _FORMULA, "'", text)


def unescaped(text: str) -> str:
    return re.sub(f"{_CELL_START}'{_FORMULA}", "", text)


def plain_text(text: str) -> str:
    """Without control characters, except for tabs and line breaks."""
    return _CONTROLS.sub("", re.sub(r"[\v\f\x85]", " ", text))


def heading(cell: str) -> str:
    """A heading reduced to its letters and digits, in lower case."""
    return re.sub(r"[\W_]+", "", filenames.tidy_name(cell).casefold())


def parse_decimal(text: str) -> float | None:
    """Read `7.5` and `7,5` alike. Anything else is None."""
    text = unicodedata.normalize("NFKC", text).strip().removeprefix("'")
    text = text.replace("−", "-").replace(",", ".")
    is_number = re.fullmatch(r"[-+]?(?:\d{1,15}(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d\d?)?", text)
    return float(text) if is_number else None


def _number_text(number: float, decimal_mark: str) -> str:
    sign = "%" if isinstance(number, Percent) else ""
    return cell_text(number).replace(".", decimal_mark) + sign


def read_tables(path: Path, is_header: HeaderTest, expected: str, name: str = "") -> list[Table]:
    """Read the table under the row that `is_header` accepts, on each sheet that has one.

    `is_header` gets each cell as a `heading`. `expected` names the columns in the error, and
    `name` stands for the path in messages.
    """
    with reading_input(path):
        if path.is_dir():
            raise input_error("{path} is a folder, not a CSV or xlsx file.", path=path)
        data = file_entry(path, path.name, path.stat()).read(MOST_BYTES)
    return parse_tables(data, cleaning.repair_name(name or str(path)), is_header, expected)


def parse_tables(data: bytes, name: str, is_header: HeaderTest, expected: str) -> list[Table]:
    """Like `read_tables`, for a file that is already in memory."""
    parse = _parse_workbook if filenames.archive_kind(data) == "zip" else _parse_csv
    if not (tables := parse(data, name, is_header)):
        raise InputError(NO_HEADER(path=name, expected=expected))
    return tables


def _find_header(rows: Sequence[Row], is_header: HeaderTest) -> Row | None:
    """The widest row that could be the header. A title may resemble one, but has fewer cells."""
    found = [row for row in rows[:_HEADER_WITHIN] if is_header(row.headings)]
    return max(found, key=_filled_cells, default=None)


def _filled_cells(row: Row) -> int:
    return sum(bool(cell.strip()) for cell in row.cells)


def _parse_csv(data: bytes, name: str, is_header: HeaderTest) -> list[Table]:
    raw, encoding = decoding.decode(data)
    text = raw.lstrip("\ufeff").rstrip("\0\x1a").replace("\r\r\n", "\r\n")
    if not text.strip():
        raise input_error("{path} is empty.", path=name)
    if "\0" in text or data.startswith((b"%PDF", _OLD_OFFICE_FILE)):
        raise not_a_table(name)
    csv.field_size_limit(MOST_BYTES)
    delimiter = _delimiter(text, is_header)
    rows = _csv_rows(text, delimiter, name) if delimiter else []
    if not (header := _find_header(rows, is_header)):
        return []
    first_line_end = re.search(r"\r\n?|\n", text)
    line_end = first_line_end[0] if first_line_end else "\n"
    table = Table(name, header, tuple(rows), CsvStyle(delimiter, encoding, line_end))
    for row in table.rows:
        if "".join(row.cells[len(header.cells) :]).strip():
            raise InputError(TOO_MANY_CELLS(path=name, row=row.number, delimiter=delimiter))
    return [table]


def _delimiter(text: str, is_header: HeaderTest) -> str:
    """The one that gives the widest header: a title or decimal commas would mislead a sniffer."""

    def width(delimiter: str) -> int:
        lines = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
        rows = [Row(0, tuple(cells[:MOST_COLUMNS])) for cells in islice(lines, _HEADER_WITHIN)]
        header = _find_header(rows, is_header)
        return len(header.cells) if header else 0

    widths = {delimiter: width(delimiter) for delimiter in _DELIMITERS}
    if set(widths.values()) == {1}:  # A single column, whose names may hold commas.
        return ";" if "," in text else ","
    widest = max(widths, key=lambda delimiter: widths[delimiter])
    return widest if widths[widest] else ""


def _csv_rows(text: str, delimiter: str, name: str) -> list[Row]:
    rows: list[Row] = []
    lines = io.StringIO(text, newline="")
    padded = f'{delimiter} "' in text
    try:
        for cells in csv.reader(lines, delimiter=delimiter, skipinitialspace=padded, strict=True):
            if len(rows) < MOST_ROWS and len(cells) <= MOST_COLUMNS:
                rows.append(Row(len(rows) + 1, tuple(cells)))
            elif "".join(cells).strip():
                raise too_large(name)
    except csv.Error:
        raise InputError(BAD_QUOTES(path=name, row=len(rows) + 1)) from None
    return rows


def _parse_workbook(data: bytes, name: str, is_header: HeaderTest) -> list[Table]:
    tables, sheets = [], read_sheets(data, name)
    for title, grid in sheets.items():
        rows = [Row(number, cells) for number, cells in grid.items()]
        if header := _find_header(rows, is_header):
            # A new column must come after all others, also those without a heading.
            width = max(map(len, grid.values()))
            header = Row(header.number, header.cells + ("",) * (width - len(header.cells)))
            others = tuple(other for other in sheets if other != title)
            tables.append(Table(name, header, tuple(rows), CsvStyle(), data, title, others))
    return tables
