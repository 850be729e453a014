"""A traced run as the plain data that the views show, and how an own exercise is traced."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from hanoi_kit.errors import input_error
from hanoi_kit.grading.examples import Example
from hanoi_kit.grading.exercise import Exercise
from hanoi_kit.grading.judging import Judgement, job_for
from hanoi_kit.grading.moves import DiscMove
from hanoi_kit.grading.transcripts import Transcript, as_typed, input_of
from hanoi_kit.messages import tr
from hanoi_kit.report import Report, TaskResult
from hanoi_kit.sandbox.child.protocol import Call, Observation, Recording, TraceStep
from hanoi_kit.sandbox.child.recording import MOST_OPEN_CALLS, MOST_STEPS, OUTSIDE
from hanoi_kit.sandbox.interface import Sandbox
from hanoi_kit.submission import Work

Verdict = Literal["right", "wrong", "unfinished"]
"""An unfinished run is too long to follow to its end, and right as far as it went."""


@dataclass(frozen=True)
class Playback:
    """The steps of a run, up to the first that is wrong."""

    title: str
    verdict: Verdict
    calls: Sequence[Call]
    steps: Sequence[TraceStep]
    """The `value` of an "op" is its line of Python."""
    cut: str
    """The limit that ended the steps before the run did, if any."""
    comparison: str = ""
    """For a wrong run: what was expected, and what happened."""
    pegs: Sequence[Sequence[int]] = ()
    """The discs at the start of a game, from the bottom to the top."""
    minimum: int = 0
    columns: Sequence[Sequence[str]] = ()
    """Where the objects of a script are drawn. Those in one column take turns."""
    moment: str = ""
    """For a wrong run: when it goes wrong, such as "at move 3"."""


class Tracing(NamedTuple):
    """How `trace` shows an exercise."""

    example: Callable[[int], Example]
    """For a number of discs."""
    play_back: Callable[[Any, Sequence[Observation], Recording, TaskResult], Playback]
    """Gets that example, what the sandbox saw of it, and what `check` says."""
    usual_discs: int
    most_discs: int
    adapted: Callable[[Example], Example | None] = lambda _: None
    """Gives a finding's example in a form that can be shown, if it is small enough."""


@dataclass(frozen=True)
class Trace:
    playback: Playback
    sources: Mapping[str, list[str]]
    """The lines of the student's files by their paths, the task's own first."""
    report: Report
    """What `check` says about this task."""

    @property
    def exit_status(self) -> int:
        return int(self.playback.verdict == "wrong")


def record(
    sandbox: Sandbox, task: Exercise, work: Work, report: Report, tracing: Tracing, example: Example
) -> Trace:
    """Record a run of the file that the report on this task is about."""
    (result,) = report.tasks
    run = sandbox.run(job_for(task, work)._replace(scripts=[example.script], record=True))[0]
    sources = {path: text.rstrip().split("\n") for path, text in work.texts.items()}
    seen = run.observations[0] if run.observations else ()
    recording = run.recording if is_sound(run.recording, sources) else Recording()
    playback = tracing.play_back(example, seen, recording, result)
    return Trace(playback, sources, report)


def move_in(step: TraceStep) -> DiscMove:
    """The move of a step of the kind "move" or "refused"."""
    return DiscMove(*step.value)


def up_to_crash(steps: list[TraceStep]) -> list[TraceStep]:
    """End where the exception began, while the calls that led to it are still open."""
    end = len(steps)
    while (
        end > 1 and steps[end - 1].kind == "raise" and steps[end - 2].kind in ("raise", "refused")
    ):
        end -= 1
    return steps[:end]


_OF_A_CALL = ("call", "line", "return", "raise")
_KINDS = (*_OF_A_CALL, "move", "refused", "op", "shown")
_CUTS = ("", "steps", "depth", "size")


def is_sound(recording: Recording, files: Collection[str]) -> bool:
    """Whether it holds together. The student's code ran where it was made."""
    is_whole = _calls_are_sound(recording.calls, files) and _steps_are_sound(recording)
    return is_whole and recording.cut in _CUTS


def _calls_are_sound(calls: Sequence[Call], files: Collection[str]) -> bool:
    depths = {OUTSIDE: 0}
    for index, call in enumerate(calls):
        if call.file not in files or call.parent not in depths:
            return False
        depths[index] = depths[call.parent] + 1
    return max(depths.values()) <= MOST_OPEN_CALLS


def _steps_are_sound(recording: Recording) -> bool:
    begun = {OUTSIDE}
    for step in recording.steps:
        begins = step.kind == "call" and step.call in range(len(recording.calls))
        if begins and recording.calls[step.call].parent in begun:
            begun.add(step.call)
        lacks_call = step.kind in _OF_A_CALL and step.call == OUTSIDE
        if step.kind not in _KINDS or step.call not in begun or lacks_call:
            return False
    return len(recording.steps) <= MOST_STEPS


def tracing_for(judgement: Judgement, shown: Example | None) -> Tracing:
    """`shown` is the example of the lead finding. A hidden example is never traced."""
    examples = judgement.outcome.observations
    visible = [it for it in examples if isinstance(it, Transcript) and not it.is_hidden]
    if not visible:
        raise input_error("{task} has no visible example to show.", task=judgement.task.id)
    failing = [failure for failure in judgement.failures if failure.example in visible]
    chosen: Example
    if shown and shown in visible:
        chosen = shown
    elif failing:
        failure = min(
            failing, key=lambda it: (it.crash_kind == "skipped", it.is_unwritten, it.effort)
        )
        chosen = failure.example
    else:
        on_sheet = [it for it in visible if it.group == visible[0].group]
        chosen = max(on_sheet, key=lambda it: it.steps * it.is_quick)
    title = judgement.task.title()
    return Tracing(
        lambda _: chosen, lambda *run: replace(_play_back_example(*run), title=title), 1, 1
    )


def _play_back_example(
    example: Transcript, observations: Sequence[Observation], recording: Recording, _: TaskResult
) -> Playback:
    failure = next(iter(example.judge(observations)), None)
    last = failure.index if failure else len(example.lines) - 1
    steps: list[TraceStep] = []
    index, cut = -1, recording.cut
    for step in recording.steps:
        index += step.kind == "op"
        if index > last:
            cut = ""
            break
        if step.kind == "op":
            step = step._replace(value="\n".join(as_typed(example.lines[index].source)))
        elif step.kind == "shown":
            result = observations[index].result if index < len(observations) else None
            step = step._replace(value=result and f"{result.output}{result.shown}".rstrip())
        if step.kind != "shown" or step.value or step.objects != steps[-1].objects:
            steps.append(step)
    playback = Playback("", "right", recording.calls, steps, cut)
    if failure is None:
        return playback
    is_run = input_of(failure.line.source) is not None
    return replace(
        playback,
        verdict="wrong",
        steps=up_to_crash(steps),
        comparison="\n".join(failure.explain().moment),
        moment=tr("in the end")
        if is_run
        else tr("at {call}", call="\n".join(as_typed(failure.line.source))),
    )
