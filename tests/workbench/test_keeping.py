"""A student's work: kept in the browser, opened from files, and handed in."""

import json

from playwright.sync_api import expect

from hanoi_kit.exercises import BUILT_IN
from tests.submission.making import zipped
from tests.workbench.driving import ROOT, Workbench, solution


def test_from_an_empty_page_to_a_zip_with_full_marks(context, default_page, course):
    bench = Workbench(context.new_page(), default_page.as_uri())
    for task in BUILT_IN.values():
        assert bench.check(task.id, solution(task.id)) == (task.points, None)
    bench.page.reload()
    expect(bench["#total"]).to_have_text("20 of 20 points")
    bench.download("#hand-in", course.source / "Zoe.zip")
    course.grade(tasks=())
    assert (course.student("Zoe")["points"], course.student("Zoe")["flags"]) == (20, [])


def test_courses_keep_apart_and_a_new_page_of_one_course_keeps_its_work(context, make_page):
    one, other = make_page("--task", "hanoi"), make_page("--task", "hanoi")
    Workbench(context.new_page(), one.as_uri()).write("hanoi", "# mine")
    expect(Workbench(context.new_page(), other.as_uri())[".cm-content"]).to_contain_text("TODO")
    make_page(folder=one.parent)
    expect(Workbench(context.new_page(), one.as_uri())[".cm-content"]).to_have_text("# mine")


def test_two_tabs_follow_each_other_and_one_that_slept_overwrites_nothing(context, default_page):
    first, second = (Workbench(context.new_page(), default_page.as_uri()) for _ in range(2))
    first.write("element", "# first")
    expect(second[".cm-content"]).to_have_text("# first")

    page = context.new_page()
    page.add_init_script("addEventListener('storage', (it) => it.stopImmediatePropagation())")
    asleep = Workbench(page, default_page.as_uri())
    first.write("element", "# newer")
    expect(second[".cm-content"]).to_have_text("# newer")
    asleep.write("element", "# older")
    expect(asleep["#banner"]).to_contain_text("another tab")
    asleep.menu("Bring back")
    expect(asleep[".cm-content"]).to_have_text("# newer")


def test_a_browser_that_keeps_nothing_says_so_and_warns_on_leaving(context, default_page):
    page, warnings = context.new_page(), []
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); };")
    page.on("dialog", lambda dialog: warnings.append(dialog.type) or dialog.accept())
    bench = Workbench(page, default_page.as_uri())
    expect(bench["#banner"]).to_contain_text("keeps nothing")
    bench.write("element", "# mine")
    page.reload()
    assert warnings == ["beforeunload"]


def test_format_1_opens_and_a_later_format_is_left_alone(context, default_page):
    bench = Workbench(context.new_page(), default_page.as_uri())
    (key,) = bench.page.evaluate("Object.keys(localStorage)")
    for number, shown in ((1, "# stored"), (2, "TODO")):
        stored = {"format": number, "text": "# stored", "points": 1, "passed": False, "earlier": []}
        bench.page.evaluate("it => localStorage.setItem(...it)", [key, json.dumps(stored)])
        bench.page.reload()
        expect(bench[".cm-content"]).to_contain_text(shown)
    bench.write("element", "# typed")
    assert json.loads(bench.page.evaluate("it => localStorage[it]", key)) == stored


def test_opening_files_and_starting_again_lose_nothing(context, default_page, tmp_path):
    bench = Workbench(context.new_page(), default_page.as_uri())
    bench.write("turm", "# mine")
    files = {"Hanoi/turm (2).py": solution("turm").replace("\n", "\r\n"), "notes.pdf": "%PDF"}
    (tmp_path / "work.zip").write_bytes(zipped(files))
    bench["#chooser"].set_input_files(tmp_path / "work.zip")
    expect(bench["#banner"]).to_contain_text("Opened: turm.py.", timeout=120_000)
    expect(bench[".cm-content"]).to_contain_text("self._oben")
    bench.menu("Start this task again")
    expect(bench[".cm-content"]).to_contain_text("TODO")
    bench["#menu summary"].click()
    bench["#earlier button"].last.click()
    expect(bench[".cm-content"]).to_have_text("# mine")


def test_an_own_exercise_in_german_for_a_test(context, make_page, tmp_path):
    model = ROOT / "examples/schlange.py"
    (tmp_path / model.name).write_bytes(model.read_bytes())
    config = tmp_path / "test.toml"
    config.write_text(
        'exercises = ["schlange.py"]\ntasks = ["schlange"]\ntutor = false\nhints = false\n'
        'title = "<i>Test</i>"\n[points]\nschlange = 6'
    )
    bench = Workbench(context.new_page(), make_page("--config", config, "--lang", "de").as_uri())
    expect(bench["h1"]).to_contain_text("<i>Test</i>")
    expect(bench["#tabs button:visible"]).to_have_text(["Aufgabe", "Ergebnis", "Objekte"])
    expect(bench["#places button"]).to_have_count(1)
    bench.press("#run")
    expect(bench["#result"]).to_contain_text("noch etwas zu schreiben")
    assert bench.check("schlange", model.read_text("utf-8")) == (6, None)
