"""Lists of pegs that are right in a way, each hypothesis tested on all small inputs."""

import ast
from collections.abc import Callable

from hanoi_kit.exercises.zustand import words
from hanoi_kit.probe.values import items_of
from hanoi_kit.puzzle import state_after
from hanoi_kit.report import Finding
from hanoi_kit.tutor import repairs
from hanoi_kit.tutor.case import Case
from hanoi_kit.tutor.code import first_line, inside, name_of
from hanoi_kit.tutor.numbers import Answer, last_return, small_answers


def reversed_order(case: Case) -> Finding | None:
    if not _renamings(case, lambda answer: answer.expected[::-1]):
        return None
    code = case.code
    turns = [c for c in code.nodes(ast.Call) if name_of(c) in ("reversed", "reverse", "insert")]
    edits = [
        repairs.rewrite(code, node, f"({code.text(node.right)}) + ({code.text(node.left)})")
        for node in code.nodes(ast.BinOp)
        if isinstance(node.op, ast.Add) and ast.List in (type(node.left), type(node.right))
    ]
    edit = case.fix([*edits, *repairs.together(edits)])
    line = edit.line if edit else turns[0].lineno if turns else last_return(case)
    return case.finding(words.REVERSED, line, case.first)


def wrong_pegs(case: Case) -> Finding | None:
    renamings = _renamings(case, lambda answer: answer.expected)
    if not renamings:
        return None
    code, by_parity = case.code, renamings[0] != renamings[1]
    calls = code.nodes(ast.Call)
    edit = case.fix(
        [
            *repairs.other_pairs(code, code.scope),
            *(edit for call in calls for edit in repairs.reordered_arguments(code, call)),
            *repairs.other_comparisons(code, code.scope),
            *repairs.other_constants(code, code.scope),
        ]
    )
    parities = [
        n for n in code.nodes(ast.BinOp) if code.text(n).replace(" ", "").endswith(("%2", "&1"))
    ]
    if by_parity:
        lesson, guess = words.PARITY, first_line(parities)
    else:
        lesson, guess = words.FROM_ZERO if 0 in renamings[0].values() else words.WRONG_TARGET, None
    guess = guess or next(iter(_lines_with_pegs(case)), last_return(case))
    return case.finding(lesson, edit.line if edit else guess, case.first)


def pegs_as_text(case: Case) -> Finding | None:
    if not any(isinstance(item, str) for item in items_of(case.first.actual)[:1]):
        return None
    texts = [node for node in case.code.nodes(ast.Constant) if node.value in ("1", "A", "a", "")]
    conversions = [call for call in case.code.nodes(ast.Call) if name_of(call) in ("str", "join")]
    return case.finding(words.AS_TEXT, first_line(conversions, texts), case.first)


def off_by_one(case: Case) -> Finding | None:
    answers = small_answers(case) if case.first.group == "small" else []
    for shift in (-1, 1) if answers else ():
        inside_game = [(n, k + shift, got) for (n, k), _, got in answers if k + shift < 2**n]
        if all(got == list(state_after(n, k)) for n, k, got in inside_game):
            edit = case.fix(repairs.any_small_change(case.code, case.code.scope))
            lesson = words.ONE_EARLY if shift < 0 else words.ONE_LATE
            return case.finding(lesson, edit.line if edit else None, case.first)
    return None


def _renamings(case: Case, right: Callable[[Answer], list[int]]) -> list[dict[int, int]]:
    """The student's names for the pegs, for even and for odd n, if that is all that differs."""
    answers = small_answers(case) if case.first.group == "small" else []
    renamings: list[dict[int, int]] = [{}, {}]
    for answer in answers:
        if not isinstance(answer.actual, list) or len(answer.actual) != len(answer.expected):
            return []
        renaming = renamings[answer.args[0] % 2]
        for peg, named in zip(right(answer), answer.actual, strict=True):
            if not isinstance(named, int) or renaming.setdefault(peg, named) != named:
                return []
    return renamings if all(len(set(each.values())) == 3 for each in renamings) else []


def _lines_with_pegs(case: Case) -> list[int]:
    """Lines that name three different pegs, and then those that count around the three."""
    numbers: dict[int, set[object]] = {}
    for node in inside(case.code.scope, ast.Constant):
        numbers.setdefault(node.lineno, set()).add(node.value)
    named = [line for line, found in numbers.items() if found >= {1, 2, 3} or found >= {0, 1, 2}]
    modulo = [n.lineno for n in case.code.nodes(ast.BinOp) if case.code.text(n).endswith("% 3")]
    return modulo + named
