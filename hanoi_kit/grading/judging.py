"""The first step from a file to its mark: run the task's examples, and see which checks pass.

Slow work gets a second run on a larger budget, so that no case is left out or lost to speed.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from random import Random

from hanoi_kit.grading.examples import EXCUSED, Example, Failure, Size
from hanoi_kit.grading.exercise import Exercise
from hanoi_kit.grading.runner import Outcome, Runner
from hanoi_kit.messages import language
from hanoi_kit.sandbox.child.protocol import Job
from hanoi_kit.sandbox.interface import Sandbox
from hanoi_kit.submission import Work
from hanoi_kit.submission.choosing import package_of
from hanoi_kit.submission.outline import defined_names, imported_names, is_program, is_untouched

STEPS_WITH_PATIENCE = 20_000_000
_OUT_OF_STEPS = ("steps", "skipped")


@dataclass(frozen=True)
class Judgement:
    """What one student's work on one task did in the task's examples."""

    task: Exercise
    work: Work
    runner: Runner
    outcome: Outcome

    @property
    def failures(self) -> Sequence[Failure]:
        return self.outcome.failures

    @property
    def earned(self) -> float:
        """The points of the checks that pass, before a course scales them."""
        passed = (check for check in self.task.checks if not check.first_failure(self.failures))
        return sum(check.points for check in passed)

    @property
    def failing_parts(self) -> list[str]:
        failing = {failure.part for failure in self.failures}
        parts = [part for part in self.task.parts if part in failing]
        return sorted(parts, key=self._fails_only_beside_others)

    def _fails_only_beside_others(self, part: str) -> bool:
        """Another part may then be the cause, and so has to be mended first."""
        own = (failure.example for failure in self.failures if failure.part == part)
        return all(len(example.uses) > 1 for example in own)

    @cached_property
    def is_untouched(self) -> bool:
        """A template that does not even get as far as its placeholders needs a diagnosis."""
        reaches_placeholder = any(failure.is_unwritten for failure in self.failures)
        return reaches_placeholder and is_untouched(self.work.file.text, self.task)


def judge(sandbox: Sandbox, task: Exercise, work: Work, seed: int) -> Judgement:
    """Some work can be run in several ways. Then the best one counts."""
    judgements = []
    for job in _ways_to_run(task, work):
        runner = Runner(sandbox, job)
        outcome = settled(runner, runner.run_for_grading(examples_of(task, seed)))
        judgements.append(Judgement(task, work, runner, outcome))
        if not outcome.failures:
            break
    return max(judgements, key=lambda judgement: judgement.earned)


@lru_cache
def examples_of(task: Exercise, seed: int) -> Sequence[Example]:
    return task.examples(Random(f"{task.id} {seed}"))


def job_for(task: Exercise, work: Work) -> Job:
    """The student's file as the sandbox needs it, still without scripts."""
    return Job(
        task.id,
        work.file.path,
        [work.file.text],
        {name: (file.path, file.text) for name, file in work.helpers.items()},
        steps=task.step_limit,
        replaces=task.replaces,
        kit_classes=task.kit_classes,
        package=package_of(work.file),
        notebook=work.file.is_notebook,
        language=language(),
    )


def _ways_to_run(task: Exercise, work: Work) -> Iterator[Job]:
    job = job_for(task, work)
    if task.as_program and is_program(work.file.text, task.as_program):
        yield job._replace(as_program=task.as_program)
    # First with the kit's Element and Turm, so that a mistake in those tasks costs only there.
    yield job
    if _brings_own_classes(task, work):  # The work may be right only together with those.
        yield job._replace(kit_classes=())


def _brings_own_classes(task: Exercise, work: Work) -> bool:
    imported = imported_names(work.file.text)
    used = [file for name, file in work.helpers.items() if name.rpartition(".")[2] in imported]
    defined = {name for file in (work.file, *used) for name in defined_names(file.text, [])}
    return bool(defined.intersection(task.kit_classes) - {task.replaces})


def settled(runner: Runner, outcome: Outcome) -> Outcome:
    """Run the slow examples again. Those that are `excused` even then stay open."""
    slow = [it for it in outcome.observations if _is_slow(it, outcome)]
    if not slow or any(_is_too_slow(failure) for failure in outcome.failures):
        return outcome
    patient = replace(runner.but(steps=STEPS_WITH_PATIENCE), is_patient=True)
    before = {failure.example: failure for failure in outcome.failures}
    # One example is enough to tell an endless loop, and each would use up the whole budget.
    for examples in (slow[:1], slow) if slow[0] in before and slow[1:] else (slow,):
        again = patient.run_for_grading(examples)
        ran_out = [it for it in again.failures if it.crash_kind in ("steps", "clock")]
        is_open = any(_may_end(failure, before.get(failure.example)) for failure in ran_out)
        if ran_out and not is_open:
            break
    observations = outcome.observations | again.observations
    failures = [it for it in outcome.failures if it.example not in examples]
    for failure in again.failures:
        if is_open and failure.crash_kind in (*_OUT_OF_STEPS, "clock"):
            observations[failure.example] = [failure.seen._replace(crash=EXCUSED)]
        else:
            failures.append(failure)
    order = {example: index for index, example in enumerate(observations)}
    failures.sort(key=lambda failure: order[failure.example])
    return Outcome(outcome.troubles, observations, failures)


def is_settled_by(repair: str, runner: Runner, outcome: Outcome) -> bool:
    """A right part may be slow only because it calls a wrong one. Then it passes in the repair."""
    mended = runner.but(sources=[repair])
    examples = [it for part in outcome.excused for it in outcome.examples_of(part)]
    again = settled(mended, mended.run_for_grading(examples))
    return not (again.failures or again.excused)


def _is_too_slow(failure: Failure) -> bool:
    """The task demands speed here. Whatever calls this part may be slow for that reason alone."""
    return failure.crash_kind == "steps" and failure.is_large and not failure.example.may_be_slow


def _is_slow(example: Example, outcome: Outcome) -> bool:
    """Running out of steps may be mere slowness only if nothing else is wrong with that part."""
    seen = outcome.observations[example]
    if seen and seen[-1].crash == EXCUSED:
        return True
    failures = [it for it in outcome.failures if it.part in example.parts]
    is_failing = any(failure.example is example for failure in failures)
    return is_failing and example.may_be_slow and _have_only_run_out(failures, outcome)


def _have_only_run_out(failures: Sequence[Failure], outcome: Outcome) -> bool:
    part = failures[0].part
    has_passed_some = any(outcome.progress[it] == 1 for it in outcome.examples_of(part))
    return has_passed_some and all(it.crash_kind in _OUT_OF_STEPS for it in failures)


def _may_end(failure: Failure, before: Failure | None) -> bool:
    """On a small input it has to get further with more steps, or else it goes round in circles."""
    if before is None or failure.example.size is not Size.SMALL:
        return True
    return (failure.index, failure.right_moves) > (before.index, before.right_moves) and (
        failure.right_moves > 0
    )
