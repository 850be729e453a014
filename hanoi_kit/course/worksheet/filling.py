"""Fill the marks into a copy of the instructor's own worksheet."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from hanoi_kit.course import tables
from hanoi_kit.course.platforms.canvas import Canvas
from hanoi_kit.course.platforms.ilias import StudOn
from hanoi_kit.course.platforms.moodle import Moodle
from hanoi_kit.course.student import Student
from hanoi_kit.course.worksheet import words
from hanoi_kit.course.worksheet.class_list import ClassList
from hanoi_kit.course.worksheet.kind import Cells, Mark, WorksheetKind
from hanoi_kit.course.worksheet.matching import Identity, match
from hanoi_kit.errors import InputError
from hanoi_kit.messages import Text
from hanoi_kit.submission.cleaning import repair_name

_KINDS: tuple[type[WorksheetKind], ...] = (Moodle, StudOn, Canvas, ClassList)


@dataclass(frozen=True)
class Filled:
    name: str
    data: bytes
    platform: str
    """The one that takes it back; empty for a class list."""
    notes: list[str]


@dataclass(frozen=True)
class Worksheet:
    stem: str
    kind: WorksheetKind

    def fill(self, marks: Sequence[Mark]) -> Filled:
        """A copy with the marks, and notes on all that the instructor should look at."""
        kind = self.kind
        people = [kind.identity(row) for row in kind.rows]
        paired, in_doubt = match(people, [mark.student for mark in marks], kind.platform)
        remarks: dict[Text, list[str]] = defaultdict(list)
        with_row = set(paired.values())
        for number, mark in enumerate(marks):
            if number in in_doubt or number not in with_row:
                remark = words.AMBIGUOUS if number in in_doubt else words.NO_ROW
                remarks[remark].append(_student_label(mark.student))

        changes: dict[tuple[int, int], str | float] = {}
        if kind.new_heading:
            changes[kind.table.header.number, kind.grade] = kind.new_heading
        for position, (row, person) in enumerate(zip(kind.rows, people, strict=True)):
            if person == Identity():
                continue  # A sum or a remark under the list.
            own = marks[paired[position]] if position in paired else None
            cells, findings = self._cells(row, own)
            changes |= {(row.number, column): value for column, value in cells.items()}
            for finding in findings:
                remarks[finding].append(_row_label(row, person))

        suffix, data = kind.save(changes)
        notes = [text(names="; ".join(names)) for text, names in remarks.items()] + kind.notes
        above = [row for row in kind.table.all_rows if row.number < kind.table.header.number]
        if kind.platform and suffix == ".csv" and any("".join(row.cells).strip() for row in above):
            notes.append(words.TITLE_DROPPED())
        sources = {mark.student.platform for mark in marks} - {kind.platform}
        if sources & {other.platform for other in _KINDS}:
            notes.append(words.OTHER_PLATFORM())
        return Filled(f"{self.stem}-filled{suffix}", data, kind.platform, notes)

    def _cells(self, row: tables.Row, mark: Mark | None) -> tuple[Cells, list[Text]]:
        """The new cells of a row, and what is to be said about it."""
        kind = self.kind
        if mark is None:
            return {}, [words.NO_SUBMISSION]
        if mark.points is None:
            return {}, [words.NO_GRADE]
        cells = kind.cells(row, mark, mark.points)
        findings = [remark] if (remark := kind.remark(row, cells)) else []
        earlier = row.cell(kind.grade)
        unchanged = (earlier, tables.parse_number(earlier))
        if earlier and cells.get(kind.grade, earlier) not in unchanged:
            findings.append(words.REPLACED)
        if kind.comment is not None and mark.comment:
            comment = kind.comment_text(mark.comment)
            if not row.cell(kind.comment):
                cells[kind.comment] = comment
            elif row.cell(kind.comment) != comment:
                findings.append(words.COMMENT_KEPT)
        return cells, findings


def read_worksheet(path: Path) -> Worksheet:
    """Read a Moodle worksheet, a StudOn status file, a Canvas gradebook or a class list."""
    table = tables.read_table(
        path, lambda headings: any(kind.is_header(headings) for kind in _KINDS), words.EXPECTED()
    )
    headings = [tables.heading(cell) for cell in table.header.cells]
    kind = next(kind for kind in _KINDS if kind.is_header(headings))(table)
    if not kind.rows:
        raise InputError(words.NO_ROWS(path=table.name))
    # What is wrong with the file should show now, and not after the whole class is graded.
    for row in kind.rows:
        kind.maximum(row)
    kind.save({})
    return Worksheet(repair_name(path.stem), kind)


def _student_label(student: Student) -> str:
    return student.name if student.id == student.name else f"{student.name} ({student.id})"


def _row_label(row: tables.Row, person: Identity) -> str:
    name = person.name or person.id or person.team_id or ", ".join(person.aliases)
    return words.ROW(name=name, row=row.number)
