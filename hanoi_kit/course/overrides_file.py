"""Read the instructor's table of overrides, and check every row against the class."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from hanoi_kit.config.validation import task_in_course
from hanoi_kit.course import words
from hanoi_kit.course.overrides import Override
from hanoi_kit.course.student import Student
from hanoi_kit.course.tables import Row, Table, heading, parse_number, read_table
from hanoi_kit.errors import InputError
from hanoi_kit.grader.settings import Settings
from hanoi_kit.report import tidy
from hanoi_kit.submission.cleaning import clean

ID = ("id",)
TASK = ("task", "aufgabe")
POINTS = ("points", "punkte")
COMMENT = ("comment", "comments", "kommentar", "kommentare")
LONGEST_COMMENT = 5000


def read_overrides(path: Path, students: Sequence[Student], settings: Settings) -> list[Override]:
    table = read_table(path, _is_header, "id, task, points, comment")
    columns = [*(table.column(*names) for names in (ID, TASK, POINTS)), _comment_column(table)]
    reader = _RowReader(_Roster(students), settings, columns)
    found: dict[tuple[str, str], tuple[Override, Row]] = {}
    for row in table.rows:
        try:
            if entry := reader.read(row):
                first, first_row = found.setdefault((entry.id, entry.task), (entry, row))
                if first != entry:
                    raise InputError(
                        words.CONTRADICTION(row=first_row.number, task=entry.task, id=entry.id)
                    )
        except InputError as error:
            raise InputError(words.AT_ROW(path=path, row=row.number, problem=error)) from None
    return [entry for entry, _ in found.values()]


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


@dataclass(frozen=True)
class _RowReader:
    roster: _Roster
    settings: Settings
    columns: list[int | None]

    def read(self, row: Row) -> Override | None:
        """None for a row that changes nothing, as in a list that was prepared for everyone."""
        typed_id, task, points = map(row.cell, self.columns[:-1])
        comment = row.prose(self.columns[-1])
        if not points and not comment:
            return None
        student_id = self.roster.find(typed_id)
        task_id = task_in_course(task, self.settings)
        if points.isdecimal() and comment.isdecimal() and len(comment) <= 2:
            raise InputError(words.SPLIT_NUMBER(whole=points, fraction=comment))
        if len(comment) > LONGEST_COMMENT:
            raise InputError(words.LONG_COMMENT(limit=LONGEST_COMMENT))
        return Override(student_id, task_id, self._points(points, task_id), comment or None)

    def _points(self, text: str, task_id: str) -> float | None:
        if not text:
            return None
        points, most = parse_number(text), self.settings.points_of(task_id)
        if points is None or not 0 <= points <= most:
            raise InputError(words.BAD_POINTS(task=task_id, most=most, given=text[:40]))
        return tidy(points)
