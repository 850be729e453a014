"""Repairs that make sense in a linked stack."""

import ast
from collections.abc import Iterator

from hanoi_kit.tutor import repairs
from hanoi_kit.tutor.code import Code, assignments, inside, name_of, parameters
from hanoi_kit.tutor.repairs import Edit

_RAISE = "raise __import__('hanoi_kit').UngueltigerZug"


def raises(code: Code, method: str) -> Iterator[Edit]:
    """Raise in a branch that does no more than print, return or name the error."""
    for node in inside(code.with_helpers(method), ast.stmt):
        branches = [node.body, node.orelse] if isinstance(node, ast.If) else []
        branches += [handler.body for handler in getattr(node, "handlers", ())]
        for branch in filter(None, branches):
            if all(isinstance(part, ast.Return | ast.Pass | ast.Expr) for part in branch):
                yield repairs.rewrite(code, branch[-1], _RAISE)


def discs_for_values(code: Code) -> Iterator[Edit]:
    for call in code.nodes(ast.Call):
        if isinstance(call.func, ast.Attribute) and call.func.attr == "gib_wert":
            yield repairs.rewrite(code, call, code.text(call.func.value))


def small_changes(code: Code, functions: list[ast.FunctionDef]) -> Iterator[Edit]:
    families = (
        repairs.other_comparisons,
        repairs.other_constants,
        repairs.other_operators,
        repairs.other_order,
        _other_links,
        repairs.fewer_conditions,
        repairs.one_statement_less,
        _one_statement_more,
        repairs.one_more_or_less,
    )
    for family in families:
        yield from family(code, functions)


def _attributes(code: Code) -> list[str]:
    targets = (target for target, _ in assignments(code.scope) if isinstance(target, ast.Attribute))
    return list(dict.fromkeys(map(code.text, targets)))


def _other_links(code: Code, roots: repairs.Roots) -> Iterator[Edit]:
    """Store, link or return another disc."""
    for function in inside(roots, ast.FunctionDef):
        assigned = list(assignments([function]))
        known = [*_attributes(code), *parameters(function)[1:]]
        known += [code.text(target) for target, _ in assigned]
        options = dict.fromkeys([*known, *(f"{name}.gib_naechstes()" for name in known)])
        values = [value for _, value in assigned]
        values += [node.value for node in inside([function], ast.Return) if node.value]
        for call in inside([function], ast.Call):
            values += call.args if name_of(call) == "setze_naechstes" else []
        yield from (repairs.rewrite(code, value, text) for value in values for text in options)


def _one_statement_more(code: Code, roots: repairs.Roots) -> Iterator[Edit]:
    """Add a forgotten link or count, as late as it still helps."""
    for function in inside(roots, ast.FunctionDef):
        if function.name not in ("lege_drauf", "nimm_herunter"):
            continue
        additions = []
        for field in _attributes(code):
            additions += [f"{field} += 1", f"{field} -= 1", f"{field} = {field}.gib_naechstes()"]
            for disc in parameters(function)[1:2]:
                additions += [f"{disc}.setze_naechstes({field})", f"{field} = {disc}"]
        for statement in reversed(inside(function.body, ast.stmt)):
            if not isinstance(statement, ast.Raise):
                yield from (repairs.append(code, statement, text) for text in additions)
