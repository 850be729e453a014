"""Values that are shared, overwritten, dropped or never handed back."""

import ast
import builtins
import re
from collections.abc import Iterator
from itertools import pairwise

import hanoi_kit
from hanoi_kit.messages import Text
from hanoi_kit.trials.moves import MovesTrial
from hanoi_kit.tutor import edits, lessons
from hanoi_kit.tutor.attempt import Attempt, Mistake, Reach
from hanoi_kit.tutor.code import (
    Placed,
    arguments,
    assignments,
    blocks,
    body_of,
    can_fall_off,
    closest,
    inside,
    is_container,
    is_stored,
    is_stub,
    name_of,
    parameters,
    variables,
)
from hanoi_kit.tutor.edits import STEP, Edit, all_then_each, change, rewrite, together
from hanoi_kit.tutor.lessons import Topic
from hanoi_kit.tutor.mistakes.loading import python_words
from hanoi_kit.tutor.mistakes.objects import KIT_METHODS

_SHARED_STATE = Topic("shared-state", "State is shared", "Zustand wird geteilt")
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
NO_RETURN = lessons.MISSING_RETURN.lesson(
    "{name} ends without handing a result back, so its caller gets None.",
    "{name} endet, ohne ein Ergebnis zurückzugeben. Der Aufrufer bekommt deshalb None.",
    "Follow every path through it. Does each end by returning the value itself?",
    "Geh jeden Weg hindurch. Wird am Ende jedes Mal der Wert selbst zurückgegeben?",
)
PRINTS_INSTEAD = lessons.MISSING_RETURN.lesson(
    "{name} prints, but its caller gets None.",
    "{name} gibt etwas aus, aber der Aufrufer bekommt None.",
    "print shows a value to people. How do you hand it to the caller?",
    "print zeigt einen Wert den Menschen. Wie gibst du ihn dem Aufrufer?",
)
_NO_SUCH_NAME = Text(
    "Python finds nothing called {found} here.", "Python findet hier nichts mit dem Namen {found}."
)
NEAR_NAME = lessons.WRONG_RESULT.lesson(
    *_NO_SUCH_NAME,
    "There is a {name}, though. Compare the spelling.",
    "Es gibt aber {name}. Vergleiche die Schreibweise.",
)
JAVA_WORD = lessons.WRONG_RESULT.lesson(
    "{found} is Java, and Python does not know it.",
    "{found} ist Java, Python kennt es nicht.",
    "Python's word for it is {name}. Have you used it elsewhere too?",
    "In Python heißt das {name}. Steht es noch woanders?",
)
QUOTED = lessons.WRONG_RESULT.lesson(
    "{found} is a text here, and not the value of that name.",
    "{found} ist hier ein Text und nicht der Wert mit diesem Namen.",
    "What makes it a text?",
    "Was macht es zu einem Text?",
)
_FLOAT_ARITHMETIC = Topic(
    "float-arithmetic", "Floats instead of whole numbers", "Kommazahlen statt ganzer Zahlen"
)
FLOAT = _FLOAT_ARITHMETIC.lesson(
    "This line makes a float, but a whole number is needed.",
    "Diese Zeile erzeugt eine Kommazahl, gebraucht wird aber eine ganze Zahl.",
    "Unlike in Java, / always gives a float, and so does math.pow. Which operators stay with whole "
    "numbers?",
    "Anders als in Java liefert / immer eine Kommazahl, ebenso math.pow. Welche Operatoren bleiben "
    "bei ganzen Zahlen?",
)
CARET = lessons.WRONG_RESULT.lesson(
    "In Python the ^ in this line is no power.",
    "Das ^ in dieser Zeile ist in Python keine Potenz.",
    "Try 2 ^ 3 in the shell. A power is written with two stars.",
    "Probier 2 ^ 3 in der Shell aus. Eine Potenz schreibt man mit zwei Sternen.",
)
IN_PLACE = lessons.MISSING_RETURN.lesson(
    "{found} changes the list itself and gives None, but this line uses its result.",
    "{found} ändert die Liste selbst und liefert None, aber diese Zeile benutzt das Ergebnis.",
    "Can you change the list on a line of its own, and use it afterwards?",
    "Kannst du die Liste in einer eigenen Zeile ändern und sie danach benutzen?",
)
OVERWRITTEN = lessons.IGNORES_PARAMETERS.lesson(
    "This line assigns to the parameter {name}, and so throws away what the caller has passed.",
    "Diese Zeile weist dem Parameter {name} etwas zu und wirft so weg, was der Aufrufer übergibt.",
    "A parameter has its value when the call begins. Do you need this line?",
    "Ein Parameter hat seinen Wert schon, wenn der Aufruf beginnt. Brauchst du diese Zeile?",
)
DROPPED = Topic("dropped-value", "A value is dropped", "Ein Wert geht verloren").lesson(
    "This line works something out and then drops it, so nothing changes.",
    "Diese Zeile ermittelt etwas und lässt es dann fallen, deshalb ändert sich nichts.",
    "Only an assignment with a single = changes a variable. Where should the value go?",
    "Nur eine Zuweisung mit einem einzelnen = ändert eine Variable. Wohin soll der Wert?",
)
NEVER_ADVANCES = DROPPED._replace(topic=lessons.ENDLESS_LOOP)
HALF_SWAP = lessons.WRONG_RESULT.lesson(
    "This line overwrites {name}, and the next one still needs its old value.",
    "Diese Zeile überschreibt {name}, und die nächste braucht noch den alten Wert.",
    "How do you swap the drinks in two glasses?",
    "Wie tauschst du die Getränke in zwei Gläsern?",
)
NOT_SHARED = lessons.WRONG_RESULT.lesson(
    "Assigning to {name} here makes it a new variable of this function.",
    "Die Zuweisung macht {name} hier zu einer neuen Variablen dieser Funktion.",
    "You mean the one outside. Look up nonlocal and global, or pass the value in and return it.",
    "Du meinst die von außen. Schlag nonlocal und global nach, oder übergib den Wert und gib ihn "
    "zurück.",
)

