"""Tables as spreadsheets save them, in CSV or xlsx, and changed copies of them."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from hanoi_kit.course import words, workbooks
from hanoi_kit.course.table_limits import MOST_BYTES, MOST_COLUMNS, MOST_ROWS, too_large
from hanoi_kit.errors import InputError
from hanoi_kit.submission import cleaning, decoding, filenames
from hanoi_kit.submission.entries import file_entry, reading_input

_DELIMITERS = "\t;,|"
_OLD_OFFICE_FILE = b"\xd0\xcf\x11\xe0"

HeaderTest = Callable[[Sequence[str]], bool]
Changes = Mapping[tuple[int, int], str | float]
"""New values by row number and column index."""


class Row(NamedTuple):
    number: int
    """As a spreadsheet shows it."""
    cells: tuple[str, ...]

    @property
    def is_filled(self) -> bool:
        return bool(cleaning.clean("".join(self.cells)).strip())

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

    @property
    def place(self) -> str:
        """The file, and the sheet if there is a choice."""
        return words.SHEET_OF(path=self.name, sheet=self.sheet) if self.other_sheets else self.name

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
        headings = [heading(cell) for cell in self.header.cells]
        for name in map(heading, names):
            if headings.count(name) > 1:
                written = self.header.cell(headings.index(name))
                raise InputError(words.COLUMN_TWICE(path=self.name, name=written))
            if name in headings:
                return headings.index(name)
        return None

    def to_csv(self, changes: Changes, style: CsvStyle, *, for_upload: bool = False) -> bytes:
        """A changed copy. Platforms want the header first and all rows equally long."""
        rows = [self.header, *self.rows] if for_upload else self.all_rows
        width = len(self.header.cells) if for_upload else 0
        grid = {row.number: [*row.cells[: width or None]] for row in rows}
        for (number, column), value in changes.items():
            grid[number] += [""] * (column + 1 - len(grid[number]))
            grid[number][column] = _as_csv_text(value)
        width = len(grid[self.header.number])
        text = io.StringIO()
        for cells in grid.values():
            line = io.StringIO()
            # With its own line end, the writer quotes both "\r" and "\n".
            csv.writer(line, delimiter=style.delimiter).writerow(
                cells + [""] * (width - len(cells)) if cells else []
            )
            text.write(line.getvalue().removesuffix("\r\n") + style.line_end)
        try:
            return text.getvalue().encode(style.encoding)
        except UnicodeEncodeError:
            return text.getvalue().encode("utf-8-sig", "replace")

    def to_xlsx(self, changes: Changes) -> bytes:
        return workbooks.changed_copy(self.workbook or b"", self.name, self.sheet, changes)


def heading(cell: str) -> str:
    """A heading reduced to its letters and digits, in lower case."""
    return re.sub(r"[\W_]+", "", filenames.tidy_name(cell).casefold())


def parse_number(text: str) -> float | None:
    """Read `7.5` and `7,5` alike. Anything else is None."""
    text = unicodedata.normalize("NFKC", text).strip().removeprefix("'")
    text = text.replace("−", "-").replace(",", ".")
    is_number = re.fullmatch(r"[-+]?(?:\d{1,15}(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d\d?)?", text)
    return float(text) if is_number else None


def read_tables(path: Path, is_header: HeaderTest, expected: str) -> list[Table]:
    """Read the table under the row that `is_header` accepts, on each sheet that has one.

    `is_header` gets each cell as a `heading`. `expected` names the columns in the error.
    """
    with reading_input(path):
        if path.is_dir():
            raise InputError(words.IS_FOLDER(path=path))
        data = file_entry(path, path.name, path.stat()).read(MOST_BYTES)
    return parse_tables(data, cleaning.repair_name(str(path)), is_header, expected)


def parse_tables(data: bytes, name: str, is_header: HeaderTest, expected: str) -> list[Table]:
    """Like `read_tables`, for a file that is already in memory."""
    parse = _parse_workbook if filenames.archive_kind(data) == "zip" else _parse_csv
    if not (tables := parse(data, name, is_header)):
        raise InputError(words.NO_HEADER(path=name, expected=expected))
    return tables


def _find_header(rows: Sequence[Row], is_header: HeaderTest) -> Row | None:
    """Of the rows that could be the header, a title that only resembles one is the narrower."""
    found = [row for row in rows[:100] if is_header([heading(cell) for cell in row.cells])]
    return max(found, key=_filled_cells, default=None)


def _filled_cells(row: Row) -> int:
    return sum(bool(cell.strip()) for cell in row.cells)


def _parse_csv(data: bytes, name: str, is_header: HeaderTest) -> list[Table]:
    raw, encoding = decoding.decode(data)
    text = raw.lstrip("\ufeff").rstrip("\0\x1a").replace("\r\r\n", "\r\n")
    if not text.strip():
        raise InputError(words.IS_EMPTY(path=name))
    if "\0" in text or data.startswith((b"%PDF", _OLD_OFFICE_FILE)):
        raise InputError(words.NOT_A_TABLE(path=name))
    delimiter = _delimiter(text, is_header)
    rows = _csv_rows(text, delimiter, name) if delimiter else []
    if not (header := _find_header(rows, is_header)):
        return []
    line_end = re.findall(r"\r\n?|\n", text[:100_000] + "\n")[0]
    table = Table(name, header, tuple(rows), CsvStyle(delimiter, encoding, line_end))
    for row in table.rows:
        if "".join(row.cells[len(header.cells) :]).strip():
            raise InputError(words.TOO_MANY_CELLS(path=name, row=row.number, delimiter=delimiter))
    return [table]


def _delimiter(text: str, is_header: HeaderTest) -> str:
    """Only the header is sniffed: a title above it and decimal commas below it would mislead."""
    lines = re.findall(r'(?:"[^"]*"|[^\r\n])+', text[:100_000])
    rows = [Row(n, tuple(re.split(f"[{_DELIMITERS}]", line))) for n, line in enumerate(lines)]
    if not (header := _find_header(rows, is_header)):
        return ""
    if len(header.cells) == 1:
        return ";" if "," in text else ","
    sniffer = csv.Sniffer()
    sniffer.preferred = list(_DELIMITERS)
    return sniffer.sniff(lines[header.number][:1000], _DELIMITERS).delimiter


def _csv_rows(text: str, delimiter: str, name: str) -> list[Row]:
    csv.field_size_limit(MOST_BYTES)
    rows: list[Row] = []
    lines, padded = io.StringIO(text, newline=""), f'{delimiter} "' in text
    try:
        for cells in csv.reader(lines, delimiter=delimiter, skipinitialspace=padded, strict=True):
            if len(rows) < MOST_ROWS and len(cells) <= MOST_COLUMNS:
                rows.append(Row(len(rows) + 1, tuple(cells)))
            elif "".join(cells).strip():
                raise too_large(name)
    except csv.Error:
        raise InputError(words.BAD_QUOTES(path=name, row=len(rows) + 1)) from None
    return rows


def _parse_workbook(data: bytes, name: str, is_header: HeaderTest) -> list[Table]:
    tables, sheets = [], workbooks.read_sheets(data, name)
    for title, grid in sheets.items():
        rows = [Row(number, cells) for number, cells in grid.items()]
        if header := _find_header(rows, is_header):
            # A new column must come after all others, also those without a heading.
            width = max(map(len, grid.values()))
            header = Row(header.number, header.cells + ("",) * (width - len(header.cells)))
            others = tuple(other for other in sheets if other != title)
            tables.append(Table(name, header, tuple(rows), CsvStyle(), data, title, others))
    return tables


def _as_csv_text(value: str | float) -> str:
    if not isinstance(value, str):
        return workbooks.cell_text(value)
    return f"'{value}" if value.lstrip().startswith(("=", "+", "-", "@")) else value
