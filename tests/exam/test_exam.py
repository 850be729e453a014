"""`hanoi-kit exam` as a command, and its pages."""

import html
import json
import re

import pytest

from hanoi_kit import cli
from hanoi_kit.exam import code_block
from hanoi_kit.handout.sheet import as_html

pytestmark = [pytest.mark.searching]


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("exam")
    assert (
        cli.run(["exam", "--out", str(folder), "--groups", "3", "--seed", "4", "--lang", "en"]) == 0
    )
    return folder


def sections(page):
    return [html.unescape(it) for it in re.findall(r"(?s)<section>(.*?)</section>", page)]


def test_neighbours_have_the_same_questions_with_other_values(out):
    papers = [sections((out / f"{letter}.html").read_text("utf-8")) for letter in "ABC"]
    assert [len(paper) for paper in papers] == [6, 6, 6]
    for first, second, third in zip(*papers, strict=True):
        assert first != second != third
        assert len({version.split("</h2>")[0] for version in (first, second, third)}) == 1


def test_it_repeats_and_follows_the_course(kit, tmp_path):
    options = ("--task", "kreis", "--task", "vier", "--seed", 7, "--lang", "de")
    for name in "ab":
        assert kit("exam", "--out", tmp_path / name, *options).status == 0
    first, second = (
        [it.read_text("utf-8") for it in sorted((tmp_path / n).iterdir())] for n in "ab"
    )
    assert first == second
    assert [len(sections(page)) for page in first] == [2, 2, 4]
    assert "Geben Sie" in first[0]
    assert "5 + " not in first[0]
    assert "7 + 1 + 5 + 1 + 7 = 21" in first[2]


def test_a_handouts_settings_cannot_ask_an_own_exercise(kit, tmp_path):
    template = "def f(): raise NotImplementedError"
    own = {"template": template, "tests": {"t": ">>> f()\n1"}, "setup": "", "printing": []}
    config = tmp_path / "hanoi-kit.json"
    config.write_text(json.dumps({"format": 2, "tasks": ["f"], "exercises": {"f": own}}))
    run = kit("exam", "--out", tmp_path, "--config", config)
    assert (run.status, "no answer to f" in run.err) == (2, True)


def test_code_with_a_fence_in_it_stays_one_block():
    assert as_html(code_block('"""\n```\nx\n```\n"""'), {}).count("<pre>") == 1


@pytest.mark.parametrize(
    ("groups", "there", "cause"),
    [(0, "", "groups, not 0"), (9, "", "8"), (2, "C.html", "C.html")],
)
def test_a_wrong_call_writes_nothing(kit, tmp_path, groups, there, cause):
    (tmp_path / (there or "other")).write_text("mine")
    run = kit("exam", "--out", tmp_path, "--groups", groups)
    assert (run.status, cause in run.err) == (2, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_the_rooms_to_write_in_reach_the_foot_of_each_page(out, browser):
    page = browser.new_page()
    page.goto((out / "A.html").as_uri())
    gaps = page.eval_on_selector_all(
        ".page",
        """(all) => all.map((it) => it.getBoundingClientRect().bottom
            - it.querySelector(".room:last-child").getBoundingClientRect().bottom)""",
    )
    assert gaps == pytest.approx([0, 0, 0], abs=1)
    assert page.locator(".page").first.locator("section").count() == 2
