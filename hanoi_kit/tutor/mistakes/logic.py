"""Statements and expressions that are valid Python, but not what the task needs."""

import ast
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, pairwise, permutations

from hanoi_kit.messages import Text
from hanoi_kit.tutor import edits, lessons, patterns
from hanoi_kit.tutor.attempt import Attempt, Mistake, Reach
from hanoi_kit.tutor.code import Code, Node, blocks, inside, name_of, variables
from hanoi_kit.tutor.edits import Edit, change, rewrite, together

_BY_HAND = Text(
    "Work the example through by hand. What should happen here, and what does?",
    "Spiel das Beispiel von Hand durch. Was sollte hier passieren, und was passiert?",
)
ENDS_EARLY = lessons.WRONG_STEPS.lesson(
    "return ends the function at once, so what should follow this line never runs.",
    "return beendet die Funktion sofort. Was nach dieser Zeile kommen soll, läuft deshalb nie.",
    "What is still to be done at this point? Does the return come too early, or is it needed at "
    "all?",
    "Was ist an dieser Stelle noch zu tun? Kommt das return zu früh, oder brauchst du es gar "
    "nicht?",
)
DEPTH = lessons.WRONG_STEPS.lesson(
    "This line is indented for the wrong block, so it runs too often or too seldom.",
    "Diese Zeile ist für den falschen Block eingerückt und läuft deshalb zu oft oder zu selten.",
    "Should it run inside the loop or branch above it, or once after that?",
    "Soll sie in der Schleife oder dem Zweig darüber laufen, oder einmal danach?",
)
ORDER = lessons.WRONG_STEPS.lesson(
    "This line and a later one stand in the wrong order.",
    "Diese Zeile und eine spätere stehen in der falschen Reihenfolge.",
    "What does each of them change that the other still needs?",
    "Was ändert die eine, das die andere noch braucht?",
)
SURPLUS = lessons.WRONG_RESULT.lesson(
    "This line does something that spoils the result.",
    "Diese Zeile tut etwas, das das Ergebnis verdirbt.",
    "What does it change? Try the example without it.",
    "Was verändert sie? Probier das Beispiel ohne sie.",
)
MISSING = lessons.WRONG_RESULT.lesson(
    "Something is missing next to this line.", "Direkt bei dieser Zeile fehlt etwas.", *_BY_HAND
)
CONDITION = lessons.WRONG_RESULT.lesson(
    "The condition in this line decides wrongly for some values.",
    "Die Bedingung in dieser Zeile entscheidet bei manchen Werten falsch.",
    "Put the example's values in. Is it true or false, and which should it be?",
    "Setz die Werte des Beispiels ein. Ist sie wahr oder falsch, und was sollte sie sein?",
)
NUMBER = lessons.WRONG_RESULT.lesson(
    "The calculation in this line is a little off, at {found}.",
    "Die Rechnung in dieser Zeile liegt knapp daneben, bei {found}.",
    "Put the example's values in. What comes out, and what do you need?",
    "Setz die Werte des Beispiels ein. Was kommt heraus, und was brauchst du?",
)
VALUE = lessons.WRONG_RESULT.lesson(
    "{found} is not the value that is needed in this line.",
    "{found} ist nicht der Wert, der in dieser Zeile gebraucht wird.",
    "What does it hold at this moment, and what do you mean?",
    "Was steckt in diesem Moment darin, und was meinst du?",
)
SWAPPED = lessons.SWAPPED_ARGUMENTS.lesson(
    "The right values stand in this line, but in the wrong order.",
    "In dieser Zeile stehen die richtigen Werte, aber in der falschen Reihenfolge.",
    "Which role does each place have, and which value should play it?",
    "Welche Rolle hat jede Stelle, und welcher Wert soll sie spielen?",
)
OTHER_WAY = lessons.WRONG_RESULT.lesson(
    "{name} does not get to the result in this way. This line is one of several to change.",
    "{name} kommt auf diesem Weg nicht zum Ergebnis. Diese Zeile ist eine von mehreren, die sich "
    "ändern müssen.",
    "Work the example through by hand, and write your steps down. Which does your code take?",
    "Spiel das Beispiel von Hand durch und schreib deine Schritte auf. Welche macht dein Code?",
)
SUSPECT_LINE = lessons.WRONG_RESULT.lesson(
    "The result is wrong, and this line has to change.",
    "Das Ergebnis stimmt nicht, und diese Zeile muss sich ändern.",
    *_BY_HAND,
)

_COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
_OPERATORS = {
    ast.Add: ("-", "*"),
    ast.Sub: ("+",),
    ast.Mult: ("+",),
    ast.FloorDiv: ("%",),
    ast.Mod: ("//",),
    ast.Pow: ("*",),
    ast.LShift: (">>",),
    ast.RShift: ("<<",),
    ast.And: ("or",),
    ast.Or: ("and",),
    ast.In: ("not in",),
    ast.NotIn: ("in",),
    ast.Is: ("is not", "=="),
    ast.IsNot: ("is", "!="),
}
_OPPOSITES = {
    "min": "max",
    "max": "min",
    "append": "extend",
    "extend": "append",
    "pop": "remove",
    "remove": "pop",
}

Roots = Sequence[ast.AST]
Family = Callable[[Code, Roots], Iterator[Edit]]


def in_suspects(*families: Family) -> Callable[[Attempt], Iterator[Edit]]:
    def edits_for(attempt: Attempt) -> Iterator[Edit]:
        code = attempt.code
        tables = [
            node for node in code.scope if not isinstance(node, ast.FunctionDef | ast.ClassDef)
        ]
        places: list[Roots] = [[function] for function in attempt.suspects]
        for roots in (*places, tables):
            for family in families:
                yield from family(code, roots)

    return edits_for


def _expressions(roots: Roots, kind: type[Node]) -> list[Node]:
    """Without those in messages and type hints."""
    statements = (s for root in roots for s in getattr(root, "body", [root]))
    nodes = inside(statements, ast.AST)
    idle = [n for n in nodes if isinstance(n, ast.Raise | ast.JoinedStr) or name_of(n) == "print"]
    idle += [node.annotation for node in nodes if isinstance(node, ast.AnnAssign)]
    skipped = set(inside(idle, ast.AST))
    return [node for node in nodes if isinstance(node, kind) and node not in skipped]


def later_returns(attempt: Attempt) -> Iterator[Edit]:
    code = attempt.code
    for block in blocks(attempt.suspects) if attempt.first.crash_kind != "recursion" else ():
        for statement in block[:-1]:
            if isinstance(statement, ast.Return):
                yield rewrite(
                    code, statement, code.text(statement.value) if statement.value else "pass"
                )
                late = edits.insert_after(code, block[-1], code.text(statement))
                yield from together([edits.remove(code, statement), late])


def other_depths(code: Code, roots: Roots) -> Iterator[Edit]:
    for block in blocks(roots):
        for statement, following in zip(block, [*block[1:], None], strict=True):
            inner = getattr(statement, "orelse", None) or getattr(statement, "body", [])
            if inner and not isinstance(statement, ast.FunctionDef):
                columns = inner[0].col_offset - statement.col_offset
                for moved in inner[1:][::-1]:
                    yield edits.shift(code, moved.lineno, inner[-1].end_lineno or 0, -columns)
                if following:
                    for end in (following.end_lineno, block[-1].end_lineno):
                        yield edits.shift(code, following.lineno, end or 0, columns)
            if isinstance(statement, ast.For | ast.While) and (last := statement.body[-1]):
                # An `else` that gives up in the first round belongs after the loop.
                ending = getattr(last, "orelse", None) or [last]
                if isinstance(ending[-1], ast.Return):
                    after = edits.insert_after(code, statement, code.text(ending[-1]))
                    yield from together([edits.remove(code, ending[-1]), after])


