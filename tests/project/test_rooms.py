"""Data flows one way: each room imports only from those before it."""

import ast
import re
import sys
from pathlib import Path

import pytest

import hanoi_kit
from hanoi_kit.exercises import BUILT_IN

KIT = Path(hanoi_kit.__file__).parent
FOR_STUDENTS = ("messages", "errors", "picture", "rules", "words", "element", "turm", "simulation")
ROOMS = [
    *(
        *FOR_STUDENTS,
        "terminal",
        "report",
        "puzzle",
        "drawing",
        "submission",
        "probe",
        "sandbox",
        "trials",
    ),
    *(
        "tutor",
        "tracing",
        "grader",
        "exercises",
        "config",
        "views",
        "probelauf",
        "handout",
        "workbench",
        "exam",
        "course",
        "cli",
    ),
    "__main__",
]
FILES = [path for path in sorted(KIT.rglob("*.py")) if path != KIT / "__init__.py"]


def room_of(path):
    return path.relative_to(KIT).parts[0].removesuffix(".py")


def files_in(*rooms):
    return [path for path in FILES if room_of(path) in rooms]


def imports_of(*paths):
    for node in (node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8")))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def rooms_used_by(*paths):
    names = (name.split(".") for name in imports_of(*paths))
    return {parts[1] for parts in names if parts[0] == "hanoi_kit" and parts[1:]} & set(ROOMS)


def packages_used_by(*paths):
    return {name.split(".")[0] for name in imports_of(*paths)} - {"hanoi_kit"}


@pytest.mark.parametrize("room", sorted(set(map(room_of, FILES))))
def test_a_room_imports_only_earlier_ones(room):
    assert rooms_used_by(*files_in(room)) <= set(ROOMS[: ROOMS.index(room) + 1])


def test_the_probe_has_no_way_to_the_answers():
    assert rooms_used_by(*files_in("probe")) <= {*FOR_STUDENTS, "probe"}


def test_the_probe_has_no_way_to_the_operating_system():
    assert packages_used_by(*files_in("probe")) <= {
        *("__future__", "abc", "ast", "builtins", "collections", "contextlib", "functools", "gc"),
        *("importlib", "io", "itertools", "json", "opcode", "random", "re", "sys", "types"),
        *("typing", "warnings"),
    }


def test_the_core_is_handed_its_sandbox():
    core = files_in("trials", "tutor", "tracing", "grader", "exercises", "views")
    assert [name for name in imports_of(*core) if "sandbox.process" in name] == []


def test_general_code_knows_no_exercise_and_no_group_by_name():
    core = files_in("submission", "trials", "tutor", "tracing", "grader")
    code = "".join(path.read_text("utf-8") for path in core)
    assert set(re.findall(r'"(\w+)"', code)) & {*BUILT_IN, "Hanoi", "Hanoi4", "zugzahl"} == set()
    assert re.findall(r"\.group (?:==|!=|in|not in) .*", code) == []
    assert "exercises" not in rooms_used_by(*files_in("views", "course"))


def test_a_standalone_handout_needs_only_the_standard_library(kit, tmp_path):
    kit("new", tmp_path, "--standalone")
    foreign = {
        (path.parent.name, package)
        for path in (tmp_path / "hanoi_kit").rglob("*.py")
        for package in packages_used_by(path) - {"tomllib", *sys.stdlib_module_names}
    }
    assert foreign == {("config", "tomli")}  # A handout's settings are no TOML.
