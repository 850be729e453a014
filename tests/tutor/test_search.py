"""Several mistakes at once: each is found, proved by an edit, and the repair kept from students."""

import json

import pytest

from hanoi_kit.report import Report
from hanoi_kit.views.console import render

THREE_MISTAKES = """\
from hanoi_kit import Simulation

class Hanoi(Simulation):
    def hanoi(self, n, quelle, ziel, hilfe):
        if n == 0
            return
        self.hanoi(n - 1, quelle, hilfe, ziel)
        verschiebe_scheibe(quelle, ziel)
        self.hanoi(n - 1, hilfe, quelle, ziel)
"""
MENDED = ("if n == 0:", "self.verschiebe_scheibe(quelle, ziel)", "(n - 1, hilfe, ziel, quelle)")


def test_each_mistake_is_a_verified_finding_in_the_order_to_mend_them(grade_task):
    result = grade_task("hanoi", THREE_MISTAKES)
    assert [(it.id, it.line, it.verified) for it in result.findings] == [
        ("syntax-error", 5, True),
        ("missing-self", 8, True),
        ("swapped-arguments", 9, True),
    ]
    assert all(line in result.repair for line in MENDED)
    assert result.repair.count("\n") == THREE_MISTAKES.count("\n")


def test_it_repeats(grade_task):
    assert grade_task("hanoi", THREE_MISTAKES) == grade_task("hanoi", THREE_MISTAKES)


def test_no_report_shows_a_repaired_line(grade_task):
    report = Report(0, (grade_task("hanoi", THREE_MISTAKES),))
    shown = render(report, details=True) + json.dumps(report.to_json())
    assert [line for line in MENDED if line in shown] == []


@pytest.mark.parametrize("body", ["pass", "print('Hallo')", "self.verschiebe_scheibe(q, z)"])
def test_writing_the_method_anew_is_no_repair(grade_task, body):
    head = THREE_MISTAKES.split("    def")[0] + "    def hanoi(self, n, q, z, h):\n        "
    assert grade_task("hanoi", head + body).repair is None


def test_without_evidence_no_line_is_blamed(grade_task, tmp_path):
    (tmp_path / "hilfe.py").write_text("def rechne(n, k):\n    return [1] * n\n")
    lead = grade_task("zustand", '"""Aufgabe 4."""\nfrom hilfe import rechne as zustand\n').lead
    assert (lead.line, lead.verified) == (None, False)


@pytest.mark.parametrize(
    ("body", "misleading"),
    [
        ("if k < 0:\n        staebe = []\n    return staebe", "outside"),
        ("return [count] * n", "round"),
    ],
)
def test_advice_names_nothing_that_is_not_there(grade_task, body, misleading):
    findings = grade_task("zustand", f"def zustand(n, k):\n    {body}\n").findings
    assert misleading not in findings[0].message


def test_a_line_of_java_is_not_taken_for_prose(grade_task):
    source = THREE_MISTAKES.replace("0\n", "0:\n").replace(
        "return", "return\n        else if (n < 0):\n            return"
    )
    assert "elif (n < 0):" in grade_task("hanoi", source).repair
