import html
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect

from hanoi_kit.exercises import BUILT_IN
from hanoi_kit.grading.settings import Settings
from hanoi_kit.messages import use_language
from hanoi_kit.report import CheckResult, Finding, Flag, Report, TaskResult
from hanoi_kit.views.class_summary import ClassSummary, Decision
from hanoi_kit.views.pages import feedback, highlight, overview
from hanoi_kit.views.pages.anonymous import Anonymiser
from tests.fixtures.course import ELEMENT

pytestmark = pytest.mark.searching

ATTACK = "\"'></pre></title><script>document.title='hacked'</script><img src=x>" + "W" * 80


@pytest.fixture
def page(browser):
    page = browser.new_page()
    problems = []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("console", lambda message: problems.append(message.text))
    page.on("request", lambda request: request.is_navigation_request() or problems.append(request))
    yield page
    page.close()
    assert problems == []


def summarise(marks, most=6, **options):
    summary = ClassSummary(Settings(BUILT_IN, ("hanoi",), **options), 1)
    for mark in marks:
        report = Report(1, (TaskResult("hanoi", "failed", mark, most),))
        summary.add("id", "name", "page.html", {}, report, [Decision()])
    return summary


def test_from_the_overview_to_a_finding_at_its_line(course, page):
    course.hand_in("Zoe #1", "hanoi/second-call-textbook-order")
    course.grade(*course.overrides("Zoe #1,hanoi,5.5,Nearly"))
    page.goto((course.out / "overview.html").as_uri())
    expect(page.locator("#rates strong")).to_have_text("33 %")
    expect(page.locator("#mistakes h3")).to_contain_text("2×")
    expect(page.locator("#mistakes .marked:visible")).to_contain_text("hilfe, quelle, ziel")

    names = page.locator("tbody a:visible")
    for order in (["Jörg", "Zoe #1", "Anna"], ["Anna", "Zoe #1", "Jörg"]):
        page.get_by_role("button", name="Total").click()
        expect(names).to_have_text(order)
    page.get_by_role("searchbox").fill("zoe")
    names.click()

    expect(page.locator(".total")).to_have_text("5.5 of 6 points")
    expect(page.locator("blockquote")).to_contain_text("Nearly")
    automatic = course.student("Zoe #1")["tasks"][0]["auto_points"]
    changed = f"Your teacher has changed this mark to 5.5. (automatic: {automatic})"
    expect(page.locator("blockquote")).to_contain_text(changed)
    marked = page.locator(".code:has(+ .finding) li:last-child")
    expect(marked).to_be_visible()
    expect(marked).to_contain_text("hilfe, quelle, ziel")


def test_hidden_names_are_nowhere_on_the_screen(course, page):
    signed = course.source / "Jörg/hanoi.py"
    signed.write_text(signed.read_text().rstrip() + "  # by Jörg\n", "utf-8")
    signed.rename(signed.with_name("Jörg.py"))
    course.write("class/Zoe/Zoe.java", "class Hanoi {}")
    course.write("class/Uwe/Uwe.py", '"""\n\n\nUwe\n"""\nimport nothing\nclass Hanoi(nothing.S): 1')
    course.grade()
    page.goto((course.out / "overview.html").as_uri())
    assert "# by Jörg" in page.inner_text("body")
    page.get_by_label("Hide names").check()
    for _ in range(2):
        assert not re.search("Anna|Jörg|Uwe|Zoe", page.inner_text("body"))
        expect(page.locator("#mistakes .marked:visible")).to_have_count(2)
        page.reload()


@pytest.mark.parametrize("language", ["en", "de"])
def test_users_text_stays_text_and_fits_a_phone(page, tmp_path, language):
    use_language(language)
    finding = Finding("wrong-result", ATTACK, "error", ATTACK, 1, ATTACK, ATTACK, ATTACK)
    check = CheckResult("legal", "Legal", "failed", 0, 6, ATTACK)
    task = TaskResult("hanoi", "failed", 0, 6, (check,), (finding,), ATTACK, comment=ATTACK)
    flags = (Flag("odd", ATTACK),)
    report = Report(1, (task,), flags)
    texts = {"hanoi": {ATTACK: ATTACK + "\u202e\ud800"}}
    summary = summarise([], pass_mark=3)
    row = summary.add(ATTACK + "id", ATTACK, "page.html", texts, report, [Decision()])
    page.set_viewport_size({"width": 360, "height": 700})
    for text in (feedback.render(row, texts, report), overview.render(summary)):
        (tmp_path / "page.html").write_text(text, "utf-8")
        page.goto((tmp_path / "page.html").as_uri())
        assert page.title() != "hacked"
        assert page.locator("img").count() == 0
        assert page.get_attribute("html", "lang") == language
        assert page.inner_text("body").count(ATTACK) >= 5
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        cut = "all => all.filter(pre => pre.scrollWidth > pre.clientWidth).length"
        assert page.locator("pre").evaluate_all(cut) == 0


def test_a_finding_beyond_the_shown_code_is_still_shown():
    finding = Finding("wrong-result", "Far below.", file="hanoi.py", line=5000)
    report = Report(1, (TaskResult("hanoi", "failed", 0, 6, (), (finding,), "hanoi.py"),))
    texts = {"hanoi": {"hanoi.py": "x" * 10**5 + "\npass" * 9999}}
    text = feedback.render(summarise([0]).rows[0], texts, report)
    assert "Far below." in text
    assert len(text) < 100_000


