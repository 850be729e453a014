"""A report as the `results.json` of a Gradescope autograder: one test for each task."""

import json
from dataclasses import replace
from typing import Any

from hanoi_kit.report import Report, TaskResult
from hanoi_kit.terminal import printable
from hanoi_kit.views import console


def render(report: Report) -> str:
    # Gradescope's default format would take a student's text for HTML.
    results: dict[str, Any] = {"output_format": "text"}
    if report.points is None:
        # Without any score Gradescope reports a failed autograder, where it would show a zero.
        results["output"] = console.render(report)
    else:
        results["output"] = printable(
            "\n".join([*(flag.message for flag in report.flags), report.command])
        )
        results["score"] = report.points
        results["tests"] = [_test(report, task) for task in report.tasks]
    return json.dumps(results, indent=2)


def _test(report: Report, task: TaskResult) -> dict[str, Any]:
    return {
        "name": task.title,
        "score": task.points,
        "max_score": 0 if task.bonus else task.max_points,
        "status": "passed" if task.status == "passed" else "failed",
        "output": console.render(replace(report, tasks=(task,), flags=(), scale=()), details=True),
        "output_format": "text",
        "visibility": "visible",
    }
