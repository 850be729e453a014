"""A class's outputs, written one student at a time: pages, tables, the worksheet and the zip."""

import csv
import json
import re
import zipfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from openpyxl import Workbook
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from hanoi_kit.config import settings_to_json
from hanoi_kit.course import MOST_LISTED
from hanoi_kit.course.copies import Copies
from hanoi_kit.course.download import UPLOAD_STEPS
from hanoi_kit.course.gradebook.contents import Contents, Files, HandBack, Record
from hanoi_kit.course.gradebook.folder import (
    FEEDBACK_ZIP,
    FILES,
    GRADEBOOK,
    GRADES_CSV,
    GRADES_XLSX,
    OVERVIEW,
    PAGES,
    RESULTS,
    OutputFolder,
)
from hanoi_kit.course.gradebook.marking import Marked
from hanoi_kit.course.gradebook.overrides import Override, made_for
from hanoi_kit.course.platforms import BY_HAND, NO_FEEDBACK_UPLOAD
from hanoi_kit.course.tables import escaped_throughout
from hanoi_kit.course.worksheet import Mark
from hanoi_kit.course.worksheet.filling import KitComments, Worksheet, report_comment, task_comment
from hanoi_kit.grading.settings import Settings
from hanoi_kit.handout.saving import zipped
from hanoi_kit.messages import Text, tr
from hanoi_kit.report import FORMAT, Report, TaskResult
from hanoi_kit.submission.filenames import listing
from hanoi_kit.views import console
from hanoi_kit.views.class_summary import ClassSummary, Decision, StudentRow
from hanoi_kit.views.pages import feedback, overview

_UNMARKED = Text("These have no mark yet, and stay empty in the tables: {names}")
_OUTDATED = Text(
    "The work or the task's points have changed since you gave these a mark. Decide again in the "
    "review: {names}"
)

YES, NO = Text("yes"), Text("no")
WHO = (Text("id"), Text("name"))
TOTALS = (
    Text("points"),
    Text("max_points"),
    Text("passed", context="heading"),
    Text("comment"),
    Text("flags"),
)

Cell = str | float | None

_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]+")
_COLUMN_PADDING, _WIDEST_COLUMN = 4, 50  # In characters.
_OVERRIDE_FIELDS = ("id", "task", "points", "comment", "made_for")


@dataclass(frozen=True)
class Written:
    summary: ClassSummary
    notes: list[str]
    contents: list[str]
    """A line for each kind of output."""
    hand_back: HandBack
    changes: list[str] | None = None
    """A line for each student whose marks have changed. None on the first run."""
    reused: int = 0
    """How many results have come from an earlier run."""


