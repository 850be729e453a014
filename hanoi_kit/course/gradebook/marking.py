"""From a student's record to their marks: the grader's, the inherited ones, and the overrides."""

from collections import deque
from collections.abc import Generator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, closing, nullcontext
from dataclasses import dataclass, replace
from itertools import islice, zip_longest
from threading import Event

from hanoi_kit.config import with_seed
from hanoi_kit.course import MOST_LISTED
from hanoi_kit.course.gradebook.cache import ResultCache
from hanoi_kit.course.gradebook.contents import Files, Record, Upload
from hanoi_kit.course.gradebook.inheriting import inherited_result
from hanoi_kit.course.gradebook.overrides import Override, Overrides, made_for
from hanoi_kit.course.gradebook.uploads import Versions, choose_work, version_of
from hanoi_kit.course.gradebook.workers import Worker
from hanoi_kit.errors import InputError
from hanoi_kit.exercises.tutoring import tutor
from hanoi_kit.grading.causes import PARTLY_CHECKED
from hanoi_kit.grading.exercise import Exercise
from hanoi_kit.grading.grader import GradeFile, Grader
from hanoi_kit.grading.other_pythons import NEEDS_NEWER
from hanoi_kit.grading.settings import Settings
from hanoi_kit.messages import Text, points_text, tr
from hanoi_kit.report import RUBRIC, Flag, Report, TaskResult
from hanoi_kit.sandbox.choice import new_sandbox
from hanoi_kit.sandbox.interface import Sandbox
from hanoi_kit.sandbox.limits import POLL_SECONDS
from hanoi_kit.submission import Work, filenames
from hanoi_kit.submission.decoding import decode

WOULD_LOWER = Text(
    "Other files than last time would lower these marks: {names}. This folder began in an earlier "
    "release, so it cannot tell which files are newer. Name the earlier sources too, all in the "
    "order in which they came, or give these marks with --overrides."
)
NOT_READ = Text("No mark yet for {tasks}: the work may be in a file that could not be graded.")
WHICH_FILE = Text(
    "No mark yet: {chosen} earns {points}, but {other} earns {more}. Give the mark that is meant."
)
KIT_FAULT = Text(
    "A fault of hanoi-kit left {task} without a mark. Grade again, or give it one in the review."
)
NEEDS_A_LOOK = Text(
    "No mark yet for {task}. Look at the work, and give one. The student reads: {reason}"
)
NOT_REGRADED = Text(
    "{task} keeps its mark by the checks, as the folder lacks the file. Name its source again."
)

OVERRIDE_LAPSED = Text(
    "The file for {task} was replaced after you gave it {points}. The new file earns {automatic}, "
    "which counts until you decide again in the overview."
)
OVERRIDE_FOR_OTHER_FILE = Text(
    "The file for {task} was replaced after your override, which stands until you decide again. "
    "The new file earns {automatic}."
)
OVERRIDE_FOR_OTHER_POINTS = Text(
    "{task} is worth other points than at your override, which is scaled to {points}."
)

_STUDENTS_QUEUED_PER_JOB = 16
_FEWEST_STUDENTS_FOR_WORKERS = 16
"""A smaller class is done sooner by threads, as each process has to load the kit."""
_FOR_A_PERSON = (PARTLY_CHECKED.id, NEEDS_NEWER.id)
_NO_WORK = ("data", "unknown")
"""Files of these kinds hold no work even if named after a task, like the picture `turm.svg`."""
_RECOMPUTED_FLAGS = ("override-outdated", "nothing-graded", "kit-fault", "no-mark")
"""The flags that follow from the marks and the overrides."""


class Stopped(Exception):
    pass


@dataclass(frozen=True)
class Marked:
    record: Record
    works: dict[str, Work]
    """The files that count, by the tasks' ids."""
    versions: dict[str, str | None]
    """The version of each task's work. An override belongs to the version that it was made for."""
    passed: bool | None
    report: Report
    """With the overrides, and with the flags that the student may see."""
    for_instructor: tuple[Flag, ...]
    outdated: dict[str, Override]
    """The overrides that were made for another version, or when the task was worth other points."""
    zero_once_decided: set[str]
    """The missing tasks that lack a mark only until someone gives this student any points."""