def other_order(code: Code, roots: Roots) -> Iterator[Edit]:
    for block in blocks(roots):
        for first, second in combinations(block, 2) if len(block) <= 5 else pairwise(block):
            yield edits.rearrange(code, (first, second), (code.text(second), code.text(first)))
        for triple in zip(block, block[1:], block[2:], strict=False):
            for turn in (1, 2):
                yield edits.rearrange(code, triple, map(code.text, triple[turn:] + triple[:turn]))


def fewer_statements(code: Code, roots: Roots) -> Iterator[Edit]:
    for statement in (statement for block in blocks(roots) for statement in block):
        if "print" not in code.text(statement)[:5]:
            yield edits.remove(code, statement)
        if isinstance(statement, ast.If | ast.While | ast.For | ast.Try):
            yield rewrite(code, statement, edits.block_text(code, statement.body))
        if isinstance(statement, ast.If | ast.While):
            start, old, new = (
                code.span(statement)[0],
                *(("if", "while") if isinstance(statement, ast.If) else ("while", "if")),
            )
            yield change(start, start + len(old), new)


def other_conditions(code: Code, roots: Roots) -> Iterator[Edit]:
    for node in _expressions(roots, ast.Compare):
        signs = _OPERATORS.get(type(node.ops[0]), _COMPARISONS)
        yield from (edits.with_operator(code, node, sign) for sign in signs)
        if isinstance(right := node.comparators[0], ast.Constant) and signs is _COMPARISONS:
            yield from (rewrite(code, right, text) for text in ("None", "0", "1", "2"))
    for bits in _expressions(roots, ast.BinOp):
        if word := {ast.BitAnd: "and", ast.BitOr: "or"}.get(type(bits.op)):
            yield edits.with_operator(code, bits, word)
    for both in _expressions(roots, ast.BoolOp):
        yield edits.with_operator(code, both, _OPERATORS[type(both.op)][0])
        yield from (rewrite(code, both, code.text(value)) for value in both.values)
        yield edits.rearrange(code, both.values, map(code.text, both.values[::-1]))
    kinds = (ast.If, ast.While, ast.IfExp)
    for test in (it.test for it in _expressions(roots, ast.AST) if isinstance(it, kinds)):
        if isinstance(test, ast.UnaryOp):
            yield rewrite(code, test, code.text(test.operand))
        elif not isinstance(test, ast.Compare):
            yield rewrite(code, test, f"not ({code.text(test)})")


def other_numbers(code: Code, roots: Roots) -> Iterator[Edit]:
    for node in _expressions(roots, ast.AST):
        found: list[Edit] = []
        if not isinstance(node, ast.expr | ast.AugAssign):
            continue
        if isinstance(node, ast.BinOp | ast.AugAssign):
            found += (
                edits.with_operator(code, node, sign) for sign in _OPERATORS.get(type(node.op), ())
            )
        if isinstance(node, ast.BinOp):
            found += (rewrite(code, node, code.text(side)) for side in (node.left, node.right))
            # With a result as its exponent, a power would soon fill the memory.
            is_plain = not inside([node], ast.Call) and not inside([node], ast.Subscript)
            if isinstance(node.op, ast.Mult) and isinstance(node.left, ast.Constant) and is_plain:
                found.insert(0, edits.with_operator(code, node, "**"))
        if isinstance(node, ast.Constant) and type(node.value) is int:
            values = dict.fromkeys((node.value - 1, node.value + 1, 0))
            found += (rewrite(code, node, str(value)) for value in values)
        elif isinstance(node, ast.Name | ast.BinOp | ast.Call) and _is_counted(code, node):
            text = (
                f"({code.text(node)})"
                if isinstance(node, ast.BinOp) and isinstance(node.op, ast.LShift)
                else code.text(node)
            )
            found += (rewrite(code, node, f"{text} {sign} 1") for sign in "-+")
        yield from (edit.about("", code.text(node)[:30]) for edit in found)


