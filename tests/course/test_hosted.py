import json
import os
import shutil
import subprocess
import sys
import venv
import zipfile
from xml.etree import ElementTree

import pytest

from hanoi_kit import cli
from hanoi_kit.report import CheckResult, Finding, Report, TaskResult
from hanoi_kit.views.servers import as_gradescope, as_junit

needs_bash = pytest.mark.skipif(sys.platform == "win32", reason="Gradescope runs Linux")

FAILED = TaskResult(
    "hanoi",
    "failed",
    1,
    3,
    (
        CheckResult("legal", "Legal", "passed", 1, 1),
        CheckResult("minimal", "Minimal", "failed", 0, 2, "Got <b>'ä\x00\ud800']]>"),
    ),
    (Finding("too-many-moves", "A detour.", file="hanoi.py", line=7),),
)
MISSING = TaskResult(
    "vier", "missing", 0, 3, (CheckResult("legal", "", "missing", 0, 3),), bonus=True
)
FAULT = TaskResult("turm", "error", None, 5, (CheckResult("push", "Push", "error", None, 5),))


def test_junit_has_a_case_for_each_check():
    text = as_junit(Report(0, (FAILED, MISSING, FAULT)))
    suite = ElementTree.fromstring(text.encode("ascii"))
    assert {case.get("name"): [child.tag for child in case] for case in suite} == {
        "hanoi.legal": [],
        "hanoi.minimal": ["failure"],
        "vier.legal": ["failure"],
        "turm.push": ["error"],
    }
    assert [suite.get(count) for count in ("tests", "failures", "errors")] == ["4", "2", "1"]
    failure = suite.find("*/failure")
    assert failure.get("message") == failure.text
    assert "Got <b>'ä" in failure.text
    assert "hanoi.py:7: A detour." in failure.text


def test_gradescope_gets_scores_and_plain_text():
    results = json.loads(as_gradescope(Report(0, (FAILED, MISSING))))
    assert results["score"] == 1
    assert [(test["score"], test["max_score"]) for test in results["tests"]] == [(1, 3), (0, 0)]
    assert {part["output_format"] for part in (results, *results["tests"])} == {"text"}
    assert "A detour." in results["tests"][0]["output"]


def test_gradescope_gets_no_score_after_a_fault():
    assert json.loads(as_gradescope(Report(0, (FAILED, FAULT)))).keys() == {
        "output",
        "output_format",
    }


@pytest.fixture(scope="module")
def packed(tmp_path_factory):
    config = (folder := tmp_path_factory.mktemp("export")) / "course.toml"
    config.write_text('tasks = ["hanoi"]\nlanguage = "de"\npoints.hanoi = 10')
    options = ["--out", str(folder), "--config", str(config), "--seed", "42"]
    assert cli.run(["export", "gradescope", *options]) == 0
    return folder / "autograder.zip"


@pytest.fixture
def autograder(course, packed):
    """The exported zip, unpacked as on Gradescope."""
    root = course.folder / "autograder"
    with zipfile.ZipFile(packed) as archive:
        for entry in archive.infolist():
            os.chmod(archive.extract(entry, root / "source"), entry.external_attr >> 16)  # noqa: PTH101
    shutil.copy(root / "source/run_autograder", root)
    return root


def run_script(root, script, programs):
    """Run it with only bash and mkdir beside what is in `programs`."""
    for name in ("bash", "mkdir"):
        if not (programs / name).exists():
            (programs / name).symlink_to(shutil.which(name))
    environment = {"PATH": str(programs)}
    return subprocess.run(
        [root / script], cwd=root, env=environment, capture_output=True, text=True
    )


@needs_bash
def test_the_autograder_runs_on_a_bare_python(autograder, course):
    venv.create(course.folder / "bare", symlinks=True)
    shutil.copytree(course.source / "Anna", autograder / "submission")
    course.write("autograder/submission/hanoi-kit.json", '{"format": 1, "points": {"hanoi": 99}}')
    for script in ("source/setup.sh", "run_autograder"):
        finished = run_script(autograder, script, course.folder / "bare/bin")
        assert finished.returncode == 0, finished.stderr
    results = json.loads((autograder / "results/results.json").read_text())
    assert results["score"] == 10
    assert results["output"].endswith("--seed 42")
    assert "Punkte" in results["tests"][0]["output"]

    shutil.rmtree(autograder / "submission")
    (autograder / "submission").mkdir()
    run_script(autograder, "run_autograder", course.folder / "bare/bin")
    assert json.loads((autograder / "results/results.json").read_text())["score"] == 0


@needs_bash
@pytest.mark.parametrize(("installed", "status"), [(sys.executable, 0), (shutil.which("false"), 1)])
def test_setup_installs_python_where_there_is_none(autograder, course, installed, status):
    link = f'{shutil.which("ln")} -s "{installed}" "$PATH/python3"'
    apt_get = course.write("bin/apt-get", f'#!/bin/sh\n[ "$1" = update ] || {link}\n')
    apt_get.chmod(0o755)
    finished = run_script(autograder, "source/setup.sh", apt_get.parent)
    assert finished.returncode == status
    assert ("needs Python 3.10" in finished.stderr) == bool(status)


def test_export_replaces_only_its_own_zip(course, kit):
    target = course.folder / "new" / "grader.zip"
    assert [kit("export", "gradescope", "--out", target).status for _ in range(2)] == [0, 0]
    target.write_text("my thesis")
    assert kit("export", "gradescope", "--out", target).status == 2
    assert target.read_text() == "my thesis"