@dataclass(frozen=True)
class Marker:
    settings: Settings
    seed: int
    overrides: Overrides
    files: Files
    cache: ResultCache
    jobs: int
    """How many students are marked at a time."""
    stop: Event
    """Another thread may set it, and the marking then raises `Stopped`."""

    def mark_all(self, records: Sequence[Record], shown: Settings) -> Generator[Marked, None, None]:
        """Mark the `shown` tasks, and yield the students in order. Closing this stops the work."""
        shown = with_seed(shown, self.seed)

        def mark_one(record: Record) -> Marked:
            sandbox, worker = pair = idle.pop()

            def memory(task: Exercise, work: Work, here: GradeFile) -> TaskResult:
                return self.cache.result(shown, task, work, worker.grade_file if worker else here)

            try:
                grader = Grader(
                    sandbox, shown, self.seed, tutor, for_instructor=True, memory=memory
                )
                with worker.for_one_student() if worker else nullcontext():
                    return _StudentMarker(self, shown, record, grader).marked()
            finally:
                idle.append(pair)

        with ExitStack() as cleanup:
            # Both start with their first job, so a regrade may need none.
            sandboxes = [new_sandbox() for _ in range(self.jobs)]
            is_large = self.jobs > 1 and len(records) >= _FEWEST_STUDENTS_FOR_WORKERS
            workers = [Worker(shown, self.seed) for _ in sandboxes] if is_large else []
            idle = list(zip_longest(sandboxes, workers))
            runners: list[Sandbox | Worker] = [*sandboxes, *workers]
            for runner in runners:
                cleanup.callback(runner.close)
            decode(b"text")  # Or each thread would load chardet's 26 MB of tables for itself.
            pool = ThreadPoolExecutor(self.jobs)
            cleanup.callback(pool.shutdown, cancel_futures=True)
            for runner in runners:
                cleanup.callback(runner.cancel)
            futures = (pool.submit(mark_one, record) for record in records)
            waiting = deque(islice(futures, _STUDENTS_QUEUED_PER_JOB * self.jobs))
            while waiting:
                waiting += islice(futures, 1)
                while not self.stop.is_set() and not wait([waiting[0]], POLL_SECONDS).done:
                    pass
                if self.stop.is_set():
                    raise Stopped
                yield waiting.popleft().result()


def refuse_to_lower(
    marker: Marker, records: Sequence[Record], named: Mapping[str, Sequence[Upload]]
) -> None:
    """An inherited mark gives way to a lower one only if its own file was `named` too.

    Otherwise nothing tells whether the other file is the newer or the older one.
    """
    at_risk = {}
    for record in records:
        uploads, stored = named.get(record.student.id, ()), record.inherited
        if not (stored and uploads):
            continue
        held = {None, *(file.sha256 for upload in uploads for file in upload.files)}
        for task in stored["tasks"]:
            still_counts = record.shown and record.shown.versions.get(task["id"]) == task["sha256"]
            if still_counts and task["sha256"] not in held:
                at_risk[record.student.id, task["id"]] = stored
    if not at_risk:
        return
    ids, lowered = {student_id for student_id, _ in at_risk}, []
    records = [record for record in records if record.student.id in ids]
    with closing(marker.mark_all(records, marker.settings)) as all_marked:
        for marked in all_marked:
            student = marked.record.student
            for task in marked.report.tasks:
                stored = at_risk.get((student.id, task.id))
                old = stored and inherited_result(stored, task.id, marker.settings)
                if old and task.override is None and (task.points or 0) < (old.points or 0):
                    lowered.append(f"{student.name} ({task.id})")
    if lowered:
        raise InputError(WOULD_LOWER(names=filenames.listing(lowered, MOST_LISTED)))


