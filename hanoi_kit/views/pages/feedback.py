"""One student's page: their marks, their code, and the findings at their lines."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from markupsafe import Markup

from hanoi_kit.report import Finding, Report, TaskResult, tidy
from hanoi_kit.views.class_summary import StudentRow, Texts
from hanoi_kit.views.pages import fill, highlight

MOST_LINES = 1000


class Passage(NamedTuple):
    """Lines of code up to one that has findings, or up to the end."""

    first_line: int
    lines: list[Markup]
    findings: list[Finding]


class Listing(NamedTuple):
    path: str
    passages: list[Passage]
    lines_cut: int
    is_open: bool
    """Code that is folded away gets no colours."""


class Section(NamedTuple):
    task: TaskResult
    listings: list[Listing]
    unplaced: list[Finding]
    """The findings that belong to no line on show."""


def render(row: StudentRow, texts: Texts, report: Report) -> str:
    said = {finding.summary for task in report.tasks for finding in task.findings}
    return fill(
        "feedback.html",
        row=row,
        seed=report.seed,
        problems=[flag for flag in report.flags if flag.message not in said],
        sections=[_section(task, texts.get(task.id, {})) for task in report.tasks],
        report=report,
        bonus=tidy(sum(task.points or 0 for task in report.tasks if task.bonus)),
    )


def _section(task: TaskResult, files: Mapping[str, str]) -> Section:
    paths = dict.fromkeys([task.file, *(finding.file for finding in task.findings)])
    listings = [_listing(path, files[path], task) for path in paths if path and path in files]
    passages = [passage for listing in listings for passage in listing.passages]
    placed = [finding for passage in passages for finding in passage.findings]
    return Section(task, listings, [finding for finding in task.findings if finding not in placed])


def _listing(path: str, text: str, task: TaskResult) -> Listing:
    all_lines = text.rstrip().split("\n")
    is_open = bool(task.findings) and not task.untouched
    lines = highlight(all_lines[:MOST_LINES], coloured=is_open)
    at_line: dict[int, list[Finding]] = {}
    for finding in task.findings:
        if finding.file == path and finding.line and 1 <= finding.line <= len(lines):
            at_line.setdefault(finding.line, []).append(finding)
    passages = [
        Passage(start + 1, lines[start:end], at_line.get(end, []))
        for start, end in pairwise(sorted({0, *at_line, len(lines)}))
    ]
    return Listing(path, passages, len(all_lines) - len(lines), is_open)