_IN_PLACE = {
    "append": "{} + [{}]",
    "extend": "{} + {}",
    "reverse": "{}[::-1]",
    "sort": "sorted({}, {})",
}
_JAVA_METHODS = {"add": "append", "length": "__len__", "size": "__len__", "push": "append"}


def _own_copies(attempt: Attempt) -> Iterator[Edit]:
    """Give each object what its class, the module or a default value holds for all."""
    code, part = attempt.code, attempt.assignment.part
    holders = (part, "cls", "type", "__class__")
    on_class = [n for n in inside(code.methods, ast.Attribute) if name_of(n.value) in holders]
    on_class.sort(key=is_stored, reverse=True)
    yield from together(rewrite(code, n.value, "self") for n in on_class if not code.is_called(n))
    declared = inside(code.methods, ast.Global)
    names = {name for statement in declared for name in statement.names}
    uses = [node for node in inside(code.methods, ast.Name) if node.id in names]
    yield from together(
        [
            *(edits.remove(code, it) for it in declared),
            *(rewrite(code, n, f"self._{n.id}") for n in uses),
        ]
    )
    if constructor := code.function("__init__"):
        for target, value in code.shared_assignments:
            if is_container(value) or isinstance(value, ast.Call):
                edit = edits.start_with(
                    code, constructor, f"self.{code.text(target)} = {code.text(value)}"
                )
                yield edit._replace(at=code.span(target)[0])


def _fresh_starts(attempt: Attempt) -> Iterator[Edit]:
    code = attempt.code
    for function in code.functions:
        defaults = zip(parameters(function)[::-1], function.args.defaults[::-1], strict=False)
        for name, default in (pair for pair in defaults if is_container(pair[1])):
            guard = f"if {name} is None:\n{STEP}{name} = {code.text(default)}"
            yield from together(
                [rewrite(code, default, "None"), edits.start_with(code, function, guard)]
            )
    entry = code.function(attempt.assignment.members[-1].name)
    body = [node for node in body_of(entry) if not isinstance(node, ast.Global)] if entry else []
    if body and (not code.owner or isinstance(attempt.first.trial, MovesTrial)):
        for target, value in code.shared_assignments:
            name, is_global = code.text(target), code.parents[code.parents[target]] is code.tree
            reset = f"global {name}\n{name} = " if is_global else f"self.{name} = "
            edit = edits.insert_before(code, body[0], reset + code.text(value))
            yield edit._replace(at=code.span(target)[0])
    for function in code.functions:
        for mark in (mark for mark in function.decorator_list if "cache" in name_of(mark)):
            yield change(code.span(mark)[0] - 1, code.span(mark)[1], "")


def _gives_none(attempt: Attempt) -> bool:
    crashes = attempt.errors("TypeError", "AttributeError")
    nones = any(miss.actual is None for miss in attempt.mismatches)
    return nones or any("NoneType" in crash.text for crash in crashes)


