"""Read the instructor's tables of overrides. Each filled cell is used, or named."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path

from openpyxl.utils import get_column_letter

from hanoi_kit.config.validation import task_in_course
from hanoi_kit.course.overrides import words
from hanoi_kit.course.overrides.applying import Override
from hanoi_kit.course.student import Student
from hanoi_kit.course.tables import formulas
from hanoi_kit.course.tables.reading import read_tables
from hanoi_kit.course.tables.table import Row, Table, heading, parse_decimal
from hanoi_kit.errors import InputError
from hanoi_kit.grader.settings import Settings
from hanoi_kit.report import tidy
from hanoi_kit.submission.cleaning import clean
from hanoi_kit.submission.filenames import listing

ID = ("id",)
TASK = ("task", "aufgabe")
POINTS = ("points", "punkte")
COMMENT = ("comment", "comments", "kommentar", "kommentare")
LONGEST_COMMENT = 5000


def read_overrides(
    paths: Sequence[Path], students: Sequence[Student], settings: Settings
) -> tuple[list[Override], list[str]]:
    """The overrides on all sheets of these files, and notes on what else is in them."""
    roster, notes = _Roster(students), []
    found: dict[tuple[str, str], tuple[Override, str, int]] = {}
    for path in paths:
        tables = read_tables(path, _is_header, "id, task, points, comment")
        used = {table.sheet for table in tables}
        idle = [name for name in tables[0].other_sheets if name not in used]
        if sheets := [words.QUOTED(text=name) for name in idle]:
            notes.append(words.UNUSED_SHEETS(path=tables[0].name, names=", ".join(sheets)))
        for table in tables:
            reader = _TableReader(table, roster, settings)
            for entry, row in reader.entries():
                first, place, number = found.setdefault(
                    (entry.id, entry.task), (entry, table.place, row.number)
                )
                if first != entry:
                    about = {"task": entry.task, "id": entry.id}
                    problem = words.CONTRADICTION(path=place, row=number, **about)
                    raise reader.error_at(row, problem)
            notes += reader.unused()
    return [entry for entry, _, _ in found.values()], notes


def _is_header(headings: Sequence[str]) -> bool:
    return all(set(names).intersection(headings) for names in (ID, TASK, POINTS))


def _comment_column(table: Table) -> int | None:
    """The column is optional, but a typo in its heading must not swallow the comments."""
    column = table.column(*COMMENT)
    if column is None:
        for cell in table.header.cells:
            if get_close_matches(heading(cell), COMMENT):
                raise InputError(words.MISSPELT_COLUMN(path=table.name, name=cell))
    return column


class _Roster:
    """Finds an id as people type it and as spreadsheets alter it."""

    def __init__(self, students: Sequence[Student]) -> None:
        self._students = students
        self._alike: dict[str, list[str]] = {}
        for student in students:
            self._alike.setdefault(_loosely(student.id), []).append(student.id)

    def find(self, typed: str) -> str:
        # grades.csv, where ids get copied from, has a ' in front of what looks like a formula.
        ids = self._alike.get(_loosely(typed)) or self._alike.get(_loosely(typed.lstrip("'")))
        if not ids:
            raise InputError(words.UNKNOWN_ID(id=typed[:100], guess=self._guess(typed[:100])))
        if len(ids) > 1 and typed not in ids:
            raise InputError(words.AMBIGUOUS_ID(id=typed, ids=", ".join(map(repr, ids))))
        return typed if typed in ids else ids[0]

    def _guess(self, typed: str) -> str:
        known = {
            _loosely(text): student
            for student in self._students
            for text in (student.name, student.id)
        }
        closest = [known[text] for text in get_close_matches(_loosely(typed), known, 1)]
        return "".join(words.MEANT_ID(id=student.id, name=student.name) for student in closest)


def _loosely(text: str) -> str:
    """Ignore letter case and spacing, and the zeros that a spreadsheet drops or adds."""
    text = " ".join(unicodedata.normalize("NFKC", clean(text)).casefold().replace("’", "'").split())
    number = re.fullmatch(r"(\d+)(?:[.,]0{1,2})?", text)
    return (number[1].lstrip("0") or "0") if number else text


class _TableReader:
    def __init__(self, table: Table, roster: _Roster, settings: Settings) -> None:
        self._table, self._roster, self._settings = table, roster, settings
        self._id, self._task, self._points = (table.column(*names) for names in (ID, TASK, POINTS))
        self._comment = _comment_column(table)

    def entries(self) -> Iterator[tuple[Override, Row]]:
        for row in filter(self._changes_something, self._table.rows):
            try:
                yield self._read(row), row
            except InputError as error:
                raise self.error_at(row, error) from None

    def error_at(self, row: Row, problem: object) -> InputError:
        return InputError(words.AT_ROW(path=self._table.place, row=row.number, problem=problem))

    def unused(self) -> list[str]:
        table, header, rows = self._table, self._table.header, self._table.rows
        filled = {index for row in rows for index, cell in enumerate(row.cells) if cell.strip()}
        columns = [
            words.QUOTED(text=header.cell(index))
            if header.cell(index)
            else get_column_letter(index + 1)
            for index in sorted(filled - {self._id, self._task, self._points, self._comment})
        ]
        idle = [row for row in table.all_rows if row.number < header.number and row.is_filled]
        idle += [row for row in rows if not self._changes_something(row)]
        numbers = [str(row.number) for row in idle]
        unused = {words.UNUSED_COLUMNS: columns, words.UNUSED_ROWS: numbers}
        return [
            note(path=table.place, names=listing(names, 20))
            for note, names in unused.items()
            if names
        ]

    def _changes_something(self, row: Row) -> bool:
        """A list may have been prepared for everyone."""
        return bool(row.cell(self._points) or row.cell(self._comment))

    def _read(self, row: Row) -> Override:
        points = row.cell(self._points)
        comment = formulas.unescaped(row.prose(self._comment))  # As the overview writes it.
        student_id = self._roster.find(row.cell(self._id))
        task_id = task_in_course(row.cell(self._task), self._settings)
        if points.isdecimal() and comment.isdecimal() and len(comment) <= 2:
            raise InputError(words.SPLIT_NUMBER(whole=points, fraction=comment))
        if len(comment) > LONGEST_COMMENT:
            raise InputError(words.LONG_COMMENT(limit=LONGEST_COMMENT))
        return Override(student_id, task_id, self._read_points(points, task_id), comment or None)

    def _read_points(self, text: str, task_id: str) -> float | None:
        if not text:
            return None
        points, most = parse_decimal(text), self._settings.points_of(task_id)
        if points is not None and unicodedata.normalize("NFKC", text).lstrip("'")[0] == "+":
            raise InputError(words.SIGNED_POINTS(given=text[:40]))
        if points is None or not 0 <= points <= most:
            raise InputError(words.BAD_POINTS(task=task_id, most=most, given=text[:40]))
        return tidy(points)
