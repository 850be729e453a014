"""Turn the mended faults into findings: name each, and choose the one to start with.

The first finding has an example, and its line has a part in that example. If no fault has such
an example and none is known to be the cause, the first finding only describes what happens.
"""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, permutations
from typing import NamedTuple

from hanoi_kit.grading.causes import UNREADABLE
from hanoi_kit.grading.examples import Failure
from hanoi_kit.grading.findings import fields_of, first_cause, placed, smallest, with_example
from hanoi_kit.grading.judging import Judgement
from hanoi_kit.grading.runner import Runner
from hanoi_kit.report import Finding
from hanoi_kit.sandbox.child.protocol import Crash
from hanoi_kit.submission.code import inside
from hanoi_kit.submission.outline import member_at, used_words
from hanoi_kit.tutor.attempt import Attempt, Guess, Mistake
from hanoi_kit.tutor.edits import Difference, Edit, difference, line_at
from hanoi_kit.tutor.mistakes import EXCEPTIONS, LAST_RESORTS, common, logic
from hanoi_kit.tutor.repair import Fault
from hanoi_kit.tutor.search import wrong_approach

_MOST_EXAMPLES_TRIED = 4
_MOST_PLACES_TRIED = 6


class _Named(NamedTuple):
    mistake: Mistake
    fault: Fault
    shown: Failure | None
    """Where the student's own file shows this mistake."""


def findings_for(
    judgement: Judgement,
    start: Attempt,
    end: Attempt,
    faults: Sequence[Fault],
    mistakes: Sequence[Mistake],
) -> list[Finding]:
    """Where the whole approach is wrong, that is the mistake, and not each line of it."""
    faults = [fault for fault in faults if not _serves_a_pattern(fault, start)]
    if not faults:
        return [first_cause(judgement, start, mistakes)]
    guessed = [fault for fault in faults if fault.fix.is_guess]
    certain = [fault for fault in faults if not fault.fix.is_guess]
    before_guessing = guessed[0].fix.before if guessed else end
    mistake = wrong_approach(mistakes, before_guessing)
    if not mistake or start.syntax_error:
        return _line_by_line(judgement, start, faults, mistakes, end.seems_right)

    sign = mistake.shows_in(start) if mistake.shows_in and mistake.fits(start) else None
    shown = (
        sign
        if isinstance(sign, Failure)
        else _same_failure_in_file(before_guessing.failures, start)
    )
    line: Crash | int | None = min((fault.line for fault in guessed), default=None)
    if isinstance(sign, Crash):
        line = sign
    elif judgement.task.own and isinstance(sign, Failure):
        line = sign.example.place_of(sign)
    finding = placed(mistake.finding(**fields_of(before_guessing)), judgement.work, line)
    if shown:
        finding = with_example(finding, judgement, start, smallest(judgement, start, shown))
    if guessed:
        size = sum(fault.size for fault in guessed)
        finding = _with_change(finding, Difference("rewrite"), size)
    if sign or shown:
        named = (_Named(fault.fix.mistake, fault, None) for fault in certain)
        return [finding, *_each_once(judgement, [*named])]
    others = _line_by_line(judgement, start, certain, mistakes, end.seems_right) if certain else []
    return [*others, finding]


def _serves_a_pattern(fault: Fault, start: Attempt) -> bool:
    """It imports a name that only the lines from a pattern use."""
    name = fault.fix.edit.name
    is_missed = any(crash.name == name for crash in fault.fix.before.errors("NameError"))
    return is_missed and name not in used_words(start.source)


def _line_by_line(
    judgement: Judgement,
    start: Attempt,
    faults: Sequence[Fault],
    mistakes: Sequence[Mistake],
    is_mended: bool,
) -> list[Finding]:
    named = _in_order(start, faults, mistakes)
    examples: dict[Failure, Failure] = {}
    for index, entry in islice(_possible_leads(start, named, mistakes, is_mended), len(named) + 1):
        assert entry.shown
        if entry.shown not in examples and len(examples) < _MOST_EXAMPLES_TRIED:
            examples[entry.shown] = smallest(judgement, start, entry.shown)
        example = examples.get(entry.shown)
        if example and (fault := _as_shown_in(example, entry.fault, start, judgement.runner)):
            lead = entry._replace(fault=fault, shown=example)
            first, *others = _each_once(judgement, [lead, *named[:index], *named[index + 1 :]])
            return [with_example(first, judgement, start, example), *others]
    found = _each_once(judgement, named)
    return found if is_mended else [first_cause(judgement, start, mistakes), *found]


