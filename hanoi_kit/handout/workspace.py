"""What a student can ask of their work, through a command, a script or the workbench."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from hanoi_kit.errors import InputError, input_error
from hanoi_kit.exercises import HAS_TUTOR
from hanoi_kit.grading.findings import Diagnosis, missing_file
from hanoi_kit.grading.grader import Grader
from hanoi_kit.grading.judging import Judgement, judge
from hanoi_kit.grading.settings import Settings
from hanoi_kit.grading.traces import Trace, record, tracing_for
from hanoi_kit.messages import Text
from hanoi_kit.puzzle.positions import DISCS, check_range
from hanoi_kit.report import Report, TaskResult
from hanoi_kit.sandbox.interface import Sandbox
from hanoi_kit.submission import Submission, Work, find_work, read_submission

if TYPE_CHECKING:
    from hanoi_kit.tutor.help import Hint, Puzzle

MOST_HINTS = 4
TRACEABLE = ("hanoi", "vier", "turm", "nachbarn", "kreis")
"""`trace` can show these, and every own exercise."""

_NOT_TRACEABLE = Text("trace can show the tasks {tasks}, but not {task}.")


@dataclass(frozen=True)
class Workspace:
    submission: Submission
    settings: Settings
    sandbox: Sandbox
    seed: int = 0

    @classmethod
    def of(cls, path: Path, settings: Settings, sandbox: Sandbox, seed: int = 0) -> "Workspace":
        return cls(read_submission(path, settings.catalogue), settings, sandbox, seed)

    def only(self, *task_ids: str) -> "Workspace":
        """A scale of grades is for all tasks together, so it is dropped."""
        return replace(self, settings=replace(self.settings, tasks=task_ids, scale={}))

    def check(self) -> Report:
        grader = Grader(self.sandbox, self.settings, self.seed, _tutor if HAS_TUTOR else None)
        return grader.grade(self.submission)

    def verdicts(self) -> Sequence[TaskResult]:
        """What passes and what is begun, without the search that takes most of a check's time."""
        return Grader(self.sandbox, self.settings, self.seed, None).grade(self.submission).tasks

    def hints(
        self, task_id: str, result: TaskResult | None, puzzle: "Puzzle | None"
    ) -> list["Hint"]:
        """They are about the student's own code, if the course has the tutor on."""
        from hanoi_kit.exercises.tutoring import help_for

        known = help_for(self.settings.catalogue[task_id])
        return known.hints_for(result if self.settings.tutor else None, puzzle)

    def puzzle(self, result: TaskResult | None) -> "Puzzle | None":
        from hanoi_kit.exercises.tutoring import help_for
        from hanoi_kit.tutor.help import as_attempt, puzzle_for

        if not (self.settings.tutor and result and result.mended and result.lead):
            return None
        task, (part, source) = self.settings.catalogue[result.id], result.mended
        known = help_for(task)
        mended = as_attempt(source, part, task.interface, [*known.patterns, *known.for_beginners])
        written, line = self._work_of(result).file.text, result.lead.line or 0
        return puzzle_for(written, line, mended, partial(self.passes, result))

    def passes(self, result: TaskResult, source: str) -> bool:
        """Whether the part with the lead mistake is right in this version of the file."""
        task, work = self.settings.catalogue[result.id], self._work_of(result)
        work = replace(work, file=replace(work.file, text=source))
        return result.mended[0] not in judge(self.sandbox, task, work, self.seed).failing_parts

    def _work_of(self, result: TaskResult) -> Work:
        if not (work := find_work(self.submission, result.id, self.settings.catalogue)):
            raise InputError(missing_file(result.id, self.submission).message)
        return work.with_file(result.file)

    def trace(self, discs: int | None) -> Trace:
        """Record a run of the task that shows best, by default of the finding's own example."""
        from hanoi_kit.exercises.tutoring import HELP

        if not (tasks := traceable(self.settings)):
            asked = ", ".join(self.settings.tasks)
            raise InputError(_NOT_TRACEABLE(task=asked, tasks=", ".join(TRACEABLE)))
        task = self.settings.catalogue[tasks[0]]
        tracing = None if task.own else HELP[task.id].tracing
        if tracing and discs is not None:
            check_range(discs, 1, tracing.most_discs, DISCS)
        report = self.only(task.id).check()
        work, lead = self._work_of(report.tasks[0]), report.tasks[0].lead
        judgement = judge(self.sandbox, task, work, self.seed)
        index = lead.source_example if lead else None
        shown = None if index is None else [*judgement.outcome.observations][index]
        tracing = tracing or tracing_for(judgement, shown)
        record_of = partial(record, self.sandbox, task, work, report, tracing)
        if discs is None and shown and (example := tracing.adapted(shown)):
            trace = record_of(example)
            if trace.playback.verdict == "wrong":  # It may fail only after another example.
                return trace
        return record_of(tracing.example(discs or tracing.usual_discs))

    def task_in_need(self) -> str | None:
        """The only task, or else the first that does not pass, with begun ones before others."""
        if len(self.settings.tasks) == 1:
            return self.settings.tasks[0]
        unfinished = [result for result in self.verdicts() if result.status != "passed"]
        return max(unfinished, key=is_begun).id if unfinished else None

    def at_work(self) -> "Workspace":
        """Of the tasks that can be traced: the first that is begun and fails, or all begun ones."""
        tasks = [it for it in self.settings.tasks if it in traceable(self.settings)]
        if not tasks:
            return self
        results = self.only(*tasks).verdicts()
        begun = [result for result in results if is_begun(result)]
        if not begun:
            raise input_error(
                "There is nothing to show yet. First write some code for one of these tasks: "
                "{tasks}.",
                tasks=", ".join(tasks),
            )
        failing = [result for result in begun if result.status == "failed"]
        return self.only(*(result.id for result in failing[:1] or begun))


def traceable(settings: Settings) -> list[str]:
    """The course's tasks that `trace` can show, with the one that shows best first."""
    own = [task.id for task in settings.exercises if task.own]
    return [*(it for it in TRACEABLE if it in settings.tasks), *own]


def is_begun(result: TaskResult) -> bool:
    return result.status != "missing" and not result.untouched


def _tutor(judgement: Judgement) -> Diagnosis:
    from hanoi_kit.exercises.tutoring import tutor

    return tutor(judgement)
