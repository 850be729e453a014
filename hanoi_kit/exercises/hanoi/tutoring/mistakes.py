"""Mistakes in the recursion that moves the discs."""

import ast
import re
from collections.abc import Callable, Iterator
from itertools import permutations

from hanoi_kit.exercises.hanoi.tutoring import words
from hanoi_kit.probe.protocol import Crash
from hanoi_kit.trials.moves import MovesTrial
from hanoi_kit.trials.trial import Mismatch
from hanoi_kit.tutor import edits
from hanoi_kit.tutor.attempt import Attempt, Mistake, Reach
from hanoi_kit.tutor.code import arguments, blocks, inside, name_of, self_calls
from hanoi_kit.tutor.edits import STEP, Edit, all_then_each, rewrite, together
from hanoi_kit.tutor.mistakes import statements

_MOVING = ("verschiebe_scheibe", "lege_drauf")
_FIXED = ("turm1", "turm2", "turm3", "turm4")
_DECISION = ast.If | ast.IfExp | ast.While | ast.For | ast.Match | ast.BoolOp


def _moves(attempt: Attempt) -> MovesTrial | None:
    trial = attempt.first.trial
    return trial if isinstance(trial, MovesTrial) else None


def _moving(symptom: Callable[[Attempt], object]) -> Callable[[Attempt], object]:
    return lambda attempt: _moves(attempt) and symptom(attempt)


def _players(attempt: Attempt) -> list[ast.FunctionDef]:
    """The functions that get a number of discs and towers."""
    return [f for f in attempt.suspects if len(arguments(f)) >= 3] if _moves(attempt) else []


def _recursive_calls(attempt: Attempt) -> list[ast.Call]:
    return [call for function in _players(attempt) for call in self_calls(function)]


def _values_of(call: ast.Call) -> list[ast.expr]:
    return [*call.args, *(keyword.value for keyword in call.keywords)]


def _stops(attempt: Attempt) -> list[ast.If]:
    return inside((f for f in _players(attempt) if self_calls(f)), ast.If)


def _blames_the_stop(attempt: Attempt) -> bool:
    lines = []
    for stop in _stops(attempt):
        lines.append(stop.lineno)
        for branch in filter(None, (stop.body, stop.orelse)):
            if not set(inside(branch, ast.Call)) & set(_recursive_calls(attempt)):
                lines += range(branch[0].lineno, (branch[-1].end_lineno or 0) + 1)
    return attempt.blamed in lines


def _real_moves(attempt: Attempt) -> Iterator[Edit]:
    """In place of a statement that only tells of a move, or treats a tower as a list."""
    code = attempt.code
    for function in _players(attempt):
        towers, found = arguments(function)[1:], []
        for statement in inside([function], ast.Expr):
            named = [*dict.fromkeys(n.id for n in inside([statement], ast.Name) if n.id in towers)]
            if name_of(statement.value) in ("print", "append", "push") and len(named) == 2:
                order = named if name_of(statement.value) == "print" else named[::-1]
                found.append(
                    rewrite(code, statement, f"self.verschiebe_scheibe({', '.join(order)})")
                )
        yield from all_then_each(found)


def _uses_lists(attempt: Attempt) -> object:
    errors = attempt.errors("AttributeError", "TypeError")
    pattern = (
        "'Turm' object (has no attribute '(pop|append|push)|is not (subs|iter))|'Turm' has no len"
    )
    return next((crash for crash in errors if re.search(pattern, crash.text)), None)


def _nothing_moves(attempt: Attempt) -> bool:
    games = (seen for t, seen in attempt.outcome.observations.items() if isinstance(t, MovesTrial))
    return not any(it.events or it.crash for seen in games for it in seen)


def _has_a_move(attempt: Attempt) -> bool:
    return any(name_of(call) in _MOVING for call in attempt.code.nodes(ast.Call))


def _two_towers_only(attempt: Attempt) -> list[Edit]:
    code = attempt.code
    calls = (
        c for c in code.nodes(ast.Call) if name_of(c) == "verschiebe_scheibe" and len(c.args) == 3
    )
    return together(
        edits.with_arguments(code, call, map(code.text, call.args[1:])) for call in calls
    )


