"""One run of `grade`: from a download to a folder of results, one student at a time."""

import zipfile
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import islice

from hanoi_kit.course import words
from hanoi_kit.course.copies import Copies
from hanoi_kit.course.download.opening import Download
from hanoi_kit.course.output import grade_tables
from hanoi_kit.course.output.folder import FEEDBACK_ZIP, PAGES, OutputFolder
from hanoi_kit.course.output.results import RESULTS, ResultsWriter
from hanoi_kit.course.plan import Plan
from hanoi_kit.course.remembered import REMEMBERED, Remembered
from hanoi_kit.course.student import Student
from hanoi_kit.course.worksheet import comments
from hanoi_kit.course.worksheet.filling import Worksheet
from hanoi_kit.course.worksheet.kind import Mark
from hanoi_kit.grader.grading import Grader, Memory
from hanoi_kit.grader.settings import Settings
from hanoi_kit.report import Flag, Report
from hanoi_kit.sandbox.process.supervisor import ProcessSandbox
from hanoi_kit.submission.decoding import decode
from hanoi_kit.submission.model import Submission
from hanoi_kit.views import console
from hanoi_kit.views.class_summary import ClassSummary, StudentRow
from hanoi_kit.views.pages import feedback, overview

OVERVIEW = "overview.html"
GRADES_CSV = "grades.csv"
GRADES_XLSX = "grades.xlsx"


class ClassRun:
    """Go through `grade_students`, then call `publish`."""

    def __init__(
        self, download: Download, plan: Plan, output: OutputFolder, worksheet: Worksheet | None
    ) -> None:
        self.summary = ClassSummary(plan.settings, plan.seed)
        self._download = download
        self._plan = plan
        self._output = output
        self._worksheet = worksheet
        self._results, self._copies = ResultsWriter(), Copies()
        self._remembered = Remembered(output.path / REMEMBERED, plan.settings, plan.seed)

    def grade_students(self, jobs: int) -> Generator[StudentRow, None, None]:
        """Grade everyone and stage what is theirs. Closing this stops the work."""
        plan, students = self._plan, self._download.students
        listed = self._worksheet.flags(students) if self._worksheet else {}
        self.summary.groups = self._worksheet.groups(students) if self._worksheet else {}
        loaders = [student.load for student in students]
        graded = grade_all(loaders, plan.settings, plan.seed, jobs, self._remembered.result)
        with (
            closing(graded),
            zipfile.ZipFile(
                self._output.stage(FEEDBACK_ZIP), "w", zipfile.ZIP_DEFLATED, compresslevel=1
            ) as archive,
        ):
            for student, (submission, automatic) in zip(students, graded, strict=True):
                report = replace(automatic, flags=(*automatic.flags, *listed.get(student.id, ())))
                report = _flag_gaps(plan.overrides.apply(student.id, report))
                page = self._output.page_name(student.name, student.id)
                row = self.summary.add(student.id, student.name, page, submission, report)
                self._results.add(row, report)
                self._note_text(student, submission, report)
                for_student = replace(_for_student(report, plan.settings), flags=automatic.flags)
                html = feedback.render(row, submission, for_student)
                self._output.stage(page).write_bytes(html.encode())
                takes_html = all(path.endswith(".html") for path in student.feedback_paths)
                text = "" if takes_html else _as_text(for_student)
                for name, data in self._download.feedback_entries(student, html, text):
                    archive.writestr(name, data)
                yield row

    def _note_text(self, student: Student, submission: Submission, report: Report) -> None:
        texts = {source.path: source.text for source in submission.sources}
        for task, result in zip(self._plan.settings.exercises, report.tasks, strict=True):
            if result.file in texts and not result.untouched:
                self._copies.add(student.id, task, texts[result.file])

    def publish(self) -> tuple[list[str], list[str], list[str]]:
        """Put everything in place. Return notes, the folder's contents and the steps to upload."""
        output, plan = self._output, self._plan
        self.summary.flag(self._copies.flags({row.id: row.label for row in self.summary.rows}))
        self._results.write(output.stage(RESULTS), self.summary, plan.overrides)
        self._remembered.save(output.stage(REMEMBERED))
        grade_tables.write_csv(self.summary, output.stage(GRADES_CSV))
        grade_tables.write_xlsx(self.summary, output.stage(GRADES_XLSX))
        output.stage(OVERVIEW).write_bytes(overview.render(self.summary).encode())
        reused, name, to_upload = self._remembered.reused, None, None
        notes = [words.REUSED(count=reused)] * bool(reused)
        if self._worksheet:
            marks = list(map(_mark, self._download.students, self.summary.rows))
            said = [*plan.earlier_comments, *(entry.comment or "" for entry in plan.overrides)]
            filled = self._worksheet.fill(marks, comments.OwnWords(plan.settings.catalogue, said))
            name = output.free_name(filled.name)
            output.stage(name).write_bytes(filled.data)
            notes += filled.notes
            to_upload = name if self._download.takes(filled.platform) else None
        notes += output.publish(keep=[RESULTS, GRADES_CSV, GRADES_XLSX] if plan.loses_marks else [])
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
    if report.nothing_graded:
        flags.append(Flag("nothing-graded", words.NOTHING_GRADED()))
    return replace(report, flags=(*report.flags, *flags))


def _for_student(report: Report, settings: Settings) -> Report:
    tasks = []
    for task in report.tasks:
        findings = task.findings
        if task.status == "missing":  # It is too late for advice on where to save the file.
            findings = tuple(replace(finding, advice="") for finding in findings)
        tasks.append(replace(task, findings=findings, deductions=task.deductions * settings.tutor))
    return replace(report, tasks=tuple(tasks))


def _as_text(report: Report) -> str:
    """The feedback for platforms that take no HTML."""
    changed = [task for task in report.tasks if task.comment or task.override is not None]
    parts = [*map(comments.on_task, changed), console.render(report, details=True)]
    return "\n\n".join([*parts, report.command, report.handout_command]) + "\n"


def _mark(student: Student, row: StudentRow) -> Mark:
    comment = "" if row.mark is None else comments.on_report(row.report)
    return Mark(
        student,
        row.mark,
        row.report.max_points,
        row.passed,
        comment,
        row.report.grade,
        [grade for grade, _ in row.report.scale],
    )


_WAITING_PER_JOB = 16


def grade_all(
    loaders: Sequence[Callable[[], Submission]],
    settings: Settings,
    seed: int,
    jobs: int,
    memory: Memory,
) -> Generator[tuple[Submission, Report], None, None]:
    """Grade `jobs` submissions at a time, and yield them in order. Closing this stops the work."""

    def grade_one(load: Callable[[], Submission]) -> tuple[Submission, Report]:
        submission, sandbox = load(), idle.pop()
        try:
            grader = Grader(sandbox, settings, seed, for_instructor=True, memory=memory)
            return submission, grader.grade(submission)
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