@pytest.mark.parametrize(
    ("most", "marks", "bars"),
    [
        (6, [0, 0.5, 6, None], {0: 2, 6: 1}),
        (20, [19.9, 20], {18: 1, 20: 1}),
        (0.5, [0.5], {0: 1}),
        (999, [999], {900: 1}),
    ],
)
def test_every_mark_lands_in_a_bar(most, marks, bars):
    histogram = overview.histogram(summarise(marks, most).rows)
    assert {bar.least: bar.students for bar in histogram if bar.students} == bars


@settings(derandomize=True, database=None)
@given(st.lists(st.sampled_from([*"'\"#<>&\\\n 1x", '"""', "'''", "if", "&#39;"])).map("".join))
def test_highlighting_changes_no_character(source):
    lines = [str(line) for line in highlight(source.split("\n"))]
    assert all(line.count("<span") == line.count("</span>") for line in lines)
    bare = [re.sub(r'<span class="[\w -]+">|</span>', "", line) for line in lines]
    assert "<" not in "".join(bare)
    assert [html.unescape(line) for line in bare] == source.split("\n")


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        ("// Pat Partner\nx = n // 2", "// …\nx = n // 2"),
        ("x = 1 // Pat\n/* Pat\nPartner */", "x = 1 // …\n/* …\n */"),
        ("Name: Pat Partner, 11b\nPat Partner\nelse: x", "Name: …\n…\nelse: x"),
        ("import mueller_helfer, maxhanoi2", "import xxx, maxhanoi2"),
        ("class TurmVonZoe: jm_blatt3 = max(n)", "class xxx: xxx = max(n)"),
        ('print("Pat", f\'{n}\')  # Pat\n"""Pat\n"""', 'print("…", f\'{n}\')  # …\n"""…\n"""'),
    ],
)
def test_code_for_the_projector_names_nobody_and_is_still_code(code, shown):
    anonymiser = Anonymiser(["Max Müller", "Zoë Turm"], BUILT_IN.values())
    assert anonymiser.code(code, ["Max Müller", "jm_blatt3"]) == shown


@pytest.mark.parametrize("word", ["LiWu", "li_wu_spiel", "LIWU", "liwuspiel", "wuli2", "Wu"])
def test_a_short_name_is_hidden_too(word):
    anonymiser = Anonymiser(["Li Wu", "Al Bo"], BUILT_IN.values())
    assert anonymiser.code(f"{word} = list(alle)", ["Al Bo"]) == "xxx = list(alle)"


def test_hidden_names_are_hidden_before_the_pages_script_runs(course, page):
    course.grade()
    text = course.read("overview.html")
    course.write("out/overview.html", text[: text.index('<script type="module">')])
    page.goto((course.out / "overview.html").as_uri() + "#anonymous")
    assert "Distribution" in page.inner_text("body")
    assert not re.search("Anna|Jörg", page.inner_text("body"))


def test_a_feedback_page_tells_one_story_after_an_override(course, page):
    course.write("class/Uwe/Hanoi.java", "class Hanoi {}")
    course.write("class/Anna/element.py", ELEMENT)
    config = course.write("c.toml", 'tasks = ["hanoi"]\nbonus = ["element"]\nmarking = "rubric"')
    overrides = course.overrides("Jörg,hanoi,6,", "Uwe,hanoi,5,")
    course.grade("--config", config, *overrides, tasks=())
    texts = {}
    for name in ("Anna", "Jörg", "Uwe"):
        page.goto((course.out / f"feedback/{name}.html").as_uri())
        texts[name] = page.inner_text("header") + page.inner_text("#hanoi")
        assert "not graded" not in page.inner_text("body")
    assert "8 of 6 points, including a bonus of 2" in texts["Anna"]
    assert "changed this mark to 6" in texts["Jörg"]
    assert "−" not in texts["Jörg"]
    assert "marked this task by hand" in texts["Uwe"]
    assert "I looked for" not in texts["Uwe"]


def test_the_search_finds_names_as_people_type_them_also_after_back(course, page):
    course.hand_in("Zoë Übel", "hanoi/base-one")
    course.grade()
    page.goto((course.out / "overview.html").as_uri())
    names = page.locator("tbody a:visible")
    for typed in ("Zoe", "Übel, Zoë", "uebel", " ubel  ZOE"):
        page.get_by_role("searchbox").fill(typed)
        expect(names).to_have_text(["Zoë Übel"])
    names.click()
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value(" ubel  ZOE")
    expect(names).to_have_text(["Zoë Übel"])


def test_without_the_tutor_only_the_instructor_gets_the_diagnosis(course):
    course.grade("--config", course.write("course.toml", "tutor = false"))
    assert "have the wrong roles" in course.read("overview.html")
    assert "have the wrong roles" not in course.read("feedback/Jörg.html")


def test_a_feedback_page_speaks_to_a_student_after_the_deadline(course):
    course.grade("--seed", 7, tasks=["turm", "hanoi"])
    text = course.read("feedback/Jörg.html")
    assert "python pruefen.py --task turm --task hanoi --marking rubric --seed 7" in text
    assert "I looked for turm.py" in text
    assert "Save your work" not in text
    assert re.search(r'"unjudged"><span>It takes no more than[^<]*<small>\(could not be', text)
