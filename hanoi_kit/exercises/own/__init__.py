"""An instructor's own exercise, made from a `Specification`. That is stored, and never run here."""

import ast
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from hanoi_kit.errors import input_error
from hanoi_kit.exercises.own.docstrings import (
    as_written,
    contracts_of,
    definitions_in,
    examples_in,
    introduction,
    pictures_of,
    title_of,
    verbatim,
)
from hanoi_kit.exercises.own.stripping import PLACEHOLDER, Definition, Import
from hanoi_kit.grading.examples import Example
from hanoi_kit.grading.exercise import EXAMPLES, RULES, Cases, Check, Exercise, Specification
from hanoi_kit.grading.rules import rule_example
from hanoi_kit.grading.transcripts import input_of, transcript
from hanoi_kit.messages import Text
from hanoi_kit.sandbox.child import rules
from hanoi_kit.sandbox.child.protocol import Conditions
from hanoi_kit.sandbox.reply import read_as
from hanoi_kit.submission import Member
from hanoi_kit.submission.code import bound_names, inside, name_of, parse
from hanoi_kit.submission.outline import PROGRAM, used_words

_RULES = Check(
    RULES,
    Text("The rules of the task"),
    1,
    fails_on=lambda failure: failure.group == RULES and failure.aspect != rules.UNWRITTEN,
    waits_on=lambda failure: failure.group == RULES,
)


def own_exercise(task_id: str, own: Specification, language: str | None) -> Exercise:
    tree = parse(own.template)
    interface = _interface(tree, own.checks)
    if not interface:
        raise input_error("It has no public function or method for students to write.")
    if not own.checks:
        raise input_error("It has no tests. Put >>> examples into a docstring, or add a @check.")

    conditions = conditions_for(own.template, language)
    examples: list[Example] = [
        transcript(check, session, conditions._replace(setup=check.setup), interface)
        for check in own.checks
        for session in check.examples
    ]
    given = given_code(own.template)
    known = _bound_in(tree)
    examples += [rule_example(rule, conditions, given, known, interface) for rule in own.rules]
    return Exercise(
        id=task_id,
        title=title_of(tree, task_id),
        sheet=partial(introduction, task_id, tree, own),
        pictures=pictures_of(task_id, own),
        contracts=contracts_of(tree, own),
        interface=interface,
        given=_given_names(tree),
        examples=lambda _: examples,
        checks=[*map(_check, own.checks), *[_RULES] * bool(own.rules)],
        kit_classes=(),
        own=own,
    )


def conditions_for(template: str, language: str | None) -> Conditions:
    """The examples take from a student's file only what the template has."""
    defining = [node for node in parse(template).body if not isinstance(node, Import)]
    names = sorted(set().union(*map(bound_names, defining)))
    return Conditions(names, in_shell=True, language=language)


def given_code(template: str) -> list[int]:
    """The fingerprints of its definitions. The rules do not cover what still has one of them."""
    definitions = rules.definitions_in(parse(template))
    return sorted({rules.fingerprint(node) for _, node in definitions if not is_to_write(node)})


def is_to_write(node: ast.stmt) -> bool:
    """Whether a template has only a placeholder for this function or value."""
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        return ast.unparse(node.body[-1]) == PLACEHOLDER and len(node.body) <= 2
    return isinstance(node, ast.Assign) and ast.unparse(node.value) == "..."


def _given_names(tree: ast.Module) -> set[str]:
    defined = (it for it in tree.body if isinstance(it, Definition))
    return {it.name for it in defined if not any(map(is_to_write, inside([it], ast.stmt)))}


def _bound_in(tree: ast.Module) -> set[str]:
    methods = {node.name for _, node in definitions_in(tree.body)}
    return methods.union(*map(bound_names, tree.body))


def _interface(tree: ast.Module, checks: Sequence[Cases]) -> list[Member]:
    members = [*dict.fromkeys(_members(tree))]
    if "__main__" not in (it.value for it in inside(tree.body[-1:], ast.Constant)):
        return members
    # Of a program only those functions have to exist that an example names.
    lines = [it.source for check in checks for session in check.examples for it in session]
    named = used_words("".join(line for line in lines if input_of(line) is None))
    return [*(it for it in members if it.part in named), Member("", PROGRAM, is_value=True)]


def _members(tree: ast.Module) -> Iterator[Member]:
    for key, node in rules.definitions_in(tree):
        if not is_to_write(node):
            continue
        if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            yield Member("", key, is_value=True)
        elif not {"setter", "deleter"} & {*map(name_of, node.decorator_list)}:
            yield _member(key, node)


def _member(key: str, function: ast.FunctionDef | ast.AsyncFunctionDef) -> Member:
    owner, arguments = key.rpartition(".")[0], function.args
    names = [argument.arg for argument in (*arguments.posonlyargs, *arguments.args)]
    has_self = bool(owner) and "staticmethod" not in map(name_of, function.decorator_list)
    for argument in inside([arguments], ast.arg):
        argument.annotation = None
    parameters = tuple(names[1:] if has_self else names)
    return Member(owner, function.name, parameters, optional=True, written=ast.unparse(arguments))


def _check(cases: Cases) -> Check:
    return Check(
        cases.id,
        Text("The examples on the sheet") if cases.id == EXAMPLES else verbatim(cases.title),
        cases.points,
        lambda failure: failure.group == cases.id,
        on_sheet=cases.on_sheet,
        hint=cases.hint,
        is_elsewhere=not cases.examples,
    )


def to_json(value: Any) -> Any:
    """Named tuples become objects, without the fields that have their default."""
    if hasattr(value, "_asdict"):
        usual = {name: to_json(default) for name, default in value._field_defaults.items()}
        fields = {name: to_json(field) for name, field in value._asdict().items()}
        return {name: it for name, it in fields.items() if name not in usual or it != usual[name]}
    return [*map(to_json, value)] if isinstance(value, list | tuple) else value


def from_json(stored: dict[str, Any]) -> Specification:
    """Raises `ValueError`, `TypeError` or `LookupError` if the data does not fit."""
    if "tests" in stored:
        stored = to_json(_from_format_3(**stored))
    own: Specification = read_as(Specification, stored)
    return own


def _from_format_3(
    template: str, tests: dict[str, str], setup: str, printing: Sequence[str], try_out: str = ""
) -> Specification:
    """That format kept the examples as doctest texts, and the lines in which the model prints."""
    tree, printing = parse(template), read_as(Sequence[str], printing)
    documented: list[Any] = [tree, *(node for _, node in definitions_in(tree.body))]
    texts = {EXAMPLES: [ast.get_docstring(node) or "" for node in documented]}
    checks = []
    for name, own in (texts | {name: [text] for name, text in tests.items()}).items():
        sessions = (session for session in map(examples_in, own) if session)
        examples = [[as_written(it, it.source in printing) for it in lines] for lines in sessions]
        checks += [Cases(name, name, examples, setup, on_sheet=name == EXAMPLES)] * bool(examples)
    return Specification(template, checks, try_out=try_out)