def _in_order(start: Attempt, faults: Sequence[Fault], mistakes: Sequence[Mistake]) -> list[_Named]:
    """Name the faults. Those come first that the student's own file shows."""
    named = []
    for fault in faults:
        shown = _same_failure_in_file(fault.failures, start) or _crash_on_its_line(fault, start)
        if start.syntax_error and fault.fix.source == start.source:
            shown = start.first
        mistake = _mistake_behind(fault, mistakes)
        named.append(_Named(mistake, fault, _own_sign(mistake, start, mistakes) or shown))
    named.sort(key=lambda entry: (not entry.shown, mistakes.index(entry.mistake), entry.fault.line))
    named.sort(key=lambda entry: entry.mistake.id == common.TOO_SLOW.id)  # Speed comes last.
    return named


def _own_sign(mistake: Mistake, start: Attempt, mistakes: Sequence[Mistake]) -> Failure | None:
    """Some mistakes have a kind of failure of their own, which is then their best example."""
    variants = (it for it in mistakes if it.id == mistake.id and it not in LAST_RESORTS)
    signs = (it.shows_in(start) for it in variants if it.shows_in and it.fits(start))
    return next((sign for sign in signs if isinstance(sign, Failure)), None)


def _possible_leads(
    start: Attempt, named: Sequence[_Named], mistakes: Sequence[Mistake], is_mended: bool
) -> Iterator[tuple[int, _Named]]:
    """Each has a failure of the student's file, and comes with its place in `named`."""
    if len(named) > 1:
        yield from ((index, entry) for index, entry in enumerate(named) if entry.shown)
    # Faults may hide each other. If they are all that is wrong, one of them causes any failure.
    crash, by_nearness = (
        start.first.crash,
        sorted(enumerate(named), key=lambda it: it[1].fault.line),
    )
    if crash and crash.line:
        by_nearness.sort(key=lambda it: abs(it[1].fault.line - crash.line))
    by_nearness.sort(key=lambda it: it[1].fault.fix.source != start.source and not crash)
    for index, (_, fault, shown) in by_nearness:
        if is_mended or shown or start.syntax_error:
            in_file = fault._replace(alone=replace(start, blamed=fault.line))
            yield index, _Named(_mistake_behind(in_file, mistakes), in_file, shown or start.first)


def _as_shown_in(example: Failure, fault: Fault, start: Attempt, runner: Runner) -> Fault | None:
    """The fault at a place that has a part in the example. A habit may show in several."""
    if start.syntax_error:
        return fault
    fix = fault.fix

    def line_of(position: int) -> int:
        return fault.line + line_at(fix.source, position) - fix.line

    places = [it for it in fix.edit.places if has_a_part(line_of(it.at), example, start)]
    if len(places) > 1 and fix.source == start.source:
        places = _that_matter(places, example, start, runner)
    if places and len(fix.edit.places) > 1:
        edit = fix.edit._replace(at=places[0].at).about(places[0].name, places[0].found)
        fault = fault._replace(line=line_of(edit.at), fix=fix._replace(edit=edit))
    # Where several lines are replaced at once, the one that crashes is the one to look at.
    for first, last, _ in fix.edit.changes:
        if example.crash and line_of(first) <= example.crash.line <= line_of(last):
            is_replaced = "\n" in fix.source[first:last]
            fault = fault._replace(line=example.crash.line) if is_replaced else fault
    return fault if has_a_part(fault.line, example, start) else None


def _that_matter(
    places: list[Edit], example: Failure, start: Attempt, runner: Runner
) -> list[Edit]:
    """Those that help in the example by themselves, or else the one at which it crashes."""
    sources = [place.apply(start.source) for place in places[:_MOST_PLACES_TRIED]]
    outcomes = runner.briefly().but(sources=sources, screening=True).run_all([example.example])
    helping = [
        place
        for place, outcome in zip(places, outcomes, strict=False)
        if outcome.progress[example.example] > example.example.progress(example.observations)
    ]
    crashing = [
        it for it in places if example.crash and line_at(start.source, it.at) == example.crash.line
    ]
    return helping or crashing or places


def has_a_part(line: int, example: Failure, attempt: Attempt) -> bool:
    """Whether the example calls the function around this line. Code outside one always runs."""
    code = attempt.code
    function = code.function_at(line)
    if not function or function.name.startswith("__") or code.scope is code.tree.body:
        return True
    if line == function.lineno and not any(it.name == function.name for it in attempt.interface):
        return True  # It may be its name that keeps it from being called.
    lines = [*example.example.lead_up(example), example.line]
    names = used_words(" ".join([*(it.source for it in lines), example.example.conditions.setup]))
    names |= {it.name for it in code.functions if it.name.startswith("__")}
    return function in inside(code.with_helpers(*names), ast.FunctionDef)


