"""Fill the marks into a copy of the instructor's own worksheet."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePath

from hanoi_kit.course import Student
from hanoi_kit.course.platforms import canvas, ilias, moodle
from hanoi_kit.course.tables import Row, escaped, plain_text, read_tables, unescaped
from hanoi_kit.course.worksheet import Cells, Mark, WorksheetKind, number_in
from hanoi_kit.course.worksheet.class_list import ClassList
from hanoi_kit.course.worksheet.matching import Identity, Pairing, match
from hanoi_kit.errors import input_error
from hanoi_kit.grading.settings import Settings
from hanoi_kit.messages import Text, points_text, tr
from hanoi_kit.report import Flag, Report, TaskResult

AUTOMATIC = Text("automatic: {points}")

# Each of these notes lists the rows or students that it is about.
IN_DOUBT = Text(
    "Rows and submissions cannot be paired with certainty, so enter these by hand: {names}."
)
NO_ROW = Text("No row of the worksheet fits these submissions: {names}.")
NO_SUBMISSION = Text("No submission fits these rows, which are left as they were: {names}.")
RENAMED = Text("Filled in by the id, though row and submission have different names: {names}.")
MIXED_UP = Text(
    "Warning: these rows have one submission's id and another's name, and are left as they were. "
    "Is the worksheet from another assignment? {names}."
)
COMMENT_UPDATED = Text(
    "The points in the comment are brought up to date, and its other text is kept, for: {names}."
)

OTHER_PLATFORM = Text(
    "This table does not come from the download's platform, so it cannot be uploaded there."
)

SEPARATOR = "; "
"""This is not a line break, because Moodle's export would drop one."""
_POINTS = r"(?:\d+(?:[.,]\d+)?|\?)"


def report_comment(report: Report) -> str:
    return SEPARATOR.join(map(task_comment, report.tasks))


def task_comment(task: TaskResult) -> str:
    points = f"{task.id}: {points_text(task.points)}/{points_text(task.max_points)}"
    if task.override is not None:
        points += f" ({AUTOMATIC(points=points_text(task.auto_points))})"
    return f"{points} - {task.comment}" if task.comment else points


class KitComments:
    """Recognises comments that the kit wrote, in either language and with any spacing."""

    def __init__(self, task_ids: Iterable[str], from_overrides: Iterable[str] = ()) -> None:
        tasks = "|".join(map(re.escape, task_ids))
        automatic = "|".join(form.format(points=_POINTS) for form in AUTOMATIC.in_all_languages())
        mark = rf"(?:{tasks}): {_POINTS}/{_POINTS}(?: \((?:{automatic})\))?"
        known = sorted(set(filter(None, map(plain_text, from_overrides))), key=len, reverse=True)
        remarks = "|".join(r"\s*".join(map(re.escape, text.split())) for text in known)
        self._part = re.compile(rf"{mark}(?: - (?:(?:{remarks})(?=\s*(?:;|{mark}|$)))?)?")

    def remainder(self, comment: str) -> str | None:
        """What someone has added to a comment of the kit's. None if it is no such comment."""
        pieces = self._part.split(comment)
        marks_found = len(pieces) - 1
        # A teacher's own comment may well mention the mark for one task, but won't start with it.
        if marks_found == 0 or (marks_found == 1 and pieces[0]):
            return None
        return SEPARATOR.join(filter(None, (piece.strip("; \t\n") for piece in pieces)))


OTHER_SHEETS = Text("These sheets list people too, but were not filled: {names}.")

_KINDS: tuple[type[WorksheetKind], ...] = (
    moodle.GradingWorksheet,
    ilias.StatusFile,
    canvas.GradebookExport,
    ClassList,
)


@dataclass(frozen=True)
class Filled:
    name: str
    data: bytes
    platform: str
    """The platform that takes the file back. It is empty for a class list."""
    notes: list[str]


