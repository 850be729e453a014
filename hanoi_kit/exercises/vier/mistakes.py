"""Mistakes in counting the moves on four pegs, and those that take a fourth peg to make."""

import ast

from hanoi_kit.exercises.hanoi.mistakes import reorderings
from hanoi_kit.exercises.hanoi.words import SWAPPED
from hanoi_kit.exercises.vier import words
from hanoi_kit.puzzle import move_count
from hanoi_kit.report import Finding
from hanoi_kit.tutor import repairs
from hanoi_kit.tutor.case import Case
from hanoi_kit.tutor.code import assignments, first_line, inside, name_of, self_calls
from hanoi_kit.tutor.moves import MovesCase, moves_rule
from hanoi_kit.tutor.numbers import last_return, small_answers


@moves_rule
def blocked_peg(moving: MovesCase) -> Finding | None:
    """A disc is refused by the parked discs, unless a mix-up of towers elsewhere explains that."""
    replay, line = moving.trial.replay(moving.first.seen), moving.recursion.middle_line
    if not replay.refused or moving.recursion.lacks_a_step:
        return None
    parked = moving.trial.stacks_after(replay.moves)[replay.refused.target - 1]
    if parked != list(range(len(parked), 0, -1)):
        return None
    edit = moving.case.fix(edit for edits in reorderings(moving) for edit in edits)
    if edit and edit.line != line:
        return moving.finding(SWAPPED, edit.line)
    return moving.finding(words.BLOCKED_PEG, line)


@moves_rule
def poor_split(moving: MovesCase) -> Finding | None:
    """The number of moves belongs to some way of parking discs, but not to the best."""
    if moving.first.aspect != "detour":
        return None
    counts = {n: len(replay.moves) for n, (_, replay) in moving.replays.items()}
    n = moving.trial.moves.n
    schemes = [2 * counts[k] + move_count(n - k) for k in range(1, n) if k in counts]
    gains_from_fourth_peg = any(count < move_count(size) for size, count in counts.items())
    if not gains_from_fourth_peg or counts.get(n) not in schemes:
        return None
    scheme = moving.recursion.functions[:1]
    parking = self_calls(scheme[0])[:1] if scheme else []
    split = {name.id for call in parking for name in inside(call.args[:1], ast.Name)}
    choices = [target for target, _ in assignments(scheme) if name_of(target) in split]
    return moving.finding(words.POOR_SPLIT, first_line(choices[::-1], parking))


def count_off_by_one(case: Case) -> Finding | None:
    answers = small_answers(case)
    for shift in (-1, 1) if answers else ():
        if all(actual == move_count(n + shift, 4) for (n,), _, actual in answers):
            edit = case.fix(repairs.any_small_change(case.code, case.code.scope))
            return case.finding(
                words.COUNT_OFF_BY_ONE, edit.line if edit else last_return(case), case.first
            )
    return None


def non_optimal_split(case: Case) -> Finding | None:
    """Every count belongs to some way of parking discs, but not always to the best."""
    counts = {0: 0} | {n: actual for (n,), _, actual in small_answers(case)}
    if len(counts) == 1 or type(case.first.actual) is not int:
        return None
    for n in range(1, len(counts)):
        if counts[n] not in [2 * counts[k] + move_count(n - k) for k in range(n)]:
            return None
    if case.first.actual < case.first.expected:
        return None
    code = case.code
    small = case.first.group == "small"
    edit = case.fix(repairs.any_small_change(code, code.scope)) if small else None
    rules = [node for node in code.nodes(ast.BinOp) if isinstance(node.op, ast.FloorDiv | ast.Div)]
    ranges = [call for call in code.nodes(ast.Call) if name_of(call) in ("max", "range")]
    guess = next((node.lineno for node in (*rules, *ranges[::-1])), last_return(case))
    return case.finding(words.COUNT_TOO_HIGH, edit.line if edit else guess, case.first)
