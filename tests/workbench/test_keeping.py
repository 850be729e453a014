"""A student's work: kept in the browser, opened from files, and handed in."""

import json
import re

import pytest
from playwright.sync_api import Error, expect

from hanoi_kit.exercises import BUILT_IN
from tests.submission.making import zipped
from tests.workbench.driving import ROOT, Workbench, solution

pytestmark = pytest.mark.searching

ASLEEP = "addEventListener('storage', (it) => it.stopImmediatePropagation())"
IPAD = """Object.defineProperty(navigator, "userAgent", {
  value: "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15",
})"""
FULL = "Storage.prototype.setItem = () => { throw new Error('full'); };"


def stored_at(bench, key):
    return json.loads(bench.page.evaluate("it => localStorage[it]", key))


def test_from_an_empty_page_to_a_zip_with_full_marks(context, default_page, course):
    bench = Workbench(context.new_page(), default_page.as_uri())
    for task in BUILT_IN.values():
        assert bench.check(task.id, solution(task.id)) == (task.points, None)
    bench.page.reload()
    expect(bench["#total"]).to_have_text("20 of 20 points")
    bench.download("#hand-in", course.source / "Zoe.zip")
    course.grade(tasks=())
    assert (course.student("Zoe")["points"], course.student("Zoe")["flags"]) == (20, [])


def test_courses_keep_apart_and_a_new_page_of_one_course_keeps_its_work(without_python, make_page):
    one, other = make_page("--task", "hanoi"), make_page("--task", "hanoi")
    without_python(one).write("hanoi", "# mine")
    expect(without_python(other)[".cm-content"]).to_contain_text("TODO")
    make_page(folder=one.parent)
    expect(without_python(one)[".cm-content"]).to_have_text("# mine")


def test_two_tabs_follow_each_other_and_one_that_slept_overwrites_nothing(
    without_python, default_page
):
    first, second = (without_python(default_page) for _ in range(2))
    first.write("element", "# first")
    expect(second[".cm-content"]).to_have_text("# first")

    asleep = without_python(default_page, ASLEEP)
    first.write("element", "# newer")
    expect(second[".cm-content"]).to_have_text("# newer")
    asleep.write("element", "# older")
    expect(asleep["#banner"]).to_contain_text("another tab")
    asleep.menu("Bring back")
    expect(asleep[".cm-content"]).to_have_text("# newer")


def test_a_browser_that_keeps_nothing_says_so_and_warns_on_leaving(without_python, default_page):
    bench, warnings = without_python(default_page, FULL), []
    bench.page.on("dialog", lambda dialog: warnings.append(dialog.type) or dialog.accept())
    expect(bench["#banner"]).to_contain_text("keeps nothing")
    bench["#dismiss"].click()
    bench.write("element", "# mine")
    expect(bench["#banner"]).to_be_hidden()
    expect(bench["#hand-in"]).to_have_class("due")
    bench.page.reload()
    assert warnings == ["beforeunload"]


def test_safari_tells_that_it_forgets_or_that_it_is_too_old(without_python, default_page):
    bench = without_python(default_page, IPAD)
    expect(bench["#banner"]).to_contain_text("seven days")
    bench.write("element", "# mine")
    expect(bench["#hand-in"]).to_have_class("due")
    with bench.page.context.browser.new_page() as old:
        old.add_init_script("delete window.DecompressionStream")
        old.goto(bench.page.url)
        assert old.locator("body").inner_text().startswith("This browser cannot run Python.")


def test_format_1_opens_and_a_later_format_is_left_alone(without_python, default_page):
    bench = without_python(default_page)
    (key,) = bench.page.evaluate("Object.keys(localStorage)")
    for number, shown in ((1, "# stored"), (2, "TODO")):
        stored = {"format": number, "text": "# stored", "points": 1, "passed": False, "earlier": []}
        bench.page.evaluate("it => localStorage.setItem(...it)", [key, json.dumps(stored)])
        bench.page.reload()
        expect(bench[".cm-content"]).to_contain_text(shown)
    bench.write("element", "# typed")
    assert stored_at(bench, key) == stored


SOUND = {"format": 1, "text": "# mine", "points": 1, "passed": False, "earlier": []}
DAMAGED = [
    json.dumps(SOUND)[:-9],
    json.dumps([SOUND]),
    *(
        json.dumps(SOUND | change)
        for change in ({"text": ["# mine"]}, {"points": "1"}, {"earlier": 7}, {"earlier": [None]})
    ),
]


