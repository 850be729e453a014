"""What the second release wrote opens whole. data/release/README.md says what the files are."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from hanoi_kit.exercises.tutoring import MISTAKE_IDS
from tests.release.comparing import holds
from tests.workbench.driving import Workbench

ROOT = Path(__file__).parents[2]
SECOND = ROOT / "tests" / "data" / "release" / "second"
CONFIG = ("--config", SECOND / "course.toml")
FILL_STORE = "store => Object.entries(store).forEach(it => localStorage.setItem(...it))"


def stored(name):
    return json.loads((SECOND / name).read_bytes())


@pytest.fixture
def course(course):
    """Ben has handed in the workbench's zip, and Ada her handout."""
    course.earlier = course.folder / "earlier"
    shutil.copytree(SECOND / "format-3", course.earlier / "Ada Example")
    shutil.copy(SECOND / "hanoi.zip", course.earlier / "Ben Beispiel.zip")
    course.out.mkdir()
    shutil.copy(SECOND / "results.json", course.out)
    return course


@pytest.mark.parametrize(("name", "flags"), stored("surface.json")["commands"].items())
def test_a_command_has_its_flags(kit, name, flags):
    assert set(flags) <= set(re.findall(r"-[-\w]+", kit(name, "--help").out))


def test_every_finding_is_still_a_mistake_or_documented():
    documented = re.findall(r"`([\w-]+)`", (ROOT / "docs/reports.md").read_text("utf-8"))
    assert set(stored("surface.json")["findings"]) <= {*MISTAKE_IDS, *documented}


@pytest.mark.parametrize("name", ["format-2", "format-3"])
def test_a_filled_in_handout_gets_the_same_report(kit, tmp_path, name):
    folder = shutil.copytree(SECOND / name, tmp_path / name)
    assert holds(json.loads(kit("check", folder, "--format=json").out), stored(f"{name}.json"))


@pytest.mark.parametrize(
    ("script", "typed", "said"),
    [
        ("pruefen.py", "", "25 von 19 Punkten"),
        ("tipp.py", "", "Alles richtig"),
        ("ablauf.py", "", "Dieser Lauf stimmt"),
        ("zuruecksetzen.py", "schlange\n", "schlange.py ist wieder die Vorlage"),
        ("spielen.py", "", "Zug 7: Scheibe 1 von Turm 1 nach Turm 3"),
        ("turm.py", "", "Diese Beispiele stimmen"),
        ("kreis.py", "", "Diese Beispiele stimmen"),
    ],
)
def test_a_handouts_file_runs_on_this_kit(tmp_path, script, typed, said):
    folder = shutil.copytree(SECOND / "format-3", tmp_path / "handout")
    command = [sys.executable, "-X", "utf8", folder / script]
    done = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")
    assert said in done.stdout


@pytest.mark.parametrize("options", [(), CONFIG], ids=["as it is", "with the configuration"])
def test_a_renewed_handout_keeps_its_work_and_its_settings(kit, tmp_path, options):
    folder = shutil.copytree(SECOND / "format-3", tmp_path / "handout")
    assert kit("new", folder, "--standalone", *options).status == 0
    assert holds(json.loads(kit("check", folder, "--format=json").out), stored("format-3.json"))


def test_results_with_an_own_exercise_open_without_their_sources(course):
    course.again()
    assert holds(course.results()["students"], stored("results.json")["students"])


def test_the_same_files_and_overrides_give_the_same_marks(course):
    course.again(course.earlier, *CONFIG, "--overrides", SECOND / "overrides.csv")
    assert course.points() == {it["id"]: it["points"] for it in stored("results.json")["students"]}
    assert holds(course.results()["overrides"], stored("results.json")["overrides"])


def test_what_its_overview_kept_is_still_pending(browser, course):
    course.again(course.earlier, *CONFIG)
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((course.out / "overview.html").as_uri())
        place, store = page.evaluate("location.pathname"), stored("overview-store.json")
        page.evaluate(FILL_STORE, {k.replace("/overview.html", place): store[k] for k in store})
        page.reload()
        with page.expect_download() as download:
            page.keyboard.press("Control+s")
        download.value.save_as(course.folder / "overrides.csv")
    course.again("--overrides", course.folder / "overrides.csv")
    hanoi = next(it for it in course.student("Ben Beispiel")["tasks"] if it["id"] == "hanoi")
    assert (hanoi["points"], hanoi["comment"]) == (5.5, "Noch nicht gespeichert")


@pytest.mark.parametrize("source", ["store", "zip"])
def test_what_its_workbench_kept_opens_in_the_renewed_page(browser, make_page, tmp_path, source):
    shutil.copy(SECOND / "hanoi.html", tmp_path)
    address = make_page(*CONFIG, folder=tmp_path).as_uri()
    with browser.new_context() as context:
        bench = Workbench(context.new_page(), address)
        if source == "store":
            bench.page.evaluate(FILL_STORE, stored("workbench-store.json"))
            bench.page.reload()
        else:
            bench["#chooser"].set_input_files(SECOND / "hanoi.zip")
        for place in ("element ✓", "hanoi 4.5/6", "schlange ✓"):
            expect(bench["#places"]).to_contain_text(place, timeout=120_000)
        if source == "store":
            bench.go_to("hanoi")
            bench.menu("Bring back")
            expect(bench[".cm-content"]).to_have_text("# Mein erster Versuch")
