"""`hanoi-kit new` and the task sheet."""

import json
import re

import pytest

from hanoi_kit.exercises import BUILT_IN
from hanoi_kit.grading.settings import Settings
from hanoi_kit.handout.sheet import as_markdown


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def course(tmp_path):
    config = tmp_path / "course.toml"
    config.write_text(
        'tasks = ["hanoi"]\nbonus = ["vier"]\nlanguage = "de"\nhints = false\npass_mark = "50%"\n'
        "[points]\nhanoi = 9\n"
    )
    return config


def test_a_new_folder_has_the_templates_and_the_sheet(kit, root, folder):
    assert kit("new", folder).status == 0
    others = {"spielen.py", "task-sheet.md", "task-sheet.html", "hanoi-kit.json", "pictures"}
    others.add(".hanoi-kit-handout")
    assert {path.name for path in folder.iterdir()} == {f"{task}.py" for task in BUILT_IN} | others
    for name in ("hanoi.py", "task-sheet.md"):
        assert (folder / name).read_bytes() == (root / "templates" / name).read_bytes()


def test_check_in_the_folder_agrees_with_the_configuration(kit, folder, course, solve):
    kit("new", folder, "--config", course)
    assert sorted(path.name for path in folder.glob("*.py")) == ["hanoi.py", "vier.py"]
    solve("hanoi")
    done = kit("check", folder)
    assert (done.status, "9 von 9 Punkten" in done.out) == (0, True)


def test_the_sheet_follows_the_configuration(kit, folder, course):
    kit("new", folder, "--config", course, "--marking", "checks")
    sheet = (folder / "aufgabenblatt.md").read_text(encoding="utf-8")
    assert "| Alle n Scheiben landen auf dem Ziel | 3 |" in sheet
    assert "| Es sind nicht mehr als 2**n - 1 Züge | 1,5 |" in sheet
    assert "| 2. Vier Stäbe (Bonus) | `vier.py` | +3 |\n| **Zusammen** | | **9** |" in sheet
    assert "nötige Punkte: 4,5." in sheet
    assert not re.search("turm.py|spielen.py|hanoi-kit hint", sheet)


def test_the_page_shows_the_sheet_as_it_is_written(kit, folder):
    kit("new", folder, "--lang", "de", "--marking", "checks")
    page = (folder / "aufgabenblatt.html").read_text(encoding="utf-8")
    assert '<html lang="de">' in page
    assert "0 &lt; k &lt; 2**n" in page
    assert page.count("<table>") == len(BUILT_IN) + 2
    assert page.count("(Zusatzaufgabe)</h2>") == sum(task.extra for task in BUILT_IN.values())
    assert "<strong>init" not in page


def test_a_table_of_the_sheets_examples_earns_nothing(kit, folder):
    kit("new", folder, "--task", "zustand", "--task", "vier")
    sheet = (folder / "task-sheet.md").read_text(encoding="utf-8")
    for task, function in (("zustand", "zustand"), ("vier", "zugzahl")):
        examples = re.findall(rf"^{function}\((.*)\)  # (.*)$", sheet, re.MULTILINE)
        assert examples
        table = ", ".join(f"({arguments},): {result}" for arguments, result in examples)
        (folder / f"{task}.py").write_text(f"def {function}(*a):\n    return {{{table}}}[a]\n")
    assert json.loads(kit("check", folder, "--format", "json").out)["points"] == 0


def test_a_second_run_restores_what_is_missing_and_keeps_the_rest(kit, folder, course):
    kit("new", folder, "--config", course, "--standalone")
    (folder / "hanoi.py").write_text("# my work")
    before = contents(folder)
    (folder / "vier.py").unlink()
    done = kit("new", folder, "--standalone")
    assert contents(folder) == before
    written, kept, _ = done.out.splitlines()
    assert written.endswith(": vier.py")
    assert kept.startswith("Schon vorhanden und unverändert: hanoi.py, ")
    assert kept.endswith(", hanoi_kit/, aufgabenblatt.html")


def test_a_wrong_call_makes_nothing(kit, folder):
    done = kit("new", folder, "--task", "hanio")
    assert (done.status, "hanoi" in done.err, folder.exists()) == (2, True, False)


def test_a_file_is_no_folder(kit, folder):
    folder.write_text("mine")
    done = kit("new", folder)
    assert (done.status, folder.read_text()) == (2, "mine")
    assert "not a folder" in done.err


def test_a_failed_write_leaves_no_half_file(kit, folder, monkeypatch):
    monkeypatch.setattr("hanoi_kit.handout.contents.launcher", lambda name: "\ud800")
    assert kit("new", folder).status == 3
    assert not (folder / "spielen.py").exists()


@pytest.mark.parametrize(
    ("tasks", "is_extra"), [(["zustand"], False), (["hanoi", "zustand"], True)]
)
def test_a_task_is_an_extra_only_beside_a_basic_one(tasks, is_extra):
    assert ("extra" in as_markdown(Settings(BUILT_IN, tuple(tasks)))) == is_extra


def test_the_sheet_teaches_before_it_rules(kit, folder):
    kit("new", folder, "--lang", "de")
    page = (folder / "aufgabenblatt.html").read_text("utf-8")
    order = ["Name:", "self._stand = start", "Abbruchbedingung", "Java neben Python", "Threads"]
    assert sorted(order, key=page.index) == order
    assert (page.count("<p><svg"), "<img" in page) == (7, False)
    named = re.findall(r"\]\((pictures/.*?)\)", (folder / "aufgabenblatt.md").read_text("utf-8"))
    assert {folder / name for name in named} == set(folder.glob("pictures/*"))


def test_an_instructors_title_stays_text(kit, folder, tmp_path):
    (tmp_path / "course.toml").write_text('title = "Info <b>10b</b> *1* & 2"')
    kit("new", folder, "--config", tmp_path / "course.toml")
    page = (folder / "task-sheet.html").read_text("utf-8")
    assert page.count("Info &lt;b&gt;10b&lt;/b&gt; *1* &amp; 2</") == 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_an_edit_of_the_markdown_reaches_the_page(kit, folder, encoding):
    kit("new", folder, "--lang", "de")
    path = folder / "aufgabenblatt.md"
    text = path.read_text("utf-8").replace(" Die Türme von Hanoi", "\xa0Übung für die 10b")
    path.write_text(text, encoding, newline="\r\n")
    assert kit("new", folder).out.startswith("Erneuert: aufgabenblatt.html\n")
    assert "<h1>Übung für die 10b</h1>" in path.with_suffix(".html").read_text("utf-8")
