"""Reviewing in the overview, in a real browser."""

import csv
import json
import shutil

import pytest
from playwright.sync_api import expect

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
    expect(page.locator("#status")).to_have_text("Not saved to a file yet: 2")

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
    expect(page.locator("#status")).to_have_text("Not saved to a file yet: 1")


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
    expect(page.locator("#review summary").first).to_contain_text("No repair explains")
