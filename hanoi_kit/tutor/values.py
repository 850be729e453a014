"""Values that are shared where they should not be, or never handed back."""

import ast
from collections.abc import Iterator

from hanoi_kit.messages import Text
from hanoi_kit.report import Finding
from hanoi_kit.trials.moves import MovesTrial
from hanoi_kit.trials.scripts import ScriptTrial
from hanoi_kit.trials.trial import Mismatch
from hanoi_kit.tutor import repairs
from hanoi_kit.tutor.case import Case
from hanoi_kit.tutor.code import Code, assignments, can_fall_off, inside, is_container, name_of
from hanoi_kit.tutor.lessons import Mistake

AFTER_OTHERS = Text("After other calls:", "Nach anderen Aufrufen:")
_SHARED_STATE = Mistake("shared-state", "State is shared", "Zustand wird geteilt")
SHARED_OBJECTS = _SHARED_STATE.lesson(
    "Your first object works, but a later one inherits something from it.",
    "Dein erstes Objekt funktioniert, aber ein späteres erbt etwas von ihm.",
    "What is kept here exists only once, like static in Java. Make two objects: what should each "
    "have for itself?",
    "Was hier gespeichert wird, gibt es nur einmal, wie static in Java. Erzeuge zwei Objekte: Was "
    "sollte jedes für sich haben?",
)
SHARED_CALLS = _SHARED_STATE.lesson(
    "This call is right when it is the first, and wrong after another one.",
    "Dieser Aufruf stimmt, wenn er der erste ist, aber nicht nach einem anderen.",
    "Default values and global variables are made only once. Call it twice: what does the second "
    "call find there?",
    "Standardwerte und globale Variablen entstehen nur einmal. Ruf zweimal auf: Was findet der "
    "zweite Aufruf dort vor?",
)
_MISSING_RETURN = Mistake("missing-return", "return is missing", "return fehlt")
NO_RETURN = _MISSING_RETURN.lesson(
    "{name} ends without handing a result back, so its caller gets None.",
    "{name} endet, ohne ein Ergebnis zurückzugeben. Der Aufrufer bekommt deshalb None.",
    "Follow every path through it. Does each end by returning the value itself?",
    "Geh jeden Weg hindurch. Wird am Ende jedes Mal der Wert selbst zurückgegeben?",
)
PRINTS_INSTEAD = _MISSING_RETURN.lesson(
    "{name} prints, but its caller gets None.",
    "{name} gibt etwas aus, aber der Aufrufer bekommt None.",
    "print shows a value to people. How do you hand it to the caller?",
    "print zeigt einen Wert den Menschen. Wie gibst du ihn dem Aufrufer?",
)

_IN_PLACE = ("append", "insert", "reverse", "extend", "sort", "print")


def shared_state(case: Case) -> Finding | None:
    """Right when tried on its own, wrong after something else ran."""
    lines = list(_shared_places(case.code))
    if not lines or case.first.crash_kind in ("steps", "clock", "memory", "output"):
        return None
    for mismatch in {miss.aspect: miss for miss in reversed(case.mismatches)}.values():
        second_object = mismatch is case.first and _changed_from_afar(mismatch)
        alone = [mismatch.trial.alone(mismatch)]
        if second_object or not case.examination.run(alone, fresh=True).mismatches:
            lesson = SHARED_OBJECTS if case.code.owner else SHARED_CALLS
            return case.finding(lesson, lines[0], _with_its_cause(case, mismatch))
    return None


def _with_its_cause(case: Case, mismatch: Mismatch) -> str:
    """An example that a student can replay in a new Python."""
    trial = mismatch.trial
    if isinstance(trial, ScriptTrial) and not case.code.owner and mismatch.index:
        return "\n".join([*trial.calls_up_to(mismatch.index - 1), mismatch.explain()])
    quick = [trial for trial in case.trials if trial.quick]
    for other in case.examination.run(quick, fresh=True).mismatches:
        if _changed_from_afar(other):
            return other.explain()
    return f"{AFTER_OTHERS()}\n{mismatch.explain()}"


def _changed_from_afar(mismatch: Mismatch) -> bool:
    """Whether an object answers wrongly just after another one was made or changed."""
    if not isinstance(mismatch.trial, ScriptTrial):
        return False
    lines = mismatch.trial.lines[: mismatch.index + 1]
    changed = [line.op.subject for line in lines if not line.query]
    return mismatch.trial.pair or bool(changed and lines[-1].op.subject not in ("", changed[-1]))


