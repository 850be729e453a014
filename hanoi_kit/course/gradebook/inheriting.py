"""Open a folder from before the gradebook. It has marks and overrides, but no students' files."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from hanoi_kit.config import course_from_json
from hanoi_kit.course import Person, Student
from hanoi_kit.course.download import free_paths, open_download
from hanoi_kit.course.gradebook.contents import Choices, Contents, Files, KeptFile, Record, Shown
from hanoi_kit.course.gradebook.folder import FEEDBACK_ZIP, OVERVIEW, RESULTS, OutputFolder
from hanoi_kit.course.gradebook.overrides import Override, Overrides
from hanoi_kit.course.platforms import safe_name
from hanoi_kit.course.worksheet.filling import read_worksheet
from hanoi_kit.errors import InputError, input_error
from hanoi_kit.grading.settings import Settings
from hanoi_kit.messages import LANGUAGES
from hanoi_kit.report import (
    CHECKS,
    FORMAT,
    RUBRIC,
    CheckResult,
    Deduction,
    Finding,
    Step,
    TaskResult,
    tidy,
)

_OPTIONS = ("tasks", "bonus", "points", "marking", "language")
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)


def inherit(folder: OutputFolder, files: Files) -> Contents | None:
    """None if no earlier release has graded into this folder."""
    path = folder.path / RESULTS
    try:
        results = json.loads(path.read_bytes())
        is_ours = {"format", "students", "overrides"} <= results.keys()
    except (FileNotFoundError, *_DAMAGE):
        results, is_ours = {}, False
    if not (is_ours or folder.written):
        return None
    try:
        contents = _contents(results)
    except _DAMAGE:
        raise input_error(
            "{path} is missing or damaged, and with it the earlier marks and overrides. Put a "
            "backup in its place, or start empty with --afresh.",
            path=path,
        ) from None
    for record, entry in zip(contents.records, results["students"], strict=True):
        if entry.get("feedback") in folder.written:
            record.inherited_page = files.add((folder.path / entry["feedback"]).read_bytes())
    _recall_language(contents, folder.path / OVERVIEW)
    _recall_platform(contents, folder.path / FEEDBACK_ZIP)
    _recall_worksheet(contents, folder, files)
    return contents


def inherited_result(entry: dict[str, Any], task_id: str, settings: Settings) -> TaskResult | None:
    """A stored mark as a result, scaled to what its task is worth now."""
    stored = next((task for task in entry["tasks"] if task["id"] == task_id), None)
    if stored is None:
        return None
    exercise, worth = settings.catalogue[task_id], settings.points_of(task_id)
    titles = {check.id: check.title() for check in exercise.checks}

    def scaled(points: Any) -> Any:
        return None if points is None else tidy(points * worth / stored["max_points"])

    checks = tuple(
        CheckResult(
            check["id"],
            titles.get(check["id"], check["id"]),
            check["status"],
            scaled(check["points"]),
            scaled(check["max_points"]),
            judged=check.get("judged", True),
        )
        for check in stored["checks"]
    )
    findings = tuple(map(_finding, stored["findings"]))
    automatic = scaled(stored["auto_points"])
    by_rubric = automatic
    if stored["status"] == "failed":  # The rubric matters only here. The first release had none.
        by_rubric = scaled(stored.get("suggested_points"))
    by_checks = automatic
    if entry.get("marking") == RUBRIC and automatic is not None:
        by_checks = tidy(sum(check.points or 0 for check in checks))
    is_unwritten = any(finding.id == "not-implemented" for finding in findings[:1])
    return TaskResult(
        id=task_id,
        status=stored["status"],
        auto_points=by_checks if settings.marking == CHECKS or by_rubric is None else by_rubric,
        max_points=worth,
        checks=checks,
        findings=findings,
        file=stored["file"],
        sha256=stored["sha256"],
        bonus=task_id in settings.bonus,
        untouched=is_unwritten and not (automatic or stored.get("deductions")),
        title=exercise.title(),
        repair=stored.get("repair"),
        check_points=by_checks,
        suggested_points=by_rubric,
        deductions=tuple(
            Deduction(item["id"], scaled(item["points"]), item["line"], item["message"])
            for item in stored.get("deductions", ())
        ),
        steps=tuple(Step(it["name"], it["state"]) for it in stored.get("steps", ())),
    )


def _finding(stored: dict[str, Any]) -> Finding:
    summary, _, rest = stored["message"].partition("\n")
    place = {"file": stored["file"], "line": stored["line"]}
    finding = Finding(stored["id"], summary, stored["severity"], **place, example=rest)
    return replace(finding, title=stored["id"], verified=stored.get("verified", False))


def _contents(results: dict[str, Any]) -> Contents:
    if results["format"] != FORMAT or type(results["seed"]) is not int:
        raise ValueError
    course = course_from_json(json.dumps(results["settings"]))
    # These may have been options, which stay in force when a configuration does not name them.
    options = {key: value for key, value in course.values.items() if key in _OPTIONS}
    options = {"marking": CHECKS, **options}
    values = {key: value for key, value in course.values.items() if key not in _OPTIONS}
    choices = Choices(course._replace(values=values), options)
    settings = choices.settings()
    records = [_record(entry, settings) for entry in results["students"]]
    overrides = Overrides(map(_override, results["overrides"]))
    return Contents("", results["seed"], choices, records=records, overrides=overrides)


def _record(entry: dict[str, Any], settings: Settings) -> Record:
    tasks = entry["tasks"]
    texts = [entry["id"], entry["name"], *(flag["id"] + flag["message"] for flag in entry["flags"])]
    # Damage should show now, and not halfway through the class.
    results = [inherited_result(entry, task_id, settings) for task_id in settings.tasks]
    if not all(isinstance(text, str) for text in texts) or None in results:
        raise ValueError
    # Those releases wrote 0 where nothing could be graded, but showed no mark.
    has_mark = all(flag["id"] != "nothing-graded" for flag in entry["flags"])
    mark = entry["points"] if has_mark else None
    shown = Shown(
        {task["id"]: task["points"] if has_mark else None for task in tasks},
        {task["id"]: task["sha256"] for task in tasks},
        mark,
        entry["max_points"],
        entry["passed"],
        entry.get("grade"),
    )
    student = Student(entry["id"], entry["name"], members=(Person(entry["name"], entry["id"]),))
    return Record(student, shown=shown, inherited=entry)


def _override(stored: dict[str, Any]) -> Override:
    override = Override(**stored)
    texts = (override.id, override.task, override.comment or "", override.made_for or "")
    if not all(isinstance(text, str) for text in texts) or (override.points or 0) < 0:
        raise ValueError
    return override


def _recall_language(contents: Contents, overview: Path) -> None:
    """`--lang` was not stored, but the overview names its language."""
    with suppress(OSError):
        found = re.search(r'<html lang="(\w+)"', overview.read_text("utf-8", "replace"))
        if found and found[1] in LANGUAGES:
            contents.choices = contents.choices.with_options(language=found[1])


def _recall_platform(contents: Contents, feedback_zip: Path) -> None:
    """The feedback zip is laid out like the platform's download, and has its ids."""
    found: dict[str, Student] = {}
    tasks = contents.choices.settings().catalogue
    with suppress(InputError), open_download(feedback_zip, tasks) as download:
        found = {student.id: student for student in download.students}
        if any(student.id in found for student in contents.students):
            contents.platform, contents.upload_steps = download.platform, download.steps.key
    taken: set[str] = set()
    for record in contents.records:
        own = record.student
        student = found.get(own.id, own)
        paths = student.feedback_paths or (f"{safe_name(own.id)}/feedback.html",)
        record.student = replace(student, name=own.name, feedback_paths=free_paths(paths, taken))


def _recall_worksheet(contents: Contents, folder: OutputFolder, files: Files) -> None:
    """The filled copy can be filled again. If not, it ends up among the files that are kept."""
    for name in folder.written:
        if found := re.fullmatch(r"([^/]*)-filled(\.\w+)", name):
            with suppress(InputError):
                read_worksheet(folder.path / name, contents.choices.settings())
                data = (folder.path / name).read_bytes()
                contents.worksheet = KeptFile(found[1] + found[2], files.add(data))