class _StudentMarker:
    """Works out the marks of one student."""

    def __init__(self, marker: Marker, shown: Settings, record: Record, grader: Grader) -> None:
        self._settings, self._overrides = shown, marker.overrides
        self._record, self._grader = record, grader
        catalogue = marker.settings.catalogue
        uploads = [
            (upload.dated, marker.files.read_upload(upload, record.student.name, catalogue))
            for upload in record.uploads
        ]
        task_ids = list(dict.fromkeys(marker.settings.tasks + shown.tasks))
        self._work = choose_work(uploads, task_ids, catalogue)
        self._flags: list[Flag] = []
        self._outdated: dict[str, Override] = {}
        self._zero_once_decided: set[str] = set()

    def marked(self) -> Marked:
        inherited = {
            task_id: result
            for task_id, versions in self._work.versions.items()
            if (result := self._inherited(task_id)) and self._still_counts(result, versions)
        }
        works = {id_: work for id_, work in self._work.counting.items() if id_ not in inherited}
        report = self._grader.grade(self._work.submission, works)
        tasks = [inherited.get(task.id, task) for task in report.tasks]
        graded = {it.id: works[it.id].with_file(it.file) for it in tasks if it.id in works}
        versions = {task.id: task.sha256 for task in tasks}
        for task_id, work in graded.items():
            versions[task_id] = version_of(work, self._settings.catalogue)
        tasks = [self._unless_rival_earns_more(task, works.get(task.id)) for task in tasks]
        tasks = [self._with_override(task, versions[task.id]) for task in tasks]
        tasks = self._without_false_zeros(tasks, inherited)
        self._flag_gaps(tasks, inherited)
        report = replace(report, tasks=tuple(tasks))
        return Marked(
            record=self._record,
            works=graded,
            versions=versions,
            passed=self._settings.passes(report.points),
            report=report,
            for_instructor=tuple(self._flags),
            outdated=self._outdated,
            zero_once_decided=self._zero_once_decided,
        )

    def _inherited(self, task_id: str) -> TaskResult | None:
        entry = self._record.inherited
        return inherited_result(entry, task_id, self._settings) if entry else None

    def _still_counts(self, inherited: TaskResult, versions: Versions) -> bool:
        if versions.counting is None:
            return inherited.file is not None or not self._record.uploads
        if versions.counting.file.sha256 != inherited.sha256:
            return inherited.file is not None and not versions.is_begun
        # The earlier run's rubric had the model answer, which that folder did not keep.
        exercise = self._settings.catalogue[inherited.id]
        return exercise.own is not None and not exercise.answers

    def _unless_rival_earns_more(self, task: TaskResult, work: Work | None) -> TaskResult:
        """If a file of another name or place earns more, only a person can tell which was meant."""
        if work is None or task.status != "failed":
            return task
        exercise = self._settings.catalogue[task.id]
        for rival in work.rivals:
            if rival in work.copies:
                continue
            points = self._grader.grade_task(exercise, rival).auto_points
            if points is None or points > (task.auto_points or 0):
                if self._override_points(task.id) is None:
                    marks = {"points": points_text(task.auto_points), "more": points_text(points)}
                    message = WHICH_FILE(chosen=task.file, other=rival.file.path, **marks)
                    self._flags.append(Flag("no-mark", message))
                return _without_mark(task)
        return task

    def _override_points(self, task_id: str) -> float | None:
        override = self._overrides.of(self._record.student.id, task_id)
        return override.points if override else None

    def _with_override(self, task: TaskResult, version: str | None) -> TaskResult:
        override = self._overrides.of(self._record.student.id, task.id)
        if override is None:
            return task
        override = override.scaled_to(task.max_points)
        overridden = replace(task, override=override.points, comment=override.comment)
        if not override.commented:
            # Only an earlier release's override has no time. It names the file without helpers.
            version = task.sha256
        if override.made_for in (None, made_for(version, task.max_points)):
            return overridden
        has_lapsed = override.version != version and self._has_risen_above(override, task)
        if has_lapsed:
            message = OVERRIDE_LAPSED
        elif override.version == version:
            message = OVERRIDE_FOR_OTHER_POINTS
        else:
            message = OVERRIDE_FOR_OTHER_FILE
        marks = {"points": points_text(override.points), "automatic": points_text(task.auto_points)}
        self._flags.insert(0, Flag("override-outdated", message(task=task.id, **marks)))
        self._outdated[task.id] = override
        return task if has_lapsed else overridden

    def _has_risen_above(self, override: Override, task: TaskResult) -> bool:
        """Whether the new file earns more than both the override and the file that it was for."""
        automatic = task.auto_points
        if override.points is None or automatic is None or automatic <= override.points:
            return False
        for work in self._work.versions[task.id].replaced:
            names = {version_of(work, self._settings.catalogue)}
            if override.version in names | {it.file.sha256 for it in (work, *work.rivals)}:
                earlier = self._grader.grade_task(self._settings.catalogue[task.id], work)
                return automatic > (earlier.auto_points or 0)
        # An inherited override stood on the inherited mark, whichever file it was made for.
        inherited = self._inherited(task.id)
        if inherited and (not override.decided or inherited.sha256 == override.version):
            return automatic > (inherited.auto_points or 0)
        return True

    def _without_false_zeros(
        self, tasks: list[TaskResult], inherited: dict[str, TaskResult]
    ) -> list[TaskResult]:
        """A missing task is a zero only if no file that we could not read may hold it."""
        record, unread = self._record, self._work.submission.other_files
        is_decided = any(self._override_points(task) is not None for task in self._work.versions)
        has_files = self._work.counting or any(result.file for result in inherited.values())
        latest = record.uploads[-1].other_files if record.uploads else ()
        is_all_unclear = not is_decided and (
            not has_files or any(filenames.kind_of(path) == "archive" for path in latest)
        )

        def is_unclear(task: TaskResult) -> bool:
            is_unknown = not record.uploads and task.id not in inherited
            named = (path for path in unread if filenames.tasks_mentioned(path, [task.id]))
            return is_unknown or any(filenames.kind_of(it) not in _NO_WORK for it in named)

        missing = [task for task in tasks if task.status == "missing"]
        unclear = {task.id for task in missing if is_unclear(task)}
        if is_all_unclear:
            self._zero_once_decided = {task.id for task in missing} - unclear
        unclear |= self._zero_once_decided
        return [_without_mark(task) if task.id in unclear else task for task in tasks]

    def _flag_gaps(self, tasks: list[TaskResult], inherited: dict[str, TaskResult]) -> None:
        if inherited and self._record.inherited:
            stored = self._record.inherited["flags"]
            flags = (Flag(it["id"], it["message"]) for it in stored)
            self._flags += [flag for flag in flags if flag.id not in _RECOMPUTED_FLAGS]
        for result in (inherited[task.id] for task in tasks if task.id in inherited):
            lacks_rubric = result.status == "failed" and result.suggested_points is None
            if lacks_rubric and self._settings.marking == RUBRIC:
                self._flags.append(Flag("not-regraded", NOT_REGRADED(task=result.id)))
        gaps = [task for task in tasks if task.points is None]
        for task in gaps:
            errors = (it for it in task.findings if it.severity == "error")
            if reason := next((it for it in errors if it.id in _FOR_A_PERSON), None):
                message = NEEDS_A_LOOK(task=task.id, reason=reason.summary)
                self._flags.append(Flag("no-mark", message))
            elif task.status == "error":
                self._flags.append(Flag("kit-fault", KIT_FAULT(task=task.id)))
        missing = [task.id for task in gaps if task.status == "missing"]
        if len(missing) == len(tasks):
            message = tr("No file in this submission could be graded, so it has no mark yet.")
            self._flags.append(Flag("nothing-graded", message))
        elif missing:
            self._flags.append(Flag("no-mark", NOT_READ(tasks=", ".join(missing))))


def _without_mark(task: TaskResult) -> TaskResult:
    return replace(task, auto_points=None, check_points=None, suggested_points=None)
