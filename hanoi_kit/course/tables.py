"""Read CSV and xlsx files as spreadsheets save them, and write changed copies."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from hanoi_kit.course import words
from hanoi_kit.errors import InputError
from hanoi_kit.submission import cleaning, decoding, filenames, limits
from hanoi_kit.submission.entries import file_entry, reading_input

MOST_BYTES = 20 * limits.MB
MOST_ROWS = 20_000
MOST_COLUMNS = 1_000
_DELIMITERS = "\t;,|"
_OLD_OFFICE_FILE = b"\xd0\xcf\x11\xe0"

HeaderTest = Callable[[Sequence[str]], bool]
Changes = Mapping[tuple[int, int], str | float]
"""New values by row number and column index."""


@dataclass(frozen=True)
class Row:
    number: int
    """As a spreadsheet shows it."""
    cells: tuple[str, ...]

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

    @property
    def rows(self) -> list[Row]:
        """The rows under the header, except for empty ones and repeats of the header."""
        return [
            row
            for row in self.all_rows
            if row.number > self.header.number
            and row.cells != self.header.cells
            and cleaning.clean("".join(row.cells)).strip()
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
        """A changed copy of the workbook, with its other sheets, formats and formulas."""
        import openpyxl
        from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

        with _reading_workbook(self.name):
            book = openpyxl.load_workbook(io.BytesIO(self.workbook or b""))
            sheet = book[self.sheet]
            for (number, column), value in changes.items():
                cell = sheet.cell(number, column + 1)
                for merged in [area for area in sheet.merged_cells if cell.coordinate in area]:
                    sheet.unmerge_cells(merged.coord)
                    cell = sheet.cell(number, column + 1)
                cell.value = (
                    ILLEGAL_CHARACTERS_RE.sub("", value) if isinstance(value, str) else value
                )
                if isinstance(value, str):
                    cell.data_type = "s"  # Never a formula.
            saved = io.BytesIO()
            book.save(saved)
        return saved.getvalue()


def heading(cell: str) -> str:
    """A heading reduced to its letters and digits, in lower case."""
    return re.sub(r"[\W_]+", "", filenames.tidy_name(cell).casefold())


def parse_number(text: str) -> float | None:
    """Read `7.5` and `7,5` alike. Anything else is None."""
    text = unicodedata.normalize("NFKC", text).strip().removeprefix("'")
    text = text.replace("−", "-").replace(",", ".")
    is_number = re.fullmatch(r"[-+]?(?:\d{1,15}(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d\d?)?", text)
    return float(text) if is_number else None


def read_table(path: Path, is_header: HeaderTest, expected: str) -> Table:
    """Read the table under the first row that `is_header` accepts, on whichever sheet.

    `is_header` gets each cell as a `heading`. `expected` names the columns in the error.
    """
    with reading_input(path):
        if path.is_dir():
            raise InputError(words.IS_FOLDER(path=path))
        data = file_entry(path, path.name, path.stat()).read(MOST_BYTES)
    return parse_table(data, cleaning.repair_name(str(path)), is_header, expected)


def parse_table(data: bytes, name: str, is_header: HeaderTest, expected: str) -> Table:
    """Like `read_table`, for a file that is already in memory."""
    parse = _parse_workbook if filenames.archive_kind(data) == "zip" else _parse_csv
    table = parse(data, name, is_header)
    if table is None:
        raise InputError(words.NO_HEADER(path=name, expected=expected))
    return table


def _find_header(rows: Sequence[Row], is_header: HeaderTest) -> Row | None:
    """Of the rows that could be the header, a title that only resembles one is the narrower."""
    found = [row for row in rows[:100] if is_header([heading(cell) for cell in row.cells])]
    return max(found, key=_filled_cells, default=None)


def _filled_cells(row: Row) -> int:
    return sum(bool(cell.strip()) for cell in row.cells)


def _parse_csv(data: bytes, name: str, is_header: HeaderTest) -> Table | None:
    raw, encoding = decoding.decode(data)
    text = raw.lstrip("\ufeff").rstrip("\0\x1a").replace("\r\r\n", "\r\n")
    if not text.strip():
        raise InputError(words.IS_EMPTY(path=name))
    if "\0" in text or data.startswith((b"%PDF", _OLD_OFFICE_FILE)):
        raise InputError(words.NOT_A_TABLE(path=name))
    delimiter = _delimiter(text, is_header)
    rows = _csv_rows(text, delimiter, name) if delimiter else []
    if not (header := _find_header(rows, is_header)):
        return None
    line_end = re.findall(r"\r\n?|\n", text[:100_000] + "\n")[0]
    table = Table(name, header, tuple(rows), CsvStyle(delimiter, encoding, line_end))
    for row in table.rows:
        if "".join(row.cells[len(header.cells) :]).strip():
            raise InputError(words.TOO_MANY_CELLS(path=name, row=row.number, delimiter=delimiter))
    return table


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
                raise _too_large(name)
    except csv.Error:
        raise InputError(words.BAD_QUOTES(path=name, row=len(rows) + 1)) from None
    return rows


def _parse_workbook(data: bytes, name: str, is_header: HeaderTest) -> Table | None:
    import openpyxl

    with _reading_workbook(name):
        unpacked = sum(info.file_size for info in zipfile.ZipFile(io.BytesIO(data)).infolist())
        if unpacked > MOST_BYTES:
            raise _too_large(name)
        results, formulas = (
            openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=wanted)
            for wanted in (True, False)
        )
        for sheet in sorted(results.worksheets, key=lambda sheet: sheet is not results.active):
            twin = formulas[sheet.title]
            for view in (sheet, twin):
                view.reset_dimensions()  # They are often wrong.
            rows = list(_sheet_rows(sheet.values, twin.values, name))
            if header := _find_header(rows, is_header):
                width = max(len(row.cells) for row in rows)
                rows = [
                    Row(row.number, row.cells + ("",) * (width - len(row.cells))) for row in rows
                ]
                header = next(row for row in rows if row.number == header.number)
                return Table(name, header, tuple(rows), workbook=data, sheet=sheet.title)
    return None


def _sheet_rows(
    results: Iterable[Sequence[object]], formulas: Iterable[Sequence[object]], name: str
) -> Iterator[Row]:
    last_row_of_a_sheet = 2**20
    for number, pair in enumerate(zip(results, formulas, strict=True), 1):
        # A formula that was never calculated must not pass for an empty cell.
        cells = [
            _cell_text(formula if result is None else result)
            for result, formula in zip(*pair, strict=True)
        ]
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > MOST_COLUMNS or number > (MOST_ROWS if cells else last_row_of_a_sheet):
            raise _too_large(name)
        if cells:
            yield Row(number, tuple(cells))


@contextmanager
def _reading_workbook(name: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl remarks on every feature that it lacks.
            yield
    except InputError:
        raise
    except Exception as error:  # Damage shows as any error of zipfile, the XML parser or openpyxl.
        raise InputError(words.NOT_A_TABLE(path=name)) from error


def _cell_text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else str(value)


def _as_csv_text(value: str | float) -> str:
    if not isinstance(value, str):
        return _cell_text(value)
    return f"'{value}" if value.lstrip().startswith(("=", "+", "-", "@")) else value


def _too_large(name: str) -> InputError:
    megabytes = MOST_BYTES // limits.MB
    return InputError(
        words.TABLE_TOO_LARGE(path=name, megabytes=megabytes, rows=MOST_ROWS, columns=MOST_COLUMNS)
    )
