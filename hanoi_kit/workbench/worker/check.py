"""The kit's own grader and tutor, on one task."""

from dataclasses import asdict

from hanoi_kit.handout import words
from hanoi_kit.handout.progress import improvement
from hanoi_kit.report import Finding
from hanoi_kit.workbench.worker.serving import Answer, Request


def answer(request: Request) -> Answer:
    report = request.grader().grade(request.submission())
    (result,) = report.tasks
    return {
        **result.to_json(),
        "untouched": result.untouched,
        "checks": [{"title": it.title, "status": it.status} for it in result.checks],
        "findings": [*map(shown, result.findings)],
        "better": improvement(request.folder.parent, report),
        "note": words.BY_CHECKS_HERE() * (report.marking != request.settings.marking),
    }


def shown(finding: Finding) -> Answer:
    """Without what only a hint may tell."""
    return {name: value for name, value in asdict(finding).items() if name != "change"}
