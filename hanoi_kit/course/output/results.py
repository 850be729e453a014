"""`results.json`: written one student at a time, and read again by a regrade."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from hanoi_kit.config import settings_to_json
from hanoi_kit.course.overrides.applying import Override
from hanoi_kit.grader.settings import Settings
from hanoi_kit.report import FORMAT, Report
from hanoi_kit.views.class_summary import ClassSummary, StudentRow

RESULTS = "results.json"


class ResultsWriter:
    """Gives each student a line of their own, so that two runs are easy to compare."""

    def __init__(self) -> None:
        self._entries: list[str] = []

    def add(self, row: StudentRow, report: Report) -> None:
        about = {"id": row.id, "name": row.name, "passed": row.passed, "feedback": row.page}
        entry = report.to_json()
        for stored, task in zip(entry["tasks"], report.tasks, strict=True):
            stored["repair"] = task.repair
        del entry["flags"]  # Some are known only once the whole class has been seen.
        self._entries.append(_dump(about | entry).removesuffix("}"))

    def write(self, path: Path, summary: ClassSummary, overrides: Iterable[Override]) -> None:
        with path.open("w", encoding="utf-8", errors="replace") as file:
            file.write(f'{{"format": {FORMAT}, "seed": {summary.seed}, ')
            file.write(f'"settings": {_dump(_stored(summary.settings))}, "students": [')
            for number, (entry, row) in enumerate(zip(self._entries, summary.rows, strict=True)):
                flags = _dump([flag.to_json() for flag in row.report.flags])
                file.write(f'{"," if number else ""}\n{entry}, "flags": {flags}}}')
            file.write(f'\n], "overrides": {_dump([asdict(entry) for entry in overrides])}}}\n')


@dataclass(frozen=True)
class EarlierRun:
    seed: int
    settings: object
    ids: frozenset[str]
    overrides: tuple[Override, ...]

    def has_settings(self, settings: Settings) -> bool:
        return self.settings == _stored(settings)


def read_earlier_run(path: Path) -> EarlierRun | None:
    """Read what a regrade carries over; None if the file is not what `grade` writes."""
    try:
        results = json.loads(path.read_bytes(), object_hook=_without_tasks)
        run = EarlierRun(
            results["seed"],
            results["settings"],
            frozenset(student["id"] for student in results["students"]),
            tuple(Override(**entry) for entry in results["overrides"]),
        )
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return None
    sound = type(run.seed) is int and all(entry.is_sound() for entry in run.overrides)
    return run if sound else None


def class_seed(ids: Iterable[str]) -> int:
    """A seed that is the same for the same class, and unknown until everyone has handed in."""
    digest = hashlib.sha256(json.dumps(sorted(ids)).encode()).digest()
    return int.from_bytes(digest, "big") % 999_999 + 1  # Never 0, which `check` uses.


def _without_tasks(entry: dict[str, Any]) -> dict[str, Any]:
    """Forget each student's tasks as soon as they are read: they are most of a large file."""
    return {"id": entry["id"]} if "id" in entry and "tasks" in entry else entry


def _stored(settings: Settings) -> object:
    return json.loads(settings_to_json(settings))


def _dump(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
