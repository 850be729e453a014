import pytest

from hanoi_kit.exercises import BUILT_IN

CHECKS = [(task.id, check.id) for task in BUILT_IN.values() for check in task.checks]


@pytest.mark.parametrize(("task_id", "check_id"), CHECKS)
def test_check(report, task_id, check_id):
    task = next(task for task in report.tasks if task.id == task_id)
    check = next(check for check in task.checks if check.id == check_id)
    if check.status != "passed":
        lead = task.lead
        place = f"{lead.file}:{lead.line}: " if lead.line else ""
        parts = (check.title, check.reason, f"{place}{lead.summary}", lead.advice)
        pytest.fail("\n".join(filter(None, parts)), pytrace=False)
