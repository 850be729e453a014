"""The instructor's last word: their table of own points and comments, and what it changes."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path

from hanoi_kit.config.validation import task_in_course
from hanoi_kit.course import words
from hanoi_kit.course.student import Student
from hanoi_kit.course.tables import Row, Table, heading, parse_number, read_table
from hanoi_kit.errors import InputError
from hanoi_kit.grader.settings import Settings
from hanoi_kit.report import Flag, Report, tidy
from hanoi_kit.submission.cleaning import clean


@dataclass(frozen=True)
class Override:
    id: str
    task: str
    points: float | None
    """None leaves the grader's points as they are."""
    comment: str | None
    made_for: str | None = None
    """The file and the maximum that it first met, so that a regrade notices a change."""

    def is_sound(self) -> bool:
        """Check one that was read back from a file, which someone may have edited."""
        return (
            all(isinstance(text, str) for text in (self.id, self.task, self.comment or ""))
            and type(self.points) in (int, float, type(None))
            and (self.points or 0) >= 0
        )


class Overrides:
    def __init__(self, entries: Iterable[Override]) -> None:
        self._entries = {(entry.id, entry.task): entry for entry in entries}

    def __iter__(self) -> Iterator[Override]:
        return iter(self._entries.values())

    def __contains__(self, entry: Override) -> bool:
        """Tell whether one of these is about the same student and task."""
        return (entry.id, entry.task) in self._entries

    def apply(self, student_id: str, report: Report) -> Report:
        tasks, flags = list(report.tasks), list(report.flags)
        for index, task in enumerate(report.tasks):
            if entry := self._entries.get((student_id, task.id)):
                tasks[index] = replace(task, override=entry.points, comment=entry.comment)
                meets = f"{task.sha256}/{task.max_points}"
                if entry.made_for is None:
                    self._entries[student_id, task.id] = replace(entry, made_for=meets)
                elif entry.made_for != meets:
                    flags.append(Flag("override-outdated", words.OUTDATED(task=task.id)))
        return replace(report, tasks=tuple(tasks), flags=tuple(flags))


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
