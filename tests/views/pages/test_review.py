"""Reviewing in the overview, in a real browser."""

import csv
import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.fixtures.course import RIGHT, SWAPPED

pytestmark = pytest.mark.searching

CLASS_LIST = "Name,Gruppe,Punkte\nAnna,A,\nJörg,A,\nZoe,B,\n"


@pytest.fixture(scope="module")
def first_results(tmp_path_factory):
    """Where the first test leaves its results, so that the others need not grade the class."""
    return tmp_path_factory.mktemp("graded") / "out"


@pytest.fixture
def page(browser, course, first_results):
    course.hand_in("Zoe", "hanoi/second-call-textbook-order")
    options = ("--marking", "rubric", "--worksheet", course.write("list.csv", CLASS_LIST))
    course.regrade = lambda *more: course.grade(*options, *more)
    if first_results.exists():
        shutil.copytree(first_results, course.out)
    else:
        course.regrade()
        shutil.copytree(course.out, first_results)
    with browser.new_context() as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        page.goto((course.out / "overview.html").as_uri())
        yield page
    assert errors == []


def field(page, student, name):
    return page.locator(".work", has_text=student).locator(f"[name={name}]")


def save(page, course):
    with page.expect_download() as download:
        page.keyboard.press("Control+s")
    path = course.folder / download.value.suggested_filename
    download.value.save_as(path)
    return "--overrides", path


def marks(course):
    tasks = {student["id"]: student["tasks"][0] for student in course.results()["students"]}
    return {name: (task["points"], task["comment"]) for name, task in tasks.items()}


def test_one_decision_for_one_mistake_goes_all_the_way_to_the_upload_file(page, course):
    page.get_by_text("Swapped arguments").first.click()
    expect(page.locator(".diff .removed").first).to_contain_text("hilfe, quelle, ziel")
    expect(page.locator(".diff .added").first).to_contain_text("hilfe, ziel, quelle")
    comment = '=SUM(1); "Rollen",\n<b>prüfen</b>;-)'
    page.locator(".for-all [name=points]").fill("3,5")
    page.locator(".for-all [name=comment]").fill(comment)
    page.get_by_role("button", name="Apply to all here").click()
    expect(page.locator("#status")).to_have_text("Not saved yet: 2")

    course.regrade(*save(page, course))
    assert marks(course) == {"Anna": (6, None), "Jörg": (3.5, comment), "Zoe": (3.5, comment)}
    rows = csv.DictReader(course.read("list-filled.csv").splitlines())
    assert [row["Punkte"] for row in rows] == ["6", "3.5", "3.5"]
    page.reload()
    expect(page.locator("#status")).to_be_empty()
    expect(field(page, "Zoe", "comment")).to_have_value(comment)


def test_the_keyboard_is_enough(page, course):
    for key in ("j", "Enter", "4", "Enter", "2", "Tab", "j", "a", "Escape", "k"):
        page.keyboard.press(key)
    expect(page.locator(".work:focus")).to_contain_text("Jörg")
    course.regrade(*save(page, course))
    assert marks(course) == {"Anna": (6, None), "Jörg": (4, None), "Zoe": (2, "ja")}


def test_unsaved_changes_warn_and_survive_a_reload(page):
    page.locator("tr", has_text="Anna").locator("[data-edit]").click()
    page.keyboard.type("5")
    warnings = []
    page.on("dialog", lambda dialog: warnings.append(dialog.type) or dialog.accept())
    page.reload()
    assert warnings == ["beforeunload"]
    expect(field(page, "Anna", "points")).to_have_value("5")
    expect(page.locator("#status")).to_have_text("Not saved yet: 1")


def test_two_tabs_share_their_changes(page):
    other = page.context.new_page()
    other.goto(page.url)
    for key in ("j", "Enter", "4"):
        page.keyboard.press(key)
    expect(field(other, "Jörg", "points")).to_have_value("4")


@pytest.mark.parametrize("typed", ["7", "-1", "viel"])
def test_impossible_points_are_not_saved(page, typed):
    page.keyboard.press("j")
    field(page, "Jörg", "points").fill(typed)
    page.get_by_role("button", name="Save overrides").click()
    expect(page.locator("input:invalid")).to_be_focused()
    expect(page.locator("#status")).to_contain_text("Not saved")


