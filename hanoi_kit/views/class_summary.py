"""What is remembered of a class while its reports stream by: numbers, and the wrong code."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean

from hanoi_kit.grader.settings import Settings
from hanoi_kit.messages import Text, points_text
from hanoi_kit.report import CHECKS, RUBRIC, Finding, Flag, Report, TaskResult
from hanoi_kit.submission import Submission, filenames
from hanoi_kit.views.review import WrongWork, wrong_work

BOTH_TOTALS = {
    CHECKS: Text(
        "The checks count, with a mean of {checks}. The rubric, which takes points off for each "
        "mistake as a teacher would, gives {rubric}. Choose it with --marking rubric.",
        "Es zählen die Prüfungen, im Mittel {checks}. Das Schema, das wie eine Lehrkraft pro "
        "Fehler abzieht, ergibt {rubric}. Du wählst es mit --marking rubric.",
    ),
    RUBRIC: Text(
        "The rubric counts, with a mean of {rubric}. The checks alone give {checks}. Choose them "
        "with --marking checks.",
        "Es zählt das Schema mit Abzug pro Fehler, im Mittel {rubric}. Die Prüfungen allein "
        "ergeben {checks}. Du wählst sie mit --marking checks.",
    ),
}

_NEAR = 0.05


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
    to_review: list[WrongWork] = field(default_factory=list)
    groups: Mapping[str, str] = field(default_factory=dict)
    """The tutors' groups, by the students' ids."""
    _mistakes: dict[tuple[str, str], CommonMistake] = field(default_factory=dict)

    def add(
        self, student_id: str, name: str, page: str, submission: Submission, report: Report
    ) -> StudentRow:
        texts = {source.path: source.text for source in submission.sources}
        for task in report.tasks:
            lead = task.withheld or task.lead
            if task.status == "failed" and lead and not task.untouched:
                self._count(task.id, lead, submission, (name, student_id))
                self.to_review.append(
                    wrong_work(len(self.rows), task, texts.get(task.file or "", ""))
                )
        tasks = tuple(
            replace(task, checks=(), findings=(), withheld=None, repair=None, right_lines=())
            for task in report.tasks
        )
        mark = None if report.nothing_graded else report.points
        needed = self.settings.pass_mark
        passed = None if mark is None or needed is None else mark >= needed
        self.rows.append(
            StudentRow(student_id, name, page, replace(report, tasks=tasks), mark, passed)
        )
        return self.rows[-1]

    @property
    def other_marking(self) -> str:
        return CHECKS if self.settings.marking == RUBRIC else RUBRIC

    def flag(self, more: Mapping[str, Sequence[Flag]]) -> None:
        self.rows = [
            replace(
                row, report=replace(row.report, flags=(*row.report.flags, *more.get(row.id, ())))
            )
            for row in self.rows
        ]

    def mean_by(self, marking: str) -> float | None:
        totals = [row.report.total_by(marking) for row in self.rows if row.mark is not None]
        known = [total for total in totals if total is not None]
        return round(fmean(known), 1) if known else None

    def near_the_pass_mark(self) -> list[StudentRow]:
        """Those with wrong work, on which a decision could tip the result."""
        needed, margin = self.settings.pass_mark, _NEAR * self.settings.full_marks
        rows = (self.rows[number] for number in sorted({work.row for work in self.to_review}))
        return [
            row
            for row in rows
            if needed is not None and row.mark is not None and abs(row.mark - needed) <= margin
        ]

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


def both_totals(summary: ClassSummary) -> str:
    means = {marking: points_text(summary.mean_by(marking)) for marking in BOTH_TOTALS}
    return BOTH_TOTALS[summary.settings.marking](**means)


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
