"""The child needs no process of its own: a back end may run job after job in one Python."""

import builtins
import os
import sys
import time
from pathlib import Path

import pytest

import hanoi_kit
from hanoi_kit.exercises import BUILT_IN
from hanoi_kit.exercises.tutoring import tutor
from hanoi_kit.grading.grader import Grader
from hanoi_kit.grading.settings import Settings
from hanoi_kit.sandbox.child.job import observe
from hanoi_kit.sandbox.child.protocol import Host, Job
from hanoi_kit.sandbox.interface import Sandbox
from hanoi_kit.sandbox.reply import read_reply
from hanoi_kit.submission import SourceFile, Submission, read_submission

ROOT = Path(__file__).parents[3]
SAMPLES = sorted(path for path in ROOT.glob("tests/samples/*/*") if path.is_dir())
# Nothing guards this Python, so these keep away from files.
HARMLESS = [
    path for path in SAMPLES if not any(b"open(" in f.read_bytes() for f in path.glob("*.py"))
]
assert HARMLESS, "pytest would silently skip the test that has no samples"


class Lines(Host, list):
    write = list.append


class SamePython(Sandbox):
    """The least that a back end can be."""

    def reply_to(self, job):
        observe(Job.from_json(job.to_json()), lines := Lines())
        return read_reply(lines)

    def missing_guards(self):
        return ["all"]


def grade(sandbox, submission, *tasks):
    return Grader(sandbox, Settings(BUILT_IN, tasks or tuple(BUILT_IN)), 0, tutor).grade(submission)


def state():
    owners = (
        builtins,
        sys,
        os,
        time,
        hanoi_kit,
        hanoi_kit.Element,
        hanoi_kit.Turm,
        hanoi_kit.Simulation,
    )
    imports = dict(sys.modules), list(sys.path), list(sys.meta_path)
    return [dict(vars(owner)) for owner in owners], imports, sys.getrecursionlimit()


def test_the_model_answers_keep_every_point_from_job_to_job():
    solutions = read_submission(ROOT / "solutions", BUILT_IN)
    assert [grade(SamePython(), solutions).points for _ in range(2)] == [20, 20]


@pytest.mark.no_cover
@pytest.mark.searching
@pytest.mark.parametrize("folder", HARMLESS[::24], ids=lambda path: path.name)
@pytest.mark.slow
def test_a_sample_gets_the_same_report_as_in_a_process(sandbox, folder):
    submission, task = read_submission(folder, BUILT_IN), folder.parent.name
    assert grade(SamePython(), submission, task) == grade(sandbox, submission, task)


def test_what_the_students_code_does_to_the_kit_is_undone():
    text = (
        "import builtins, colorsys, sys, hanoi_kit\n"
        "hanoi_kit.Turm.hoehe = hanoi_kit.Simulation.mine = builtins.mine = None\n"
        "del hanoi_kit.Element.gib_wert\n"
        "sys.path.insert(0, 'mine'); sys.stdout = None\n"
        "from hanoi_kit.puzzle import state_after as zustand\n"
    )
    submission = Submission((SourceFile("zustand.py", text, ""),))
    before = state()
    report = grade(SamePython(), submission, "zustand")
    assert report.tasks[0].lead.id == "uses-kit-solution"
    assert state() == before


def test_a_back_end_can_lower_the_depth_of_recursion():
    source = "def down(n):\n    return n and down(n - 1)\ndown(400)\n"
    troubles = [
        SamePython().run(Job("deep", "deep.py", [source], depth=depth))[0].troubles
        for depth in (1000, 400)
    ]
    assert [[trouble.crash.kind for trouble in found] for found in troubles] == [[], ["recursion"]]
