"""The marks of a class as a table for the console."""

from rich.cells import cell_len

from hanoi_kit.messages import Text, points_text
from hanoi_kit.report import TaskResult
from hanoi_kit.terminal import printable
from hanoi_kit.views.class_summary import ClassSummary, StudentRow, outcome
from hanoi_kit.views.pages.words import NAME, NEED_A_LOOK, NOT_PASSED, PASSED, TOTAL

TABLE_KEY = Text(
    "-: not attempted   *: your override   ?: no mark yet",
    "-: nicht bearbeitet   *: deine Korrektur   ?: noch keine Bewertung",
)

LONGEST_NAME = 36


def render(summary: ClassSummary) -> str:
    header = [NAME(), *(f"{task_id} " for task_id in summary.settings.tasks), TOTAL()]
    table = [header, *map(_cells, summary.rows)]
    widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]
    table.insert(1, ["-" * width for width in widths])
    verdicts = ["", "", *map(_verdict, summary.rows)]
    lines = [_line(cells, widths) + verdict for cells, verdict in zip(table, verdicts, strict=True)]
    lines.append(TABLE_KEY())
    if flagged := [row for row in summary.rows if row.report.flags]:
        lines += ["", f"{NEED_A_LOOK()}:"]
        lines += [f"  {_name(row)}: {flag.message}" for row in flagged for flag in row.report.flags]
    return printable("\n".join(lines))


def _cells(row: StudentRow) -> list[str]:
    total = f"{points_text(row.mark)}/{points_text(row.report.max_points)}"
    return [_name(row), *map(_points, row.report.tasks), total]


def _name(row: StudentRow) -> str:
    name = printable(row.label.replace("\n", " "))
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 13]}...{name[-10:]}"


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
