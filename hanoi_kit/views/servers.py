"""A report for a server: as Gradescope's JSON, or as JUnit XML for Artemis and GitLab."""

import json
from dataclasses import replace
from typing import Any
from xml.etree import ElementTree

from hanoi_kit.report import CheckResult, Report, TaskResult
from hanoi_kit.terminal import printable
from hanoi_kit.views import console

_ELEMENT_FOR = {"failed": "failure", "missing": "failure", "error": "error", "hidden": "skipped"}
_LONGEST_MESSAGE = 10_000


def as_gradescope(report: Report) -> str:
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


def as_junit(report: Report) -> str:
    # A single suite, as Artemis would put the names of several before those of their cases.
    suite = ElementTree.Element("testsuite", name="hanoi-kit")
    for task in report.tasks:
        for check in task.checks:
            name = f"{task.id}.{check.id}"
            case = ElementTree.SubElement(suite, "testcase", classname=task.id, name=name)
            if check.status != "passed":
                # Artemis shows the attribute, GitLab the text.
                message = _explain(task, check)
                element = ElementTree.SubElement(case, _ELEMENT_FOR[check.status], message=message)
                element.text = message
    for attribute, path in (("tests", "*"), ("failures", "*/failure"), ("errors", "*/error")):
        suite.set(attribute, str(len(suite.findall(path))))
    ElementTree.indent(suite)
    # Pure ASCII is valid UTF-8 whatever encoding stdout has.
    body = ElementTree.tostring(suite, encoding="us-ascii").decode()
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}'


def _explain(task: TaskResult, check: CheckResult) -> str:
    parts = [check.title, check.reason]
    if lead := task.lead:
        place = f"{lead.file}:{lead.line}: " if lead.file and lead.line else ""
        parts.append(place + lead.message)
    return printable("\n\n".join(part for part in parts if part)[:_LONGEST_MESSAGE])
