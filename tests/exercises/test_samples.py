"""Every sample submission gets its verdict, its example is true, and its repair passes.

A tidy sample also gets an accepted diagnosis and a line near the repair, unless its label's
`missed` lists "named" or "placed". `says` is a phrase that its lead must have. The messy ones,
which have a `share`, are held to floors together.
"""

import ast
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import mean

import pytest

from hanoi_kit.exercises import BUILT_IN
from hanoi_kit.grading.explanations import CRASHES
from hanoi_kit.grading.settings import Settings
from hanoi_kit.handout.workspace import Workspace
from hanoi_kit.report import Report, TaskResult
from hanoi_kit.tutor.edits import kind_of_worked
from hanoi_kit.views.console import render

pytestmark = pytest.mark.searching
CASES = {
    labels.parent / case["case"]: case
    for labels in sorted(Path(__file__).parents[1].glob("samples/*/cases.json"))
    for case in json.loads(labels.read_text("utf-8"))
}
TESTS = Path(__file__).parents[1]
SCREEN = 24
# Runaways would not end, and the last three are statements about how the code is built.
NOT_TO_BE_TYPED = [
    *(
        text.english.split("{")[0]
        for kind, text in CRASHES.items()
        if kind not in ("missing", "recursion")
    ),
    *("No recursion", "holds all", "touches a private"),
]
AIMS = {
    "named": lambda lead, case: lead.id in case["diagnosis"],
    "placed": lambda lead, case: (
        not case.get("lines") or any(abs((lead.line or -9) - line) <= 1 for line in case["lines"])
    ),
}


def label(value):
    return f"{value.parent.name}/{value.name}" if isinstance(value, Path) else value


def test_every_sample_has_a_label():
    folders = Path(__file__).parents[1].glob("samples/*/*")
    assert {folder for folder in folders if folder.is_dir()} == set(CASES)


@pytest.mark.parametrize(
    "folder",
    [pytest.param(it, marks=[pytest.mark.slow] * bool(n % 8)) for n, it in enumerate(CASES)],
    ids=label,
)
def test_sample(grade_task, sandbox, tmp_path, folder):
    case, result = CASES[folder], grade_task(folder.parent.name, folder)

    assert result.status == {"pass": "passed", "fail": "failed"}[case["verdict"]]
    assert (result.points == result.max_points) == (case["verdict"] == "pass")
    assert (result.suggested_points == result.max_points) == (case["verdict"] == "pass")
    if "warning" in case:
        assert case["warning"] in [finding.id for finding in result.findings]
    if case["verdict"] == "pass":
        assert result.lead is None
        return
    if "share" not in case:
        missed = {aim for aim, is_met in AIMS.items() if not is_met(result.lead, case)}
        assert missed <= set(case.get("missed", ()))
    others = [TaskResult(task, "passed", 1, 1) for task in BUILT_IN if task != result.id]
    text = render(Report(0, (result, *others)))
    assert len(text.splitlines()) <= SCREEN
    assert "hanoi_kit/" not in text
    assert case.get("says", "") in result.lead.message
    assert_true_example(result, folder, tmp_path)
    assert_true_ticks(result, folder)
    assert_fitting_hints(result, folder, sandbox)
    if result.repair:
        assert grade_task(result.id, with_repair(result, tmp_path)).status == "passed"


@pytest.mark.slow
@pytest.mark.parametrize("folder", [*CASES][::10], ids=label)
def test_webassembly_gives_the_native_marks(grade_task, wasm_sandbox, folder):
    def marks(result):
        lead = result.lead and (result.lead.id, result.lead.line)
        return result.status, result.check_points, result.suggested_points, lead

    native = grade_task(folder.parent.name, folder)
    assert marks(grade_task(folder.parent.name, folder, sandbox=wasm_sandbox)) == marks(native)


@pytest.mark.slow
def test_the_messy_samples_keep_their_floors(grade_task):
    messy = {
        it: case for it, case in CASES.items() if "share" in case and case["verdict"] == "fail"
    }
    graded = [(grade_task(it.parent.name, it), case) for it, case in messy.items()]
    met = {aim: mean(is_met(it.lead, case) for it, case in graded) for aim, is_met in AIMS.items()}
    assert met["named"] >= 0.77
    assert met["placed"] >= 0.94
    assert mean(it.repair is not None for it, _ in graded) >= 0.7
    # The best constant mark is 0.13 off.
    distances = [abs(it.suggested_points / it.max_points - case["share"]) for it, case in graded]
    assert mean(distances) <= 0.11
    assert round(max(distances), 3) <= 0.4


def assert_true_example(result, folder, copy):
    shutil.copytree(folder, copy, dirs_exist_ok=True)
    example = result.lead.example
    if example and not any(phrase in example for phrase in NOT_TO_BE_TYPED):
        model = TESTS.parent / "solutions" / f"{result.id}.py"
        command = [
            sys.executable,
            TESTS / "typed.py",
            result.file,
            model,
            str(result.lead.line or 0),
        ]
        typed = subprocess.run(command, input=example.encode(), cwd=copy, timeout=60)
        assert typed.returncode == 0, example


def functions_in(source):
    nodes = ast.walk(ast.parse(source))
    return {it.name: it for it in nodes if isinstance(it, ast.FunctionDef)}


def assert_true_ticks(result, folder):
    """No ticked method goes wrong in the example, or is changed by the repair."""
    ticked = {step.name for step in result.steps if step.state == "right"}
    if result.id == "hanoi" or not ticked:
        return
    assert result.lead.called not in ticked
    if result.repair:
        old, new = functions_in((folder / result.file).read_bytes()), functions_in(result.repair)
        lead = [
            name for name, it in old.items() if it.lineno < (result.lead.line or 0) <= it.end_lineno
        ]
        assert ticked.isdisjoint(lead)
        assert ticked <= old.keys() & new.keys()


def assert_fitting_hints(result, folder, sandbox):
    workspace = Workspace.of(folder, Settings(BUILT_IN, (result.id,)), sandbox)
    puzzle = workspace.puzzle(result)
    for hint in workspace.hints(result.id, result, None):
        if re.search(r"(?m)^[-+] ", hint.listing) and hint.listing != result.lead.example:
            assert kind_of_worked(hint.listing) == result.lead.change_kind
    if puzzle:
        written = (folder / result.file).read_text("utf-8", "replace")
        assert workspace.passes(result, puzzle.file_with(puzzle.lines))
        assert len(puzzle.lines) == 1 or puzzle.shuffled != puzzle.lines
        assert "lambda" in written or "lambda" not in "".join(puzzle.lines)
        assert not re.search(r"(?m)^[\w ,]+, \w+ = \(\w+, \w+\)$", "\n".join(puzzle.lines))


def with_repair(result, copy):
    (copy / result.file).write_text(result.repair, "utf-8")
    return copy
