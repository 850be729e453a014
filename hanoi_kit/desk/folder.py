"""A desk's folder: the course's TOML file, its exercises, the results and the launcher."""

import re
import shlex
import shutil
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import tomlkit

from hanoi_kit.config import LARGEST_TOML_KB, Course, course_from_toml, read_course
from hanoi_kit.course.gradebook.folder import GRADEBOOK
from hanoi_kit.desk.grading import Grading, holds_results
from hanoi_kit.errors import KitError, input_error
from hanoi_kit.handout.kit_copy import KIT, is_for_a_test
from hanoi_kit.handout.saving import checksum, set_aside, writing
from hanoi_kit.messages import Text, language, use_language
from hanoi_kit.submission.cleaning import read_text

_GRADED_OTHERWISE = Text(
    "The marks were worked out with other settings or exercises than those in {file}. Go on "
    "grading to bring them up to date."
)
_EXERCISES = "exercises"
# A wheel has the unit inside the package, and a checkout has it among the examples.
_UNIT = KIT / "unit" if (KIT / "unit").is_dir() else KIT.parent / "examples" / "unit"

_LAUNCHER = Text("Start the desk")
_LAUNCHER_MARKER = "It starts the desk of hanoi-kit, which writes this file anew."


class DeskFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        found = [it for it in path.glob("[!.]*.toml") if it.name != "pyproject.toml"]
        self.config = found[0] if len(found) == 1 else path / "course.toml"
        self.grading = Grading(path if holds_results(path) else path / "results")

    @property
    def revision(self) -> str:
        """A page sends it back, so that it cannot undo what another tab has changed."""
        return checksum(self.config.read_bytes() if self.config.exists() else b"")

    def course(self) -> Course:
        """Without a TOML file, that is the course which the results were graded with."""
        if self.config.exists():
            return read_course(self.config)
        choices = self.grading.contents().choices
        values = {**choices.course.values, **choices.options}
        return choices.course._replace(values={k: v for k, v in values.items() if v is not None})

    def state(self) -> dict[str, object]:
        """Marks from before an edit by hand must not be handed back."""
        with self.grading.turn:
            state = self.grading.state()
            if state.get("handBack") and self.config.exists():
                with suppress(KitError, OSError):  # The first step tells what is wrong.
                    if self.grading.contents().choices.are_from(self.course()):
                        return state
                state |= {"handBack": None, "error": _GRADED_OTHERWISE(file=self.config.name)}
            return state

    def change_course(self, form: Mapping[str, str]) -> None:
        with self._editing() as (toml, course):
            uses = {task: form.get(f"use {task}") for task in course.catalogue}
            points = toml.setdefault("points", {})
            for task in (task for task, use in uses.items() if use):
                points[task] = _number(form[f"points {task}"])
                if isinstance(points[task], str):
                    raise input_error("The points for {task} must be a number.", task=task)
            values = {
                "title": form["title"].strip(),
                "language": form["language"],
                "tasks": [task for task, use in uses.items() if use == "counts"],
                "bonus": [task for task, use in uses.items() if use == "bonus"],
                "pass_mark": _number(form["pass_mark"]),
                "scale": dict(map(_step, filter(str.strip, form["scale"].splitlines()))),
                "share_answers": "share_answers" in form,
            }
            for key, value in values.items():
                if (value is False or value in ("", [], {})) and key != "tasks":
                    toml.pop(key, None)
                elif toml.get(key) != value:
                    toml[key] = value
            if (form["purpose"] == "test") != is_for_a_test(course.settings()):
                toml["tutor"] = toml["hints"] = form["purpose"] != "test"
        use_language(form["language"])

    def add_unit(self) -> None:
        self.add_exercises(_UNIT / language())

    def add_exercises(self, source: Path) -> None:
        """Take in this folder's exercises, with their pictures and further answers."""
        names = sorted(path.name for path in source.glob("*.py"))
        if not names:
            raise input_error("An exercise is a Python file. Add its pictures together with it.")
        for listing in source.glob("*.toml"):  # The unit has an order.
            names = [*tomlkit.parse(listing.read_text("utf-8")).unwrap()["exercises"]]
        course_from_toml(tomlkit.dumps({"exercises": names, "language": language()}), source)
        for path in source.rglob("*"):
            target = self.path / _EXERCISES / path.relative_to(source)
            if path.is_file() and path.suffix not in (".toml", ".pyc"):
                if target.is_file() and target.read_bytes() != path.read_bytes():
                    set_aside(target)
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, target)
        with self._editing() as (toml, _):
            others = [it for it in toml.get("exercises", []) if Path(it).name not in names]
            toml["exercises"] = [*others, *(f"{_EXERCISES}/{name}" for name in names)]
            if "tasks" in toml:
                known = {*toml["tasks"], *toml.get("bonus", [])}
                toml["tasks"] += [Path(name).stem for name in names if Path(name).stem not in known]

    @contextmanager
    def _editing(self) -> Iterator[tuple[Any, Course]]:
        """The file changes only if the gradebook takes the new course too. Comments stay."""
        course, toml = self.course(), tomlkit.document()
        if self.config.exists():
            toml = tomlkit.parse(read_text(self.config, LARGEST_TOML_KB))
        else:
            toml.update({key: it for key, it in course.values.items() if key != "exercises"})
        yield toml, course
        text = tomlkit.dumps(toml)
        changed = course_from_toml(text, self.path)
        with writing({self.config: text.encode()}):
            if (self.grading.results / GRADEBOOK).exists():
                with self.grading.changing() as book:
                    book.change_settings(changed)


def _step(line: str) -> tuple[str, str]:
    if not (found := re.fullmatch(r"\s*(\S.*?)\s*=\s*([\d.,]+)\s*%?\s*", line)):
        raise input_error("Each line of the scale has a grade and its share, such as 1 = 92%.")
    return found[1], f"{found[2]}%"


def _number(typed: str) -> object:
    """Anything else stays as it was typed, and the course's own checks judge it."""
    with suppress(ValueError):
        if re.fullmatch(r"\s*[\d.,]+\s*", typed):
            number = float(typed.replace(",", "."))
            return int(number) if number.is_integer() else number
    return typed.strip()


def for_windows(python: str) -> str:
    """The window stays open after an error, so that it can be read."""
    command = f'"{python.replace("%", "%%")}" -m hanoi_kit desk "%~dp0." || pause'
    return "\r\n".join(
        [
            "@echo off",
            f"rem {_LAUNCHER_MARKER}",
            "chcp 65001 >nul",
            f"set LANGUAGE={language()}",
            command,
            "",
        ]
    )


def for_others(python: str) -> str:
    command = f'exec {shlex.quote(python)} -m hanoi_kit desk "$(dirname "$0")"'
    return "\n".join(
        ["#!/bin/sh", f"# {_LAUNCHER_MARKER}", f"export LANGUAGE={language()}", command, ""]
    )


def write_launcher(folder: Path) -> Path:
    suffix, script = (".cmd", for_windows) if sys.platform == "win32" else (".command", for_others)
    there = (folder / f"{name}{suffix}" for name in _LAUNCHER.in_all_languages())
    path = next(filter(Path.exists, there), folder / f"{_LAUNCHER()}{suffix}")
    with suppress(OSError):
        if not path.exists() or _LAUNCHER_MARKER.encode() in path.read_bytes():
            path.write_bytes(script(sys.executable).encode())
            path.chmod(0o755)
    return path
