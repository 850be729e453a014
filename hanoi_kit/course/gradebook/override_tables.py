"""Read the instructor's tables of overrides. A note names every filled cell that is not used."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from datetime import datetime
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from openpyxl.utils import get_column_letter

from hanoi_kit.config.validation import task_in_course
from hanoi_kit.course import MOST_LISTED, Student
from hanoi_kit.course.gradebook.overrides import (
    TIME_FORMAT,
    Override,
    OverrideRow,
    time_text,
    worth_in,
)
from hanoi_kit.course.tables import (
    LONGEST_QUOTE,
    Row,
    Table,
    heading,
    parse_decimal,
    read_tables,
    unescaped,
)
from hanoi_kit.errors import InputError, input_error
from hanoi_kit.grading.settings import Settings
from hanoi_kit.messages import Text, tr
from hanoi_kit.report import tidy
from hanoi_kit.submission.cleaning import clean
from hanoi_kit.submission.filenames import listing

MISSPELT_COLUMN = Text("{path} has a column {name!r}, but none called comment. Rename it.")
SPLIT_NUMBER = Text(
    "Are these {whole}.{fraction} points? Then write them so. A comment cannot be a bare number."
)
AMBIGUOUS_ID = Text("The id {id!r} could be any of {ids}. Write it exactly.")
BAD_POINTS = Text(
    "The points for {task} must be a number from 0 to {most}, or auto, not {given!r}."
)
UNUSED_SHEETS = Text(
    "Not used from {path}, for want of the columns id, task and points: the sheets {names}."
)
UNUSED_COLUMNS = Text(
    "Not used from {path}: the columns {names}. Only a column called comment reaches the students."
)
UNUSED_ROWS = Text(
    "Not used from {path}: the rows {names}. They stand above the header, or have neither points "
    "nor a comment."
)

ID = ("id",)
TASK = ("task", "aufgabe")
POINTS = ("points", "punkte")
COMMENT = ("comment", "comments", "kommentar", "kommentare")
MADE_FOR, DECIDED = "made_for", "decided"
"""The overview adds these two columns."""
AUTOMATIC = ("auto", "automatic", "automatisch")
LONGEST_COMMENT, LONGEST_ID = 5000, 100  # In characters.


class OverridesFile(NamedTuple):
    rows: list[OverrideRow]
    notes: list[str]
    """They name the parts of the file that were not used."""
    is_only_a_header: bool


def read_overrides(path: Path, students: Sequence[Student], settings: Settings) -> OverridesFile:
    """Read all sheets of the file."""
    roster, notes = _Roster(students), []
    rows: list[OverrideRow] = []
    tables = read_tables(path, _is_header, "id, task, points, comment")
    used = {table.sheet for table in tables}
    idle = [name for name in tables[0].other_sheets if name not in used]
    if sheets := [tr("“{text}”", text=name) for name in idle]:
        notes.append(UNUSED_SHEETS(path=tables[0].name, names=", ".join(sheets)))
    for table in tables:
        reader = _TableReader(table, roster, settings)
        rows += reader.rows()
        notes += reader.unused()
    # Cells that were only cleared are empty rows, and those do nothing.
    below = [row for it in tables for row in it.all_rows if row.number > it.header.number]
    return OverridesFile(rows, notes, not any(row.is_filled or row.cells[1:] for row in below))


def _is_header(headings: Sequence[str]) -> bool:
    return all(set(names).intersection(headings) for names in (ID, TASK, POINTS))


def _comment_column(table: Table) -> int | None:
    """The column is optional, but a typo in its heading must not swallow the comments."""
    column = table.column(*COMMENT)
    if column is None:
        for cell in table.header.cells:
            if get_close_matches(heading(cell), COMMENT):
                raise InputError(MISSPELT_COLUMN(path=table.name, name=cell))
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
            typed = typed[:LONGEST_ID]
            raise input_error(
                "Nobody in this class has the id {id!r}.{guess}", id=typed, guess=self._guess(typed)
            )
        if len(ids) > 1 and typed not in ids:
            raise InputError(AMBIGUOUS_ID(id=typed, ids=", ".join(map(repr, ids))))
        return typed if typed in ids else ids[0]

    def _guess(self, typed: str) -> str:
        known = {
            _loosely(text): student
            for student in self._students
            for text in (student.name, student.id)
        }
        closest = get_close_matches(_loosely(typed), known, n=1)
        if not closest:
            return ""
        student = known[closest[0]]
        return tr(" Did you mean {id!r} ({name})?", id=student.id, name=student.name)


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
        self._made_for, self._decided = table.column(MADE_FOR), table.column(DECIDED)

    def rows(self) -> Iterator[OverrideRow]:
        place = self._table.place
        for row in filter(self._changes_something, self._table.rows):
            try:
                yield OverrideRow(self._read(row), not row.cell(self._points), place, row.number)
            except InputError as error:
                raise input_error(
                    "{path}, row {row}: {problem}", path=place, row=row.number, problem=error
                ) from None

    def unused(self) -> list[str]:
        table, header, rows = self._table, self._table.header, self._table.rows
        filled = {index for row in rows for index, cell in enumerate(row.cells) if cell.strip()}
        used = {self._id, self._task, self._points, self._comment, self._made_for, self._decided}
        columns = [
            tr("“{text}”", text=header.cell(index))
            if header.cell(index)
            else get_column_letter(index + 1)
            for index in sorted(filled - used)
        ]
        idle = [row for row in table.all_rows if row.number < header.number and row.is_filled]
        idle += [row for row in rows if not self._changes_something(row)]
        numbers = [str(row.number) for row in idle]
        return [
            note(path=table.place, names=listing(names, MOST_LISTED))
            for note, names in ((UNUSED_COLUMNS, columns), (UNUSED_ROWS, numbers))
            if names
        ]

    def _changes_something(self, row: Row) -> bool:
        """A table may list the whole class, with points or a comment for only a few."""
        return bool(row.cell(self._points) or row.cell(self._comment))

    def _read(self, row: Row) -> Override:
        points = row.cell(self._points)
        comment = unescaped(row.prose(self._comment))  # The overview escapes formulas.
        student_id = self._roster.find(row.cell(self._id))
        task_id = task_in_course(row.cell(self._task), self._settings)
        if points.isdecimal() and comment.isdecimal() and len(comment) <= 2:
            raise InputError(SPLIT_NUMBER(whole=points, fraction=comment))
        if len(comment) > LONGEST_COMMENT:
            raise input_error(
                "The comment is longer than {limit} characters.", limit=LONGEST_COMMENT
            )
        made_for = row.cell(self._made_for)
        if made_for and not re.fullmatch(r"(?:[0-9a-f]{64}|None)/[\d.]+", made_for):
            raise input_error(
                "{given!r} is not what the overview wrote under made_for. Leave that cell as it "
                "was, or empty.",
                given=made_for[:LONGEST_QUOTE],
            )
        return Override(
            student_id,
            task_id,
            self._read_points(points, task_id, worth_in(made_for)),
            comment or None,
            made_for or None,
            _time(row.cell(self._decided)),
        )

    def _read_points(self, text: str, task_id: str, earlier_worth: float) -> float | None:
        if not text or text.casefold() in AUTOMATIC:
            return None
        points, most = parse_decimal(text), self._settings.points_of(task_id)
        if points is not None and unicodedata.normalize("NFKC", text).lstrip("'")[0] == "+":
            raise input_error(
                "Does {given!r} come on top of the automatic points, or replace them? Write the "
                "final points, without a sign.",
                given=text[:LONGEST_QUOTE],
            )
        if points is None or not 0 <= points <= max(most, earlier_worth):
            raise InputError(BAD_POINTS(task=task_id, most=most, given=text[:LONGEST_QUOTE]))
        return tidy(points)


def _time(text: str) -> str:
    """Only a time as the overview wrote it counts. Without one, the row counts as typed."""
    try:
        time = datetime.strptime(text, TIME_FORMAT)
    except ValueError:
        return ""
    return time_text(time) if time.year < datetime.max.year else ""
