"""Search each failing part of a file for its repair, and report what that took."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from hanoi_kit.report import Finding
from hanoi_kit.submission.outline import skeleton
from hanoi_kit.tutor import mistakes as general
from hanoi_kit.tutor.attempt import FORGIVEN, Attempt, Mistake, Reach, Step
from hanoi_kit.tutor.bench import DRASTIC, Bench, seems_right
from hanoi_kit.tutor.case import Case, Diagnosis
from hanoi_kit.tutor.code import Code, blocks
from hanoi_kit.tutor.mistakes import loading
from hanoi_kit.tutor.naming import findings_for
from hanoi_kit.tutor.plain import PLAIN, unexplained, warnings_for
from hanoi_kit.tutor.repair import Fault, take_apart, tidied
from hanoi_kit.tutor.right_lines import right_lines_for
from hanoi_kit.tutor.search import Search

_LEAST_WORK = 3
_LONGEST_SEARCHED = 30_000
_MOST_NARROWED = 3


def diagnose(case: Case, searching: bool = True) -> Diagnosis:
    """Without `searching`, only what the crashes and the answers tell by themselves."""
    mistakes = general.around(case.mistakes)
    findings: list[Finding] = []
    earlier: tuple[Step, ...] = ()
    lines: tuple[str, ...] = ()
    source, is_mended = case.work.file.text, searching
    for start in case.attempts():
        bench = Bench(case.examination, start)
        end, faults = replace(start, source=source, steps=earlier), list[Fault]()
        if searching and _can_be_searched(start):
            with suppress(*FORGIVEN):
                end, faults = _search(bench, start, end, mistakes)
        if faults or not (earlier and seems_right(end)):
            found = []
            with suppress(*FORGIVEN):
                found = findings_for(case, bench, start, end, faults, mistakes)
                found = _measured(found, end, len({member.part for member in case.interface}))
                if searching and not findings:
                    lines = right_lines_for(start, end, found[0])
            findings += found or [unexplained(case, bench, start, PLAIN)]
        source, earlier, is_mended = end.source, end.steps, is_mended and seems_right(end)
    repair = _repair(case, source, findings) if findings and is_mended else None
    return Diagnosis(
        [*dict.fromkeys(findings), *warnings_for(case, findings)],
        repair,
        lines,
        is_mended,
        _has_work(case),
    )


def _can_be_searched(start: Attempt) -> bool:
    drastic = (
        any(miss.crash_kind in DRASTIC for miss in start.mismatches) and not start.is_only_slow
    )
    return len(start.source) <= _LONGEST_SEARCHED and not (drastic or loading.cheats(start))


def _search(
    bench: Bench, start: Attempt, begun: Attempt, mistakes: Sequence[Mistake]
) -> tuple[Attempt, list[Fault]]:
    """Go on from a copy in which the file's earlier parts are mended."""
    (root,) = bench.run([begun])
    if seems_right(root):
        root = bench.confirm(root) if begun.steps else bench.learn_from(start)
    if seems_right(root):
        return root, []
    end, faults = take_apart(bench, Search(bench, mistakes).run(root), len(begun.steps))
    drawn = [fault for fault in faults if fault.step.mistake.reach == Reach.REWRITE]
    coarse = [fault for fault in drawn if fault.size > 1 and seems_right(end)][:_MOST_NARROWED]
    return end, [_narrowed(bench, it, mistakes) if it in coarse else it for it in faults]


def _narrowed(bench: Bench, fault: Fault, mistakes: Sequence[Mistake]) -> Fault:
    """A small edit that other mistakes hid from the search may show once they are mended."""
    alone = fault.alone
    step = Search(bench, mistakes).mend_one(alone) if alone.blamed else None
    if not step or not alone.blamed or step.edit.parts:
        return fault
    line = step.source.count("\n", 0, step.edit.at) + 1
    if alone.code.function_at(line) is not alone.code.function_at(alone.blamed):
        return fault
    place, size = fault.line + line - alone.blamed, int(step.edit.is_drawn)
    return Fault(step, place, replace(alone, blamed=line), size, fault.signs)


def _has_work(case: Case) -> bool:
    code = skeleton(case.work.file.text).split("if __name__")[0]
    return len(re.findall(r"(?m)^(?!\s*(?:def|class|raise|print)\b).*[(=]", code)) >= _LEAST_WORK


def _measured(findings: Sequence[Finding], end: Attempt, parts: int) -> list[Finding]:
    """Each part of a task counts the same, and within it each statement."""
    if not any(finding.size for finding in findings):
        return [*findings]
    statements = sum(map(len, blocks(Code(tidied(end.source), end.assignment.part).scope)))
    whole = parts * max(statements, sum(finding.size for finding in findings))
    return [replace(finding, extent=finding.size / whole) for finding in findings]


def _repair(case: Case, source: str, findings: Sequence[Finding]) -> str | None:
    """A copy that passes is no repair if a pattern has supplied most of it."""
    source, parts = tidied(source), {member.part for member in case.interface}
    scope = {node.lineno: node for part in parts for node in Code(source, part).scope}
    statements = sum(map(len, blocks([*scope.values()])))
    if sum(finding.size for finding in findings) > max(statements / 2, 2):
        return None
    if len(parts) > 1 and case.examination.on(source).run([*case.outcome.observations]).mismatches:
        return None
    return source