def test_each_tutor_sees_and_saves_their_group_and_the_files_merge(page, course):
    files = []
    for group, name, points in (("A", "Jörg", "1"), ("B", "Zoe", "2")):
        page.get_by_label("Group").select_option(group)
        page.get_by_role("heading", name="Review").click()
        for key in ("j", "Enter", points):
            page.keyboard.press(key)
        expect(page.locator(".work:visible h3")).to_have_text([name])
        files += save(page, course)
    course.regrade(*files)
    assert marks(course) == {"Anna": (6, None), "Jörg": (1, None), "Zoe": (2, None)}


def decide(page, name, points):
    page.locator("tr", has_text=name).locator("[data-edit]").click()
    field(page, name, "points").fill(points)


def rows_in(saved):
    rows = csv.DictReader(saved[1].read_text("utf-8-sig").splitlines())
    return [(row["id"], row["points"]) for row in rows]


@pytest.mark.parametrize(("button", "points"), [("Use my override", 3), ("Use the automatic", 6)])
def test_a_right_resubmission_outranks_an_override_and_leads_the_review(
    page, course, button, points
):
    decide(page, "Zoe", "3")
    saved = save(page, course)
    course.again(course.late("Zoe", {"hanoi.py": RIGHT}))
    course.again(*saved)
    assert marks(course)["Zoe"] == (6, None)
    page.reload()
    expect(page.locator("#status")).to_be_empty()
    expect(page.locator("#flagged dt").first).to_contain_text("Zoe")
    expect(page.locator(".work").first).to_contain_text("Your override: 3")

    page.get_by_role("button", name=button).click()
    course.again(*save(page, course))
    assert (marks(course)["Zoe"], course.flags("Zoe")) == ((points, None), [])


def test_a_file_holds_only_what_was_decided_in_its_page(page, course):
    course.again(*course.overrides("Zoe,hanoi,1,"))
    page.reload()
    page.get_by_label("Group").select_option("A")
    page.reload()
    expect(page.get_by_label("Group")).to_have_value("A")
    page.get_by_label("Group").select_option("All groups")
    course.again(*course.overrides("Zoe,hanoi,2,"))
    decide(page, "Jörg", "5")
    saved = save(page, course)
    assert rows_in(saved) == [("Jörg", "5.0")]
    course.again(*saved)
    assert marks(course) == {"Anna": (6, None), "Jörg": (5, None), "Zoe": (2, None)}


@pytest.mark.parametrize("order", [1, -1])
def test_one_tutors_comment_leaves_anothers_points(page, course, order):
    decide(page, "Zoe", "4")
    files = [save(page, course)[1].rename(course.folder / "first.csv")]
    page.evaluate("localStorage.clear()")
    page.reload()
    decide(page, "Zoe", "")
    field(page, "Zoe", "comment").fill("Nearly")
    files.append(save(page, course)[1])
    for file in files[::order]:
        course.again("--overrides", file)
    assert marks(course)["Zoe"] == (4, "Nearly")


def test_of_two_saved_files_the_newer_wins_in_any_order(page, course):
    decide(page, "Jörg", "1")
    decide(page, "Zoe", "1")
    first = save(page, course)[1].rename(course.folder / "first.csv")
    decide(page, "Jörg", "2")
    decide(page, "Zoe", "")
    course.again(*save(page, course))
    assert "newer decision stands" in course.again("--overrides", first).out
    assert marks(course) == {"Anna": (6, None), "Jörg": (2, None), "Zoe": (4.8, None)}


def test_overrides_that_were_taken_back_leave_a_clean_page(page, course):
    decide(page, "Jörg", "1")
    course.again(*save(page, course))
    course.again(*course.overrides())
    page.reload()
    expect(page.locator("#status")).to_be_empty()
    expect(field(page, "Jörg", "points")).to_have_value("")
    page.on("download", lambda _: pytest.fail("a file with only the header"))
    page.get_by_role("button", name="Save overrides").click()
    expect(page.locator("#status")).to_have_text("There is no new decision to save.")


