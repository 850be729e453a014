"""The question on an instructor's own exercise: write one of its methods or functions."""

import ast
import re
from collections.abc import Collection, Iterator
from copy import copy
from itertools import groupby
from typing import NamedTuple

from hanoi_kit.errors import input_error
from hanoi_kit.exam import (
    ABOUT_ELEMENT,
    ABOUT_GAME,
    ABOUT_SIMULATION,
    ABOUT_TURM,
    Group,
    Question,
    code_block,
)
from hanoi_kit.exercises.own import is_to_write
from hanoi_kit.exercises.own.stripping import PLACEHOLDER
from hanoi_kit.grading.exercise import Exercise
from hanoi_kit.handout.sheet import pictures_of
from hanoi_kit.messages import Text, tr
from hanoi_kit.submission.code import bound_names, inside, name_of, parse
from hanoi_kit.submission.outline import PROGRAM

OWN_KEY = Text("The approach (2); the usual case (2); all other cases (1); correct Python (1).")

Function = ast.FunctionDef | ast.AsyncFunctionDef

_CONSTRUCTORS = ("__init__", "__post_init__")
_DEFINITION = Function | ast.Import | ast.ImportFrom | ast.Assign | ast.AnnAssign
_SIMILAR_SHARE = 2 / 3  # An answer with this share of another's size is about as much work.
_SMALLEST_SHARE = 1 / 4  # An answer below this share of the largest is too easy to ask.
_LEAST_ROOM_CM, _MOST_ROOM_CM = 7, 20
_NOTES = {
    "Element": [ABOUT_ELEMENT],
    "Turm": [ABOUT_ELEMENT, ABOUT_TURM],
    "Simulation": [ABOUT_GAME, ABOUT_ELEMENT, ABOUT_TURM, ABOUT_SIMULATION],
}


class Piece(NamedTuple):
    """A statement at the top of a file, or at the top of the class `owner`."""

    node: ast.stmt
    owner: ast.ClassDef | None = None

    @property
    def name(self) -> str:
        return f"{self.owner.name}.{name_of(self.node)}" if self.owner else name_of(self.node)

    @property
    def is_state(self) -> bool:
        """Whether this is a constructor or a class variable, which tell an object's attributes."""
        is_method = isinstance(self.node, Function) and self.node.name not in _CONSTRUCTORS
        return bool(self.owner) and not is_method

    def defines(self) -> set[str]:
        """A method defines `.name`. State and special methods count as part of their class."""
        if not self.owner:
            return bound_names(self.node)
        if self.is_state or name_of(self.node).endswith("__"):
            return {self.owner.name}
        return {f".{name_of(self.node)}"}

    def uses(self) -> set[str]:
        header = [*self.owner.bases, *self.owner.decorator_list] if self.owner else []
        names = {name.id for name in inside([self.node, *header], ast.Name)}
        return names | {f".{member.attr}" for member in inside([self.node], ast.Attribute)}


def write_a_part(group: Group, task: Exercise) -> Question:
    """All groups see the same outline, whose only bodies are those that no group is asked for."""
    if not task.own or not task.answers:
        raise input_error(
            "These settings hold no answer to {task}. Give --config the course's TOML file.",
            task=task.id,
        )
    model = list(_pieces(task.answers[0]))
    template = list(_pieces(task.own.template))
    handed_out = {ast.unparse(it.node) for it in template if not is_to_write(it.node)}
    known = [it for it in model if _is_among(it, handed_out)]
    public = [it for it in model if it.name in task.contracts and isinstance(it.node, Function)]
    public = [it for it in public if it not in known]
    if PROGRAM in task.parts or not public:
        return _write_it_all(task)
    private = [it for it in model if it not in (*public, *known)]

    whole = _with_helpers([*public, *known], private)
    given = _with_helpers([it for it in whole if it.is_state], private)
    helpers = [it for it in private if it not in given]
    answers = {
        name: _with_helpers([it for it in public if it.name == name], helpers)
        for name in (it.name for it in public if it not in given)
    }
    sizes = {name: _size(answer, given) for name, answer in answers.items()}
    if 2 * max(sizes.values(), default=0) > _size(given, []):
        name = group.pick(task.id, _of_similar_size(sizes))
        ask = tr("**Write `{name}`.** You may use the rest without writing it.", name=name)
        answer = answers[name]
    else:  # The constructors are most of the work, so they cannot be given.
        ask = tr("**Write the missing bodies.**")
        answer, given = whole, []

    outline = [
        piece if piece in (*given, *known) else _stub(piece, template)
        for piece in model
        if piece in (*given, *known, *public)
    ]
    contracts = (f"- `{name}`: {about()}" for name, about in task.contracts.items() if about())
    text = "\n\n".join([task.sheet(), _as_code(outline), "\n".join(contracts), ask])
    code = _as_code([it for it in model if it in answer])
    room_cm = min(max(code.count("\n") - 2, _LEAST_ROOM_CM), _MOST_ROOM_CM)
    imports = [it.node for it in model if getattr(it.node, "module", "") == "hanoi_kit"]
    notes = [note for it in inside(imports, ast.alias) for note in _NOTES.get(it.name, [])]
    return Question(
        task.title, 6, text, f"{code}\n\n{OWN_KEY()}", room_cm, notes, pictures=pictures_of(task)
    )


