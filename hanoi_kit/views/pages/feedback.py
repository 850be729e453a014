"""One student's page: their marks, their code, and the findings at their lines."""

from dataclasses import dataclass
from itertools import pairwise

from markupsafe import Markup

from hanoi_kit.report import Finding, Report, TaskResult
from hanoi_kit.submission import SourceFile, Submission
from hanoi_kit.views.class_summary import StudentRow
from hanoi_kit.views.pages.engine import fill
from hanoi_kit.views.pages.highlight import highlight

MOST_LINES = 1000


@dataclass(frozen=True)
class Passage:
    """Lines of code up to one that has findings, or up to the end."""

    first_line: int
    lines: list[Markup]
    findings: list[Finding]


@dataclass(frozen=True)
class Listing:
    path: str
    passages: list[Passage]
    lines_cut: int
    is_open: bool
    """Code that is folded away gets no colours."""


@dataclass(frozen=True)
class Section:
    task: TaskResult
    listings: list[Listing]
    unplaced: list[Finding]
    """The findings that belong to no line on show."""


def render(row: StudentRow, submission: Submission, report: Report) -> str:
    sources = {source.path: source for source in submission.sources}
    said = {finding.summary for task in report.tasks for finding in task.findings}
    return fill(
        "feedback.html",
        row=row,
        seed=report.seed,
        problems=[flag for flag in report.flags if flag.message not in said],
        sections=[_section(task, sources) for task in report.tasks],
        report=report,
    )


def _section(task: TaskResult, sources: dict[str, SourceFile]) -> Section:
    paths = dict.fromkeys([task.file, *(finding.file for finding in task.findings)])
    listings = [_listing(sources[path], task) for path in paths if path in sources]
    passages = [passage for listing in listings for passage in listing.passages]
    placed = [finding for passage in passages for finding in passage.findings]
    return Section(task, listings, [finding for finding in task.findings if finding not in placed])


def _listing(source: SourceFile, task: TaskResult) -> Listing:
    all_lines = source.text.rstrip().split("\n")
    is_open = bool(task.findings) and not task.untouched
    lines = highlight(all_lines[:MOST_LINES], coloured=is_open)
    at_line: dict[int, list[Finding]] = {}
    for finding in task.findings:
        if finding.file == source.path and finding.line and 1 <= finding.line <= len(lines):
            at_line.setdefault(finding.line, []).append(finding)
    passages = [
        Passage(start + 1, lines[start:end], at_line.get(end, []))
        for start, end in pairwise(sorted({0, *at_line, len(lines)}))
    ]
    return Listing(source.path, passages, len(all_lines) - len(lines), is_open)