def _shared_places(code: Code) -> Iterator[int]:
    """The lines of whatever outlives an object or a call, the likeliest first."""
    for function in code.functions:
        yield from (
            node.lineno
            for node in function.args.defaults
            if is_container(node) or isinstance(node, ast.Call)
        )
    class_names = {"cls", "__class__", "type", *map(name_of, code.nodes(ast.ClassDef))}
    for node in code.nodes(ast.Attribute):
        if isinstance(node.ctx, ast.Store) and name_of(node.value) in class_names:
            yield node.lineno
    shared = code.shared_assignments
    yield from (target.lineno for target, value in shared if is_container(value))
    yield from (node.lineno for node in code.nodes(ast.Global))
    yield from (t.lineno for t, value in shared if isinstance(value, ast.Call))
    for function in code.functions:
        yield from (node.lineno for node in function.decorator_list if "cache" in name_of(node))


def missing_return(case: Case) -> Finding | None:
    tried = set()
    for mismatch in case.mismatches:
        for function, certain in _suspects(case, mismatch):
            if function in tried:
                continue
            tried.add(function)
            edit = case.cure(_added_returns(case.code, function), mismatch)
            if edit or certain:
                prints = mismatch.seen.printed and "print" in map(name_of, ast.walk(function))
                lesson = PRINTS_INSTEAD if prints else NO_RETURN
                line = edit.line if edit else _loose_end(function)
                return case.finding(lesson, line, mismatch, name=function.name)
    # A branch that drops its result may run on into other code, with any symptom at all.
    for function in case.code.functions:
        yields_value = _returns(function) or "property" in map(name_of, function.decorator_list)
        if (
            yields_value
            and not isinstance(case.first.trial, MovesTrial)
            and (edit := case.fix(_kept_results(case.code, function)))
        ):
            return case.finding(NO_RETURN, edit.line, case.first, name=function.name)
    return None


def _suspects(case: Case, mismatch: Mismatch) -> Iterator[tuple[ast.FunctionDef, bool]]:
    """The functions that may have given None, and whether that is beyond doubt."""
    code, crash = case.code, mismatch.crash
    if mismatch.actual is None:
        functions = code.with_helpers(mismatch.called)
        never_none = not any(m.optional for m in case.members if m.name == mismatch.called)
        leaky = [function for function in functions if _may_give_none(function)]
        for function in leaky:
            used = function is functions[0] or function.name in _names_used_as_values(code)
            yield function, used and (never_none or not _returns(function))
        if functions and never_none and not code.owner:
            yield functions[0], True
    elif crash and crash.kind == "exception" and "NoneType" in crash.text:
        for function in code.functions:
            if _may_give_none(function) and function.name in _names_used_as_values(code):
                yield function, not _returns(function) or not code.owner


def _returns(function: ast.FunctionDef) -> list[ast.expr]:
    return [node.value for node in inside(function.body, ast.Return) if node.value]


def _may_give_none(function: ast.FunctionDef) -> bool:
    if any(isinstance(node, ast.Yield | ast.YieldFrom) for node in ast.walk(function)):
        return False
    returns = inside(function.body, ast.Return)
    gives_nothing = any(not node.value or name_of(node.value) in _IN_PLACE for node in returns)
    return gives_nothing or can_fall_off(function.body)


def _names_used_as_values(code: Code) -> set[str]:
    dropped = {statement.value for statement in code.nodes(ast.Expr)}
    return {name_of(call) for call in code.nodes(ast.Call) if call not in dropped}


def _kept_results(code: Code, function: ast.FunctionDef) -> list[repairs.Edit]:
    """Return what the last statement of a block prints or works out."""
    edits = []
    for block in repairs.blocks([function]):
        last = block[-1]
        if isinstance(last, ast.Expr):
            value = last.value
            if isinstance(value, ast.Call) and name_of(value) == "print" and value.args:
                value = value.args[-1]
            edits.append(repairs.rewrite(code, last, f"return {code.text(value)}"))
    return [*edits, *repairs.together(edits)]


def _added_returns(code: Code, function: ast.FunctionDef) -> Iterator[repairs.Edit]:
    yield from _kept_results(code, function)
    for name in dict.fromkeys(code.text(target) for target, _ in assignments([function])):
        yield repairs.append(code, function.body[-1], f"return {name}")


def _loose_end(function: ast.FunctionDef) -> int:
    for node in inside(function.body, ast.Return):
        if node.value and name_of(node.value) in _IN_PLACE:
            return node.lineno
    empty = [node.lineno for node in inside(function.body, ast.Return) if not node.value]
    if empty and not can_fall_off(function.body):
        return empty[0]
    last = function.body[-1]
    while isinstance(last, ast.If) and last.orelse:
        last = (last.orelse if can_fall_off(last.orelse) else last.body)[-1]
    return last.end_lineno or last.lineno
