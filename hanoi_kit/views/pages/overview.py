"""The instructor's page: who needs a look, how the class did, and what to teach next."""

import math
import statistics
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from markupsafe import Markup

from hanoi_kit.views.class_summary import ClassSummary, StudentRow, both_totals
from hanoi_kit.views.pages import words
from hanoi_kit.views.pages.anonymous import Anonymiser
from hanoi_kit.views.pages.engine import fill
from hanoi_kit.views.pages.highlight import highlight
from hanoi_kit.views.review import grouped

MOST_BARS = 14
MISTAKES_SHOWN = 4
LINES_AROUND = 3


@dataclass
class Bar:
    least: int
    students: int = 0
    failed: int = 0


def render(summary: ClassSummary) -> str:
    marks = [row.mark for row in summary.rows if row.mark is not None]
    mistakes = summary.commonest_mistakes()
    return fill(
        "overview.html",
        summary=summary,
        seed=summary.seed,
        most=summary.rows[0].report.max_points,
        marks=marks,
        mean=round(statistics.fmean(marks), 1) if marks else None,
        median=statistics.median(marks) if marks else None,
        bars=histogram(summary.rows),
        mistakes=mistakes[:MISTAKES_SHOWN],
        rarer_mistakes=mistakes[MISTAKES_SHOWN:],
        excerpt=_excerpt,
        position={row.id: number for number, row in enumerate(summary.rows)},
        both_totals=both_totals(summary),
        review=grouped(summary.to_review),
        for_script=_for_script(summary),
        anonymous=Anonymiser((row.label for row in summary.rows), summary.settings.exercises),
    )


def _for_script(summary: ClassSummary) -> dict[str, object]:
    settings = summary.settings
    students = [
        {
            "id": row.id,
            "group": summary.groups.get(row.id, ""),
            "tasks": [[task.auto_points, task.override, task.comment] for task in row.report.tasks],
        }
        for row in summary.rows
    ]
    return {
        "seed": summary.seed,
        "tasks": [{"id": task, "most": settings.points_of(task)} for task in settings.tasks],
        "students": students,
        "words": {name: text.unfilled() for name, text in words.FOR_THE_SCRIPT.items()},
    }


def histogram(rows: list[StudentRow]) -> list[Bar]:
    """Count the marks in steps of 1, 2, 5, 10, ... points, up to full marks with all bonuses."""
    top = math.ceil(sum(task.max_points for task in rows[0].report.tasks))
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if top // step < MOST_BARS)
    bars = [Bar(least) for least in range(0, top + 1, step)]
    for row in rows:
        if row.mark is not None:
            bar = bars[int(row.mark // step)]
            bar.students += 1
            bar.failed += row.passed is False
    return bars


def _excerpt(source: str, line: int) -> list[tuple[int, Markup]]:
    """The numbered lines around the mistake."""
    start, end = max(line - 1 - LINES_AROUND, 0), line + LINES_AROUND
    lines = source.rstrip().split("\n")[:end]
    lines[start:] = textwrap.dedent("\n".join(lines[start:])).split("\n")
    # From the top of the file, to know whether the excerpt begins inside a docstring.
    return list(enumerate(highlight(lines), 1))[start:]
