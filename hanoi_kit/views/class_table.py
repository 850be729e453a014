"""The marks of a class as a table for the console."""

from rich.cells import cell_len

from hanoi_kit.messages import Text, points_text, tr
from hanoi_kit.report import CHECKS, RUBRIC, TaskResult
from hanoi_kit.terminal import printable
from hanoi_kit.views.class_summary import ClassSummary, StudentRow, both_totals, outcome
from hanoi_kit.views.words import NOT_PASSED, PASSED

MORE_FLAGGED = Text("and {count} more, in the overview")
TO_REVIEW = Text(
    "Also to review in the overview: work that no repair explains ({unexplained}), marks near the "
    "pass mark ({near})."
)
_MARKINGS = {CHECKS: Text("checks"), RUBRIC: Text("rubric")}

LONGEST_NAME = 36
NAME_ENDING = 10  # A shortened name keeps this many characters of its end, where the id is.
MOST_ROWS = 40
MOST_FLAGS = 10


def render(summary: ClassSummary) -> str:
    """A large class gets a summary in place of the table."""
    is_large = len(summary.rows) > MOST_ROWS
    lines = _figures(summary) if is_large else _table(summary)
    lines += ["", both_totals(summary)]
    flags = [
        f"  {_name(row)}: {flag.message}" for row in summary.flagged() for flag in row.report.flags
    ]
    if is_large and len(flags) > MOST_FLAGS:
        flags[MOST_FLAGS:] = [f"  {MORE_FLAGGED(count=len(flags) - MOST_FLAGS)}"]
    if flags:
        lines += ["", f"{tr('Needs a human look')}:", *flags]
    unexplained = sum(not work.is_explained for work in summary.to_review)
    near = len(summary.near_the_pass_mark())
    if near or unexplained:
        lines += ["", TO_REVIEW(unexplained=unexplained, near=near)]
    return printable("\n".join(lines))


def _figures(summary: ClassSummary) -> list[str]:
    lines = [tr("Submissions: {count}", count=len(summary.rows))]
    if summary.settings.pass_mark is not None:
        lines.append(tr("Passed: {count}", count=sum(1 for row in summary.rows if row.passed)))
    for task in summary.settings.tasks:
        solved = summary.outcomes(task)["full"]
        lines.append(tr("{task}: solved by {count}", task=task, count=solved))
    return lines


def _table(summary: ClassSummary) -> list[str]:
    settings, other = summary.settings, summary.other_marking
    header = [
        tr("Name"),
        *(f"{task_id} " for task_id in settings.tasks),
        tr("Total"),
        f"({_MARKINGS[other]()})",
    ]
    if settings.scale:
        header.append(tr("Grade"))
    table = [header, *(_cells(row, other) for row in summary.rows)]
    widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]
    table.insert(1, ["-" * width for width in widths])
    verdicts = ["", "", *map(_verdict, summary.rows)]
    lines = [_line(cells, widths) + verdict for cells, verdict in zip(table, verdicts, strict=True)]
    return [*lines, tr("-: not attempted   *: your override   ?: no mark yet")]


def _cells(row: StudentRow, other_marking: str) -> list[str]:
    report = row.report
    total = f"{points_text(row.mark)}/{points_text(report.max_points)}"
    other = f"({points_text(None if row.mark is None else report.total_by(other_marking))})"
    grade = [report.grade or "?"] if report.scale else []
    return [_name(row), *map(_points, report.tasks), total, other, *grade]


def _name(row: StudentRow) -> str:
    name = printable(row.label.replace("\n", " "))
    if len(name) <= LONGEST_NAME:
        return name
    ending = "..." + name[-NAME_ENDING:]
    return name[: LONGEST_NAME - len(ending)] + ending


def _points(task: TaskResult) -> str:
    if task.override is not None:
        return f"{points_text(task.points)}*"
    return "- " if outcome(task) == "missing" else f"{points_text(task.points)} "


def _verdict(row: StudentRow) -> str:
    if row.passed is None:
        return ""
    return "  " + (PASSED() if row.passed else NOT_PASSED()).lower()


def _line(cells: list[str], widths: list[int]) -> str:
    gaps = [" " * (width - cell_len(cell)) for cell, width in zip(cells, widths, strict=True)]
    numbers = (gap + cell for gap, cell in zip(gaps[1:], cells[1:], strict=True))
    return "  ".join([cells[0] + gaps[0], *numbers])
