"""Search each failing part of a file for its repair, and report what that took."""

import ast
from collections.abc import Sequence
from dataclasses import replace

from hanoi_kit.grading import causes
from hanoi_kit.grading.causes import forgiving
from hanoi_kit.grading.examples import Line
from hanoi_kit.grading.findings import Diagnosis, first_cause, placed
from hanoi_kit.grading.judging import Judgement
from hanoi_kit.grading.runner import COSTLY_CRASHES
from hanoi_kit.messages import Text
from hanoi_kit.report import Finding
from hanoi_kit.submission import Member
from hanoi_kit.submission.code import Code, blocks, syntax_error_in
from hanoi_kit.submission.outline import size_of_code, used_words
from hanoi_kit.tutor import patterns
from hanoi_kit.tutor.attempt import Attempt, Fix, Guess, Mistake
from hanoi_kit.tutor.copies import CopyRunner
from hanoi_kit.tutor.credit import portions
from hanoi_kit.tutor.edits import tidied
from hanoi_kit.tutor.help import Help
from hanoi_kit.tutor.naming import findings_for
from hanoi_kit.tutor.repair import Fault, find_faults
from hanoi_kit.tutor.search import Search

_MOST_CHARACTERS_SEARCHED = 30_000
_MOST_FAULTS_NARROWED = 3
_FEW_STATEMENTS = 2  # A pattern may supply so many, however short the work is.

_ONLY_WITH = Text("It goes wrong only in examples that call {name}, so look there first.")
_WITHOUT_A_PLACE = (causes.WRONG_RESULT.id, causes.ENDLESS_LOOP.id, "no-base-case")


def diagnose(judgement: Judgement, known: Help) -> Diagnosis:
    """The parts are mended one after the other, each in the copy that the last one has left."""
    task, written = judgement.task, judgement.work.file.text
    is_begun = not judgement.is_untouched
    findings: list[Finding] = []
    fixes: tuple[Fix, ...] = ()
    source = written
    unmended = []
    is_mended = is_begun
    for part in judgement.failing_parts:
        start = Attempt(part, task.interface, written, judgement.outcome, known.patterns)
        end = replace(start, source=source, fixes=fixes)
        faults: list[Fault] = []
        if is_begun and _can_be_searched(start):
            with forgiving():
                copies = CopyRunner(judgement.runner, start)
                end, faults = _search(copies, start, end, known)
        was_mended_with_earlier_part = fixes and not faults and end.seems_right
        if not was_mended_with_earlier_part:
            found = []
            with forgiving():
                found = findings_for(judgement, start, end, faults, known.all_mistakes)
            found = found or [first_cause(judgement, start, causes.PLAIN_CAUSES)]
            findings += [at_the_suspect(found[0], judgement, start), *found[1:]]
        source, fixes = end.source, end.fixes
        is_mended = is_mended and end.seems_right
        unmended += [] if end.seems_right else [start]
    repair = _repair(judgement, source, findings) if is_mended else None
    distinct = list(dict.fromkeys(findings))
    credit = []
    if is_begun and known.patterns:
        right = _nearest_right(source, unmended)
        credit = portions(judgement, known.patterns, right, _rewritten(distinct))
    first = judgement.failing_parts[0]
    kept = _kept(judgement, source, [it.part for it in unmended]) if is_begun else []
    mended = (first, source) if is_begun else ()
    return Diagnosis(distinct, known.all_prices, repair, mended, kept, credit, first)


def _kept(judgement: Judgement, mended: str, unmended: Sequence[str]) -> list[Member]:
    written = judgement.work.file.text
    if syntax_error_in(written) or syntax_error_in(mended):
        return []
    parts = (part for part in judgement.task.parts if part not in unmended)
    codes = {part: (Code(written, part), Code(mended, part)) for part in parts}
    return [
        member
        for member in judgement.task.interface
        if member.part in codes and _is_unchanged(member, *codes[member.part])
    ]


def _is_unchanged(member: Member, before: Code, after: Code) -> bool:
    old, new = ([*map(ast.dump, code.with_helpers(member.name))] for code in (before, after))
    return bool(old) and old == new


def _nearest_right(source: str, unmended: Sequence[Attempt]) -> str:
    """Where no repair was found, the nearest pattern takes its place, without a test."""
    for start in unmended:
        attempt = replace(start, source=source)
        if syntax_error_in(source) or not (edit := next(patterns.rewrites(attempt), None)):
            return next(iter(start.patterns), source)
        source = edit.apply(source)
    return source


