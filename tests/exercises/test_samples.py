"""Every sample submission gets its verdict, an accepted diagnosis, and a line near the repair.

A label's `missed` lists what the tutor is known to get wrong: "named" or "placed".
"""

import json
import sys
from pathlib import Path

import pytest

from hanoi_kit.exercises import BUILT_IN
from hanoi_kit.report import Report, TaskResult
from hanoi_kit.views.console import render

CASES = {
    labels.parent / case["case"]: case
    for labels in sorted(Path(__file__).parents[1].glob("samples/*/cases.json"))
    for case in json.loads(labels.read_text("utf-8"))
}
SCREEN = 24
# From Python 3.14 on, a type hint may name the class that it stands in.
RIGHT_ON_NEW_PYTHONS = {"annotation-names-own-class", "hint-names-own-class"}
AIMS = {
    "named": lambda lead, case: lead.id in case["diagnosis"],
    "placed": lambda lead, case: (
        not case.get("lines") or any(abs((lead.line or -9) - line) <= 1 for line in case["lines"])
    ),
}
MISSES = [(folder, aim) for folder, case in CASES.items() for aim in case.get("missed", ())]


def label(value):
    return f"{value.parent.name}/{value.name}" if isinstance(value, Path) else value


def test_every_sample_has_a_label():
    folders = Path(__file__).parents[1].glob("samples/*/*")
    assert {folder for folder in folders if folder.is_dir()} == set(CASES)


@pytest.mark.parametrize("folder", CASES, ids=label)
def test_sample(grade_task, folder):
    case, result = CASES[folder], grade_task(folder.parent.name, folder)
    if folder.name in RIGHT_ON_NEW_PYTHONS and sys.version_info >= (3, 14):
        case = {"verdict": "pass"}

    assert result.status == {"pass": "passed", "fail": "failed"}[case["verdict"]]
    assert (result.points == result.max_points) == (case["verdict"] == "pass")
    if "warning" in case:
        assert case["warning"] in [finding.id for finding in result.findings]
    if case["verdict"] == "pass":
        assert result.lead is None
        return
    # Where the tutor cannot name a mistake, it must not name another.
    assert result.lead.id in case["diagnosis"] + ["wrong-result"]
    for aim in AIMS.keys() - case.get("missed", ()):
        assert AIMS[aim](result.lead, case), aim
    others = [TaskResult(task, "passed", 1, 1) for task in BUILT_IN if task != result.id]
    text = render(Report(0, (result, *others)))
    assert len(text.splitlines()) <= SCREEN
    assert "hanoi_kit/" not in text


@pytest.mark.xfail(strict=True, raises=AssertionError, reason="a known miss of the tutor")
@pytest.mark.parametrize(("folder", "aim"), MISSES, ids=label)
def test_known_miss(grade_task, folder, aim):
    assert AIMS[aim](grade_task(folder.parent.name, folder).lead, CASES[folder])