def _each_once(judgement: Judgement, named: Sequence[_Named]) -> list[Finding]:
    """A line that is mended in two goes is one mistake, and so is one habit of writing."""
    findings: dict[object, Finding] = {}
    for (mistake, fault, shown), change in _with_changes(named):
        edit, line = fault.fix.edit, fault.line
        crash = shown.crash if shown else None
        if fault.is_large and crash and crash.function == edit.name and crash.kind != "refusal":
            line = crash.line or line
        if crash and mistake in EXCEPTIONS:  # Their words are about the line that crashes.
            line = crash.line or line
        if mistake.guess == Guess.BLIND and not _is_written(edit.found, judgement):
            mistake = logic.SUSPECT_LINE
        fields = fields_of(fault.alone, "" if mistake.shows_in else edit.name, edit.found)
        finding = placed(mistake.finding(**fields), judgement.work, line)
        finding = _with_change(finding, change, fault.size)
        is_habit = mistake.id == UNREADABLE.id
        key = (mistake.summary, mistake.advice) if is_habit else (mistake.id, fault.line)
        findings.setdefault(key, finding)
    return [*findings.values()]


def _is_written(quote: str, judgement: Judgement) -> bool:
    """An edit may be about what an earlier edit has put there."""
    return "".join(quote.split()) in "".join(judgement.work.file.text.split())


def _with_changes(named: Sequence[_Named]) -> list[tuple[_Named, Difference]]:
    """To remove a line and add it elsewhere is to move it. Another in its place replaces it."""
    changes = dict(enumerate(_change_for(entry.fault) for entry in named))
    for went, came in permutations(range(len(named)), 2):
        removal, addition = changes.get(went), changes.get(came)
        if not (removal and addition and removal.lines and addition.lines):
            continue
        first, second = named[went].fault, named[came].fault
        if (removal.kind, addition.kind) != ("remove", "add") or not _share_a_function(
            first, second
        ):
            continue
        is_moved = removal.lines == addition.lines
        if is_moved or abs(first.line - second.line) <= 1:
            del changes[max(went, came)]
            changes[min(went, came)] = Difference("move" if is_moved else "replace", removal.old)
    return [(named[index], change) for index, change in changes.items()]


def _share_a_function(first: Fault, second: Fault) -> bool:
    one, other = (member_at(it.fix.source, it.fix.line) for it in (first, second))
    return one == other


def _with_change(finding: Finding, change: Difference, supplied: int) -> Finding:
    return replace(
        finding,
        verified=True,
        change_kind=change.kind,
        change=str(change),
        supplied_statements=supplied,
    )


def _mistake_behind(fault: Fault, mistakes: Sequence[Mistake]) -> Mistake:
    """A guess is named after what its fault does, or else after the mistake that made the edit."""
    fix, alone = fault.fix, fault.alone
    if not fix.is_guess or alone.syntax_error:
        return fix.mistake
    crash = alone.first.crash
    unfit = list(LAST_RESORTS)
    if fault.is_large:
        alone = replace(alone, blamed=None)
    elif crash and crash.line != alone.blamed:
        unfit += EXCEPTIONS  # Their words are about the line that crashes.
    for mistake in mistakes:
        if mistake.shows_in and mistake.fits(alone) and mistake not in unfit:
            return mistake
        if mistake is fix.mistake and mistake.guess == Guess.LIKELY:
            break
    return logic.REWRITTEN if fault.is_large else fix.mistake


def _crash_on_its_line(fault: Fault, start: Attempt) -> Failure | None:
    """Find the file's crash on the line of a certain fix, if it lasted until that fix was made."""
    failure = next((it for it in start.failures if it.crash and it.crash.line == fault.line), None)
    before = fault.fix.before
    if not failure or fault.fix.is_guess or before.syntax_error:
        return None
    return failure if any(map(failure.is_like, before.failures)) else None


def _same_failure_in_file(failures: Sequence[Failure], start: Attempt) -> Failure | None:
    """Find where the student's file goes wrong in the same way as a copy with these failures."""
    if start.syntax_error:
        return None
    by_place = {(it.example, it.index, it.right_moves): it for it in reversed(start.failures)}
    for failure in [*failures[:1], *(it for it in failures if it.example.is_quick)]:
        fallback = None if failure.example.is_quick else start.first
        own = by_place.get((failure.example, failure.index, failure.right_moves), fallback)
        if own and failure.is_like(own):
            return own
    return None


def _change_for(fault: Fault) -> Difference:
    source, edit = fault.fix.source, fault.fix.edit
    if fault.is_large:
        return Difference("rewrite")
    return difference(source, edit.apply(source), fault.fix.line)
