import json
import shutil
import signal
from pathlib import Path

import pytest

from hanoi_kit.course.output.folder import open_output
from hanoi_kit.views.pages import feedback, overview
from tests.submission.making import HANOI


@pytest.fixture
def course(course):
    """Both are right, as the tutor is not the subject."""
    course.hand_in("Jörg", "hanoi/base-one")
    return course


@pytest.fixture
def ctrl_c():
    """Press it. A job in a shell's background would ignore it."""
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield lambda: signal.raise_signal(signal.SIGINT)
    signal.signal(signal.SIGINT, earlier)


def test_the_same_class_gets_the_same_results_anywhere(fresh_course):
    course = fresh_course
    course.grade("--jobs", 1)
    first = course.read("results.json")
    course.out = course.folder / "elsewhere"
    course.grade("--jobs", 3)
    assert course.read("results.json") == first


def test_the_seed_stays_when_a_late_submission_arrives(course):
    course.grade("--seed", 0)
    course.hand_in("Late", "hanoi/base-one")
    course.grade()
    assert [student["seed"] for student in course.results()["students"]] == [0, 0, 0]
    assert not list(course.out.glob("kept*"))


def test_overrides_last_until_a_file_replaces_them(course):
    course.hand_in("Jörg", "hanoi/second-call-textbook-order")
    course.grade(*course.overrides("Jörg,hanoi,5.5,Well explained"))
    course.grade(tasks=["turm"])
    assert "carried over from the earlier run: 1" in course.grade().out
    (task,) = course.student("Jörg")["tasks"]
    assert (task["points"], task["comment"]) == (5.5, "Well explained")
    assert course.student("Jörg")["flags"] == []

    assert "no longer count: 1" in course.grade(*course.overrides()).out
    assert course.student("Jörg")["points"] == task["auto_points"] < 5.5
    assert "Well explained" in course.read("kept-3/results.json")


def test_an_override_for_a_file_that_has_changed_is_flagged(course):
    course.grade(*course.overrides("Jörg,hanoi,3,"))
    course.write("class/Jörg/hanoi.py", HANOI)
    for _ in range(2):
        course.grade()
        assert course.student("Jörg")["points"] == 3
        assert [flag["id"] for flag in course.student("Jörg")["flags"]] == ["override-outdated"]


def test_an_earlier_override_above_the_new_maximum_stops_the_run(course):
    course.grade(*course.overrides("Jörg,hanoi,5,"))
    config = course.write("course.toml", "[points]\nhanoi = 3")
    assert "now worth 3" in course.grade("--config", config, status=2).err


@pytest.mark.parametrize("name", ["grades.csv", "feedback/Anna.html", "results.json"])
def test_an_edited_file_is_kept(course, name):
    course.grade()
    original = course.read(name)
    course.write(f"out/{name}", "my edit")
    course.write("out/notes.txt", "my notes")
    assert f"kept-1: {name}" in course.grade().out
    assert (course.read(f"kept-1/{name}"), course.read(name)) == ("my edit", original)
    assert course.read("notes.txt") == "my notes"


def test_a_file_from_elsewhere_is_kept(course):
    course.write("out/grades.csv", "last year's")
    course.grade()
    assert course.read("kept-1/grades.csv") == "last year's"


@pytest.mark.parametrize("damage", [{"points": "3"}, {"points": -1}, {"comment": 5}, {"x": 1}])
def test_damaged_overrides_in_the_results_are_not_dropped_silently(course, damage):
    course.grade(*course.overrides("Jörg,hanoi,3,"))
    results = course.results()
    results["overrides"][0] |= damage
    course.write("out/results.json", json.dumps(results))
    assert "not carried over" in course.grade().out


def test_the_marks_of_a_student_who_is_gone_are_kept(course):
    course.grade()
    shutil.rmtree(course.source / "Anna")
    course.grade()
    assert "Anna" in course.read("kept-1/grades.csv")
    assert [page.parent.parent.name for page in course.out.rglob("Anna.html")] == ["kept-1"]


def test_the_manifest_cannot_reach_outside(course):
    victim = course.write("victim.txt", "mine")
    names = ["../victim.txt", str(victim), "..", "feedback", "feedback/.."]
    course.write("out/.hanoi-kit-files.json", json.dumps([[name, ""] for name in names]))
    course.grade()
    assert victim.read_text() == "mine"


@pytest.mark.parametrize("page", [feedback, overview])
@pytest.mark.parametrize("again", [False, True])
def test_an_interruption_leaves_no_trace(course, monkeypatch, ctrl_c, page, again):
    if again:
        course.grade()
    before = course.snapshot()
    monkeypatch.setattr(page, "render", lambda *_: ctrl_c())
    course.grade("--seed", 5, status=130)
    assert course.snapshot() == before


def test_files_are_replaced_all_or_none(course, monkeypatch, ctrl_c):
    course.grade()
    replace = Path.replace
    monkeypatch.setattr(Path, "replace", lambda *paths: (ctrl_c(), replace(*paths)))
    course.grade("--seed", 5)
    assert course.results()["seed"] == 5
    assert "seed 5<" in course.read("overview.html")


def test_what_a_crash_left_is_cleared_away(course):
    left = course.write("out/.hanoi-kit-unfinished-x/results.json", "{")
    course.grade()
    assert not left.parent.exists()


def test_a_file_that_excel_holds_open_stops_the_run_early(course, monkeypatch):
    course.grade()
    before = course.snapshot()
    open_file = Path.open

    def open_unless_locked(path, mode="r", *arguments, **options):
        if path == course.out / "grades.xlsx" and mode == "r+b":
            raise PermissionError
        return open_file(path, mode, *arguments, **options)

    monkeypatch.setattr(Path, "open", open_unless_locked)
    run = course.grade("--seed", 5, status=2)
    assert "grades.xlsx is open in another program" in run.err
    assert "Grading" not in run.err
    assert course.snapshot() == before


def test_overridden_marks_are_kept_when_the_results_are_gone(course):
    course.grade(*course.overrides("Jörg,hanoi,5.5,Well explained"))
    (course.out / "results.json").unlink()
    assert "not carried over" in course.grade().out
    assert "5.5,6,,hanoi: Well explained" in course.read("kept-1/grades.csv")


def test_an_override_that_a_new_file_changes_is_kept(course):
    for _ in range(2):
        course.grade(*course.overrides("Jörg,hanoi,5.5,Well explained"))
    assert not list(course.out.glob("kept*"))
    assert "your file changes: 1" in course.grade(*course.overrides("Jörg,hanoi,5.5,")).out
    assert "Well explained" in course.read("kept-1/results.json")


def test_two_runs_cannot_share_a_folder(course):
    with open_output(course.out) as first:
        first.stage("grades.csv").write_text("first")
        assert "Another run" in course.grade(status=2).err
        assert "Another run" in course.grade(status=2).err
        first.publish()
    assert course.read("grades.csv") == "first"
    course.grade()


@pytest.mark.parametrize("out", ["Anna", "Anna/results", "Pia", "Ole", "Ole/src"])
def test_a_students_folder_is_no_place_for_results(course, out):
    course.write("class/Pia/blatt.pdf", "%PDF")
    course.write("class/Ole/src/hanoi.py", "")
    before, course.out = course.snapshot(), course.source / out
    assert "Give --out a folder of its own" in course.grade(status=2).err
    assert course.snapshot() == before
