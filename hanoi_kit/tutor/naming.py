"""From the mended mistakes to findings: name each, and choose the one to start with."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from hanoi_kit.report import Finding
from hanoi_kit.trials.trial import Mismatch
from hanoi_kit.tutor import mistakes as general
from hanoi_kit.tutor.attempt import Attempt, Mistake, Reach, applies
from hanoi_kit.tutor.bench import Bench, is_alike
from hanoi_kit.tutor.case import Case
from hanoi_kit.tutor.changes import WORDS, change_for
from hanoi_kit.tutor.lessons import TOO_SLOW
from hanoi_kit.tutor.plain import fields_of, name_in, unexplained, with_example
from hanoi_kit.tutor.repair import Fault
from hanoi_kit.tutor.search import wrong_approach


class _Named(NamedTuple):
    mistake: Mistake
    fault: Fault
    shown: Mismatch | None
    """Where the student's own file shows this mistake."""


def findings_for(
    case: Case,
    bench: Bench,
    start: Attempt,
    end: Attempt,
    faults: Sequence[Fault],
    mistakes: Sequence[Mistake],
) -> list[Finding]:
    """Where the whole approach is wrong, that is the mistake, and not each line of it."""
    if not faults:
        return [unexplained(case, bench, start, mistakes)]
    guesses = [fault for fault in faults if fault.step.mistake.reach]
    slips = [fault for fault in faults if fault not in guesses]
    approach = guesses[0].step.before if guesses else end
    mistake = wrong_approach(mistakes, approach)
    if not mistake or start.syntax_error:
        return _findings(case, bench, start, faults, mistakes)
    others = _findings(case, bench, start, slips, mistakes) if slips else []
    sign = mistake.symptom(start) if mistake.symptom and applies(mistake, start) else None
    shown = sign if isinstance(sign, Mismatch) else _shown(approach.mismatches, start)
    line, name = min((fault.line for fault in guesses), default=None), name_in(approach)
    finding = case.finding(mistake.lesson, line, name=name, found="", **fields_of(approach, name))
    finding = with_example(finding, bench, start, shown) if shown else finding
    if guesses:
        size, change = sum(fault.size for fault in guesses), WORDS["rewrite"]()
        finding = replace(finding, verified=True, mending="rewrite", change=change, size=size)
    return [finding, *others] if sign or shown else [*others, finding]


def _findings(
    case: Case, bench: Bench, start: Attempt, faults: Sequence[Fault], mistakes: Sequence[Mistake]
) -> list[Finding]:
    crashing = {miss.crash.line: miss for miss in reversed(start.mismatches) if miss.crash}
    named = [
        _Named(_name(it, mistakes), it, _shown(it.signs, start) or _cured(it, crashing))
        for it in faults
    ]
    if len(named) == 1 or not any(it.shown for it in named):
        index = next((i for i, it in enumerate(faults) if it.step.source == start.source), 0)
        first = faults[index]._replace(alone=replace(start, blamed=faults[index].line))
        # A guess can be named after what the file does. A slip has to be seen to do it.
        if len(named) == 1 or first.step.mistake.reach or start.syntax_error:
            named[index] = _Named(_name(first, mistakes), first, named[index].shown or start.first)
    named.sort(key=lambda it: (not it.shown, mistakes.index(it.mistake), it.fault.line))
    named.sort(key=lambda it: it.mistake.lesson.topic == TOO_SLOW)  # First make it right.
    findings: dict[object, Finding] = {}
    for mistake, fault, shown in named:
        lesson, edit, name = mistake.lesson, fault.step.edit, fault.step.edit.name
        if mistake.symptom or not name:
            name = name_in(fault.alone)
        fields = fields_of(fault.alone, name)
        line, crash = fault.line, shown and shown.crash
        if fault.is_large and crash and crash.function == edit.name and crash.kind != "refusal":
            line = crash.line or line
        finding = case.finding(lesson, line, name=name, found=edit.found, **fields)
        finding = with_example(finding, bench, start, shown) if shown and not findings else finding
        # A line that is mended in two goes is one mistake.
        key = lesson if lesson.topic.id == "syntax-error" else (lesson.topic, fault.line)
        mending, change = change_for(fault)
        finding = replace(finding, verified=True, mending=mending, change=change, size=fault.size)
        findings.setdefault(key, finding)
    return list(findings.values())


def _name(fault: Fault, mistakes: Sequence[Mistake]) -> Mistake:
    """A guess is named after what its mistake does, or after a mistake that has the same edit."""
    step, alone = fault.step, fault.alone
    if step.mistake.reach == Reach.SLIP or alone.syntax_error:
        return step.mistake
    crash, unfit = alone.first.crash, [*general.LAST_RESORTS]
    if fault.is_large:
        alone = replace(alone, blamed=None)
    elif crash and crash.line != alone.blamed:  # Their words are about the line that crashes.
        unfit += general.crashes.EXCEPTIONS
    for mistake in mistakes:
        if mistake.symptom and applies(mistake, alone) and mistake not in unfit:
            return mistake
        if mistake is step.mistake and mistake.reach == Reach.LIKELY:
            break
    return general.logic.REWRITTEN if fault.is_large else step.mistake


def _cured(fault: Fault, crashing: Mapping[int, Mismatch]) -> Mismatch | None:
    """A slip on a line that still crashes in the same way when its turn comes."""
    mismatch, before = crashing.get(fault.line), fault.step.before
    if not mismatch or fault.step.mistake.reach or before.syntax_error:
        return None
    return mismatch if any(is_alike(mismatch, other) for other in before.mismatches) else None


def _shown(signs: Sequence[Mismatch], start: Attempt) -> Mismatch | None:
    """Where the student's file goes wrong in the same way as a copy."""
    alone = [] if start.syntax_error else [*signs]
    own = {(miss.trial, miss.index): miss for miss in reversed(start.mismatches)}
    for miss in alone[:1] + [miss for miss in alone if miss.trial.quick]:
        same_place = own.get((miss.trial, miss.index), None if miss.trial.quick else start.first)
        if same_place and is_alike(miss, same_place):
            return same_place
    return None
