"""Mistakes in functions that work out numbers."""

import ast
import re
from typing import Any, NamedTuple

from hanoi_kit.probe.values import items_of
from hanoi_kit.report import Finding
from hanoi_kit.trials.scripts import ScriptTrial
from hanoi_kit.trials.trial import NOT_RUN, Size
from hanoi_kit.tutor import lessons, repairs
from hanoi_kit.tutor.case import Case
from hanoi_kit.tutor.code import inside, name_of
from hanoi_kit.tutor.lessons import Mistake
from hanoi_kit.tutor.recursion import Recursion, endless_recursion

SWAPPED_PEGS = lessons.SWAPPED_ARGUMENTS.lesson(
    "The idea is right, but the arguments of this call are in the wrong order.",
    "Die Idee stimmt, aber die Argumente dieses Aufrufs stehen in der falschen Reihenfolge.",
    "From where to where do the smaller discs travel in this half of the game?",
    "Von wo nach wo wandern die kleineren Scheiben in dieser Hälfte des Spiels?",
)

_FLOAT_ARITHMETIC = Mistake(
    "float-arithmetic", "Floats instead of whole numbers", "Kommazahlen statt ganzer Zahlen"
)
FLOAT = _FLOAT_ARITHMETIC.lesson(
    "This line makes a float, but pegs and numbers of moves are whole numbers.",
    "Diese Zeile erzeugt eine Kommazahl, aber Stäbe und Zugzahlen sind ganze Zahlen.",
    "Unlike in Java, / always gives a float, and so does math.pow. Which operators stay with whole "
    "numbers?",
    "Anders als in Java liefert / immer eine Kommazahl, ebenso math.pow. Welche Operatoren bleiben "
    "bei ganzen Zahlen?",
)


class Answer(NamedTuple):
    args: tuple[Any, ...]
    expected: Any
    actual: Any


def small_answers(case: Case) -> list[Answer]:
    """The student's answers on all small inputs, or none if one of them is not made of numbers."""
    answers = [
        Answer(tuple(line.op.args), line.expected, seen.value)
        for trial in case.trials
        if isinstance(trial, ScriptTrial) and trial.size is Size.SMALL
        for line, seen in zip(
            trial.lines, [*case.outcome.observations[trial], NOT_RUN], strict=False
        )
    ]
    items = items_of([answer.actual for answer in answers])
    return answers if all(type(item) in (int, float) for item in items) else []


def last_return(case: Case) -> int | None:
    function = case.code.function(case.part)
    returns = inside([function] if function else [], ast.Return) or case.code.scope
    return returns[-1].lineno if returns else None


def no_base_case(case: Case) -> Finding | None:
    small = (miss for miss in case.mismatches if miss.trial.size is Size.SMALL)
    overflows = [miss for miss in small if miss.crash_kind == "recursion"]
    if not overflows:
        return None
    return endless_recursion(case, Recursion(case.code, case.part), overflows[0])


def float_arithmetic(case: Case) -> Finding | None:
    if not isinstance(case.first.trial, ScriptTrial):
        return None
    code = case.code
    edits = []
    for node in code.nodes(ast.AST):
        if isinstance(node, ast.BinOp | ast.AugAssign) and isinstance(node.op, ast.Div):
            edits.append(repairs.rewrite(code, node, re.sub("/+", "//", code.text(node))))
        elif isinstance(node, ast.Call) and name_of(node) in ("pow", "sqrt"):
            edits.append(repairs.rewrite(code, node, f"int({code.text(node)})"))
    edit = case.fix(edits)
    for mismatch in case.mismatches:
        crash, types = mismatch.crash, map(type, items_of(mismatch.actual))
        if edit or (edits and ("float" in crash.text if crash else float in types)):
            return case.finding(FLOAT, (edit or edits[0]).line, mismatch)
    return None


def swapped_arguments(case: Case) -> Finding | None:
    own = set(map(name_of, case.code.functions))
    calls = [call for call in case.code.nodes(ast.Call) if name_of(call) in own]
    edit = case.fix(e for call in calls for e in repairs.reordered_arguments(case.code, call))
    return case.finding(SWAPPED_PEGS, edit.line, case.first) if edit else None
