"""What the tutor knows of one exercise, and its hints. The last is lines to put in order."""

import ast
import re
import textwrap
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from random import Random
from typing import NamedTuple

from hanoi_kit.grading.findings import Price
from hanoi_kit.grading.runner import Outcome
from hanoi_kit.grading.traces import Tracing
from hanoi_kit.messages import Text, tr
from hanoi_kit.report import Finding, TaskResult
from hanoi_kit.submission import Member
from hanoi_kit.submission.code import (
    Code,
    bare,
    blocks,
    body_of,
    inside,
    name_of,
    parse,
    syntax_error_in,
)
from hanoi_kit.tutor import patterns
from hanoi_kit.tutor.attempt import Attempt, Hints, Mistake
from hanoi_kit.tutor.edits import INDENT, kind_of_worked, tidied
from hanoi_kit.tutor.mistakes import with_general_mistakes

_MOST_LINES = 12
"""A longer function is offered only if no shorter one is right."""
_MOST_VERSIONS_RUN = 4
_NOT_FOR_BEGINNERS = (
    *(ast.Lambda, ast.GeneratorExp, ast.ListComp, ast.SetComp, ast.DictComp),
    *(ast.IfExp, ast.NamedExpr, ast.Starred),
)
_GAP = "__lines__"


class Puzzle(NamedTuple):
    heading: str
    """What stands above the lines: the `def`, and any import or helper that they need."""
    lines: Sequence[str]
    file: str
    """A right file, with a gap for the lines."""
    fields: Mapping[str, str] = {}
    """For each attribute of the student's, its name in that file."""

    @property
    def shuffled(self) -> list[str]:
        """The order is the same each time, and never that of `lines`."""
        order = Random("".join(self.lines)).sample(self.lines, len(self.lines))
        return order if order != self.lines else [*self.lines[1:], *self.lines[:1]]

    def file_with(self, lines: Sequence[str]) -> str:
        body = _renamed("\n".join(line.removeprefix(INDENT) for line in lines), self.fields)
        return re.sub(rf"(?m)^( *){_GAP}$", lambda gap: textwrap.indent(body, gap[1]), self.file)


def puzzle_for(
    written: str,
    line: int,
    mended: Attempt,
    passes: Callable[[str], bool],
) -> Puzzle | None:
    """It is about the function at this line, unless that is right as it is."""
    if syntax_error_in(written) or syntax_error_in(mended.source):
        return None
    own = Code(written, mended.part)
    right = Code(tidied(mended.source), mended.part)
    changed = [it.name for it in right.functions if _text(it) != _text(own.function(it.name))]
    blamed = name_of(own.function_at(line) or own.tree)
    name = blamed if blamed in changed or not changed else changed[0]
    if not (function := right.function(name)):
        return None
    known = {type(node) for node in own.nodes(ast.AST)}
    versions = [
        version
        for version in _versions(function, mended)
        if all(kind in known or not inside([version], kind) for kind in _NOT_FOR_BEGINNERS)
    ]
    puzzles = [_puzzle(own, right, function, version) for version in versions]
    puzzles = [it for it in puzzles if _is_new_and_fits(it, own, name)]
    puzzles.sort(key=lambda puzzle: len(puzzle.lines) > _MOST_LINES)
    runs = (it for it in puzzles[:_MOST_VERSIONS_RUN] if passes(it.file_with(it.lines)))
    return next(runs, None)


def as_attempt(
    source: str, part: str, interface: Sequence[Member], right: Sequence[str]
) -> Attempt:
    return Attempt(part, interface, source, Outcome((), {}, ()), right)


def _versions(function: ast.FunctionDef, mended: Attempt) -> Iterator[ast.FunctionDef]:
    """The student's own, once mended, and then those of the patterns."""
    yield function
    for pairs in patterns.pairs_by_pattern(mended, most=len(mended.patterns)):
        yield from (pair.right for pair in pairs if pair.own.name == function.name)


def _text(function: ast.FunctionDef | None) -> list[str]:
    return [*map(ast.unparse, (*function.decorator_list, *body_of(function)))] if function else []


def _puzzle(own: Code, right: Code, function: ast.FunctionDef, version: ast.FunctionDef) -> Puzzle:
    version = _without_unreachable(version)
    helpers = [it for it in body_of(version) if isinstance(it, ast.FunctionDef)]
    body = [patterns.as_text(it) for it in body_of(version) if it not in helpers]
    renamed = product(own.field_names, right.field_names)
    fields = {
        old: new for old, new in renamed if bare(old) == bare(new) and new not in own.field_names
    }
    text = _renamed("\n".join(body), {new: old for old, new in fields.items()})
    lines = textwrap.indent(text, INDENT).split("\n")

    version.body, version.returns = [*helpers, *parse(_GAP).body], None
    for argument in version.args.args:
        argument.annotation = None
    outline = ast.unparse(version).replace("\n\n", "\n")
    old = {*map(ast.unparse, own.tree.body)}
    new = (it for it in right.tree.body if not isinstance(it, ast.FunctionDef | ast.ClassDef))
    needed = [text for text in map(ast.unparse, new) if text not in old and "\n" not in text]
    heading = "\n".join([*needed, outline.removesuffix(_GAP).rstrip()])

    first = min([function.lineno, *(it.lineno for it in function.decorator_list)])
    before, after = right.lines[: first - 1], right.lines[function.end_lineno :]
    file = "\n".join([*before, textwrap.indent(outline, right.indent(function)), *after])
    return Puzzle(heading, [line for line in lines if line.strip()], file, fields)


