"""The gradebook's interface: change the settings, add work, decide, and write the outputs.

The first three only check their input and note it. `store` keeps all that, and `write` stores and
then grades. So bad input changes nothing, and an interrupted run loses nothing.
"""

import hashlib
import json
import os
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from threading import Event

from hanoi_kit.config import Course
from hanoi_kit.config.validation import tasks_named
from hanoi_kit.course import MOST_LISTED
from hanoi_kit.course.download import open_download
from hanoi_kit.course.gradebook.cache import CACHE_FILE, ResultCache
from hanoi_kit.course.gradebook.contents import (
    Contents,
    Files,
    KeptFile,
    Record,
    Shown,
    Upload,
    read_contents,
    to_json,
)
from hanoi_kit.course.gradebook.folder import (
    GRADEBOOK,
    OutputFolder,
    open_output,
    protect_source,
    uninterrupted,
)
from hanoi_kit.course.gradebook.inheriting import inherit
from hanoi_kit.course.gradebook.marking import Marked, Marker, refuse_to_lower
from hanoi_kit.course.gradebook.outputs import Outputs, Written, worksheet_mark
from hanoi_kit.course.gradebook.override_tables import read_overrides
from hanoi_kit.course.gradebook.overrides import made_for
from hanoi_kit.course.gradebook.uploads import enrol, in_order
from hanoi_kit.course.platforms.folders import ONE_SUBMISSION
from hanoi_kit.course.worksheet.filling import Worksheet, read_worksheet
from hanoi_kit.errors import InputError, input_error
from hanoi_kit.grading.settings import Settings
from hanoi_kit.messages import Text, points_text, tr
from hanoi_kit.submission.cleaning import repair_name
from hanoi_kit.submission.filenames import listing
from hanoi_kit.views.words import NOT_PASSED, PASSED

NO_SECRETS = Text(
    "These settings lack the model answer or the hidden checks for {tasks}, as a handout's do. "
    "Name the course's TOML file with --config."
)
ANOTHER_CLASS = Text(
    "Nobody in {source} is in the class in {folder} yet. If these are latecomers, repeat the "
    "command with --add. If it is another class, give --out another folder, or start this one "
    "empty with --afresh."
)
NO_LONGER_POSSIBLE = Text(
    "An earlier override gives {id!r} {points} points for {task}, which is now worth {most}. "
    "Change that first in the review, or with --overrides in the same run."
)
LATER_WORK_STAYS = Text(
    "The folder has this work already, and later work that still counts, for: {names}"
)
OVERRULED = Text("A newer decision stands in place of your file's for: {names}")
ALL_TAKEN_BACK = Text("A file with only the header has taken all earlier overrides back: {count}")
ONLY_SOME_TASKS = Text(
    "This once, the tables and pages show only: {tasks}. Grade without --task to get the folder's "
    "tasks back."
)
MOVED_AWAY = Text("All that the folder held before is now in {folder}.")
NOW_A_GRADEBOOK = Text(
    "The folder is a gradebook from now on. A copy of its earlier state is in {folder}."
)

_LARGEST_SEED = 999_999
_KEY_DIGITS = 16

Progress = Callable[[Iterable[Marked], int], Iterable[Marked]]
"""Passes the students on as they are marked. It is told how many there are."""


class AnotherClass(InputError):
    """Only the instructor can tell latecomers from a class that does not belong here."""


def processors() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def open_gradebook(path: Path, afresh: bool = False) -> Iterator["Gradebook"]:
    """With `afresh` it starts empty, and the earlier state goes to a folder of its own."""
    with open_output(path) as folder:
        yield Gradebook(folder, afresh)


