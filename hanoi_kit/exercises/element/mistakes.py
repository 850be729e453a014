"""Mistakes in an `Element`."""

import ast

from hanoi_kit.exercises.element import words
from hanoi_kit.report import Finding
from hanoi_kit.tutor import repairs
from hanoi_kit.tutor.case import Case
from hanoi_kit.tutor.code import assignments, body_of, first_line, inside, name_of


def wrong_start(case: Case) -> Finding | None:
    """A new element is wrong although its getters return what the constructor stored."""
    constructor = case.code.function("__init__")
    if case.first.group != "new" or case.first.crash or not constructor:
        return None
    if edit := case.cure(_other_attributes(case)):
        if case.code.function_at(edit.line) is not constructor:
            return case.finding(words.WRONG_FIELD, edit.line, case.first)
        return case.finding(words.WRONG_START, edit.line, case.first)
    edits = (
        repairs.rewrite(case.code, value, text)
        for _, value in assignments([constructor])
        for text in ("None", *(argument.arg for argument in constructor.args.args[1:]))
    )
    edit = case.cure(edits)
    return case.finding(words.WRONG_START, edit.line, case.first) if edit else None


def broken_link(case: Case) -> Finding | None:
    setter = case.code.function("setze_naechstes")
    if case.first.group != "links" or case.first.crash or not setter:
        return None
    edit = case.cure(_other_attributes(case))
    return case.finding(
        words.ELEMENT_LINK, edit.line if edit else body_of(setter)[0].lineno, case.first
    )


def _other_attributes(case: Case) -> list[repairs.Edit]:
    uses = [node for _, node in case.code.own_attributes()]
    known = dict.fromkeys(case.code.text(node) for node in uses)
    # A getter that names the wrong attribute is likelier than a constructor that does.
    returned = inside([n.value for n in case.code.nodes(ast.Return) if n.value], ast.Attribute)
    uses.sort(key=lambda node: (node not in returned, -node.lineno))
    return [repairs.rewrite(case.code, node, text) for node in uses for text in known]


def public_attribute(case: Case) -> Finding | None:
    if not (mismatch := case.first_with("public")):
        return None
    name = mismatch.actual[0]
    uses = (*case.code.nodes(ast.Attribute), *case.code.nodes(ast.Name))
    line = first_line(node for node in uses if name_of(node) == name)
    return case.finding(words.PUBLIC_ATTRIBUTE, line, mismatch, name=name)