def _renamed(text: str, names: Mapping[str, str]) -> str:
    return re.sub(r"(?<=self\.)\w+", lambda found: names.get(found[0], found[0]), text)


def _is_new_and_fits(puzzle: Puzzle, own: Code, name: str) -> bool:
    """It differs from the student's function, and reads no attribute that they do not know."""
    function, text = own.function(name), textwrap.dedent("\n".join(puzzle.lines))
    is_decorated = "\n@" in f"\n{puzzle.heading}" and not (function and function.decorator_list)
    if function and text == patterns.body_text(function) and not is_decorated:
        return False
    used = set(re.findall(r"self\.(\w+)(?![\w(])", text))
    return name == "__init__" or not own.field_names or all(it in own.source for it in used)


def _without_unreachable(function: ast.FunctionDef) -> ast.FunctionDef:
    (copy,) = parse(ast.unparse(function)).body
    assert isinstance(copy, ast.FunctionDef)
    for block in (copy.body, *blocks([copy])):
        ends = [index for index, it in enumerate(block) if isinstance(it, ast.Return | ast.Raise)]
        del block[ends[0] + 1 if ends else len(block) :]
    return copy


class Hint(NamedTuple):
    words: str
    listing: str = ""
    """Code or an example, whose layout counts."""
    closing: str = ""
    about: Finding | None = None


@dataclass(frozen=True)
class Help:
    hints: Sequence[Text] = ()
    """These are about the task, and serve where no single mistake is in the way."""
    mistakes: Sequence[Mistake] = ()
    """The exercise's own, in the order in which a student should mend them."""
    patterns: Sequence[str] = ()
    """Files that are right. The tutor takes edits from them."""
    tracing: Tracing | None = None
    prices: Mapping[str, float] = field(default_factory=dict)
    """The mistakes that cost another share here than in other exercises, by their ids."""
    budget: int = 350
    """For the search. A unit is about what it takes to load one copy of the file."""
    for_beginners: Sequence[str] = ()
    """More right files, for the last hint alone, if the patterns are too terse for it."""

    @cached_property
    def all_mistakes(self) -> list[Mistake]:
        return with_general_mistakes(self.mistakes)

    @cached_property
    def by_id(self) -> dict[str, Mistake]:
        """If the exercise has its own variant of a mistake, that one stands for the id."""
        return {mistake.id: mistake for mistake in (*self.all_mistakes, *self.mistakes)}

    @cached_property
    def all_prices(self) -> dict[str, Price]:
        return {
            id_: mistake.price._replace(share=self.prices.get(id_, mistake.price.share))
            for id_, mistake in self.by_id.items()
        }

    def hints_for(self, result: TaskResult | None, puzzle: Puzzle | None = None) -> list[Hint]:
        """The hints grow: a question, what happens and why, the kind of change, lines to sort."""
        found = [Hint(text()) for text in self.hints]
        if result is None or result.status != "failed" or result.untouched or not result.lead:
            return found
        lead = result.lead
        own = self.by_id[lead.id].hints if lead.id in self.by_id else None
        if any(check.hint for check in result.checks):  # Those of other checks would mislead.
            found = [Hint(lead.hint)] if lead.hint else []
        if own and lead.line and lead.change_kind != "rewrite" and (lead.verified or not found):
            found = _about(lead, own)
            found[0] = found[0]._replace(closing=lead.hint)
        elif not found:
            found = [Hint(lead.summary, lead.example, lead.advice, lead)]
        return [*found, _lines_to_sort(puzzle)] if puzzle else found


def _about(lead: Finding, hints: Hints) -> list[Hint]:
    """A worked example is shown only if it makes the kind of change that mends this code."""
    found = [
        Hint(hints.question(), about=lead),
        Hint(lead.summary, lead.example, hints.why(), lead),
    ]
    for diff in (it for it in hints.worked if kind_of_worked(it) == lead.change_kind):
        legend = tr(
            "Here is the same kind of change in other code. - marks the mistake, and + what "
            "mends it."
        )
        return [*found, Hint(f"{lead.change}\n{legend}", diff.strip("\n"), about=lead)]
    return [*found, Hint(lead.change, about=lead)] if lead.change else found


def _lines_to_sort(puzzle: Puzzle) -> Hint:
    if len(puzzle.lines) > 1:
        words = tr("These lines are a right body for this, but shuffled. Put them in order:")
    else:
        words = tr("One line is enough for this:")
    return Hint(words, "\n".join([puzzle.heading, *puzzle.shuffled]))
