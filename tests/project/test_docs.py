"""The docs say what the kit does: their commands run, and their links and ids exist."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from hanoi_kit.exercises import BUILT_IN

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
# These need a terminal, or fetch something.
INTERACTIVE = re.compile(r"^hanoi-kit (play|desk)|^[^#]*--(watch|browser)")


def commands_of(page):
    blocks = re.findall(r"```sh\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    lines = (line for block in blocks for line in block.splitlines())
    return [
        line
        for line in lines
        if re.match(r"(.*\| )?hanoi-kit ", line) and not INTERACTIVE.match(line)
    ]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="the blocks are written for a POSIX shell")
@pytest.mark.parametrize("page", [*filter(commands_of, PAGES)], ids=lambda page: page.name)
def test_the_commands_run(page, tmp_path):
    for folder in ("examples", "solutions", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    launcher = tmp_path / "bin" / "hanoi-kit"
    launcher.parent.mkdir()
    launcher.write_text(f'#!/bin/sh\nexec "{sys.executable}" -m hanoi_kit "$@"\n')
    launcher.chmod(0o755)
    environment = os.environ | {"PATH": f"{launcher.parent}{os.pathsep}{os.environ['PATH']}"}
    for command in commands_of(page):
        done = subprocess.run(
            command, shell=True, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        negative_answer = done.returncode == 1 and re.search("check|trace|step", command)
        assert done.returncode == 0 or negative_answer, (command, done.stderr)
        assert "Traceback" not in done.stderr, command


def links_of(page):
    return re.findall(r"\]\((?!https?:)([^)]+)", re.sub(r"`!.*?`", "", page.read_text("utf-8")))


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    for link in links_of(page):
        name, _, anchor = link.partition("#")
        target = page.parent / (name or page.name)
        assert target.exists(), link
        assert not anchor or anchor in anchors_of(target), link


@pytest.mark.parametrize("page", sorted(ROOT.glob("docs/*.de.md")), ids=lambda page: page.name)
def test_a_german_page_leads_to_no_english_one_but_its_twin(page):
    names = {link.partition("#")[0] for link in links_of(page)}
    english = {name for name in names if name.endswith(".md") and not name.endswith(".de.md")}
    assert english == {page.name.replace(".de.", ".")}


def test_the_readmes_snapshot_is_real(kit, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    snapshot = re.search(r"```text\n(.*?)```", PAGES[0].read_text("utf-8"), re.DOTALL)[1]
    assert snapshot in kit("check", ROOT / "tests/samples/hanoi/second-call-textbook-order").out


def test_every_check_is_documented():
    reference = (ROOT / "docs" / "reports.md").read_text("utf-8")
    checks = [f"`{check.id}` {check.points}" for task in BUILT_IN.values() for check in task.checks]
    assert [entry for entry in checks if entry not in reference] == []
