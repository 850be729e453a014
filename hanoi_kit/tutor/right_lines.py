"""A function as it would be right, for the last hint to shuffle."""

import ast
import textwrap
from dataclasses import replace

from hanoi_kit.report import Finding
from hanoi_kit.tutor import patterns
from hanoi_kit.tutor.attempt import Attempt
from hanoi_kit.tutor.bench import seems_right
from hanoi_kit.tutor.code import Code, blocks, body_of
from hanoi_kit.tutor.edits import STEP
from hanoi_kit.tutor.repair import tidied

_MOST_SHUFFLED = 10


def right_lines_for(start: Attempt, end: Attempt, lead: Finding) -> tuple[str, ...]:
    """From the copy that passes, or else from the pattern that is nearest to the student's."""
    if start.syntax_error or end.syntax_error:
        return ()
    own = start.code.function_at(lead.line or 0) or next(iter(start.suspects), None)
    found = [right for pairs in patterns.pairs(end) for _, right in pairs]
    if not end.code.fields:  # Then any pattern fits the file, and the first is the plainest.
        plainest = end.assignment._replace(patterns=end.assignment.patterns[:1])
        found[:0] = [it for ps in patterns.pairs(replace(end, assignment=plainest)) for _, it in ps]
    if seems_right(end) and lead.mending != "rewrite":
        mended = Code(tidied(end.source), start.assignment.part).functions
        short = [it for it in mended if patterns.right_lines(it).count("\n") < _MOST_SHUFFLED]
        found = short + found + mended
    right = next((function for function in found if own and function.name == own.name), None)
    if right is None:
        return ()
    for block in blocks([right]):
        ends = (i for i, it in enumerate(block) if isinstance(it, ast.Return | ast.Raise))
        for statement in block[next(ends, len(block)) + 1 :]:  # They would never run.
            (right.body if statement in right.body else block).remove(statement)
    # A helper inside it is given whole, which keeps the puzzle small.
    given, body = (
        [
            textwrap.indent(ast.unparse(it), STEP)
            for it in body_of(right)
            if _is_helper(it) == wanted
        ]
        for wanted in (True, False)
    )
    heading = "\n".join([f"def {right.name}({ast.unparse(right.args)}):", *given])
    return (heading, *filter(str.strip, "\n".join(body).split("\n")))


def _is_helper(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.FunctionDef)