def _taking(attempt: Attempt) -> Iterator[Edit]:
    code = attempt.code
    looks = [call.func for call in code.nodes(ast.Call) if name_of(call) == "gib_oben"]
    if any(name_of(call) == "lege_drauf" for call in code.nodes(ast.Call)):
        yield from all_then_each(
            edit for look in looks for edit in edits.rename(code, [look], "nimm_herunter")
        )


def _given_towers(attempt: Attempt) -> Iterator[Edit]:
    code = attempt.code
    for function in _players(attempt):
        source, target, *spares = arguments(function)[1:]
        roles = dict(zip(_FIXED, [source, *spares, target], strict=False))
        fixed = [node for node in inside([function], ast.Attribute) if node.attr in roles]
        yield from together(rewrite(code, node, roles[node.attr]) for node in fixed)


def _given_height(attempt: Attempt) -> Iterator[Edit]:
    code = attempt.code
    for function in _players(attempt):
        heights = [call for call in inside([function], ast.Call) if name_of(call) == "hoehe"]
        yield from all_then_each(rewrite(code, call, arguments(function)[0]) for call in heights)


def _smaller_calls(attempt: Attempt) -> list[Edit]:
    code, found = attempt.code, []
    for function in _players(attempt):
        size = arguments(function)[0]
        for call in self_calls(function):
            for value in _values_of(call)[:1]:
                if code.text(value).replace(" ", "") in (size, f"{size}+1", f"--{size}"):
                    found.append(rewrite(code, value, f"{size} - 1"))
    return all_then_each(found)


def _parameter_orders(attempt: Attempt) -> Iterator[Edit]:
    code, stated = attempt.code, attempt.assignment.members[-1]
    method = code.function(stated.name)
    if method and _moves(attempt):
        towers = method.args.args[2 : len(stated.parameters) + 1]
        names = [tower.arg for tower in towers]
        is_known = sorted(names) == sorted(stated.parameters[1:])
        for order in [stated.parameters[1:]] if is_known else permutations(names):
            yield edits.rearrange(code, towers, order)


def _other_roles(attempt: Attempt) -> Iterator[Edit]:
    """Any of the function's towers in each place of a call."""
    code = attempt.code
    own = {*_MOVING, *map(name_of, code.functions)}
    for function in _players(attempt):
        towers = arguments(function)[1:5]
        for call in (call for call in inside([function], ast.Call) if name_of(call) in own):
            slots = [v for v in _values_of(call) if isinstance(v, ast.Name) and v.id in towers]
            for order in permutations(towers, len(slots)) if slots else ():
                yield edits.rearrange(code, slots, order)


def _other_order(attempt: Attempt) -> Iterator[Edit]:
    return statements.other_order(attempt.code, _players(attempt))


def _added_steps(attempt: Attempt) -> Iterator[Edit]:
    code = attempt.code
    for function in _players(attempt):
        size, source, target, *_ = towers = arguments(function)
        steps = [f"self.verschiebe_scheibe({source}, {target})"]
        for call in self_calls(function)[:1]:
            first = code.text(call.args[0]) if call.args else size
            steps += [
                f"{code.text(call.func)}({first}, {', '.join(order)})"
                for order in permutations(towers[1:5])
                if target == order[1] or source == order[0]
            ]
        for block in blocks([function]):
            yield from (edit for step in steps for edit in edits.insertions(code, block, step))


def _added_stops(attempt: Attempt) -> Iterator[Edit]:
    code = attempt.code
    for stop in _stops(attempt):
        yield edits.insert_after(code, stop.body[-1], "return")
    for function in _players(attempt):
        yield edits.start_with(code, function, f"if {arguments(function)[0]} <= 0:\n{STEP}return")


def _never_stops(attempt: Attempt) -> bool:
    """An illegal move can end an endless recursion before the stack is full."""
    overflows = any(
        miss.crash_kind == "recursion" and not _has_one_disc(miss) for miss in attempt.mismatches
    )
    decides = any(isinstance(node, _DECISION) for node in inside(_players(attempt), ast.AST))
    return overflows or (bool(_recursive_calls(attempt)) and not decides)