class Gradebook:
    def __init__(self, folder: OutputFolder, afresh: bool) -> None:
        self._folder, self._afresh = folder, afresh
        self._files = Files(folder.path, folder.staging)
        self._notes: list[str] = []
        self._named: dict[str, list[Upload]] = defaultdict(list)
        """The uploads in this run's sources, by the students' ids."""
        self._is_inherited = False
        self.is_stored = False
        if afresh:
            self._contents = Contents()
        elif (folder.path / GRADEBOOK).exists():
            self._contents = read_contents(folder.path / GRADEBOOK)
        else:
            inherited = inherit(folder, self._files)
            self._contents = inherited or Contents()
            self._is_inherited = inherited is not None
        self.settings = self._contents.choices.settings()
        self._narrowed: Settings | None = None
        """The settings for this run's outputs, if `--task` has left some of the tasks out."""
        self._is_worksheet_new = False

    @property
    def has_class(self) -> bool:
        return bool(self._contents.records)

    def change_settings(
        self,
        course: Course | None = None,
        tasks: Sequence[str] = (),
        marking: str | None = None,
        language: str | None = None,
        seed: int | None = None,
    ) -> None:
        """Settings that are not given stay. Leaving a task out of `tasks` lasts for one run."""
        contents, choices = self._contents, self._contents.choices
        own_tasks = set(self.settings.tasks) if contents.records else set()
        if course:
            choices = choices.with_course(course)
        if marking:
            choices = choices.with_options(marking=marking)
        if language:
            choices = choices.with_options(language=language)
        narrowed = choices.with_tasks(tasks) if tasks else choices
        if tasks_named(tasks, choices.course.catalogue) >= own_tasks:
            choices = narrowed
        self.settings = choices.settings()
        self._narrowed = None if narrowed.settings() == self.settings else narrowed.settings()
        contents.choices = choices
        if seed is not None:
            contents.seed = seed

    def change_worksheet(self, path: Path) -> None:
        read_worksheet(path, self._narrowed or self.settings)
        self._is_worksheet_new = True
        sha256 = self._files.add(path.read_bytes())
        self._contents.worksheet = KeptFile(repair_name(path.name), sha256)

    def add_work(self, sources: Sequence[Path], is_same_class: bool = False) -> None:
        """Take in these downloads, the oldest first."""
        contents = self._contents
        known = {record.student.id: record for record in contents.records}
        class_size: dict[tuple[str, Upload], int] = {}
        strangers = []
        has_earlier_source = False  # If so, the strangers beside it are latecomers.
        for source in sources:
            protect_source(source, self._folder.path)
            uploads = self._read_source(source)
            class_size |= {(id_, it): len(uploads) for id_, own in uploads.items() for it in own}
            shared = [known[student_id] for student_id in uploads if student_id in known]
            if not shared:
                strangers.append(source)
            has_earlier_source |= any(
                self._key(source) in contents.sources
                or any(upload in record.uploads for upload in uploads[record.student.id])
                or not record.uploads
                for record in shared
            )
        if known and strangers and not (has_earlier_source or is_same_class):
            raise AnotherClass(ANOTHER_CLASS(source=strangers[0], folder=self._folder.path))
        contents.sources = sorted({*contents.sources, *map(self._key, sources)})
        self._order_uploads(class_size)

    def _order_uploads(self, class_size: dict[tuple[str, Upload], int]) -> None:
        """`class_size` tells how many students were in the source of each student's upload."""
        overtaken = []
        for record in self._contents.records:
            student = record.student
            named = self._named[student.id]
            sizes = {upload: class_size.get((student.id, upload), 0) for upload in named}
            record.uploads = in_order(record, sizes)
            if named and record.uploads[-1] not in named:
                overtaken.append(student.name)
        if overtaken:
            self._notes.append(LATER_WORK_STAYS(names=listing(overtaken, MOST_LISTED)))

    def go_back_to(self, earlier: Contents) -> None:
        """Forget the work and the worksheet that have come since. Settings and decisions stay."""
        now = self._contents
        self._contents = replace(earlier, choices=now.choices, overrides=now.overrides)
        if not self.has_class:
            self._folder.keep_a_copy()
            self._folder.remove_outputs()

    def decide(self, paths: Sequence[Path]) -> None:
        """Take in these tables of overrides."""
        contents = self._contents
        self._require_class()
        files = {
            self._key(path): read_overrides(path, contents.students, self.settings)
            for path in paths
        }
        self._notes += [note for file in files.values() for note in file.notes]
        if any(file.is_only_a_header for file in files.values()):
            self._notes.append(ALL_TAKEN_BACK(count=len(list(contents.overrides))))
            contents.overrides.take_all_back()
        overruled = contents.overrides.take({key: file.rows for key, file in files.items()})
        if names := [f"{row.override.id} ({row.override.task})" for row in overruled]:
            self._notes.append(OVERRULED(names=listing([*dict.fromkeys(names)], MOST_LISTED)))
        for record in contents.records:
            self._bind_overrides(record)

    def store(self) -> list[str]:
        """Keep the changes for a later `write`, and return the notes on them."""
        if self._afresh:
            self._require_class()
        self._check_and_store(processors(), Event())
        return self._notes

    def _check_and_store(self, jobs: int, stop: Event) -> tuple[Marker, Worksheet | None]:
        contents, folder, shown = self._contents, self._folder, self._narrowed or self.settings
        self._refuse_a_students_copy(shown)
        self._refuse_impossible_overrides(self.settings)
        self._refuse_impossible_overrides(shown)
        # The defaults are stored as choices, because a later release may have others.
        pinned = {"marking": self.settings.marking, "tasks": list(self.settings.tasks)}
        contents.choices = contents.choices.with_options(**pinned)
        if contents.seed is None and self.has_class:
            contents.seed = _class_seed(student.id for student in contents.students)
        worksheet, seed = self._worksheet(self._for_worksheet()), contents.seed or 0
        cache = ResultCache(folder.path / CACHE_FILE, self.settings, seed)
        marker = Marker(self.settings, seed, contents.overrides, self._files, cache, jobs, stop)
        refuse_to_lower(marker, contents.records, self._named)
        contents.hand_back = None
        self._store()
        return marker, worksheet

    def _for_worksheet(self) -> Settings:
        """The stored worksheet gets the marks for all tasks, even if this run shows only some."""
        return (self._is_worksheet_new and self._narrowed) or self.settings

    def write(
        self, jobs: int, progress: Progress = lambda marked, _: marked, stop: Event | None = None
    ) -> Written:
        """Grade what is new, `jobs` students at a time, and write all outputs."""
        contents, folder, shown = self._contents, self._folder, self._narrowed or self.settings
        self._require_class()
        marker, worksheet = self._check_and_store(jobs, stop or Event())
        cache, for_worksheet = marker.cache, self._for_worksheet()
        changed, marks = [], []
        is_first_run = not any(record.shown for record in contents.records)
        outputs = Outputs(folder, contents, shown, worksheet, self._files)
        with cache.recording(), closing(outputs):
            for settings in (self.settings, shown) if self._narrowed else (shown,):
                with closing(marker.mark_all(contents.records, settings)) as all_marked:
                    for marked in progress(all_marked, len(contents.records)):
                        if settings is shown:
                            outputs.add(marked)
                        if settings is for_worksheet:
                            marks.append(worksheet_mark(marked))
                        if settings is self.settings:
                            changed += self._record_marks(marked)
            written = outputs.finish(marks)
        contents.hand_back = None if self._narrowed else written.hand_back
        with uninterrupted():
            kept = folder.publish()
            folder.replace(GRADEBOOK, to_json(contents))

        notes = [*self._notes, *written.notes, *kept]
        if self._narrowed:
            notes.append(ONLY_SOME_TASKS(tasks=", ".join(shown.tasks)))
        self._notes, self._narrowed, self._is_worksheet_new = [], None, False
        self._named.clear()
        changes = None if is_first_run else changed
        return replace(written, notes=notes, changes=changes, reused=cache.reused)

    def _record_marks(self, marked: Marked) -> list[str]:
        """Remember a student's marks. Return a line on them if they have changed."""
        record = marked.record
        earlier, record.shown = record.shown, _as_shown(marked)
        self._bind_overrides(record)
        change = _change_in_words(earlier, record.shown)
        return [f"{record.student.label}: {change}"] if change else []

    def _key(self, path: Path) -> str:
        """A digest of the path relative to the folder.

        It stays the same when both are moved together, and tells nothing about this computer.
        """
        place = str(path.resolve())
        with suppress(ValueError):  # Windows has no way from one drive to another.
            place = os.path.relpath(place, self._folder.path.resolve())
        return hashlib.sha256(os.fsencode(place)).hexdigest()[:_KEY_DIGITS]

    def _read_source(self, source: Path) -> dict[str, list[Upload]]:
        uploads = {}
        with open_download(source, self.settings.catalogue, skip=self._folder.path) as download:
            # Once there is a class, a source with one student is normal and needs no warning.
            lone = ONE_SUBMISSION(name=download.students[0].name) if self._contents.records else ""
            self._notes += [note for note in download.notes if note != lone]
            records = enrol(self._contents, download)
            for student, record in zip(download.students, records, strict=True):
                own = [self._files.add_upload(key, load()) for key, load in student.uploads.items()]
                uploads[record.student.id] = own
                self._named[record.student.id] += own
        return uploads

    def _refuse_a_students_copy(self, settings: Settings) -> None:
        lacking = [task.id for task in settings.exercises if settings.lacks_the_mark_of(task)]
        if lacking and any(record.uploads for record in self._contents.records):
            raise InputError(NO_SECRETS(tasks=", ".join(lacking)))

    def _require_class(self) -> None:
        if self.has_class:
            return
        if self._afresh:
            raise input_error(
                "To start {folder} afresh, name the download or the folder with the submissions.",
                folder=self._folder.path,
            )
        raise input_error(
            "{folder} holds no class yet. Name the download or the folder with the submissions.",
            folder=self._folder.path,
        )

    def _bind_overrides(self, record: Record) -> None:
        """An override that names no file is for the one that the outputs last showed."""
        versions = record.shown.versions if record.shown else {}
        for task_id in self.settings.tasks:
            override = self._contents.overrides.of(record.student.id, task_id)
            if override and override.made_for is None and task_id in versions:
                file = made_for(versions[task_id], self.settings.points_of(task_id))
                self._contents.overrides.add(replace(override, made_for=file))

    def _refuse_impossible_overrides(self, settings: Settings) -> None:
        names = {student.id: student.label for student in self._contents.students}
        for override in self._contents.overrides:
            if override.id in names and override.task in settings.tasks:
                most = settings.points_of(override.task)
                if (override.scaled_to(most).points or 0) > most:
                    marks = {"points": points_text(override.points), "most": points_text(most)}
                    message = NO_LONGER_POSSIBLE(id=names[override.id], task=override.task, **marks)
                    raise InputError(message)

    def _worksheet(self, settings: Settings) -> Worksheet | None:
        if (kept := self._contents.worksheet) is None:
            return None
        return read_worksheet(self._files.path(kept.sha256, kept.path), settings, kept.path)

    def _store(self) -> None:
        """The files come first, so that the gradebook never names one that is not there."""
        folder, is_new_start = self._folder, self._afresh or self._is_inherited
        with uninterrupted():
            if is_new_start and (copy := folder.keep_a_copy()):
                note = MOVED_AWAY if self._afresh else NOW_A_GRADEBOOK
                self._notes.append(note(folder=copy))
            self._files.keep_new_ones()
            folder.replace(GRADEBOOK, to_json(self._contents))
            if self._afresh:
                folder.remove_outputs()
                self._files.drop_old_ones()
        self._afresh = self._is_inherited = False
        self.is_stored = True


