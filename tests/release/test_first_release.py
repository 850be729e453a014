"""What the first release wrote keeps working. data/release/README.md says what the files are."""

import inspect
import json
import pkgutil
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from hanoi_kit.exercises.tutoring import MISTAKE_IDS
from tests.release.comparing import holds

TESTS = Path(__file__).parents[1]
RELEASE = TESTS / "data" / "release"
SURFACE = json.loads((RELEASE / "surface.json").read_text("utf-8"))
TASKS = ("element", "turm", "hanoi", "zustand", "vier")
# The tests of reading and grading files ask for each of these.
NO_MISTAKES = {"file-encoding", "file-name", "top-level-code", "missing-file", "kit-fault"}


@pytest.fixture
def handout(tmp_path):
    """A folder from `new`, with its templates filled in."""
    return shutil.copytree(RELEASE / "handout", tmp_path / "handout")


@pytest.mark.parametrize(("name", "parameters"), SURFACE["names"].items())
def test_a_public_name_is_there_with_its_parameters(name, parameters):
    found = pkgutil.resolve_name(name)
    if parameters is not None:
        assert list(inspect.signature(found).parameters)[: len(parameters)] == parameters


@pytest.mark.parametrize(("name", "flags"), SURFACE["commands"].items())
def test_a_command_has_its_flags(kit, name, flags):
    assert set(flags) <= set(re.findall(r"-[-\w]+", kit(name, "--help").out))


def test_every_mistake_can_still_be_found_and_priced():
    assert set(SURFACE["findings"]) - set(MISTAKE_IDS) == NO_MISTAKES


def test_a_filled_in_handout_gets_its_points_under_its_settings(kit, handout):
    assert "5 von 5 Aufgaben, 21,5 von 18,5 Punkten" in kit("check", handout).out


@pytest.mark.parametrize(
    ("script", "typed", "said"),
    [
        ("pruefen.py", "", "21,5 von 18,5 Punkten"),
        ("tipp.py", "", "Alles richtig"),
        ("spielen.py", "", "Zug 7: Scheibe 1 von Turm 1 nach Turm 3"),
        ("element.py", "", "is gross = True"),
        ("turm.py", "", "Scheibe 5 wurde abgelehnt"),
        ("hanoi.py", "", "Zug 7: Scheibe 1"),
        ("zustand.py", "3 5\n", "1\n3\n2\n"),
        ("vier.py", "", "Zug 9: Scheibe 1"),
    ],
)
def test_a_handouts_file_runs_on_this_kit(handout, script, typed, said):
    command = [sys.executable, "-X", "utf8", handout / script]
    done = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")
    assert said in done.stdout


@pytest.mark.parametrize("overrides", [(), ("--overrides", RELEASE / "overrides.csv")])
def test_a_regrade_keeps_the_seed_the_marks_and_the_overrides(kit, tmp_path, overrides):
    wrong = TESTS / "samples" / "hanoi" / "second-call-textbook-order"
    shutil.copytree(wrong, tmp_path / "class" / "Jörg Platzhalter")
    (right := tmp_path / "class" / "Ada Example").mkdir()
    for task in TASKS:
        shutil.copy(RELEASE / "handout" / f"{task}.py", right)
    (out := tmp_path / "out").mkdir()
    shutil.copy(RELEASE / "results.json", out)

    run = kit("grade", right.parent, "--out", out, "--config", RELEASE / "course.toml", *overrides)

    new, old = (json.loads((folder / "results.json").read_bytes()) for folder in (out, RELEASE))
    assert run.status == 0
    old["settings"].pop("format")  # They are always written in the newest.
    assert holds(new, old)