def _is_print(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and name_of(statement.value) == "print"


def _returns_for_prints(attempt: Attempt) -> Iterator[Edit]:
    code, every = attempt.code, []
    for function in code.functions if _gives_none(attempt) else ():
        calls = {s: s.value for s in inside([function], ast.Expr) if _is_print(s)}
        shown = {s: code.text(a) for s, call in calls.items() for a in getattr(call, "args", ())}
        last = [block[-1] for block in blocks([function]) if block[-1] in shown]
        every += together(rewrite(code, s, f"return {shown[s]}").about(function.name) for s in last)
        if shown and inside([function], ast.For) + inside([function], ast.While):
            start = edits.start_with(code, function, "ergebnis = []")
            end = edits.insert_after(code, function.body[-1], "return ergebnis")
            kept = (
                rewrite(code, s, f"ergebnis.append({v})").about(function.name)
                for s, v in shown.items()
            )
            yield from together([*kept, start, end])
    yield from all_then_each(every)


def _kept_results(attempt: Attempt) -> Iterator[Edit]:
    code = attempt.code
    for function in code.functions if _gives_none(attempt) else ():
        in_loops = inside([*inside([function], ast.For), *inside([function], ast.While)], ast.stmt)
        ends = [block[-1] for block in blocks([function]) if block[-1] not in in_loops]
        starts = (code.span(e)[0] for e in ends if isinstance(e, ast.Expr) and not _is_print(e))
        yield from all_then_each(change(at, at, "return ").about(function.name) for at in starts)


def _added_returns(attempt: Attempt) -> Iterator[Edit]:
    code = attempt.code
    for function in attempt.suspects[:2] if _gives_none(attempt) else ():
        stored = [code.text(target) for target, _ in assignments([function])]
        values = dict.fromkeys([*stored[::-1], *variables(function), "False", "True"])
        empty = [node for node in inside([function], ast.Return) if not node.value]
        for text in (f"return {value}" for value in values if not is_stub(function)):
            yield from (rewrite(code, node, text).about(function.name) for node in empty)
            if can_fall_off(function.body):
                yield edits.insert_after(code, function.body[-1], text).about(function.name)


def _new_lists(attempt: Attempt) -> list[Edit]:
    code, found = attempt.code, []
    for call in code.nodes(ast.Call):
        form, is_used = _IN_PLACE.get(name_of(call)), not isinstance(code.parents[call], ast.Expr)
        if form and is_used and isinstance(call.func, ast.Attribute):
            given = ", ".join(map(ast.unparse, (*call.args, *call.keywords)))
            text = form.format(code.text(call.func.value), given).replace(", )", ")")
            found.append(rewrite(code, call, text).about("", name_of(call)))
    return all_then_each(found)


def _ends_without_result(attempt: Attempt) -> bool:
    first = attempt.first
    function = attempt.code.function(first.called)
    if first.actual is not None or not function:
        return False
    is_optional = any(m.optional for m in attempt.assignment.members if m.name == first.called)
    returns = [node for node in inside([function], ast.Return) if node.value]
    return not returns or (can_fall_off(function.body) and not (is_optional and attempt.code.owner))


def _kept_parameters(attempt: Attempt) -> list[Edit]:
    code, found = attempt.code, []
    for function in code.functions:
        for statement in body_of(function):
            for target, value in assignments(
                [statement] if isinstance(statement, ast.Assign) else []
            ):
                used = set(map(name_of, ast.walk(value)))
                is_parameter = isinstance(target, ast.Name) and target.id in arguments(function)
                if is_parameter and not used & {*arguments(function), "self"}:
                    found.append(edits.remove(code, statement).about(name_of(target)))
    return all_then_each(found)


def _assignments(attempt: Attempt) -> list[Edit]:
    code, found = attempt.code, []
    for statement in code.nodes(ast.Expr):
        match statement.value:
            case ast.Compare(left, [ast.Eq()], [right]):
                text = f"{code.text(left)} = {code.text(right)}"
            case ast.BinOp(ast.Name() | ast.Attribute() as left):
                text = f"{code.text(left)} = {code.text(statement)}"
            case ast.Call(ast.Attribute(ast.Name(name), "gib_naechstes")):
                text = f"{name} = {code.text(statement)}"
            case ast.Call(ast.Name("sorted" | "reversed" | "list"), [ast.Name(name), *_]):
                text = f"{name} = list({code.text(statement)})"
            case _:
                continue
        found.append(rewrite(code, statement, text))
    return all_then_each(found)


def _true_swaps(attempt: Attempt) -> list[Edit]:
    code, found = attempt.code, []
    for first, second in (pair for block in blocks(code.functions) for pair in pairwise(block)):
        if swap := re.fullmatch(
            r"(.+) = (.+)\n\2 = \1", ast.unparse(first) + "\n" + ast.unparse(second)
        ):
            both = swap.expand(r"\1, \2 = \2, \1")
            found.append(edits.rearrange(code, (first, second), (both, "pass")).about(swap[1]))
    return all_then_each(found)


def _outer_variables(attempt: Attempt) -> Iterator[Edit]:
    code = attempt.code
    for crash in attempt.errors("UnboundLocalError"):
        name = re.findall(r"'(\w+)'", crash.text)[0]
        stores = [node for node in code.nodes(ast.Name) if node.id == name and is_stored(node)]
        function = code.function_at(crash.line)
        if function and any(code.function_at(node.lineno) is not function for node in stores):
            own = (node for node in stores if code.function_at(node.lineno) is function)
            store: Placed = next(own, function)
            for word in ("nonlocal", "global"):
                edit = edits.start_with(code, function, f"{word} {name}").about(name)
                yield edit._replace(at=code.span(store)[0])


def _near_names(attempt: Attempt) -> Iterator[Edit]:
    code = attempt.code
    for crash in attempt.errors("NameError", "AttributeError"):
        function = code.function_at(crash.line)
        uses = [node for node in edits.uses_of(code, crash.name) if isinstance(node, ast.expr)]
        if (
            not (function and uses)
            or "NoneType" in crash.text
            or crash.name == attempt.assignment.part
        ):
            continue
        if crash.error == "NameError":
            uses = [node for node in uses if isinstance(node, ast.Name) and not is_stored(node)]
            names = [*variables(function), *map(name_of, code.scope), *hanoi_kit.__all__]
            # Among so many, some built-in name is always a little alike.
            names += filter(None, [closest(crash.name, dir(builtins), 0.8)])
        else:
            uses = [node for node in uses if code.is_called(node)]
            names = [*KIT_METHODS, *map(name_of, code.methods), *dir(list), *dir(dict)]
        if crash.name in names:  # It is spelt rightly, and only asked for in the wrong place.
            continue
        near = [closest(crash.name, names, 0.6), _JAVA_METHODS.get(crash.name)]
        here = [node for node in uses if code.function_at(node.lineno) is function]
        for name in filter(None, near):
            yield from (*edits.rename(code, uses, name), *edits.rename(code, here, name))


def _without_quotes(attempt: Attempt) -> list[Edit]:
    code = attempt.code
    words = (node for node in code.nodes(ast.Constant) if node.value in ("True", "False", "None"))
    return together(rewrite(code, n, str(n.value)).about("", code.text(n)) for n in words)


def _whole_numbers(attempt: Attempt) -> list[Edit]:
    code, found = attempt.code, []
    for node in code.nodes(ast.AST):
        if isinstance(node, ast.BinOp | ast.AugAssign) and isinstance(node.op, ast.Div):
            found.append(edits.with_operator(code, node, "//"))
        elif isinstance(node, ast.Call) and name_of(node) in ("pow", "sqrt"):
            found.append(rewrite(code, node, f"int({code.text(node)})"))
    return all_then_each(found)


def _powers(attempt: Attempt) -> list[Edit]:
    carets = (node for node in attempt.code.nodes(ast.BinOp) if isinstance(node.op, ast.BitXor))
    return all_then_each(edits.with_operator(attempt.code, node, "**") for node in carets)


MISTAKES = (
    Mistake(SHARED_OBJECTS, _own_copies),
    Mistake(SHARED_CALLS, _fresh_starts),
    Mistake(PRINTS_INSTEAD, _returns_for_prints),
    Mistake(IN_PLACE, _new_lists),
    Mistake(NO_RETURN, _kept_results),
    Mistake(NO_RETURN, _added_returns, reach=Reach.LIKELY),
    Mistake(NO_RETURN, symptom=_ends_without_result),
    Mistake(OVERWRITTEN, _kept_parameters),
    Mistake(FLOAT, _whole_numbers),
    Mistake(JAVA_WORD, python_words),
    Mistake(QUOTED, _without_quotes),
    Mistake(CARET, _powers),
)
LATER = (
    Mistake(NEAR_NAME, _near_names),
    Mistake(HALF_SWAP, _true_swaps),
    Mistake(NOT_SHARED, _outer_variables),
    Mistake(NEVER_ADVANCES, lambda it: _assignments(it) if it.first.crash_kind == "steps" else ()),
    Mistake(DROPPED, _assignments),
)
