"""One run of `grade`: from a download to a folder of results, one student at a time."""

import zipfile
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import islice
from pathlib import Path

from hanoi_kit.course import grade_tables, words
from hanoi_kit.course.download import Download
from hanoi_kit.course.output_folder import PAGES, OutputFolder
from hanoi_kit.course.plan import Plan
from hanoi_kit.course.results import RESULTS, ResultsWriter
from hanoi_kit.course.student import Student
from hanoi_kit.course.worksheet.filling import Worksheet
from hanoi_kit.course.worksheet.kind import Mark
from hanoi_kit.errors import InputError
from hanoi_kit.grader.grading import Grader
from hanoi_kit.grader.settings import Settings
from hanoi_kit.messages import points_text
from hanoi_kit.report import Flag, Report, TaskResult
from hanoi_kit.sandbox.process.supervisor import ProcessSandbox
from hanoi_kit.submission.decoding import decode
from hanoi_kit.submission.model import Submission
from hanoi_kit.views import console
from hanoi_kit.views.class_summary import ClassSummary, StudentRow, nothing_graded
from hanoi_kit.views.pages import feedback, overview
from hanoi_kit.views.pages.words import AUTOMATIC

OVERVIEW = "overview.html"
GRADES_CSV = "grades.csv"
GRADES_XLSX = "grades.xlsx"
FEEDBACK_ZIP = "feedback.zip"


def protect_source(source: Path, out: Path) -> None:
    """Refuse a folder whose files would replace, or mix with, what was handed in."""
    targets = [out, *(out / name for name in (PAGES, FEEDBACK_ZIP))]
    if source.resolve() in (target.resolve() for target in targets):
        raise InputError(words.OUT_IS_SOURCE(path=source))


class ClassRun:
    """Go through `grade_students`, then call `publish`."""

    def __init__(self, download: Download, plan: Plan, output: OutputFolder) -> None:
        self.summary = ClassSummary(plan.settings, plan.seed)
        self._download = download
        self._plan = plan
        self._output = output

    def grade_students(self, jobs: int) -> Generator[StudentRow, None, None]:
        """Grade everyone and stage what is theirs. Closing this stops the work."""
        plan, students = self._plan, self._download.students
        graded = grade_all([student.load for student in students], plan.settings, plan.seed, jobs)
        with (
            closing(graded),
            self._output.stage(RESULTS).open("w", encoding="utf-8", errors="replace") as file,
            zipfile.ZipFile(
                self._output.stage(FEEDBACK_ZIP), "w", zipfile.ZIP_DEFLATED, compresslevel=1
            ) as archive,
        ):
            results = ResultsWriter(file, plan.settings, plan.seed)
            for student, (submission, automatic) in zip(students, graded, strict=True):
                report = _flag_gaps(plan.overrides.apply(student.id, automatic))
                page = self._output.page_name(student.name, student.id)
                row = self.summary.add(student.id, student.name, page, submission, report)
                results.add(row, report)
                html = feedback.render(row, submission, report)
                self._output.stage(page).write_bytes(html.encode())
                takes_html = all(path.endswith(".html") for path in student.feedback_paths)
                text = "" if takes_html else _as_text(replace(report, flags=submission.flags))
                for name, data in self._download.feedback_entries(student, html, text):
                    archive.writestr(name, data)
                yield row
            results.finish(plan.overrides)

    def publish(self, worksheet: Worksheet | None) -> tuple[list[str], list[str], list[str]]:
        """Put everything in place. Return notes, the folder's contents and the steps to upload."""
        output = self._output
        table = grade_tables.grade_table(self.summary)
        grade_tables.write_csv(table, output.stage(GRADES_CSV))
        grade_tables.write_xlsx(table, output.stage(GRADES_XLSX))
        output.stage(OVERVIEW).write_bytes(overview.render(self.summary).encode())
        notes, name, to_upload = [], None, None
        if worksheet:
            filled = worksheet.fill(list(map(_mark, self._download.students, self.summary.rows)))
            name = output.free_name(filled.name)
            output.stage(name).write_bytes(filled.data)
            notes += filled.notes
            to_upload = name if self._download.takes(filled.platform) else None
        notes += output.publish(keep=[RESULTS, GRADES_CSV] if self._plan.loses_marks else [])
        entries = [
            (OVERVIEW, words.START_HERE),
            (f"{GRADES_XLSX}, {GRADES_CSV}, {RESULTS}", words.THE_MARKS),
            (f"{PAGES}/, {FEEDBACK_ZIP}", words.THE_PAGES),
            (name, words.THE_WORKSHEET),
        ]
        contents = [f"  {names:<38} {purpose()}" for names, purpose in entries if names]
        return notes, contents, self._download.upload_steps(to_upload, FEEDBACK_ZIP)


def _flag_gaps(report: Report) -> Report:
    """Call for a human wherever a zero or a gap could be our doing."""
    flags = [
        Flag("kit-fault", words.NO_MARK(task=task.id))
        for task in report.tasks
        if task.points is None
    ]
    if nothing_graded(report):
        flags.append(Flag("nothing-graded", words.NOTHING_GRADED()))
    return replace(report, flags=(*report.flags, *flags))


def _as_text(report: Report) -> str:
    """The feedback for platforms that take no HTML."""
    remarks = [_remark(task) for task in report.tasks if task.comment or task.override is not None]
    parts = [*remarks, console.render(report, details=True), report.command]
    return "\n\n".join(parts) + "\n"


def _mark(student: Student, row: StudentRow) -> Mark:
    comment = "" if row.mark is None else "\n".join(map(_remark, row.report.tasks))
    return Mark(student, row.mark, row.report.max_points, row.passed, comment)


def _remark(task: TaskResult) -> str:
    points = f"{task.id}: {points_text(task.points)}/{points_text(task.max_points)}"
    if task.override is not None:
        points += f" ({AUTOMATIC(points=points_text(task.auto_points))})"
    return f"{points} - {task.comment}" if task.comment else points


_WAITING_PER_JOB = 16


def grade_all(
    loaders: Sequence[Callable[[], Submission]], settings: Settings, seed: int, jobs: int
) -> Generator[tuple[Submission, Report], None, None]:
    """Grade `jobs` submissions at a time, and yield them in order. Closing this stops the work."""

    def grade_one(load: Callable[[], Submission]) -> tuple[Submission, Report]:
        submission, sandbox = load(), idle.pop()
        try:
            return submission, Grader(sandbox, settings, seed).grade(submission)
        finally:
            idle.append(sandbox)

    with ExitStack() as cleanup:
        sandboxes = [
            cleanup.enter_context(ProcessSandbox()) for _ in range(min(jobs, len(loaders)))
        ]
        idle = list(sandboxes)
        decode(b"text")  # Or each thread would load chardet's 26 MB of tables for itself.
        pool = ThreadPoolExecutor(jobs)
        cleanup.callback(pool.shutdown, cancel_futures=True)
        for sandbox in sandboxes:
            cleanup.callback(sandbox.cancel)
        futures = (pool.submit(grade_one, load) for load in loaders)
        waiting = deque(islice(futures, _WAITING_PER_JOB * jobs))
        while waiting:
            waiting += islice(futures, 1)
            yield waiting.popleft().result()
