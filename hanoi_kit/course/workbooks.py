"""Read and change xlsx files, within limits: a few kilobytes can describe a billion cells."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple
from xml.parsers import expat

import openpyxl
from openpyxl.styles.numbers import is_date_format
from openpyxl.utils import range_boundaries

from hanoi_kit.errors import InputError, input_error
from hanoi_kit.submission.limits import MB

# The first three hold for CSV too.
MOST_BYTES = 20 * MB
MOST_ROWS = 20_000
MOST_COLUMNS = 1_000
MOST_CELLS = 250_000
"""This is for workbooks, where even an empty cell in a range takes hundreds of bytes of memory."""

Grid = dict[int, tuple[str, ...]]
"""The rows that are not empty, by their numbers."""

_MOST_ELEMENTS = 4 * MOST_CELLS
_MOST_VISITS = 20 * MOST_CELLS
"""Reading also passes the gaps between cells, and the empty rows."""
_EXPANDED_RANGES = ("mergeCell", "hyperlink", "comment")
_LAST_COLUMN, _LAST_ROW = 2**14, 2**20


def too_large(name: str) -> InputError:
    return input_error(
        "{path} passes the limits for a table: {megabytes} MB, {rows} rows and {columns} columns, "
        "and in a workbook {cells} cells, merged ones included. Save the part that you need as "
        "CSV.",
        path=name,
        megabytes=MOST_BYTES // MB,
        rows=MOST_ROWS,
        columns=MOST_COLUMNS,
        cells=MOST_CELLS,
    )


def not_a_table(name: str) -> InputError:
    return input_error(
        "{path} is damaged, or is neither CSV nor xlsx. Open it and save it in one of these "
        "formats.",
        path=name,
    )


class Percent(float):
    """A number that is shown with a percent sign: 75 for three quarters."""


class Hidden(NamedTuple):
    """What the text of a cell does not tell."""

    formula: str = ""
    is_percent: bool = False
    date_format: str = ""


def read_sheets(data: bytes, name: str) -> dict[str, Grid]:
    """The sheets that are not empty by their titles, the one that was open first."""
    sheets: dict[str, Grid] = {}
    visits = characters = 0
    with _reading(name):
        _refuse_if_large(data, name)
        results, formulas = (
            openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=wanted)
            for wanted in (True, False)
        )
        for sheet in sorted(results.worksheets, key=lambda sheet: sheet is not results.active):
            with_formulas = formulas[sheet.title]
            for view in (sheet, with_formulas):
                view.reset_dimensions()  # They are often wrong.
            for number, (row, typed) in enumerate(
                zip(sheet.rows, with_formulas.values, strict=True), 1
            ):
                cells = _texts(row, typed)
                visits += 1 + len(row)
                characters += sum(map(len, cells))
                is_outside = len(cells) > MOST_COLUMNS or (cells and number > MOST_ROWS)
                if is_outside or visits > _MOST_VISITS or characters > MOST_BYTES:
                    raise too_large(name)
                if cells:
                    sheets.setdefault(sheet.title, {})[number] = tuple(cells)
    return sheets


def read_hidden(data: bytes, name: str, title: str, column: int) -> dict[int, Hidden]:
    """The formulas and formats in one column, by the numbers of the rows."""
    found = {}
    with _reading(name):
        sheet = openpyxl.load_workbook(io.BytesIO(data))[title]
        for number in range(1, min(sheet.max_row, MOST_ROWS) + 1):
            cell = sheet.cell(number, column + 1)
            formula = getattr(cell.value, "text", cell.value) if cell.data_type == "f" else ""
            shown = _number_format(cell)
            date_format = shown if is_date_format(shown) else ""
            found[number] = Hidden(str(formula), _is_percent(shown), date_format)
    return found


def changed_copy(
    data: bytes, name: str, title: str, changes: Mapping[tuple[int, int], str | float]
) -> bytes:
    """The workbook with new values on one sheet, and its formats, formulas, charts and pictures."""
    with _reading(name):
        book = openpyxl.load_workbook(io.BytesIO(data))
        sheet = book[title]
        for (number, column), value in changes.items():
            cell = sheet.cell(number, column + 1)
            for merged in [area for area in sheet.merged_cells if cell.coordinate in area]:
                sheet.unmerge_cells(merged.coord)
                cell = sheet.cell(number, column + 1)
            shown = _number_format(cell)
            cell.value = value
            if isinstance(value, Percent):
                cell.value = round(value / 100, 6)
                cell.number_format = shown if _is_percent(shown) else "0.00%"
            if isinstance(value, str):
                cell.data_type = "s"  # Text must never become a formula.
        saved = io.BytesIO()
        book.save(saved)
    return saved.getvalue()


def cell_text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else str(value)


def _texts(row: Sequence[Any], typed: Sequence[object]) -> list[str]:
    """The cells up to the last one that is filled."""
    if typed.count(None) == len(typed):  # Formats alone can make a row 16,384 cells long.
        return []
    texts = [*map(_shown, row, typed)]
    while texts and not texts[-1]:
        texts.pop()
    return texts


def _shown(cell: Any, formula: object) -> str:
    """The cell's text. 50% must not read as 0.5, nor a formula without a result as empty."""
    if type(cell.value) in (int, float) and _is_percent(cell.number_format):
        return f"{cell_text(cell.value * 100)}%"
    return cell_text(formula if cell.value is None else cell.value)


def _number_format(cell: Any) -> str:
    """An empty cell may not be stored at all, and then has the format of its column."""
    if cell.value is None and not cell.has_style:
        for columns in cell.parent.column_dimensions.values():
            if (columns.min or 0) <= cell.column <= (columns.max or 0):
                return str(columns.number_format)
    return str(cell.number_format)


def _is_percent(number_format: str) -> bool:
    """A sign in quotation marks or after a backslash is mere text, and multiplies nothing."""
    return "%" in re.sub(r'"[^"]*"|\\.', "", number_format)


def _refuse_if_large(data: bytes, name: str) -> None:
    """Count the cells and XML elements before openpyxl makes an object of each."""
    elements = cells = 0

    def count(tag: str, attributes: dict[str, str]) -> None:
        nonlocal elements, cells
        kind = tag.rpartition(":")[2]
        elements += 1
        if kind in _EXPANDED_RANGES:
            cells += _area(attributes.get("ref", "A1"))
        elif kind == "c":
            cells += 1
        if cells > MOST_CELLS or elements > _MOST_ELEMENTS:
            raise too_large(name)

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_BYTES:
            raise too_large(name)
        for part in archive.infolist():
            parser = expat.ParserCreate()
            parser.StartElementHandler = count
            with suppress(expat.ExpatError), archive.open(part) as stream:  # Pictures are no XML.
                parser.ParseFile(stream)


def _area(reference: str) -> int:
    left, top, right, bottom = range_boundaries(reference)
    return ((right or _LAST_COLUMN) - (left or 1) + 1) * ((bottom or _LAST_ROW) - (top or 1) + 1)


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl remarks on every feature that it lacks.
            yield
    except InputError:
        raise
    except Exception as error:  # Damage shows as any error of zipfile, the XML parser or openpyxl.
        raise not_a_table(name) from error