def _class_seed(ids: Iterable[str]) -> int:
    """A seed that is the same for the same class, and unknown until everyone has handed in."""
    digest = hashlib.sha256(json.dumps(sorted(ids)).encode()).digest()
    return int.from_bytes(digest, "big") % _LARGEST_SEED + 1  # It is never 0, which `check` uses.


def _as_shown(marked: Marked) -> Shown:
    report = marked.report
    points = {task.id: task.points for task in report.tasks}
    return Shown(
        points, marked.versions, report.points, report.max_points, marked.passed, report.grade
    )


def _change_in_words(earlier: Shown | None, now: Shown) -> str:
    """Text such as "7/13 -> 13/13 (hanoi 0 -> 6)". It is empty if no mark has changed."""
    if earlier is None:
        return f"{tr('new')}, {_total(now)}"
    tasks = ", ".join(
        f"{task_id} {points_text(earlier.points.get(task_id))} -> {points_text(points)}"
        for task_id, points in now.points.items()
        if points != earlier.points.get(task_id)
    )
    if _total(earlier) == _total(now):
        return tasks
    totals = f"{_total(earlier)} -> {_total(now)}"
    return f"{totals} ({tasks})" if tasks else totals


def _total(shown: Shown) -> str:
    parts = [f"{points_text(shown.total)}/{points_text(shown.max_points)}"]
    if shown.passed is not None:
        parts.append((PASSED() if shown.passed else NOT_PASSED()).lower())
    if shown.grade is not None:
        parts.append(f"{tr('Grade')} {shown.grade}")
    return " ".join(parts)
