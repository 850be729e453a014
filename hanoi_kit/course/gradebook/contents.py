"""What a gradebook stores: `gradebook.json`, and the uploads and worksheet byte for byte."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypedDict

from hanoi_kit.config import Course, course_from_json
from hanoi_kit.config.validation import choose, tasks_named
from hanoi_kit.course import NO_PLATFORM, Person, Student
from hanoi_kit.course.gradebook.folder import FILES
from hanoi_kit.course.gradebook.overrides import Override, Overrides, now
from hanoi_kit.course.platforms import BY_HAND
from hanoi_kit.errors import InputError, input_error
from hanoi_kit.exercises import own as own_exercises
from hanoi_kit.grading.settings import Settings
from hanoi_kit.messages import Text
from hanoi_kit.report import Flag
from hanoi_kit.submission import Submission, Tasks
from hanoi_kit.submission.entries import Entry
from hanoi_kit.submission.reading import read_entries

FORMAT = 1

FILE_LOST = Text(
    "The copy of {name} in {folder} is missing or damaged. Name the source or the worksheet that "
    "it came from again."
)

_MOST_OTHER_FILES = 200
_LISTS_OF_TASKS = {"tasks", "bonus", "exercises"}
_NARROWED = {"tasks", "bonus", "pass_mark", "scale"}
"""The keys that `--task` changes when it leaves tasks out."""


@dataclass(frozen=True)
class Choices:
    """The instructor's settings: a configuration, and the options that were laid over it."""

    course: Course = field(default_factory=Course)
    options: Mapping[str, Any] = field(default_factory=dict)
    """What the options have set, in the configuration's own keys."""

    def settings(self) -> Settings:
        return self.course.settings(**self.options)

    def are_from(self, course: Course) -> bool:
        """Whether the configuration and its exercises are still the same."""
        own, other = (json.loads(json.dumps(_course_to_json(it))) for it in (self.course, course))
        return bool(own == other)

    def with_options(self, **options: Any) -> "Choices":
        return replace(self, options={**self.options, **options})

    def with_course(self, course: Course) -> "Choices":
        """An earlier option gives way only to a key that the configuration has changed."""
        old, new = self.course.values, course.values
        changed = {key for key in (*old, *new) if old.get(key) != new.get(key)}
        if changed & _LISTS_OF_TASKS:
            changed |= _NARROWED
        kept = {key: value for key, value in self.options.items() if key not in changed}
        return Choices(course, kept)

    def with_tasks(self, tasks: Sequence[str]) -> "Choices":
        """Apply `--task`. It may bring back tasks of the course that an earlier one left out."""
        named, wide = tasks_named(tasks, self.course.catalogue), self
        if not named <= set(self.settings().tasks):
            options = {key: it for key, it in self.options.items() if key not in _NARROWED}
            options["bonus"] = [*self.course.values.get("bonus", ()), *self.settings().bonus]
            wide = replace(self, options=options)
            if "tasks" not in self.course.values:  # Then any exercise may be named.
                wide = wide.with_options(tasks=sorted({*wide.settings().tasks, *named}))
        before = wide.settings()
        after = choose(before, tasks)
        options = {"tasks": [*after.tasks], "bonus": [*after.bonus], "points": {**after.points}}
        if after.pass_mark != before.pass_mark:
            options["pass_mark"] = None
        if after.scale != before.scale:
            options["scale"] = {}
        return wide.with_options(**options)


@dataclass(frozen=True)
class KeptFile:
    path: str
    sha256: str
    upload: int = 0
    """Among files of the same name, the one with the highest number was uploaded last."""
    code: str | None = None
    """The code that was typed into it, if it is a web page."""


@dataclass(frozen=True)
class Upload:
    """What one source held of one student. Two with the same files are the same upload."""

    dated: str
    """The platform's date or version, if it keeps every upload."""
    files: tuple[KeptFile, ...]
    other_files: tuple[str, ...]
    flags: tuple[Flag, ...] = field(compare=False)


class Files:
    """Each file is named by its SHA-256. New ones wait in `staging` until they are kept."""

    def __init__(self, folder: Path, staging: Path) -> None:
        self._folder, self._staging = folder / FILES, staging / FILES
        self._staging.mkdir()
        self._added: set[str] = set()

    def add(self, data: bytes) -> str:
        sha256 = hashlib.sha256(data).hexdigest()
        self._added.add(sha256)
        if self._intact_copy(sha256) is None:
            (self._staging / sha256).write_bytes(data)
        return sha256

    def read(self, sha256: str, name: str) -> bytes:
        return self.path(sha256, name).read_bytes()

    def path(self, sha256: str, name: str) -> Path:
        """Where the file is. `name` is for the error if it is lost."""
        path = self._intact_copy(sha256)
        if path is None:
            raise InputError(FILE_LOST(name=name, folder=self._folder))
        return path

    def keep_new_ones(self) -> None:
        self._folder.mkdir(exist_ok=True)
        for path in list(self._staging.iterdir()):
            path.replace(self._folder / path.name)

    def drop_old_ones(self) -> None:
        for path in list(self._folder.iterdir()):
            if path.name not in self._added and path.is_file():
                path.unlink()

    def add_upload(self, dated: str, submission: Submission) -> Upload:
        files = []
        for source in submission.sources:
            code = source.text if source.is_extracted else None
            files.append(KeptFile(source.path, self.add(source.data), source.upload, code))
        other_files = submission.other_files[:_MOST_OTHER_FILES]
        return Upload(dated, tuple(files), other_files, submission.flags)

    def read_upload(self, upload: Upload, owner: str, tasks: Tasks) -> Submission:
        entries = [self._entry(file, owner) for file in upload.files]
        # The bytes are dropped, or notebooks' pictures would fill the memory until they are graded.
        sources = (replace(it, data=b"") for it in read_entries(entries, tasks).sources)
        return Submission(tuple(sources), upload.other_files, upload.flags)

    def _entry(self, file: KeptFile, owner: str) -> Entry:
        data, code = self.read(file.sha256, f"{owner}: {file.path}"), file.code
        extract = None if code is None else lambda _: code
        return Entry(file.path, len(data), lambda count: data[:count], None, extract, file.upload)

    def _intact_copy(self, sha256: str) -> Path | None:
        for path in (self._folder / sha256, self._staging / sha256):
            with suppress(FileNotFoundError):
                if hashlib.sha256(path.read_bytes()).hexdigest() == sha256:
                    return path
        return None