@dataclass(frozen=True)
class Worksheet:
    kind: WorksheetKind

    def flags(self, students: Sequence[Student]) -> dict[str, list[Flag]]:
        """What the worksheet knows about the submissions that the download does not, by id."""
        found: dict[str, dict[Flag, None]] = defaultdict(dict)
        for position, number in self._pairing(students).students.items():
            flags = self.kind.flags(self.kind.rows[position])
            found[students[number].id] |= dict.fromkeys(flags)
        return {student_id: [*flags] for student_id, flags in found.items()}

    def groups(self, students: Sequence[Student]) -> dict[str, str]:
        """The tutors' groups, by the students' ids."""
        rows, pairs = self.kind.rows, self._pairing(students).students.items()
        found = {students[number].id: rows[row].cell(self.kind.group) for row, number in pairs}
        return {student_id: group for student_id, group in found.items() if group}

    def fill(self, marks: Sequence[Mark], kit_comments: KitComments) -> Filled:
        """A copy with the marks, and notes on all that the instructor should look at."""
        kind, students = self.kind, [mark.student for mark in marks]
        pairing = self._pairing(students)
        remarks: dict[Text, list[str]] = defaultdict(list)
        with_row = {*pairing.students.values(), *pairing.mixed_up.values()}
        for number, student in enumerate(students):
            if number in pairing.in_doubt:
                remarks[IN_DOUBT].append(student.label)
            elif number not in with_row:
                remarks[NO_ROW].append(student.label)

        changes: dict[tuple[int, int], str | float] = {}
        if kind.new_heading:
            changes[kind.table.header.number, kind.grade] = kind.new_heading
        for position, row in enumerate(kind.rows):
            if (person := kind.identity(row)) == Identity():
                continue  # This row is a sum or a remark under the list.
            label = _row_label(row, person)
            for remark, pairs in ((RENAMED, pairing.renamed), (MIXED_UP, pairing.mixed_up)):
                if position in pairs:
                    remarks[remark].append(f"{label} / {students[pairs[position]].label}")
            if position in pairing.students:
                cells, on_row = self._cells(row, marks[pairing.students[position]], kit_comments)
                changes |= {(row.number, column): value for column, value in cells.items()}
                for remark in on_row:
                    remarks[remark].append(label)
            elif position not in pairing.mixed_up:
                remarks[NO_SUBMISSION].append(label)

        suffix, data = kind.save(changes)
        notes = [text(names="; ".join(names)) for text, names in remarks.items()]
        notes += [kind.what_was_used(marks[0].max_points), *kind.notes]
        above = [row for row in kind.table.all_rows if row.number < kind.table.header.number]
        if kind.platform and suffix == ".csv" and any(row.is_filled for row in above):
            notes.append(
                tr("The rows above the header are left out, as the platform would refuse them.")
            )
        sources = {student.platform for student in students} - {kind.platform}
        if sources & {other.platform for other in _KINDS}:
            notes.append(OTHER_PLATFORM())
        name = f"{PurePath(kind.table.name).stem}-filled{suffix}"
        return Filled(name, data, kind.platform, notes)

    def _pairing(self, students: Sequence[Student]) -> Pairing:
        return match([*map(self.kind.identity, self.kind.rows)], students, self.kind.platform)

    def _cells(self, row: Row, mark: Mark, kit_comments: KitComments) -> tuple[Cells, list[Text]]:
        """The new cells of a row, and what is to be said about it."""
        kind = self.kind
        if mark.points is None or kind.table.hidden(row, kind.grade).formula:
            return {}, [Text("Without a grade, so left as they were: {names}.")]
        cells = kind.cells(row, mark, mark.points)
        remarks = [remark] if (remark := kind.remark(row, cells)) else []
        grade, earlier = cells.get(kind.grade), row.cell(kind.grade)
        if earlier and grade not in (None, unescaped(earlier), number_in(earlier)):
            remarks.append(Text("An earlier grade is replaced for: {names}."))
        is_capped = grade == (kind.maxima[row.number] or mark.max_points) and not kind.has_grades
        if mark.points > mark.max_points and is_capped:
            remarks.append(Text("Bonus points above the maximum are left out for: {names}."))
        if kind.comment is not None and (new := plain_text(mark.comment).strip()):
            old = plain_text(kind.read_comment(row.prose(kind.comment)))
            is_free = old in ("", new, escaped(new))
            added = "" if is_free else kit_comments.remainder(unescaped(old))
            if added is None:
                remarks.append(Text("The comment that was already there is kept for: {names}."))
            else:
                comment = SEPARATOR.join(filter(None, (new, added)))
                cells[kind.comment] = kind.comment_text(comment)
                if added:
                    remarks.append(COMMENT_UPDATED)
        return cells, remarks


def read_worksheet(path: Path, settings: Settings, name: str = "") -> Worksheet:
    """Read a Moodle worksheet, a StudOn status file, a Canvas gradebook or a class list.

    All that is wrong with it shows now, and not after the whole class is graded. `name` is what
    the instructor calls the file, if `path` is a copy of it.
    """
    expected = tr(
        "those of a Moodle worksheet, a StudOn status file or a Canvas gradebook, or for a class "
        "list one such as Name, Last name or ID"
    )
    table, *others = read_tables(path, _is_header, expected, name)
    kind = next(kind for kind in _KINDS if kind.is_header(table.header.headings))(table, settings)
    if not kind.rows:
        raise input_error("{path} lists nobody.", path=table.name)
    kind.check()
    kind.save({})  # A workbook that cannot be saved should fail now, too.
    if others:
        kind.notes.append(OTHER_SHEETS(names="; ".join(other.sheet for other in others)))
    return Worksheet(kind)


def _is_header(headings: Sequence[str]) -> bool:
    return any(kind.is_header(headings) for kind in _KINDS)


def _row_label(row: Row, person: Identity) -> str:
    name = person.name or person.id or person.team_id or ", ".join(person.aliases)
    return tr("{name} (row {row})", name=name, row=row.number)
