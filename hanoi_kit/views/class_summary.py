"""What is remembered of a class while its reports stream by: a few numbers for each student."""

from collections import Counter
from dataclasses import dataclass, field, replace

from hanoi_kit.grader.settings import Settings
from hanoi_kit.report import Finding, Report, TaskResult
from hanoi_kit.submission import Submission, filenames


@dataclass(frozen=True)
class StudentRow:
    id: str
    name: str
    page: str
    """The feedback page, relative to the overview."""
    report: Report
    """Without checks and findings."""
    mark: float | None
    """The total to upload; None where a human has to decide first."""
    passed: bool | None
    """None without a mark or without a pass mark."""

    @property
    def label(self) -> str:
        """The name, with the id where that tells namesakes apart."""
        return self.name if self.name == self.id else f"{self.name} ({self.id})"


@dataclass
class CommonMistake:
    task_id: str
    finding: Finding
    """One student's, as the example."""
    source: str
    """The file that `finding` has a line in, or nothing."""
    students: int = 0
    names: tuple[str, ...] = ()
    """Those of that student and of their files."""


@dataclass
class ClassSummary:
    settings: Settings
    seed: int
    rows: list[StudentRow] = field(default_factory=list)
    _mistakes: dict[tuple[str, str], CommonMistake] = field(default_factory=dict)

    def add(
        self, student_id: str, name: str, page: str, submission: Submission, report: Report
    ) -> StudentRow:
        for task in report.tasks:
            lead = task.withheld or task.lead
            if task.status == "failed" and lead and not task.untouched:
                self._count(task.id, lead, submission, (name, student_id))
        tasks = tuple(
            replace(task, checks=(), findings=(), withheld=None, repair=None, right_lines=())
            for task in report.tasks
        )
        mark = None if nothing_graded(report) else report.points
        needed = self.settings.pass_mark
        passed = None if mark is None or needed is None else mark >= needed
        self.rows.append(
            StudentRow(student_id, name, page, replace(report, tasks=tasks), mark, passed)
        )
        return self.rows[-1]

    def commonest_mistakes(self) -> list[CommonMistake]:
        """The lead diagnoses, by the number of students who got them."""
        return sorted(self._mistakes.values(), key=lambda mistake: -mistake.students)

    def outcomes(self, task_id: str) -> Counter[str]:
        """How many students reached each `outcome` in a task."""
        column = self.settings.tasks.index(task_id)
        return Counter(outcome(row.report.tasks[column]) for row in self.rows)

    def _count(
        self, task_id: str, finding: Finding, submission: Submission, names: tuple[str, ...]
    ) -> None:
        mistake = self._mistakes.setdefault(
            (task_id, finding.id), CommonMistake(task_id, finding, "")
        )
        mistake.students += 1
        if not mistake.source:
            mistake.finding = _without_file_name(finding, task_id)
            sources = {source.path: source.text for source in submission.sources}
            mistake.source = sources.get(finding.file or "", "") if finding.line else ""
            mistake.names = (*names, *map(filenames.stem, sources))


def nothing_graded(report: Report) -> bool:
    """No file was found for any task, and the instructor has given no points either."""
    return all(task.status == "missing" and task.override is None for task in report.tasks)


def outcome(task: TaskResult) -> str:
    """One of full, partial, none, missing and error, by the final mark."""
    if task.points is None:
        return "error"
    if task.points >= task.max_points:
        return "full"
    if task.points > 0:
        return "partial"
    return "missing" if task.status == "missing" or task.untouched else "none"


def _without_file_name(finding: Finding, task_id: str) -> Finding:
    """Students name files after themselves, and an example is shown to the whole class."""
    if not finding.file:
        return finding
    summary, advice = (
        text.replace(finding.file, f"{task_id}.py") for text in (finding.summary, finding.advice)
    )
    return replace(finding, summary=summary, advice=advice)