class Outputs:
    """`add` each student, then `finish`. The files are only staged, for the folder to publish."""

    def __init__(
        self,
        folder: OutputFolder,
        contents: Contents,
        settings: Settings,
        worksheet: Worksheet | None,
        files: Files,
    ) -> None:
        self._folder, self._contents, self._settings = folder, contents, settings
        self._worksheet, self._files = worksheet, files
        students = contents.students
        self._listed = worksheet.flags(students) if worksheet else {}
        groups = worksheet.groups(students) if worksheet else {}
        self._summary = ClassSummary(settings, contents.seed or 0, groups=groups)
        self._entries: list[dict[str, Any]] = []
        self._copies = Copies()
        self._archive = zipfile.ZipFile(
            folder.stage(FEEDBACK_ZIP), "w", zipfile.ZIP_DEFLATED, compresslevel=1
        )

    def close(self) -> None:
        self._archive.close()

    def add(self, marked: Marked) -> None:
        student = marked.record.student
        flags = (*marked.for_instructor, *marked.report.flags, *self._listed.get(student.id, ()))
        report = replace(marked.report, flags=tuple(dict.fromkeys(flags)))
        page = self._folder.page_name(student.name, student.id)
        texts = {task_id: work.texts for task_id, work in marked.works.items()}
        decisions = [self._decision(marked, task) for task in report.tasks]
        row = self._summary.add(student.id, student.name, page, texts, report, decisions)
        self._entries.append(results_entry(row, report))
        for task, result in zip(self._settings.exercises, report.tasks, strict=True):
            if task.id in marked.works and not result.untouched:
                self._copies.add(student.id, task, marked.works[task.id].file.text)

        for_student = _for_student(marked.report, self._settings)
        html = self._inherited_page(marked.record, row) or feedback.render(row, texts, for_student)
        self._folder.stage(page).write_bytes(html.encode())
        takes_html = all(path.endswith(".html") for path in student.feedback_paths)
        text = "" if takes_html else _as_text(for_student)
        for path in student.feedback_paths:
            self._archive.writestr(path, feedback_file(path, html, text))

    def finish(self, marks: Sequence[Mark]) -> Written:
        """The `marks` are for the worksheet."""
        folder, summary, overrides = self._folder, self._summary, self._contents.overrides
        self.close()
        summary.flag(self._copies.flags({row.id: row.label for row in summary.rows}))
        write_results(summary, self._entries, overrides, folder.stage(RESULTS))
        write_csv(summary, folder.stage(GRADES_CSV))
        write_xlsx(summary, folder.stage(GRADES_XLSX))
        folder.stage(OVERVIEW).write_bytes(overview.render(summary).encode())
        students, steps = self._contents.students, UPLOAD_STEPS[self._contents.upload_steps]
        notes = _about(NO_FEEDBACK_UPLOAD, [it.name for it in students if not it.feedback_paths])
        warnings = [
            *_about(_UNMARKED, [row.name for row in summary.rows if row.mark is None]),
            *_about(_OUTDATED, [row.name for row in summary.rows if _is_outdated(row)]),
            *notes,
        ]
        name = to_upload = None
        if self._worksheet:
            comments = [override.comment or "" for override in overrides.history]
            filled = self._worksheet.fill(marks, KitComments(self._settings.catalogue, comments))
            name = folder.free_name(filled.name)
            folder.stage(name).write_bytes(filled.data)
            notes += filled.notes
            # A platform takes back only its own kind of worksheet.
            if filled.platform == self._contents.platform or steps.worksheet == BY_HAND.worksheet:
                to_upload = name
        entries = [
            (OVERVIEW, tr("open this first")),
            (f"{GRADES_XLSX}, {GRADES_CSV}, {RESULTS}", tr("the marks")),
            (f"{PAGES}/, {FEEDBACK_ZIP}", tr("a page for each student")),
            (name, tr("your table, filled in")),
            (f"{GRADEBOOK}, {FILES}/", tr("what the next run builds on")),
        ]
        contents = [f"  {names:<38} {purpose}" for names, purpose in entries if names]
        in_words = steps.in_words(to_upload, FEEDBACK_ZIP)
        hand_back = HandBack(worksheet=name, steps=in_words, warnings=warnings)
        return Written(summary, notes, contents, hand_back)

    def _decision(self, marked: Marked, task: TaskResult) -> Decision:
        overrides, student_id = self._contents.overrides, marked.record.student.id
        latest = max(self._contents.started, overrides.last_decided(student_id, task.id))
        outdated = marked.outdated.get(task.id)
        return Decision(
            made_for(marked.versions[task.id], task.max_points),
            latest,
            (outdated.points, outdated.comment) if outdated else None,
            task.id in marked.zero_once_decided,
        )

    def _inherited_page(self, record: Record, row: StudentRow) -> str | None:
        """An earlier release's page, while its marks hold. A new one would lack the code."""
        entry = record.inherited
        if record.uploads or not entry or not record.inherited_page:
            return None
        names = ("id", "points", "max_points", "comment")
        then = [[task[name] for name in names] for task in entry["tasks"]]
        now = [[getattr(task, name) for name in names] for task in row.report.tasks]
        if (then, entry["passed"], entry.get("grade")) != (now, row.passed, row.report.grade):
            return None
        return self._files.read(record.inherited_page, row.page).decode(errors="replace")


def _about(sentence: Text, names: list[str]) -> list[str]:
    """The sentence, if it concerns anyone."""
    return [sentence(names=listing(names, MOST_LISTED))] if names else []


def _is_outdated(row: StudentRow) -> bool:
    return any(decision.outdated for decision in row.decisions)


def _for_student(report: Report, settings: Settings) -> Report:
    """Where the teacher has given the mark, nothing else on the page explains another one."""
    tasks = []
    for task in report.tasks:
        findings, is_decided = task.findings, task.override is not None
        if task.status == "missing":  # It is too late for advice on where to save the file.
            findings = tuple(replace(finding, advice="") for finding in findings)
        if is_decided and task.status in ("missing", "error"):
            findings = ()
        is_explained = settings.tutor and not is_decided and task.points is not None
        deductions = task.deductions if is_explained else ()
        tasks.append(replace(task, findings=findings, deductions=deductions))
    # The flags say what could not be graded, or which file was. The teacher has seen to that.
    is_settled = report.points is not None and any(task.override is not None for task in tasks)
    return replace(report, tasks=tuple(tasks), flags=() if is_settled else report.flags)


