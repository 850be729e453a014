"""From a submission to its report. Each task is judged, diagnosed and marked."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from hanoi_kit.grading.causes import PARTLY_CHECKED
from hanoi_kit.grading.examples import Failure
from hanoi_kit.grading.exercise import Check, Exercise
from hanoi_kit.grading.explanations import BY_HAND
from hanoi_kit.grading.findings import (
    Diagnosis,
    Tutor,
    missing_file,
    placed,
    plain_diagnosis,
    warnings_for,
)
from hanoi_kit.grading.judging import Judgement, is_settled_by, judge
from hanoi_kit.grading.marks import Marks, mark
from hanoi_kit.grading.other_pythons import VERSION, beyond_the_sandbox
from hanoi_kit.grading.progress import steps_of
from hanoi_kit.grading.settings import Settings
from hanoi_kit.messages import Text, tr
from hanoi_kit.report import RUBRIC, CheckResult, Finding, Report, Status, TaskResult, tidy
from hanoi_kit.sandbox.interface import BROKEN, Sandbox
from hanoi_kit.submission import Submission, Work, find_work

KIT_FAULT = "kit-fault"
NOT_JUDGED = Text("Could not be judged, because this goes wrong first:")
_NOT_SHOWN = Text("Which kinds of input have you not tried yet?")

GradeFile = Callable[[Exercise, Work], TaskResult]
Memory = Callable[[Exercise, Work, GradeFile], TaskResult]
"""Gives a result that it knows already, or else has the work graded."""


class Grader:
    def __init__(
        self,
        sandbox: Sandbox,
        settings: Settings,
        seed: int,
        tutor: Tutor | None,
        for_instructor: bool = False,
        memory: Memory = lambda task, work, grade_file: grade_file(task, work),
    ) -> None:
        """The rubric needs a tutor for wrong work. An instructor sees what students may not."""
        self._sandbox = sandbox
        self._settings = settings if tutor else replace(settings, tutor=False)
        self._seed = seed
        is_tutor_needed = settings.tutor or settings.marking == RUBRIC or for_instructor
        self._tutor = tutor if is_tutor_needed else None
        self._for_instructor = for_instructor
        self._memory = memory

    def grade(self, submission: Submission, works: Mapping[str, Work] | None = None) -> Report:
        """`works` has the file for each task, where the caller has chosen them."""
        settings, results, flags = self._settings, [], [*submission.flags]
        with self._sandbox.for_one_student():
            for task in settings.exercises:
                if works is None:
                    work = find_work(submission, task.id, settings.catalogue)
                else:
                    work = works.get(task.id)
                if work is None:
                    finding = missing_file(task.id, submission)
                    results.append(self._result(task, None, "missing", Marks(0, 0), [finding]))
                else:
                    results.append(self.grade_task(task, work))
                    flags += work.with_file(results[-1].file).flags
        each_once = tuple(dict.fromkeys(flags))
        scale = tuple(settings.scale.items())
        return Report(self._seed, (*results,), each_once, settings.options, settings.marking, scale)

    def grade_task(self, task: Exercise, work: Work) -> TaskResult:
        """Of a file and its copies the best counts, since nothing tells which is the newest."""
        best = self._grade_safely(task, work)
        for copy in work.copies:
            if best.status == "failed":
                best = max(best, self._grade_safely(task, copy), key=_merit)
        return best

    def _grade_safely(self, task: Exercise, work: Work) -> TaskResult:
        try:
            result = self._memory(task, work, self.grade_file)
        except Exception as error:
            result = self._kit_fault(task, work, error)
        return replace(result, bonus=task.id in self._settings.bonus)

    def grade_file(self, task: Exercise, work: Work) -> TaskResult:
        """Grade this very file, without asking the memory."""
        try:
            result = self._judge_and_mark(task, work)
        except Exception as error:  # Whatever went wrong, it was not the student.
            result = self._kit_fault(task, work, error)
        if result.status != "passed":  # The next task must not meet the tutor's repairs.
            self._sandbox.renew()
        return result

    def _kit_fault(self, task: Exercise, work: Work, error: Exception) -> TaskResult:
        summary, title = BROKEN(reason=str(error) or repr(error)), tr("Could not be run")
        return self._no_mark(
            task, work, Finding(KIT_FAULT, summary, file=work.file.path, title=title)
        )

    def _no_mark(self, task: Exercise, work: Work, reason: Finding) -> TaskResult:
        return self._result(task, work, "error", Marks(None, None), [reason])

    def _judge_and_mark(self, task: Exercise, work: Work) -> TaskResult:
        judgement = judge(self._sandbox, task, work, self._seed)
        if beyond := beyond_the_sandbox(judgement):
            cause, crash = beyond
            return self._no_mark(task, work, placed(cause.finding(version=VERSION), work, crash))
        can_be_diagnosed = judgement.failures and not work.obstacle
        diagnosis = self._tutor(judgement) if self._tutor and can_be_diagnosed else None
        unsettled, repair = judgement.outcome.excused, diagnosis and diagnosis.repair
        if not unsettled or (repair and is_settled_by(repair, judgement.runner, judgement.outcome)):
            marks = mark(judgement, diagnosis, self._settings)
            return self._for_its_reader(judgement, diagnosis, marks)
        too_slow = placed(PARTLY_CHECKED.finding(name=unsettled[0]), work, None)
        if not judgement.failures:
            return self._no_mark(task, work, too_slow)
        result = self._for_its_reader(judgement, diagnosis, Marks(None, None))
        return replace(result, findings=(*result.findings, too_slow))

    def _for_its_reader(
        self, judgement: Judgement, diagnosis: Diagnosis | None, marks: Marks
    ) -> TaskResult:
        """The result, with as much of the diagnosis as its reader may see."""
        task, work, failures = judgement.task, judgement.work, judgement.failures
        if not failures:
            return self._result(task, work, "passed", marks, warnings_for(judgement, []))
        is_withheld = not self._settings.tutor
        if work.obstacle:
            told = Diagnosis([work.obstacle])
        else:
            told = plain_diagnosis(judgement) if is_withheld or not diagnosis else diagnosis
        if is_withheld and not self._for_instructor:
            marks = marks._replace(deductions=())
        findings = [
            *self._with_hint(judgement, told.findings),
            *warnings_for(judgement, told.findings),
        ]
        return replace(
            self._result(task, work, "failed", marks, findings, failures),
            untouched=judgement.is_untouched and not work.obstacle,
            steps=() if judgement.is_untouched or work.obstacle else steps_of(judgement, told),
            mended=() if self._for_instructor else told.mended,
            repair=diagnosis.repair if diagnosis else None,
            withheld=diagnosis.findings[0] if diagnosis and is_withheld else None,
        )

    def _with_hint(self, judgement: Judgement, findings: Sequence[Finding]) -> list[Finding]:
        """The author's hint makes up for a hidden example, or for a repair that was not found."""
        failures, (lead, *others) = judgement.failures, findings
        hint = _hint_for(lead, judgement) if self._settings.hints else ""
        lead = replace(lead, hint=hint)
        is_hidden = all(failure.example.is_hidden for failure in failures)
        if lead.is_small and not is_hidden:
            return [lead, *others]
        advice = [_NOT_SHOWN() if is_hidden and lead.advice == BY_HAND() else lead.advice]
        advice += [tr("Hint: {hint}", hint=hint)] if hint else []
        return [replace(lead, advice=" ".join(advice).strip()), *others]

    def _result(
        self,
        task: Exercise,
        work: Work | None,
        status: Status,
        marks: Marks,
        findings: Sequence[Finding],
        failures: Sequence[Failure] = (),
    ) -> TaskResult:
        max_points = self._settings.points_of(task.id)
        scale = max_points / task.points
        return TaskResult(
            id=task.id,
            status=status,
            auto_points=marks.by_rubric if self._settings.marking == RUBRIC else marks.by_checks,
            check_points=marks.by_checks,
            suggested_points=marks.by_rubric,
            deductions=marks.deductions,
            max_points=max_points,
            checks=tuple(
                self._check_result(check, scale, status, failures) for check in task.checks
            ),
            findings=tuple(dict.fromkeys(findings)),
            file=work.file.path if work else None,
            sha256=work.file.sha256 if work else None,
            bonus=task.id in self._settings.bonus,
            title=task.title(),
        )

    def _check_result(
        self, check: Check, scale: float, task_status: Status, failures: Sequence[Failure]
    ) -> CheckResult:
        worth, failure = tidy(check.points * scale), check.first_failure(failures)
        if check.is_elsewhere and task_status in ("passed", "failed"):
            return CheckResult(check.id, check.title(), "hidden", None, worth)
        if failure is None:
            status = "passed" if task_status == "failed" else task_status
            points = {"passed": worth, "missing": 0, "error": None}[status]
            return CheckResult(check.id, check.title(), status, points, worth)
        is_judged = check.fails_on(failure) and failure.crash_kind != "skipped"
        hint = check.hint if self._settings.hints else ""
        lines = [*[NOT_JUDGED()] * (not is_judged), str(failure.explain())]
        lines += [tr("Hint: {hint}", hint=hint)] if hint and is_judged else []
        is_shown_case = failure.example.is_hidden and self._for_instructor
        case = str(failure.example.explain_openly(failure)) if is_shown_case else ""
        reason, kind = "\n".join(lines), failure.crash_kind
        return CheckResult(
            check.id, check.title(), "failed", 0, worth, reason, is_judged, kind, hint, case
        )


def _hint_for(lead: Finding, judgement: Judgement) -> str:
    """That of the example's own check, or else of one that fails in the same function."""
    if lead.source_example is None:
        return ""
    group = [*judgement.outcome.observations][lead.source_example].group
    checks = sorted(judgement.task.checks, key=lambda check: check.id != group)
    for check in (it for it in checks if it.hint):
        failure = check.first_failure(judgement.failures)
        if failure and (check.id == group or failure.called == lead.called):
            return check.hint
    return ""


def _merit(result: TaskResult) -> tuple[bool, bool, float, int]:
    """A file that could not be marked may be the best one."""
    passed = sum(check.status == "passed" for check in result.checks)
    return result.status == "error", result.status == "passed", result.auto_points or 0, passed


def tasks_in_file(submission: Submission, settings: Settings) -> Settings:
    """Narrow the tasks to those that a single file answers, so that the others are not missed."""
    if len(submission.sources) != 1:
        return settings
    found = [task for task in settings.tasks if find_work(submission, task, settings.catalogue)]
    return replace(settings, tasks=tuple(found), scale={}) if found else settings