def _rewritten(findings: Sequence[Finding]) -> list[int]:
    """The lines of those that no small edit mends, and 0 for one that has no line."""
    return [it.line or 0 for it in findings if not it.is_small and it.id != causes.STUB.id]


def _can_be_searched(start: Attempt) -> bool:
    if size_of_code(start.source) > _MOST_CHARACTERS_SEARCHED or causes.asks_for_the_answer(start):
        return False
    return start.is_only_slow or all(it.crash_kind not in COSTLY_CRASHES for it in start.failures)


def _search(
    copies: CopyRunner, start: Attempt, so_far: Attempt, known: Help
) -> tuple[Attempt, list[Fault]]:
    """Go on from the copy `so_far`, in which the file's earlier parts are mended."""
    root, mistakes = copies.run_one(so_far), known.all_mistakes
    if root.seems_right:
        root = copies.confirm(root) if so_far.fixes else copies.learn_from(start)
    if root.seems_right:
        return root, []
    end, faults = find_faults(
        copies, Search(copies, mistakes).run(root, known.budget), len(so_far.fixes)
    )
    if not end.seems_right:
        return end, faults
    coarse = [it for it in faults if it.fix.mistake.guess == Guess.REWRITE and it.size > 1]
    chosen = coarse[:_MOST_FAULTS_NARROWED]
    return end, [_narrowed(copies, it, mistakes) if it in chosen else it for it in faults]


def _narrowed(copies: CopyRunner, fault: Fault, mistakes: Sequence[Mistake]) -> Fault:
    """A small edit that other mistakes hid from the search may show once they are mended."""
    alone = fault.alone
    if not alone.blamed:
        return fault
    fix = Search(copies, mistakes).single_fix(alone)
    if not fix or fix.edit.parts:
        return fault
    if alone.code.function_at(fix.line) is not alone.code.function_at(alone.blamed):
        return fault
    line = fault.line + fix.line - alone.blamed
    size = 1 if fix.edit.is_from_pattern else 0
    return Fault(fix, line, replace(alone, blamed=fix.line), size, fault.failures)


def _repair(judgement: Judgement, source: str, findings: Sequence[Finding]) -> str | None:
    """A copy that passes is no repair if a pattern has supplied most of it."""
    source, parts = tidied(source), judgement.task.parts
    scope = {node.lineno: node for part in parts for node in Code(source, part).scope}
    statements = sum(map(len, blocks(list(scope.values()))))
    if sum(finding.supplied_statements for finding in findings) > max(
        statements / 2, _FEW_STATEMENTS
    ):
        return None
    # The last part was confirmed in this very copy, but mending it may have broken another.
    last = judgement.failing_parts[-1]
    others = [it for it in judgement.outcome.observations if {*it.parts} != {last}]
    if others and judgement.runner.but(sources=[source]).run(others).failures:
        return None
    return source


def at_the_suspect(finding: Finding, judgement: Judgement, start: Attempt) -> Finding:
    """Given code is right, so a crash in it is no place to look either."""
    task = judgement.task
    if finding.verified or finding.id not in _WITHOUT_A_PLACE or start.syntax_error:
        return finding
    function = start.code.function_at(finding.line or 0)
    to_write = {member.name for member in task.interface}
    given = {key.rpartition(".")[2] for key in task.contracts} - to_write
    if finding.line and not (function and function.name in given):
        return finding
    if not (suspect := start.code.function(_suspect(start, to_write))):
        return placed(finding, judgement.work, None)
    if len(to_write) > 1:
        finding = replace(finding, summary=f"{finding.summary} {_ONLY_WITH(name=suspect.name)}")
    return placed(finding, judgement.work, suspect.lineno)


def _suspect(start: Attempt, names: set[str]) -> str:
    """Of the functions that every failing example calls, the one that the fewest others call."""
    failing = {failure.example: failure.index for failure in reversed(start.failures)}
    for example, index in failing.items():
        names = names & _called(example.lines[: index + 1])
    passing = [it for it in start.outcome.observations if it not in failing]
    counts = {name: sum(name in _called(it.lines) for it in passing) for name in names}
    rarest = [name for name, count in counts.items() if count == min(counts.values())]
    return rarest[0] if len(rarest) == 1 else ""


def _called(lines: Sequence[Line]) -> set[str]:
    named = {line.called for line in lines}
    return named | used_words(" ".join(line.source for line in lines))