@dataclass
class Shown:
    """A student's marks as the outputs last showed them."""

    points: dict[str, float | None]
    versions: dict[str, str | None]
    """`points` and `versions` are keyed by the task's id. A version is what `version_of` gives."""
    total: float | None
    max_points: float
    passed: bool | None
    grade: str | None


@dataclass
class Record:
    student: Student
    uploads: list[Upload] = field(default_factory=list)
    """The oldest first."""
    shown: Shown | None = None
    inherited: dict[str, Any] | None = None
    """The student's entry in a `results.json` from before the gradebook, which kept no files."""
    inherited_page: str | None = None
    """The SHA-256 of the feedback page that went with it."""


class HandBack(TypedDict):
    worksheet: str | None
    """The name of the filled one."""
    steps: list[str]
    warnings: list[str]
    """What to see to before the results go out."""


@dataclass
class Contents:
    started: str = field(default_factory=now)
    seed: int | None = None
    choices: Choices = field(default_factory=Choices)
    platform: str = NO_PLATFORM
    upload_steps: str = BY_HAND.key
    """The key of the platform's steps."""
    sources: list[str] = field(default_factory=list)
    """Digests of the paths that work has come from."""
    worksheet: KeptFile | None = None
    records: list[Record] = field(default_factory=list)
    overrides: Overrides = field(default_factory=Overrides)
    hand_back: HandBack | None = None
    """None as long as the outputs lack something that is stored here."""

    @property
    def students(self) -> list[Student]:
        return [record.student for record in self.records]


def to_json(contents: Contents) -> str:
    """The checksum stands in for a check of every field when the file is read."""
    choices = contents.choices
    stored = {
        **vars(contents),
        "choices": {"course": _course_to_json(choices.course), "options": choices.options},
    }
    checksum = _checksum(json.dumps(stored, default=_fields))
    file = {"format": FORMAT, "sha256": checksum, "contents": stored}
    return json.dumps(file, default=_fields) + "\n"


def read_contents(path: Path) -> Contents:
    try:
        file = json.loads(path.read_bytes())
        if file["format"] != FORMAT:
            raise input_error(
                "{path} was written by a newer hanoi-kit. Update this one.", path=path
            )
        stored = file["contents"]
        is_whole = file["sha256"] == _checksum(json.dumps(stored))
    except InputError:
        raise
    except (ValueError, LookupError, TypeError, RecursionError):
        is_whole = False
    if not is_whole:
        raise input_error(
            "{path} is damaged or was edited. Put a backup in its place, or move it away: the "
            "marks and overrides are then taken from results.json.",
            path=path,
        )
    choices, worksheet, overrides = stored["choices"], stored["worksheet"], stored["overrides"]
    return replace(
        Contents(**stored),
        choices=Choices(_course(choices["course"]), choices["options"]),
        worksheet=worksheet and KeptFile(**worksheet),
        records=list(map(_record, stored["records"])),
        overrides=Overrides([Override(**it) for it in overrides["history"]], overrides["tables"]),
    )


def _checksum(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _fields(value: Any) -> dict[str, Any]:
    fields = {name: it for name, it in vars(value).items() if not name.startswith("_")}
    if isinstance(value, Student):
        del fields["uploads"]  # These are functions. The record holds what they have read.
    return fields


def _course_to_json(course: Course) -> dict[str, Any]:
    own = {task.id: task for task in course.catalogue.values() if task.own}
    return {
        "values": course.values,
        "exercises": {task_id: own_exercises.to_json(task.own) for task_id, task in own.items()},
    }


def _course(stored: dict[str, Any]) -> Course:
    as_in_a_handout = {**stored["values"], "format": 4, "exercises": stored["exercises"]}
    return Course(stored["values"], course_from_json(json.dumps(as_in_a_handout)).catalogue)


def _record(stored: dict[str, Any]) -> Record:
    who = stored["student"]
    members = (Person(it["name"], it["id"], tuple(it["aliases"])) for it in who["members"])
    student = replace(
        Student(**who), members=tuple(members), feedback_paths=tuple(who["feedback_paths"])
    )
    uploads = list(map(_upload, stored["uploads"]))
    shown = stored["shown"] and Shown(**stored["shown"])
    return replace(Record(**stored), student=student, uploads=uploads, shown=shown)


def _upload(stored: dict[str, Any]) -> Upload:
    files = tuple(KeptFile(**file) for file in stored["files"])
    flags = tuple(Flag(**flag) for flag in stored["flags"])
    return Upload(stored["dated"], files, tuple(stored["other_files"]), flags)