def _has_one_disc(mismatch: Mismatch) -> bool:
    """A recursion that overflows only then has a stop, but in the wrong place."""
    return isinstance(mismatch.trial, MovesTrial) and mismatch.trial.moves.height == 1


def _never_calls_itself(attempt: Attempt) -> bool:
    code = attempt.code
    cycles = (
        f for f in code.functions if f in code.with_helpers(*map(name_of, inside(f.body, ast.Call)))
    )
    return not any(cycles) and not code.nodes(ast.Lambda) and _has_a_move(attempt)


def _goes_astray(attempt: Attempt) -> bool:
    first = attempt.first
    return bool(attempt.blamed) and first.crash_kind in ("", "refusal") and first.aspect != "detour"


def _breaks_the_rule(attempt: Attempt) -> bool:
    trial, first = _moves(attempt), attempt.first
    if not (trial and trial.rule):
        return False
    objections = {trial.rule.objection(*move) for move in permutations((1, 2, 3), 2)} - {""}
    # A game with the rule refuses the move before a tower sees it, so only its words tell.
    said = first.actual.text if isinstance(first.actual, Crash) else str(first.actual)
    return said in objections


def _only_the_recursion_fails(attempt: Attempt) -> bool:
    return (
        all(miss.aspect == "recursion" for miss in attempt.mismatches) and not attempt.first.crash
    )


FIRST = (
    Mistake(words.AS_LISTS, lambda attempt: _real_moves(attempt) if _uses_lists(attempt) else ()),
    Mistake(words.AS_LISTS, symptom=_uses_lists),
    Mistake(words.MOVE_TAKES_TOWERS, _two_towers_only),
    Mistake(words.DOES_NOT_SHRINK, _smaller_calls),
    Mistake(words.NO_STOP, symptom=_moving(_never_stops)),
    Mistake(
        words.NO_MOVES, lambda attempt: _real_moves(attempt) if _nothing_moves(attempt) else ()
    ),
    Mistake(words.NO_MOVES, symptom=_moving(lambda it: _nothing_moves(it) and not _has_a_move(it))),
    Mistake(words.NEVER_REACHED, symptom=_moving(_nothing_moves)),
    Mistake(words.ONLY_TELLS, _real_moves),
    Mistake(words.ONLY_LOOKS, _taking),
    Mistake(words.IGNORES_TOWERS, _given_towers),
    Mistake(words.IGNORES_HEIGHT, _given_height),
    Mistake(words.NOT_RECURSIVE, symptom=_moving(_only_the_recursion_fails), reach=Reach.REWRITE),
    Mistake(words.NEVER_CALLS_ITSELF, symptom=_moving(_never_calls_itself), reach=Reach.REWRITE),
    Mistake(words.WRONG_BASE, symptom=_moving(_blames_the_stop)),
    Mistake(words.NO_STOP, _added_stops, reach=Reach.LIKELY),
)
LAST = (
    Mistake(words.SWAPPED, _other_roles, reach=Reach.LIKELY),
    Mistake(words.PARAMETER_ORDER, _parameter_orders, reach=Reach.LIKELY),
    Mistake(
        words.TOO_MANY_MOVES,
        symptom=lambda attempt: attempt.first.aspect == "detour",
        reach=Reach.REWRITE,
    ),
    Mistake(words.STEPS_OUT_OF_ORDER, _other_order, reach=Reach.LIKELY),
    Mistake(words.STEP_MISSING, _added_steps, reach=Reach.LIKELY),
    Mistake(words.WRONG_STEP, symptom=_moving(_goes_astray)),
)
MISTAKES = (*FIRST, *LAST)
# The lessons on missing and misplaced steps speak of three.
_FOR_VARIANTS = [
    it._replace(lesson=words.WRONG_STEP) if it.lesson.topic.id == "wrong-steps" else it
    for it in LAST
]
BY_RULE = (*FIRST, Mistake(words.FORBIDDEN_MOVE, symptom=_moving(_breaks_the_rule)), *_FOR_VARIANTS)