def _is_counted(code: Code, node: ast.expr) -> bool:
    """Whether it stands where one more or less is a usual slip."""
    match code.parents[node]:
        case ast.Call(function, given):
            return (
                node in given[: 3 if name_of(function) == "range" else 1]
                and name_of(function) != "len"
            )
        case ast.Subscript(value) | ast.Slice(step=value):
            return node is not value
        case ast.BinOp(_, ast.Pow() | ast.LShift() | ast.Sub(), right):
            return node is right
        case ast.Return() | ast.GeneratorExp():
            return True
        case ast.Assign() | ast.Compare():
            return isinstance(node, ast.BinOp) or name_of(node) == "len"
    return False


def other_arguments(code: Code, roots: Roots) -> Iterator[Edit]:
    """Reorder the plain values of a call or a tuple, or the two sides of an assignment."""
    for node in _expressions(roots, ast.AST):
        values = [*getattr(node, "elts", ())]
        if isinstance(node, ast.Call):
            values = [*node.args, *(keyword.value for keyword in node.keywords)]
        slots: list[ast.expr] = [
            v for v in values if isinstance(v, ast.Name | ast.Constant | ast.Attribute)
        ]
        slots = slots[len(values) > 3 and slots[:1] == values[:1] and isinstance(node, ast.Call) :]
        if isinstance(node, ast.Assign):
            slots = [node.targets[0], node.value]
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub):
            slots = [node.left, node.right]
        for order in [*permutations(map(code.text, slots))][1:] if 2 <= len(slots) <= 4 else ():
            yield edits.rearrange(code, slots, order)


def other_values(code: Code, roots: Roots) -> Iterator[Edit]:
    """Read another variable, or take one call or attribute more or less."""
    for node in _expressions(roots, ast.expr):
        function, others = code.function_at(node.lineno), list[str]()
        known = [*variables(function), *(f"self.{f}" for f in code.field_names)] if function else []
        if code.text(node) in known and not isinstance(getattr(node, "ctx", None), ast.Store):
            others += known
        match node:
            case ast.Constant(True | False as value):
                others += [str(not value)]
            case ast.Constant(None | 0) if isinstance(code.parents[node], ast.Assign | ast.Return):
                others += [*known, "None", "0"]
            case ast.Call(ast.Attribute(value), []):
                others += [code.text(value)]
            case ast.Call(_, [value]):
                others += [code.text(value)]
            case ast.Name(name) if name in _OPPOSITES:
                others += [_OPPOSITES[name]]
            case ast.Attribute(value, name) if name in _OPPOSITES:
                others += [f"{code.text(value)}.{_OPPOSITES[name]}"]
        match code.parents[node]:
            case ast.For(iter=looped) if looped is node:
                others += [f"list({code.text(node)})", f"range(len({code.text(node)}))"]
            case ast.Return() | ast.Assign(value=ast.Name()) if isinstance(
                node, ast.Name | ast.Call
            ):
                others += [f"list({code.text(node)})", f"{code.text(node)}[::-1]"]
        yield from (rewrite(code, node, text).about("", code.text(node)[:30]) for text in others)


MISTAKES = (
    Mistake(CONDITION, in_suspects(other_conditions), reach=Reach.LIKELY),
    Mistake(DEPTH, in_suspects(other_depths), reach=Reach.LIKELY),
    Mistake(SWAPPED, in_suspects(other_arguments), reach=Reach.LIKELY),
    Mistake(SURPLUS, in_suspects(fewer_statements), reach=Reach.LIKELY),
    Mistake(ORDER, in_suspects(other_order), reach=Reach.LIKELY),
    Mistake(NUMBER, in_suspects(other_numbers), reach=Reach.ANY),
    Mistake(VALUE, in_suspects(other_values), reach=Reach.ANY),
    Mistake(SUSPECT_LINE, patterns.other_statements, reach=Reach.ANY),
    Mistake(MISSING, patterns.missing_statements, reach=Reach.ANY),
    Mistake(SUSPECT_LINE, patterns.rewrites, reach=Reach.REWRITE),
)
REWRITTEN = Mistake(OTHER_WAY)
EARLY_RETURN = Mistake(ENDS_EARLY, later_returns)
