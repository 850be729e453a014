"""The child's recording is not trusted."""

import pytest

from hanoi_kit.exercises.tutoring import HELP
from hanoi_kit.grading.move_traces import play_back_moves
from hanoi_kit.grading.traces import is_sound
from hanoi_kit.sandbox.child.protocol import (
    PUT,
    TAKE,
    Call,
    Crash,
    Observation,
    Recording,
    TraceStep,
)
from hanoi_kit.sandbox.interface import Sandbox
from hanoi_kit.sandbox.reply import Run

CALL = ["hanoi", "hanoi.py", -1]
BEGIN = ["call", 0, 4, None, {"n": 1}, {}]


def read(calls=(CALL,), steps=(BEGIN,), cut=""):
    return Recording([Call(*call) for call in calls], [TraceStep(*step) for step in steps], cut)


def test_a_sound_recording_is_read():
    assert is_sound(read(), ["hanoi.py"])


@pytest.mark.parametrize(
    "fields",
    [
        {"calls": [["hanoi", "other.py", -1]]},
        {"calls": [["hanoi", "hanoi.py", 0]]},
        {"calls": [["hanoi", "hanoi.py", parent] for parent in range(-1, 60)]},
        {"steps": [["dance", 0, 4, "", {}, {}]]},
        {"steps": [["call", 1, 4, "", {}, {}]]},
        {"steps": [["line", 0, 4, "", {}, {}]]},
        {"steps": [["line", -1, 4, "", {}, {}]]},
        {"steps": [BEGIN] * 10_001},
        {"cut": "short"},
    ],
)
def test_a_recording_that_does_not_hold_together_is_dropped(fields):
    assert not is_sound(read(**fields), ["hanoi.py"])


@pytest.mark.parametrize(
    ("kind", "value", "kept"),
    [
        ("move", [1, 1, 3], 2),
        ("move", [1, 1, 2], 1),
        ("move", [1.0, 1, 3], 1),
        ("refused", [7, 1, 9], 1),
        ("op", "", 1),
    ],
)
def test_only_moves_that_the_towers_saw_are_shown(kind, value, kept):
    recording = read(steps=[BEGIN, [kind, 0, 5, value, {}, {}]])
    playback = play_back_moves(
        HELP["hanoi"].tracing.example(1),
        [Observation(events=f"{TAKE}11 {PUT}31")],
        recording,
        True,
    )
    assert len(playback.steps) == kept


def test_a_child_that_dies_leaves_a_note(kit, hanoi_file, monkeypatch):
    died = Run(observations=[[Observation(crash=Crash("died"))]])
    run_job = Sandbox.run
    monkeypatch.setattr(
        Sandbox, "run", lambda box, job, *rest: [died] if job.record else run_job(box, job, *rest)
    )
    run = kit("trace", hanoi_file())
    assert run.status == 1
    assert "left no steps to show" in run.out
