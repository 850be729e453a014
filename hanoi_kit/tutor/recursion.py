"""The anatomy of a student's recursion: where it stops, where it calls itself, where it moves."""

import ast
from collections.abc import Iterator, Sequence

from hanoi_kit.messages import Text
from hanoi_kit.report import Finding
from hanoi_kit.trials.trial import Mismatch
from hanoi_kit.tutor import lessons, repairs
from hanoi_kit.tutor.case import Case
from hanoi_kit.tutor.code import (
    INSTANCE_NAMES,
    Code,
    body_of,
    first_line,
    inside,
    name_of,
    parameters,
    self_calls,
)
from hanoi_kit.tutor.lessons import Lesson

SPIRAL = Text("The calls go on like this:", "Die Aufrufe gehen so weiter:")
NO_STOP = lessons.NO_BASE_CASE.lesson(
    "Nothing stops your recursion.",
    "Nichts hält deine Rekursion an.",
    "Write down n for each call, starting from 2. Which call should be the last, and what makes it "
    "return?",
    "Schreib für jeden Aufruf n auf, beginnend mit 2. Welcher soll der letzte sein, und was lässt "
    "ihn zurückkehren?",
)
DOES_NOT_SHRINK = lessons.NO_BASE_CASE.lesson(
    "This call hands on a problem that is no smaller, so the recursion cannot end.",
    "Dieser Aufruf gibt ein Problem weiter, das nicht kleiner ist. So kann die Rekursion nicht "
    "enden.",
    "How many discs is this call about?",
    "Um wie viele Scheiben geht es in diesem Aufruf?",
)

_MOVING = ("verschiebe_scheibe", "lege_drauf")
_CALLS_SHOWN = 4


