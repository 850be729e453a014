"""From a submission to its report: run the trials, give the points, ask the tutor."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random

from hanoi_kit import tutor
from hanoi_kit.errors import InputError
from hanoi_kit.grader.exercise import Exercise
from hanoi_kit.grader.settings import Settings
from hanoi_kit.messages import language
from hanoi_kit.probe.protocol import Job, Recording
from hanoi_kit.report import CheckResult, Finding, Flag, Report, Status, TaskResult, tidy
from hanoi_kit.sandbox.interface import BROKEN, KIT_FAULT_TITLE, Sandbox
from hanoi_kit.submission import Submission, Work, find_work
from hanoi_kit.submission.outline import is_untouched
from hanoi_kit.tracing.playback import Trace, Tracing
from hanoi_kit.tracing.soundness import is_sound
from hanoi_kit.trials.examination import Examination
from hanoi_kit.trials.trial import Mismatch, Trial


def tasks_in_file(submission: Submission, settings: Settings) -> Settings:
    """Narrow the tasks to those that a single file answers, so that the others are not missed."""
    if len(submission.sources) != 1:
        return settings
    found = [task for task in settings.tasks if find_work(submission, task, settings.catalogue)]
    return replace(settings, tasks=tuple(found)) if found else settings


@lru_cache
def trials_of(task: Exercise, seed: int) -> Sequence[Trial]:
    return task.trials(Random(f"{task.id} {seed}"))


def job_for(task: Exercise, work: Work) -> Job:
    """The student's file as the sandbox needs it, still without experiments."""
    helpers = {name: (file.path, file.text) for name, file in work.helpers.items()}
    job = Job(task.id, work.file.path, [work.file.text], helpers, language=language())
    return job._replace(steps=task.steps, replaces=task.replaces, kit_classes=task.kit_classes)


class Grader:
    def __init__(self, sandbox: Sandbox, settings: Settings, seed: int) -> None:
        self._sandbox = sandbox
        self._settings = settings
        self._seed = seed

    def grade(self, submission: Submission) -> Report:
        results: list[TaskResult] = []
        flags: list[Flag] = list(submission.flags)
        for task in self._settings.exercises:
            work = find_work(submission, task.id, self._settings.catalogue)
            if work is None:
                finding = tutor.missing_file(task.id, submission)
                results.append(self._result(task, "missing", findings=[finding]))
                continue
            flags += work.flags
            try:
                results.append(self._examine(task, work))
            except Exception as error:  # Whatever went wrong, it was not the student.
                summary, title = BROKEN(reason=error), KIT_FAULT_TITLE()
                finding = Finding("kit-fault", summary, file=work.file.path, title=title)
                results.append(self._result(task, "error", work, [finding]))
        each_once = tuple(dict.fromkeys(flags))
        return Report(self._seed, tuple(results), each_once, self._settings.choice)

    def trace(self, submission: Submission, tracing: Tracing, n: int) -> Trace:
        """Record a run of the only task with `n` discs, and grade it for the tutor's finding."""
        (task,) = self._settings.exercises
        work = find_work(submission, task.id, self._settings.catalogue)
        if work is None:
            raise InputError(tutor.missing_file(task.id, submission).message)
        report, trial = self.grade(submission), tracing.trial(n)
        job = job_for(task, work)._replace(experiments=[trial.experiment], record=True)
        run = self._sandbox.run(job)[0]

        files = (work.file, *work.helpers.values())
        sources = {file.path: file.text.rstrip().split("\n") for file in files}
        seen = run.observations[0] if run.observations else ()
        recording = run.recording if is_sound(run.recording, sources) else Recording()
        passed = report.tasks[0].status == "passed"
        return Trace(tracing.play_back(trial, seen, recording, passed), sources, report)

    def _examine(self, task: Exercise, work: Work) -> TaskResult:
        examination = Examination(self._sandbox, job_for(task, work))
        outcome = examination.run(trials_of(task, self._seed))
        case = tutor.Case(work, task.interface, examination, outcome)
        findings = tutor.diagnose(
            case, task.structure_rules, task.symptom_rules, self._settings.tutor
        )
        findings += [*work.file.warnings, *work.warnings]
        if not outcome.mismatches:
            return self._result(task, "passed", work, findings)
        # A template that does not even get as far as its placeholders needs a diagnosis.
        runs = any(crash.error == "NotImplementedError" for crash in case.crashes)
        untouched = runs and is_untouched(work.file.text, task)
        return self._result(task, "failed", work, findings, outcome.mismatches, untouched)

    def _result(
        self,
        task: Exercise,
        status: Status,
        work: Work | None = None,
        findings: Sequence[Finding] = (),
        mismatches: Sequence[Mismatch] = (),
        untouched: bool = False,
    ) -> TaskResult:
        max_points = self._settings.points_of(task.id)
        checks, earned = [], 0
        for check in task.checks:
            worth = tidy(check.points * max_points / task.points)
            miss = next(filter(check.fails_on, mismatches), None)
            verdict = "passed" if status == "failed" and miss is None else status
            earned += check.points * (verdict == "passed")
            points = {"passed": worth, "error": None}.get(verdict, 0)
            reason = miss.explain() if miss else ""
            checks.append(CheckResult(check.id, check.title(), verdict, points, worth, reason))
        return TaskResult(
            id=task.id,
            status=status,
            auto_points=None if status == "error" else tidy(earned * max_points / task.points),
            max_points=max_points,
            checks=tuple(checks),
            findings=tuple(dict.fromkeys(findings)),
            file=work.file.path if work else None,
            sha256=work.file.sha256 if work else None,
            bonus=task.id in self._settings.bonus,
            untouched=untouched,
            title=task.title(),
        )
