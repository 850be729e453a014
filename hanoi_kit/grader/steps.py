"""What works already in a task that still fails, so that a beginner sees each small step."""

from collections.abc import Iterator

from hanoi_kit.grader.exercise import Exercise
from hanoi_kit.probe.protocol import Crash
from hanoi_kit.report import Step, StepState
from hanoi_kit.submission import Member
from hanoi_kit.submission.outline import is_stub, member_at
from hanoi_kit.trials.examination import Outcome
from hanoi_kit.trials.scripts import Line, ScriptTrial
from hanoi_kit.tutor.attempt import is_unwritten
from hanoi_kit.tutor.case import Case, Diagnosis


def steps_of(task: Exercise, case: Case, diagnosis: Diagnosis) -> tuple[Step, ...]:
    if task.ladder:
        return tuple(_rungs(task, case.outcome))
    text, path = case.work.file.text, case.work.file.path
    errors = [it for it in diagnosis.findings if it.severity == "error"]
    places = [member_at(text, it.line or 0) if it.file == path else "" for it in errors]
    # What a pattern supplies may only be another way to do it.
    blamed = {
        *places[:1],
        *(place for place, it in zip(places, errors, strict=True) if not it.size),
    }
    called, doubted = _evidence(case.outcome)
    failing = {mismatch.part for mismatch in case.outcome.mismatches}
    # Mending a constructor or a helper says nothing against the other methods, but a rewrite does.
    is_proved = diagnosis.is_mended and all(
        it.mending != "rewrite" or it.id == "not-implemented" for it in errors
    )

    def state(member: Member) -> StepState:
        is_alone = sum(other.part == member.part for other in task.interface) == 1
        if member.part not in failing:
            return "right"
        if is_stub(text, member):
            return "unwritten"
        if is_alone or member.name in blamed:
            return "wrong"
        is_unchanged = is_proved and member.name not in places
        return "right" if is_unchanged or member.name in called - doubted else "unknown"

    steps = tuple(Step(member.name, state(member)) for member in task.interface)
    # All ticks beside a failed task would only puzzle.
    return steps if len(steps) > 1 and any(it.state != "right" for it in steps) else ()


def _rungs(task: Exercise, outcome: Outcome) -> Iterator[Step]:
    """The lowest rung that fails is the one to work on."""
    is_reached = True
    for rung in task.ladder:
        fails = any(map(rung.fails_on, outcome.mismatches))
        yield Step(rung.title(), "right" if not fails else "wrong" if is_reached else "unknown")
        is_reached &= not fails


def _evidence(outcome: Outcome) -> tuple[set[str], set[str]]:
    """The methods that were seen at work, and those that may have caused a wrong result."""
    called: set[str] = set()
    doubted: set[str] = set()
    for trial, observations in outcome.observations.items():
        last_change = ""
        for line, seen in (
            zip(trial.lines, observations, strict=False) if isinstance(trial, ScriptTrial) else ()
        ):
            name, is_right = _method(line), line.agrees_with(seen) and not seen.private_line
            if is_right:
                called.add(name)
            elif not _is_absent(seen.crash):
                doubted |= {name, last_change}
            if not (is_right or line.is_idle):
                break
            last_change = last_change if line.is_idle or not name else name
    return called, doubted


def _method(line: Line) -> str:
    return "__init__" if line.op.verb == "new" else line.op.name


def _is_absent(crash: Crash | None) -> bool:
    return is_unwritten(crash) or (crash is not None and crash.kind in ("missing", "skipped"))
