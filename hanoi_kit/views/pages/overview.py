"""The instructor's page: who needs a look, how the class did, and what to teach next."""

import math
import statistics
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import count

from markupsafe import Markup

from hanoi_kit.report import tidy
from hanoi_kit.views.class_summary import ClassSummary, StudentRow, both_totals, grouped
from hanoi_kit.views.pages import fill, highlight
from hanoi_kit.views.pages.anonymous import Anonymiser
from hanoi_kit.views.words import FOR_THE_SCRIPT

MOST_BARS = 14
MISTAKES_SHOWN = 4
LINES_AROUND = 3


@dataclass
class Bar:
    least: int
    students: int = 0
    failed: int = 0


@dataclass(frozen=True)
class Part:
    """The whole class, or one tutor's group."""

    summary: ClassSummary
    group: str | None = None

    @cached_property
    def marks(self) -> list[float]:
        return [row.mark for row in self.summary.rows if row.mark is not None]

    @property
    def mean(self) -> float | None:
        return round(statistics.fmean(self.marks), 1) if self.marks else None

    @property
    def median(self) -> float | None:
        return statistics.median(self.marks) if self.marks else None


def render(summary: ClassSummary) -> str:
    groups = {summary.groups.get(row.id, "") for row in summary.rows} if summary.groups else ()
    return fill(
        "overview.html",
        summary=summary,
        seed=summary.seed,
        most=summary.rows[0].report.max_points,
        parts=[Part(summary), *(Part(summary.of_group(name), name) for name in sorted(groups))],
        histogram=histogram,
        mistakes_shown=MISTAKES_SHOWN,
        excerpt=_excerpt,
        position={row.id: number for number, row in enumerate(summary.rows)},
        both_totals=both_totals,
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
            "tasks": [
                {
                    "automatic": task.auto_points,
                    "points": task.override,
                    "comment": task.comment,
                    "file": decision.made_for,
                    "latest": decision.latest,
                    "outdated": decision.outdated,
                    "isZeroOnceDecided": decision.is_zero_once_decided,
                }
                for task, decision in zip(row.report.tasks, row.decisions, strict=True)
            ],
        }
        for row in summary.rows
    ]
    return {
        "seed": summary.seed,
        "tasks": [{"id": task, "most": settings.points_of(task)} for task in settings.tasks],
        "passMark": settings.pass_mark,
        "scale": [(grade, tidy(it * settings.full_marks)) for grade, it in settings.scale.items()],
        "students": students,
        "words": {name: text.unfilled() for name, text in FOR_THE_SCRIPT.items()},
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
            if row.passed is False:
                bar.failed += 1
    return bars


def _excerpt(source: str, line: int) -> list[tuple[int, Markup]]:
    """The numbered lines around the mistake."""
    start, end = max(line - 1 - LINES_AROUND, 0), line + LINES_AROUND
    lines = source.rstrip().split("\n")[:end]
    lines[start:] = textwrap.dedent("\n".join(lines[start:])).split("\n")
    # The highlighter starts at the top of the file, since the excerpt may begin in a docstring.
    return list(enumerate(highlight(lines), 1))[start:]
