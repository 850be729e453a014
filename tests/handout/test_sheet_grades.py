"""The sheet's scale and pass mark, against the marks that the kit gives."""

import html
import re
from fractions import Fraction
from random import Random

import pytest

from hanoi_kit.exercises import BUILT_IN
from hanoi_kit.grading.settings import Settings
from hanoi_kit.handout.sheet import as_html, as_markdown, as_page
from hanoi_kit.report import Report, TaskResult, tidy

THREE = ("element", "turm", "hanoi")
SIX = {"1": 0.92, "2": 0.81, "3": 0.67, "4": 0.5, "5": 0.3, "6": 0}


def row(head, settings):
    page = as_html(as_markdown(settings), {})
    rows = re.findall(rf"(?s)<tr>\n<t[hd]>{head}</t[hd]>(.*?)</tr>", page)
    return [html.unescape(cell) for cell in re.findall(r">(.*)</t[hd]>", "".join(rows))]


def grade(points, settings):
    task = TaskResult("hanoi", "failed", points, settings.full_marks)
    return Report(0, (task,), scale=tuple(settings.scale.items())).grade


def test_the_scale_is_a_table_of_shares_and_tenths(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    settings = Settings(BUILT_IN, THREE, marking="rubric", scale=SIX)
    assert row("Punkte ab", settings) == ["12", "10,6", "8,8", "6,5", "3,9", "0"]
    assert row("Anteil ab", settings)[0].split() == ["92", "%"]


@pytest.mark.parametrize("marking", ["checks", "rubric"])
def test_each_stated_number_is_the_least_that_earns_its_grade(marking):
    random, steps = Random(1), set()
    for _ in range(100):
        shares = [*sorted(random.sample(range(1, 1000), 11), reverse=True), 0]
        scale = {f"g{share}": share / 1000 for share in shares}
        points = {"hanoi": random.choice([6, 9, 10, 1.5, 2.125, 600, 999.99])}
        settings = Settings(BUILT_IN, THREE, points=points, marking=marking, scale=scale)
        step = 0.1 if "to tenths" in as_markdown(settings) else 0.0001
        steps.add(step)
        stated = dict(zip(scale, map(float, row("Points from", settings)), strict=True))
        for mark in (tidy(max(least - less, 0)) for least in stated.values() for less in (0, step)):
            assert grade(mark, settings) == next(g for g in stated if mark >= stated[g])
        percent = [Fraction(it.removesuffix("%")) for it in row("Share from", settings)]
        assert percent == [Fraction(share, 10) for share in shares]
    assert steps == {0.1, 0.0001}


@pytest.mark.searching
@pytest.mark.parametrize("marking", ["checks", "rubric"])
@pytest.mark.parametrize("worth", [1.3, 1.9, 2, 2.25, 6, 10])
def test_the_sheet_counts_in_tenths_just_if_the_marks_do(grade_task, root, marking, worth):
    options = {"points": {"hanoi": worth}, "marking": marking}
    source = (root / "solutions/hanoi.py").read_text("utf-8")
    wrong = source.replace("hilfe, ziel, quelle)", "ziel, hilfe, quelle)")
    mark = grade_task("hanoi", wrong, **options).points
    sheet = as_markdown(Settings(BUILT_IN, ("hanoi",), scale=SIX, **options))
    assert 0 < mark < worth
    assert ("to tenths" in sheet) == (round(mark, 1) == mark)


@pytest.mark.parametrize(
    ("worth", "mark", "stated"),
    [(6, 6.5, "6.5."), (6, 4.2329, "4.3 (exactly: 4.2329)."), (10, 8.3333, "8.3333.")],
)
def test_the_pass_mark_is_never_rounded_down(worth, mark, stated):
    settings = Settings(BUILT_IN, THREE, points={"hanoi": worth}, pass_mark=mark, marking="checks")
    assert f"to pass: {stated}" in as_markdown(settings)


def test_a_grades_name_stays_text():
    scale = {"A*|*": 0.9, "<b>_x_": 0.5, "`-`": 0}
    assert row("Grade", Settings(BUILT_IN, THREE, scale=scale)) == [*scale]


def test_no_page_break_falls_within_the_fine_print(browser):
    page = browser.new_page()
    page.set_content(as_page(as_markdown(Settings(BUILT_IN, THREE)), {}))
    page.emulate_media(media="print")
    breaks = page.evaluate(
        """() => [...document.querySelectorAll("h2, p, li")]
            .map((it) => it.tagName == "H2" ? "|" : getComputedStyle(it).breakBefore).join(" ")"""
    )
    assert {*breaks.rpartition("|")[2].split()} == {"avoid"}