def _as_text(report: Report) -> str:
    """The feedback for platforms that take no HTML."""
    changed = [task for task in report.tasks if task.comment or task.override is not None]
    parts = [*map(task_comment, changed), console.render(report, details=True)]
    return "\n\n".join([*parts, report.command, report.handout_command]) + "\n"


def feedback_file(path: str, html: str, text: str) -> bytes:
    """The feedback as the type of file that the platform expects at this path in the zip."""
    suffix = path.lower().rpartition(".")[2]
    if suffix == "zip":
        return zipped({"feedback.html": html.encode()}, zipfile.ZIP_DEFLATED)
    if suffix == "html":
        text = html
    elif suffix == "ipynb":
        cell = {"cell_type": "raw", "metadata": {}, "source": text}
        text = json.dumps({"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 4})
    elif suffix == "py":
        text = "".join(f"# {line}".rstrip() + "\n" for line in text.splitlines())
    return text.encode("utf-8", "replace")


def worksheet_mark(marked: Marked) -> Mark:
    report = marked.report
    comment = "" if report.points is None else report_comment(report)
    student = marked.record.student
    return Mark(student, report.points, report.max_points, marked.passed, comment, report.grade)


def _table(summary: ClassSummary, for_people: bool) -> list[list[Cell]]:
    """A header, and a row for each student. The words for programs are English in every course."""

    def say(text: Text) -> str:
        return text() if for_people else text.english

    verdicts = {True: say(YES), False: say(NO), None: None}
    header: list[Cell] = [*map(say, WHO), *summary.settings.tasks, *map(say, TOTALS)]
    rows = [_cells(row, verdicts[row.passed]) for row in summary.rows]
    if summary.settings.scale:
        header.append(say(Text("grade")))
        for cells, row in zip(rows, summary.rows, strict=True):
            cells.append(row.report.grade)
    return [header, *rows]


def write_csv(summary: ClassSummary, path: Path) -> None:
    table = _table(summary, for_people=False)
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(
            [escaped_throughout(cell) if isinstance(cell, str) else cell for cell in row]
            for row in table
        )


def write_xlsx(summary: ClassSummary, path: Path) -> None:
    table = _table(summary, for_people=True)
    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.title = "hanoi-kit"
    for row_number, row in enumerate(table, 1):
        for column, value in enumerate(row, 1):
            cell = sheet.cell(row_number, column, value)
            if isinstance(value, str) and cell.data_type != "s":
                cell.data_type = "s"
                cell.quotePrefix = True  # It stays text even when the cell is edited.
    for column, values in enumerate(zip(*table, strict=True), 1):
        sheet.cell(1, column).font = Font(bold=True)
        width = max(len(str(value or "")) for value in values) + _COLUMN_PADDING
        sheet.column_dimensions[get_column_letter(column)].width = min(width, _WIDEST_COLUMN)
    sheet.freeze_panes = "C2"
    sheet.auto_filter.ref = sheet.dimensions
    workbook.save(path)


def _cells(row: StudentRow, passed: str | None) -> list[Cell]:
    """A missing mark is an empty cell."""
    report = row.report
    return [
        _text(row.id),
        _text(row.name),
        *(task.points for task in report.tasks),
        report.points,
        report.max_points,
        passed,
        _text(" | ".join(f"{task.id}: {task.comment}" for task in report.tasks if task.comment)),
        _text(" | ".join(flag.message for flag in report.flags)),
    ]


def _text(text: str) -> str | None:
    return _NOT_IN_XML.sub(" ", text) or None


def results_entry(row: StudentRow, report: Report) -> dict[str, Any]:
    """A student's entry in `results.json`. It needs the full report, which the row lacks."""
    entry = report.to_json()
    for stored, task in zip(entry["tasks"], report.tasks, strict=True):
        stored["repair"] = task.repair
    return {"id": row.id, "name": row.name, "passed": row.passed, "feedback": row.page, **entry}


def write_results(
    summary: ClassSummary, entries: list[dict[str, Any]], overrides: Iterable[Override], path: Path
) -> None:
    for entry, row in zip(entries, summary.rows, strict=True):
        # Some flags are known only once the whole class has been seen.
        entry["flags"] = [flag.to_json() for flag in row.report.flags]
    results = {
        "format": FORMAT,
        "seed": summary.seed,
        "settings": json.loads(settings_to_json(summary.settings)),
        "students": entries,
        "overrides": [{name: getattr(it, name) for name in _OVERRIDE_FIELDS} for it in overrides],
    }
    with path.open("w", encoding="utf-8", errors="replace") as file:
        json.dump(results, file, ensure_ascii=False, indent=1)  # Lines make runs easy to compare.
        file.write("\n")