def _write_it_all(task: Exercise) -> Question:
    """A program or a value has no parts that could be asked one by one."""
    assert task.own
    outline, answer = (_without_docstrings(it) for it in (task.own.template, task.answers[0]))
    shown = code_block(ast.unparse(outline).replace(PLACEHOLDER, "..."))
    text = "\n\n".join([task.sheet(), shown, tr("**Write the missing code.**")])
    code = code_block(ast.unparse(answer))
    room_cm = min(max(code.count("\n"), _LEAST_ROOM_CM), _MOST_ROOM_CM)
    return Question(
        task.title, 6, text, f"{code}\n\n{OWN_KEY()}", room_cm, pictures=pictures_of(task)
    )


def _is_among(piece: Piece, texts: Collection[str]) -> bool:
    """A template writes the placeholder of a given method with brackets."""
    text = ast.unparse(piece.node)
    return text in texts or f"{text}()" in texts


def _without_docstrings(source: str) -> ast.Module:
    """The paper prints them as prose."""
    tree = parse(source)
    for node in ast.walk(tree):
        if (
            isinstance(node, Function | ast.ClassDef | ast.Module)
            and ast.get_docstring(node) is not None
        ):
            node.body = node.body[1:] or [ast.Pass()]
    return tree


def _pieces(source: str) -> Iterator[Piece]:
    for node in _without_docstrings(source).body:
        if isinstance(node, ast.ClassDef):
            yield from (Piece(member, node) for member in node.body)
        elif isinstance(node, _DEFINITION):
            yield Piece(node)


def _with_helpers(pieces: list[Piece], helpers: Collection[Piece]) -> list[Piece]:
    """Add the helpers that these pieces use, directly or through other helpers."""
    used = {name for piece in pieces for name in piece.uses()}
    used |= {it.owner.name for it in pieces if it.owner}
    more = [it for it in helpers if it not in pieces and it.defines() & used]
    return _with_helpers(pieces + more, helpers) if more else pieces


def _size(answer: list[Piece], given: list[Piece]) -> int:
    """Count the statements and expressions to write, without those that the paper shows."""
    printed = {ast.unparse(line) for line in inside((it.node for it in given), ast.stmt)}
    lines = (line for it in answer if isinstance(it.node, Function) for line in it.node.body)
    new = [line for line in lines if ast.unparse(line) not in printed]
    return len(inside(new, ast.stmt)) + len(inside(new, ast.expr))


def _of_similar_size(sizes: dict[str, int]) -> list[str]:
    """Name the largest answers that are similar in size, or else the largest alone."""
    largest = max(sizes.values())
    for most in sorted(sizes.values(), reverse=True):
        alike = [name for name, size in sizes.items() if _SIMILAR_SHARE * most <= size <= most]
        if len(alike) > 1 and most >= _SMALLEST_SHARE * largest:
            return alike
    return [name for name, size in sizes.items() if size == largest]


def _stub(piece: Piece, template: list[Piece]) -> Piece:
    """Drop the body, and the decorators that the template lacks: they are part of the answer."""
    assert isinstance(piece.node, Function)
    kept = {name_of(it) for stub in template for it in getattr(stub.node, "decorator_list", [])}
    node = copy(piece.node)
    node.decorator_list = [it for it in node.decorator_list if name_of(it) in kept]
    node.body = [ast.Expr(ast.Constant(...))]
    return Piece(node, piece.owner)


def _as_code(pieces: list[Piece]) -> str:
    body: list[ast.stmt] = []
    for owner, members in groupby(pieces, lambda piece: piece.owner):
        nodes = [member.node for member in members]
        if owner:
            shortened = copy(owner)
            shortened.body = nodes
            body.append(shortened)
        else:
            body += nodes
    code = ast.unparse(ast.Module(body, []))
    return code_block(re.sub(r"(?m):\n +\.\.\.$", ": ...", code))
