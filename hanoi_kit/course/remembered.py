"""The results of the last run, so that a regrade does not run unchanged work again."""

import hashlib
import json
import sys
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from hanoi_kit.grader.exercise import Exercise
from hanoi_kit.grader.grading import Examine
from hanoi_kit.grader.settings import Settings
from hanoi_kit.messages import language
from hanoi_kit.report import CheckResult, Deduction, Finding, Step, TaskResult
from hanoi_kit.submission import Work
from hanoi_kit.trials.words import CRASHES

REMEMBERED = ".hanoi-kit-cache"
_KIT = Path(__file__).parents[1]
_BY_CHANCE = (*CRASHES["clock"], *CRASHES["died"])
"""A busy computer can cause these, so a regrade tries again."""


class Remembered:
    """Each line of the file is a digest of all that a result depends on, and then the result."""

    def __init__(self, path: Path, settings: Settings, seed: int) -> None:
        self.reused = 0
        self._earlier: dict[str, str] = {}
        self._used: dict[str, str] = {}
        with suppress(OSError, ValueError), path.open(encoding="utf-8") as file:
            self._earlier = dict(line.split(" ", 1) for line in file)
        code = [file.read_bytes() for file in sorted(_KIT.rglob("*.py"))]
        own = [(task.own, task.tutoring.patterns) for task in settings.exercises if task.own]
        # These have no say in a task's result.
        bearing = replace(settings, pass_mark=None, scale={}, title="")
        self._circumstances = _digest(
            *code, repr((sys.version, language(), bearing, own, seed)).encode()
        )

    def result(self, task: Exercise, work: Work, examine: Examine) -> TaskResult:
        key = _digest(ascii((self._circumstances, task.id, work)).encode())
        with suppress(LookupError, ValueError, TypeError, RecursionError):
            result = _read(json.loads(self._earlier[key]))
            self._used[key] = self._earlier[key]
            self.reused += 1
            return result
        result = examine(task, work)
        if not any(words in check.reason for check in result.checks for words in _BY_CHANCE):
            self._used[key] = json.dumps(asdict(result)) + "\n"
        return result

    def save(self, path: Path) -> None:
        with path.open("w", encoding="utf-8") as file:
            file.writelines(f"{key} {line}" for key, line in sorted(self._used.items()))


def _digest(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()


def _read(stored: dict[str, Any]) -> TaskResult:
    return replace(
        TaskResult(**stored),
        checks=tuple(CheckResult(**check) for check in stored["checks"]),
        findings=tuple(Finding(**finding) for finding in stored["findings"]),
        deductions=tuple(Deduction(**deduction) for deduction in stored["deductions"]),
        withheld=stored["withheld"] and Finding(**stored["withheld"]),
        steps=tuple(Step(**step) for step in stored["steps"]),
        right_lines=tuple(stored["right_lines"]),
    )