class Recursion:
    """The function `entry` and the helpers that it uses."""

    def __init__(self, code: Code, entry: str) -> None:
        self._code = code
        self.all_functions = code.with_helpers(entry)
        self.moves = [c for c in inside(self.all_functions, ast.Call) if name_of(c) in _MOVING]
        recursive = [f for f in self.all_functions if f in self._reached_by(inside([f], ast.Call))]
        self.functions = sorted(recursive, key=lambda function: not self._moves_discs(function))
        """Those that come back to themselves; first the ones that move discs."""
        self._main = (self.functions + self.all_functions)[:1]
        nodes = inside(self.all_functions, ast.AST)
        self.loops = [node for node in nodes if isinstance(node, ast.While | ast.For)]
        decisions = (ast.If, ast.IfExp, ast.While, ast.For, ast.Match, ast.Try)
        self.stops = [n for n in inside(self.functions, ast.AST) if isinstance(n, decisions)]

    @property
    def calls_with_towers(self) -> list[ast.Call]:
        own = {*_MOVING, *map(name_of, self.all_functions)}
        calls = inside(self.all_functions, ast.Call)
        return [c for c in calls if name_of(c) in own and len(c.args) + len(c.keywords) > 1]

    @property
    def lacks_a_step(self) -> bool:
        """Whether there is plainly no "call, move, call". Loops and detours leave it open."""
        if not self.functions:
            return not self.loops and not inside(self.all_functions, ast.Lambda)
        return any(map(self._is_incomplete, self.functions))

    @property
    def stop_line(self) -> int | None:
        return self.stop_in(self._main)

    def stop_in(self, functions: list[ast.FunctionDef]) -> int | None:
        """The line that decides about the number of discs, or else where that line belongs."""
        decisions = [node for node in self.stops if node in inside(functions, type(node))]
        about_size = [
            node
            for node in decisions
            if self.size_at(node) in map(name_of, ast.walk(getattr(node, "test", node)))
        ]
        return first_line(about_size, *map(body_of, functions))

    @property
    def middle_line(self) -> int | None:
        """The step between clearing away and bringing back."""
        steps = [step for function in self._main for step in self._steps(function)]
        return first_line(steps[1:], steps) or self.stop_line

    @property
    def gap_line(self) -> int | None:
        """Where a missing step belongs."""
        for function in (*filter(self._is_incomplete, self.functions), *self._main):
            steps = self._steps(function)
            clears_first = bool(steps) and name_of(steps[0]) == function.name
            return first_line(steps[::-1] if clears_first else steps) or function.end_lineno
        return None

    def size_at(self, node: ast.expr | ast.stmt) -> str:
        """The name of the parameter that counts the discs, in the function around a node."""
        function = self._code.function_at(node.lineno)
        names = parameters(function) if function else []
        return next((name for name in names if name not in INSTANCE_NAMES), "n")

    def smaller_calls(
        self, instead_of: Sequence[str] = ("n", "n+1", "--n")
    ) -> Iterator[repairs.Edit]:
        """Pass n - 1 in a recursive call that passes something else."""
        edits = []
        for call in filter(self._is_recursive, inside(self.functions, ast.Call)):
            size = self.size_at(call)
            for value in [*call.args, *(keyword.value for keyword in call.keywords)]:
                if self._code.text(value).replace(" ", "").replace(size, "n") in instead_of:
                    edits.append(repairs.rewrite(self._code, value, f"{size} - 1"))
        yield from (*edits, *repairs.together(edits))

    def other_stops(self) -> Iterator[repairs.Edit]:
        """Stop elsewhere, really return there, or make one move less there."""
        code = self._code
        for stop in (stop for stop in self.stops if isinstance(stop, ast.If | ast.IfExp)):
            yield from repairs.other_constants(code, [stop.test])
            yield from repairs.other_comparisons(code, [stop.test])
            yield repairs.rewrite(code, stop.test, f"not ({code.text(stop.test)})")
            for branch in self._base_branches(stop) if isinstance(stop, ast.If) else ():
                yield repairs.append(code, branch[-1], "return")
                yield from repairs.one_statement_less(code, branch)

    def other_steps(self) -> Iterator[repairs.Edit]:
        """Take the steps in another order, or do not return before the last one."""
        code, functions = self._code, self.functions or self.all_functions
        yield from repairs.other_order(code, functions)
        early_returns = []
        for block in repairs.blocks(functions):
            steps = [statement for statement in block if isinstance(statement, ast.Expr)][-3:]
            for shift in (1, 2) if len(steps) == 3 else ():
                yield repairs.rearrange(code, steps, map(code.text, steps[shift:] + steps[:shift]))
            early_returns += [
                repairs.rewrite(code, node, code.text(node.value) if node.value else "pass")
                for node in block[:-1]
                if isinstance(node, ast.Return)
            ]
        yield from (*early_returns, *repairs.together(early_returns))

    def _is_incomplete(self, function: ast.FunctionDef) -> bool:
        steps = self._steps(function)
        own = [index for index, step in enumerate(steps) if name_of(step) == function.name]
        loops = any(loop in ast.walk(function) for loop in self.loops)
        return bool(own) and own[-1] - own[0] < 2 and not loops

    def _steps(self, function: ast.FunctionDef) -> list[ast.Call]:
        """The calls that move discs, leaving out those of the base case."""
        movers = {*_MOVING, *(f.name for f in self.all_functions if self._moves_discs(f))}
        stops = inside([function], ast.If) if self_calls(function) else []
        base = [part for stop in stops for branch in self._base_branches(stop) for part in branch]
        in_base = inside(base, ast.Call)
        calls = inside(function.body, ast.Call)
        return [call for call in calls if name_of(call) in movers and call not in in_base]

    def _base_branches(self, stop: ast.If) -> list[list[ast.stmt]]:
        """The branches that do not recurse, of a decision about the number of discs."""
        if self.size_at(stop) not in map(name_of, ast.walk(stop.test)):
            return []
        branches = filter(None, (stop.body, stop.orelse))
        return [b for b in branches if not any(map(self._is_recursive, inside(b, ast.Call)))]

    def _is_recursive(self, call: ast.Call) -> bool:
        return name_of(call) in map(name_of, self.functions)

    def _reached_by(self, calls: list[ast.Call]) -> list[ast.FunctionDef]:
        # `super().f()` inside `f` is no recursion.
        own = [call for call in calls if "super" not in map(name_of, ast.walk(call.func))]
        return self._code.with_helpers(*dict.fromkeys(map(name_of, own)))

    def _moves_discs(self, function: ast.FunctionDef) -> bool:
        calls = inside(self._code.with_helpers(function.name), ast.Call)
        return any(call in self.moves for call in calls)


def endless_recursion(
    case: Case, recursion: Recursion, overflow: Mismatch, lesson: Lesson = NO_STOP
) -> Finding:
    """Say why the stack overflowed, and show the first calls of the spiral."""
    assert overflow.crash
    calls = overflow.crash.calls[:_CALLS_SHOWN]
    example = "\n".join([overflow.explain(), SPIRAL(), *calls, "..."])
    if edit := case.fix(recursion.smaller_calls(), overflow):
        return case.finding(DOES_NOT_SHRINK, edit.line, example)
    function = case.code.function_at(overflow.crash.line)
    culprit = [function] if function else []
    edits = [*recursion.other_stops(), *recursion.smaller_calls(instead_of=("n-2", "n//2"))]
    edit = case.fix([*edits, *repairs.other_constants(case.code, culprit)], overflow)
    line = edit.line if edit else recursion.stop_in(culprit)
    return case.finding(lesson, line, example)
