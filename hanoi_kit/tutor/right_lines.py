"""A function as it would be right, for the last hint to shuffle."""

import ast
import textwrap
from dataclasses import replace

from hanoi_kit.report import Finding
from hanoi_kit.tutor import patterns
from hanoi_kit.tutor.attempt import Attempt
from hanoi_kit.tutor.bench import seems_right
from hanoi_kit.tutor.code import Code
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
    body = textwrap.indent(patterns.right_lines(right), STEP).split("\n")
    return (f"def {right.name}({ast.unparse(right.args)}):", *filter(str.strip, body))
