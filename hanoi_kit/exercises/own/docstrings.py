"""The docstrings of an own exercise: their `>>>` examples, and what the task sheet shows."""

import ast
import base64
import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from doctest import SKIP, DocTestParser, Example
from functools import partial
from itertools import groupby
from pathlib import PurePosixPath
from typing import Any

from hanoi_kit.errors import InputError
from hanoi_kit.exercises.own.stripping import Definition, escaped
from hanoi_kit.grading import rules
from hanoi_kit.grading.exercise import CaseLine, Specification
from hanoi_kit.grading.transcripts import input_of, tidied
from hanoi_kit.messages import Text, tr
from hanoi_kit.sandbox.child.protocol import Result
from hanoi_kit.sandbox.child.shell import as_data

BAD_EXAMPLE = Text("An example cannot be read: {reason}")

PICTURE = re.compile(r"(!\[[^\]]*\]\(\s*)(<[^<>]+>|[^\s()]+)")
"""Its second group is the path."""
_MOST_RUNS_OF_A_CHECK = 2
_FENCED_OR_HEADING = re.compile(r"(?ms)^```.*?^```|^#{1,2}(?= )")


def as_written(example: Example, prints: bool) -> CaseLine:
    """The line, with no more of a result than its text tells."""
    if example.exc_msg:
        name = re.split(r"[:\n]", example.exc_msg)[0].rpartition(".")[2]
        return CaseLine(example.source, Result(errors=[name]))
    data = "" if example.want else "[]"
    with suppress(SyntaxError, ValueError, TypeError, RecursionError):
        data = data if prints else json.dumps([as_data(ast.literal_eval(example.want.strip()))])
    flags = sum(flag for flag, is_on in example.options.items() if is_on)
    return CaseLine(example.source, Result(data=data), prints, example.want, flags)


def examples_in(text: str) -> list[Example]:
    return [example for piece in pieces_of(text) if isinstance(piece, list) for example in piece]


def pieces_of(text: str) -> list[str | list[Example]]:
    """Prose, and runs of examples."""
    try:
        parsed = DocTestParser().parse(text, "test")
    except ValueError as error:
        raise InputError(BAD_EXAMPLE(reason=error)) from None
    pieces: list[str | list[Example]] = []
    for is_prose, run in groupby(filter(_counts, parsed), lambda piece: isinstance(piece, str)):
        items: list[Any] = [*run]
        pieces.append("".join(items).strip() if is_prose else items)
    return pieces


def _counts(piece: str | Example) -> bool:
    return bool(piece.strip()) if isinstance(piece, str) else not piece.options.get(SKIP)


def definitions_in(body: list[ast.stmt], prefix: str = "") -> Iterator[tuple[str, Definition]]:
    for node in body:
        if isinstance(node, Definition):
            yield prefix + node.name, node
            if isinstance(node, ast.ClassDef) and not prefix:
                yield from definitions_in(node.body, f"{node.name}.")


def verbatim(text: str) -> Text:
    return Text.verbatim(escaped(text))


def title_of(tree: ast.Module, task_id: str) -> Text:
    return verbatim(_title_line(tree).removesuffix(".") or task_id)


def introduction(task_id: str, tree: ast.Module, own: Specification) -> str:
    about = (ast.get_docstring(tree) or "").removeprefix(_title_line(tree))
    parts = [*map(_markdown, pieces_of(about))]
    docstrings = (ast.get_docstring(node) or "" for _, node in definitions_in(tree.body))
    parts += [_markdown(examples) for examples in map(examples_in, docstrings) if examples]
    text = escaped("\n\n".join([*parts, *_runs(own)]) + "\n")
    places = dict(zip(own.pictures, pictures_of(task_id, own), strict=True))
    return PICTURE.sub(lambda it: it[1] + places.get(it[2], it[2]), text)


def pictures_of(task_id: str, own: Specification) -> dict[str, Callable[[], bytes]]:
    """Each by its path in a handout."""
    return {
        f"pictures/{task_id}-{number}{_suffix(path)}": partial(base64.b64decode, content)
        for number, (path, content) in enumerate(own.pictures.items(), 1)
    }


def contracts_of(tree: ast.Module, own: Specification) -> dict[str, Callable[[], str]]:
    """A property's getter and setter share a name, and so a contract."""
    prose: dict[str, list[str]] = {}
    for key, node in definitions_in(tree.body):
        prose.setdefault(key, []).append(_prose(node))

    def contract(key: str) -> str:
        demands = (f"**{rules.in_words(it)}**" for it in own.rules if it.target == key)
        return escaped(" ".join(filter(None, [*prose[key], *demands])))

    return {key: partial(contract, key) for key in prose}


def _suffix(path: str) -> str:
    """The path may come from a student's copy of the settings, and must name no other place."""
    return re.sub(r"[^.\w]", "", PurePosixPath(path).suffix.lower())


def _title_line(tree: ast.Module) -> str:
    about = ast.get_docstring(tree) or ""
    return "" if about.startswith(">>>") else about.partition("\n")[0]


def _prose(node: Definition) -> str:
    pieces = pieces_of(ast.get_docstring(node) or "")
    return " ".join(" ".join(it for it in pieces if isinstance(it, str)).split())


def _markdown(piece: str | list[Example]) -> str:
    if isinstance(piece, str):  # The sheet's own headings have the first two levels.
        return _FENCED_OR_HEADING.sub(lambda it: "###" if it[0][0] == "#" else it[0], piece)
    shell = "".join(">>> " + re.sub(r"\n(?=.)", "\n... ", it.source) + it.want for it in piece)
    return f"```pycon\n{shell}```"


def _runs(own: Specification) -> Iterator[str]:
    for check in (it for it in own.checks if not it.is_hidden):
        runs = [lines[0] for lines in check.examples if input_of(lines[0].source) is not None]
        for run in runs[:_MOST_RUNS_OF_A_CHECK]:
            if typed := tidied(input_of(run.source) or ""):
                yield f"{tr('With this input:')}\n\n````text\n{typed}\n````"
            yield f"{tr('The program prints:')}\n\n````text\n{tidied(run.result.output)}\n````"