def test_a_damaged_file_is_named_and_kept_and_the_page_goes_on_storing(
    without_python, default_page
):
    bench = without_python(default_page)
    (key,) = bench.page.evaluate("Object.keys(localStorage)")
    other_tab = bench.page.context.new_page()
    other_tab.goto((default_page.parent / "task-sheet.html").as_uri())
    for stored in DAMAGED:
        bench["#banner p"].evaluate("it => it.replaceChildren()")
        other_tab.evaluate("it => localStorage.setItem(...it)", [key, stored])
        expect(bench["#banner"]).to_contain_text("element.py is damaged")
    assert [it["text"] for it in stored_at(bench, key)["earlier"]] == DAMAGED[::-1]

    bench.page.evaluate("it => localStorage.setItem(...it)", [key, DAMAGED[0]])
    bench.page.reload()
    expect(bench["#banner"]).to_contain_text("element.py is damaged")
    bench.menu("Bring back")
    expect(bench[".cm-content"]).to_contain_text("# mine")
    bench.write("element", "# typed")
    assert stored_at(bench, key)["text"] == "# typed"


def test_text_that_could_not_be_stored_is_not_replaced_by_another_tabs(
    without_python, default_page
):
    full = without_python(default_page, FULL)
    other = without_python(default_page)
    full.write("element", "# mine")
    for task in ("element", "turm"):
        other.write(task, "# other")
    full.go_to("turm")
    expect(full[".cm-content"]).to_have_text("# other")
    full.go_to("element")
    expect(full[".cm-content"]).to_have_text("# mine")


@pytest.mark.parametrize(("fragment", "shown"), [("#turm", "class Turm"), ("#%", "class Element")])
def test_the_address_chooses_the_task(without_python, default_page, fragment, shown):
    bench = without_python(default_page, fragment=fragment)
    expect(bench[".cm-content"]).to_contain_text(shown)


def test_opening_files_and_starting_again_lose_nothing(context, default_page, tmp_path):
    bench = Workbench(context.new_page(), default_page.as_uri())
    bench.write("turm", "# mine")
    files = {"Hanoi/turm (2).py": solution("turm").replace("\n", "\r\n"), "notes.pdf": "%PDF"}
    (tmp_path / "work.zip").write_bytes(zipped(files))
    bench["#chooser"].set_input_files(tmp_path / "work.zip")
    bench["#question"].get_by_role("button", name="Take the opened one").click()
    expect(bench["#banner"]).to_contain_text("Opened: turm.py.")
    expect(bench[".cm-content"]).to_contain_text("self._oben")
    bench.menu("Start this task again")
    expect(bench[".cm-content"]).to_contain_text("TODO")
    bench["#menu summary"].click()
    bench["#earlier button"].last.click()
    expect(bench[".cm-content"]).to_have_text("# mine")

    bench.page.evaluate("FileReader.prototype.readAsDataURL = function () { this.onerror(); }; 0")
    bench["#chooser"].set_input_files(tmp_path / "work.zip")
    expect(bench["#banner"]).to_contain_text("could not be read")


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
    expect(bench["#tabs button:visible"]).to_have_text(["Aufgabe", "Code", "Ergebnis", "Objekte"])
    expect(bench["#places button"]).to_have_count(1)
    bench.press("#run")
    expect(bench["#result"]).to_contain_text("noch etwas zu schreiben")
    assert bench.check("schlange", model.read_text("utf-8")) == (6, None)


def test_on_an_ipad_python_runs_without_what_crashes_safari(context, default_page, runtime):
    page = context.new_page()
    page.add_init_script(IPAD)
    assert Workbench(page, default_page.as_uri()).check("vier", solution("vier")) == (3, None)
    source = (runtime / "pyodide/pyodide.asm.mjs").read_text("utf-8")
    (module,) = re.findall(r'new WebAssembly.Module\(hexStringToUTF8Array\("(\w+)', source)
    compiling = "bytes => new WebAssembly.Module(new Uint8Array(bytes))"
    with pytest.raises(Error, match="CompileError"):
        page.workers[-1].evaluate(compiling, [*bytes.fromhex(module)])


def test_a_course_keeps_its_id_when_its_page_is_moved_away(make_page):
    def course_of(page):
        return re.search('name="hanoi-kit-course" content="(.+?)"', page.read_text("utf-8"))[1]

    first = course_of(page := make_page("--task=element"))
    page.unlink()
    assert course_of(make_page(folder=page.parent)) == first
