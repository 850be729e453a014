"""Where a file's fate would depend on the Python that runs it. That never costs a point."""

import ast
import builtins
import sys
from collections.abc import Iterator
from contextlib import suppress

from hanoi_kit.grading.causes import Cause
from hanoi_kit.grading.examples import Failure
from hanoi_kit.grading.judging import Judgement
from hanoi_kit.messages import Text
from hanoi_kit.sandbox.child.protocol import Crash
from hanoi_kit.sandbox.child.steps import LAZY_ANNOTATIONS
from hanoi_kit.sandbox.versions import need_shown_by
from hanoi_kit.submission.code import bound_names, inside, parse
from hanoi_kit.submission.newer_syntax import first_newer_line

VERSION = "{}.{}".format(*sys.version_info)

_TITLE = Text("Needs another Python")
NEEDS_NEWER = Cause(
    "other-python",
    _TITLE,
    Text("This line needs a newer Python than {version}, so I cannot check the file here."),
    Text("Write it in another way, or check it with Python 3.14 or in the workbench."),
)
NEEDS_64_BITS = Cause(
    "other-python",
    _TITLE,
    Text("A length or an index here is above two billion, which this sandbox cannot handle."),
    Text("Can you do without it? If not, your teacher gives the mark."),
)
NEEDS_DEEPER_STACK = Cause(
    "other-python",
    _TITLE,
    Text("The small cases pass. On a large one, this recursion is too deep for the browser."),
    Text("That need not be a mistake. Your teacher's check can follow it further."),
)
HINT_STOPS_HERE = Cause(
    "other-python",
    _TITLE,
    Text(
        "If you run the file with Python {version}, it stops here, because {name} does not exist "
        "yet. That costs no points."
    ),
    Text("A type hint may stand in quotation marks."),
)


def beyond_the_sandbox(judgement: Judgement) -> tuple[Cause, Crash] | None:
    """The reason why these failures say nothing about the work, if there is one."""
    if not judgement.failures:
        return None
    runner, crashes = judgement.runner, [it.crash for it in judgement.failures if it.crash]
    if overflow := next((crash for crash in crashes if crash.kind == "word-size"), None):
        return NEEDS_64_BITS, overflow
    if runner.sandbox.is_shallow and all(map(_may_need_depth, judgement.failures)):
        return NEEDS_DEEPER_STACK, crashes[0]
    troubles = [trouble.crash for trouble in judgement.outcome.troubles]
    if runner.sandbox.has_newest_python:
        return None
    place = need_shown_by(runner.job, [*troubles, *crashes])
    return (NEEDS_NEWER, place) if place else None


def _may_need_depth(failure: Failure) -> bool:
    is_large = failure.is_large or not failure.example.is_quick
    return failure.crash_kind == "recursion" and is_large


def early_type_hint(source: str) -> ast.Name | None:
    """A name in a type hint that this Python would look up before it exists."""
    if not LAZY_ANNOTATIONS or "__future__" in source or "import *" in source:
        return None
    known = set(dir(builtins))
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        for statement in parse(source).body:
            if name := next(_names_in_hints(statement, known), None):
                return None if first_newer_line(source) else name
            known |= bound_names(statement)
    return None


def _names_in_hints(statement: ast.stmt, known: set[str]) -> Iterator[ast.Name]:
    """The unknown ones in those hints that loading the file evaluates."""
    hints = []
    if isinstance(statement, ast.ClassDef):
        for member in statement.body:
            yield from _names_in_hints(member, known)
            known = known | bound_names(member)
    elif isinstance(statement, ast.FunctionDef):
        hints = [*(it.annotation for it in inside([statement.args], ast.arg)), statement.returns]
    elif isinstance(statement, ast.AnnAssign):
        hints = [statement.annotation]
    yield from (name for name in inside(filter(None, hints), ast.Name) if name.id not in known)
