"""A notebook counts as Jupyter runs it: cell by cell."""

import json

import pytest

from tests.submission.making import HANOI, flag_ids, notebook, typos, work, write_folder

STUB = "class Hanoi:\n    def hanoi(self, n, quelle, ziel, hilfe):\n        pass\n"
BROKEN = HANOI.replace("n > 0:", "n > 0")


@pytest.fixture
def grade(grade_task, tmp_path):
    return lambda *cells: grade_task("hanoi", write_folder(tmp_path, {"a.ipynb": notebook(*cells)}))


@pytest.mark.parametrize(
    "cell",
    [
        "Das ist meine Lösung",
        "spiel = Hanoi(3",
        '"""open',
        "cd /content/drive/",
        "return 1",
        BROKEN,
    ],
)
@pytest.mark.parametrize("first", [True, False])
def test_a_cell_that_fails_costs_only_a_warning(grade, cell, first):
    result = grade(cell, HANOI) if first else grade(HANOI, cell)
    assert (result.points, result.findings[0].id) == (6, "top-level-code")
    assert result.findings[0].line == (1 if first else 11)


@pytest.mark.parametrize(
    "cells",
    [
        ["\n".join(f"  {line}" for line in HANOI.splitlines())],
        [HANOI, "    hanoi = 3"],
        [">>> " + HANOI.replace("\n", "\n... ")],
        ["In [1]: " + HANOI.replace("\n", "\n   ...: ")],
        ["%time null = 0", HANOI.replace("> 0", "> null")],
        ["!pip install \\\n  it's", "a, b = !ls", "Hanoi.*?", HANOI],
        ["import asyncio\nawait asyncio.sleep(0)", "from __future__ import annotations", HANOI],
        [HANOI.replace("        if", "        display(quelle)\n        if")],
    ],
    ids=["indented", "indented later", "prompts", "In", "time", "commands", "await", "display"],
)
def test_what_ipython_accepts_works(grade, cells):
    result = grade(*cells)
    assert (result.points, [finding.id for finding in result.findings]) == (6, ["file-name"])


@pytest.mark.parametrize("before", ["x = 1", STUB])
def test_a_broken_cell_with_the_work_is_diagnosed(grade, before):
    lead = grade(before, "Prosa hier", BROKEN).lead
    assert (lead.id, lead.quote) == ("syntax-error", "if n > 0")


def test_one_tasks_broken_cell_spares_the_others(grade):
    assert grade("class Turm:\n    def hoehe(self)\n        return 0", HANOI).points == 6


@pytest.mark.parametrize("code", ["x = 1", STUB])
@pytest.mark.parametrize("text", [HANOI, f"Meine Lösung:\n```python\n{HANOI}```"])
def test_work_in_a_text_cell_is_pointed_out(grade_task, tmp_path, code, text):
    cells = [{"cell_type": "code", "source": code}, {"cell_type": "markdown", "source": text}]
    result = grade_task("hanoi", write_folder(tmp_path, {"a.ipynb": json.dumps({"cells": cells})}))
    assert (result.status, result.untouched, result.lead.id) == (
        "failed",
        False,
        "code-in-text-cell",
    )
    assert "cell 2" in result.lead.summary


def test_the_notebook_that_answers_more_wins(hand_in):
    whole = notebook(HANOI, "def zustand(n, k):\n    return [n]")
    found = work(hand_in({"Untitled.ipynb": notebook(HANOI), "blatt3.ipynb": whole}))
    assert (found.file.path, flag_ids(found)) == ("blatt3.ipynb", ["several-files"])


def test_a_damaged_notebook_is_read_or_flagged(hand_in):
    for text in typos(notebook("%time x = 1", HANOI), '"[]{},\\', count=60):
        submission = hand_in({"hanoi.ipynb": text})
        assert work(submission) or flag_ids(submission) == ["broken-notebook"]