def test_points_for_all_price_one_mistake_are_checked_first_and_can_be_undone(page, course):
    two_mistakes = SWAPPED.replace("self.verschiebe_scheibe", "verschiebe_scheibe")
    course.late("Zoe", {"hanoi.py": two_mistakes})
    course.again(course.late("Jörg", {"hanoi.py": RIGHT.replace("self.versch", "versch")}))
    page.reload()
    costs = course.student("Zoe")["tasks"][0]["deductions"]
    assert [(it["id"], it["points"]) for it in costs][1:] == [("swapped-arguments", 1.2)]
    page.locator("#review summary").first.click()
    for typed, points in (("-1", ["", ""]), ("5", ["5", "3.8"])):
        page.locator(".for-all [name=points]").fill(typed)
        page.get_by_role("button", name="Apply to all here").click()
        assert [field(page, name, "points").input_value() for name in ("Jörg", "Zoe")] == points
    page.get_by_role("button", name="Undo").click()
    expect(field(page, "Zoe", "points")).to_have_value("")
    expect(page.locator("#status")).to_be_empty()


def test_what_is_typed_for_a_group_is_saved_too(page, course):
    page.get_by_text("Swapped arguments").first.click()
    page.locator(".for-all [name=points]").fill("2")
    assert rows_in(save(page, course)) == [("Jörg", "2.0"), ("Zoe", "2.0")]


def test_the_figures_follow_the_group_and_the_totals_the_decisions(page, course):
    course.again("--config", course.write("c.toml", 'tasks = ["hanoi"]\npass_mark = 5'))
    page.reload()
    page.get_by_label("Group").select_option("B")
    expect(page.locator(".figures strong:visible")).to_have_text(["1", "4.8", "4.8", "0"])
    expect(page.locator("#flagged h2 .pill")).to_have_text("1")
    expect(page.locator("#mistakes h3:visible")).to_contain_text("1×")
    decide(page, "Zoe", "5")
    expect(page.locator("tr .pending")).to_have_text(["→ 5", "→ 5", "→ Passed"])


def test_the_pending_total_of_work_that_was_not_graded_comes_true(page, course):
    course.again(
        course.late("Uwe", {"Hanoi.java": ""}), "--add", "--task", "turm", "--task", "hanoi"
    )
    page.reload()
    page.locator("#flagged").get_by_role("button", name="hanoi").click()
    page.keyboard.type("5")
    expect(page.locator("[data-shows=total].pending")).to_have_text("→ 5")
    course.again(*save(page, course))
    assert course.points()["Uwe"] == 5


def test_on_a_phone_the_bar_leaves_room_and_the_table_comes_before_the_review(page, course):
    page.set_viewport_size({"width": 360, "height": 640})
    decide(page, "Zoe", "5")
    save(page, course)
    assert page.locator("#toolbar").bounding_box()["height"] < 640 / 5
    assert page.locator("#search").bounding_box()["y"] < page.locator("#review").bounding_box()["y"]


def test_a_browser_that_keeps_nothing_says_so(page):
    page.add_init_script("Storage.prototype.getItem = () => { throw new Error('denied'); };")
    page.reload()
    expect(page.locator("#status")).to_contain_text("keeps nothing")


def test_an_entry_that_cannot_be_read_is_counted_and_left_alone(page):
    page.on("dialog", lambda dialog: dialog.accept())
    page.keyboard.press("j")
    field(page, "Jörg", "points").fill("1")
    (key,) = page.evaluate("Object.keys(localStorage)")
    sound = json.loads(page.evaluate("it => localStorage[it]", key))
    field(page, "Zoe", "points").fill("2")
    for stored, said in (
        ("{", "cannot be read, and are left out: 1."),
        ("null", "cannot be read"),
        (json.dumps(sound | {"points": 1}), "cannot be read"),
        (json.dumps(sound | {"comment": None}), "cannot be read"),
        (json.dumps(sound | {"format": 2}), "keeps nothing"),
    ):
        page.evaluate("it => localStorage.setItem(...it)", [key, stored])
        page.reload()
        expect(page.locator("#status")).to_contain_text(said)
        expect(field(page, "Zoe", "points")).to_have_value("2")
        assert page.evaluate("it => localStorage[it]", key) == stored


def test_what_needs_a_human_comes_first(page, course):
    course.hand_in("Uwe", "hanoi/binary-counter")
    course.regrade("--config", course.write("course.toml", 'tasks = ["hanoi"]\npass_mark = 5'))
    page.reload()
    expect(page.locator("#flagged")).to_contain_text("Near the pass mark: 4.8")
    expect(page.locator("#review summary").first).to_contain_text("These marks are estimates")
