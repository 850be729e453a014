"""The kit's own grader and tutor, on one task."""

from dataclasses import asdict

from hanoi_kit.handout.progress import improvement
from hanoi_kit.report import RUBRIC, Finding, TaskResult
from hanoi_kit.submission.outline import imported_names
from hanoi_kit.workbench.worker import Answer, Request

_last_checked: dict[str, tuple[dict[str, str], TaskResult]] = {}
"""For each task, the files of its last check and the result."""


def answer(request: Request) -> Answer:
    report = request.workspace().check()
    (result,) = report.tasks
    _last_checked[result.id] = request.asked["files"], result
    return {
        **result.to_json(),
        "isMarkedElsewhere": result.is_marked_elsewhere,
        "deductions": [it.to_json() for it in result.deductions if report.marking == RUBRIC],
        "untouched": result.untouched,
        "checks": [{"title": it.title, "status": it.status} for it in result.checks],
        "findings": [*map(shown, result.findings)],
        "uses": _files_used(result, request.asked["files"]),
        "better": improvement(request.folder.parent, report),
    }


def _files_used(result: TaskResult, files: dict[str, str]) -> list[str]:
    """The result holds until one of these changes."""
    used = [name for name in files if name in (f"{result.id}.py", result.file)]
    for name in used:  # The list grows in the loop.
        imported = {f"{module}.py" for module in imported_names(files[name])}
        used += [other for other in files if other in imported and other not in used]
    return used


def result_for(request: Request) -> TaskResult:
    """That of the last check, if no file has changed since."""
    files, result = _last_checked.get(request.task.id, (None, None))
    if result and files == request.asked["files"]:
        return result
    return request.workspace().check().tasks[0]


def shown(finding: Finding) -> Answer:
    """Without what only a hint may tell."""
    return {name: value for name, value in asdict(finding).items() if name != "change"}
