"""The commands as real processes that write into real pipes."""

import subprocess
import sys

import pytest

from hanoi_kit.puzzle.transfers import text_of, tower_transfer

KIT = [sys.executable, "-m", "hanoi_kit"]


def output_after(preparation, *arguments):
    program = f"import os, sys\n{preparation}\nfrom hanoi_kit.cli import main\nmain()"
    command = [sys.executable, "-c", program, *arguments]
    return subprocess.run(command, capture_output=True, check=True, timeout=60).stdout


def test_a_long_solution_arrives_whole_and_in_order():
    assert output_after("", "solve", "19") == b"".join(text_of([tower_transfer(19, 3)]))


@pytest.mark.parametrize(
    "line", ["solve 5000", "solve 30 --show", "count 9000 --per-disc", "trace solutions -n 9"]
)
def test_a_closed_pipe_ends_the_command_quietly(line, pytestconfig):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*KIT, *line.split()], cwd=pytestconfig.rootpath, **pipes) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert process.wait(timeout=60) == 0
        assert process.stderr.read() == b""


@pytest.mark.parametrize("line", ["state 3 7", "count 3", "solve 3 --pegs 4"])
def test_the_quick_commands_load_nothing_heavy(line):
    listing = "import atexit; atexit.register(lambda: print(*sys.modules))"
    loaded = output_after(listing, *line.split()).decode().split()
    assert "click" in loaded
    assert not {"numpy", "rich", "jinja2", "textual"} & set(loaded)
