"""The rules of an own exercise: those that it states, and that no answer recites its examples."""

import ast
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from hanoi_kit.grading.examples import Difference, Example, Expected, Failure, Line
from hanoi_kit.grading.exercise import RULES, Rule
from hanoi_kit.grading.explanations import Explanation, Phrase
from hanoi_kit.grading.transcripts import Transcript, input_of, model_of, shell_text
from hanoi_kit.messages import Text, tr
from hanoi_kit.sandbox.child.protocol import Command, Conditions, Observation
from hanoi_kit.sandbox.child.rules import UNWRITTEN
from hanoi_kit.submission import Member
from hanoi_kit.submission.code import Code, body_of, inside, is_stub, name_of

BROKEN, NOT_SEEN = "broken", "not-seen"
"""With `UNWRITTEN`, the aspects of a failure. A recursion that is not seen may still be there."""
_USES = Text("{name} uses {thing}, which the task rules out.")
_NO_RECURSION = Text("{name} does without recursion, which the task asks for.")
_RECURSION_NOT_SEEN = Text("No recursion was seen while {name} ran.")
_NOT_WRITTEN = Text("{name} has not been written yet.")
_THINGS = {
    "loops": Text("loops or comprehensions"),
    "lists": Text("Python's lists"),
    "imports": Text("further imports"),
    "recursion": Text("recursion"),
}

_COMMON = {"0", "1", "-1", "True", "False", "None"}
_PASS_VALUES_ON = ("print", "input", "int", "str", "range")


def in_words(rule: Rule) -> str:
    """The rule as a task states it."""
    things = [_thing(name) for name in rule.forbidden]
    demands = [tr("Use recursion.")] if rule.least_depth else []
    return " ".join(
        [*demands, *[tr("Not allowed: {things}.", things="; ".join(things))] * bool(things)]
    )


def _thing(name: str) -> str:
    return _THINGS[name]() if name in _THINGS else f"`{name}`"


@dataclass(frozen=True)
class _Avoids(Expected):
    rule: Rule

    def compare(self, seen: Observation) -> Difference | None:
        match seen.value:
            case None if not seen.crash:
                return None
            case [str(thing), int(line)] if thing != UNWRITTEN:
                # The name comes from where the student's code ran, so it is not shown as it is.
                thing = thing if thing in self.rule.forbidden else "eval/exec"
                fields = {"name": self.rule.target, "thing": _thing(thing)}
                return Difference(line, Phrase(_USES, fields), BROKEN)
        return Difference(
            0, seen.crash or Phrase(_NOT_WRITTEN, {"name": self.rule.target}), UNWRITTEN
        )


@dataclass(frozen=True)
class _Recurses(Expected):
    rule: Rule

    def compare(self, seen: Observation) -> Difference | None:
        fields = {"name": self.rule.target}
        match seen.value:
            case [int(depth), _, _] if depth >= self.rule.least_depth:
                return None
            case [_, 0, int(line)] if line:
                return Difference(line, Phrase(_NO_RECURSION, fields), BROKEN)
        return Difference(0, Phrase(_RECURSION_NOT_SEEN, fields), NOT_SEEN)


class RuleExample(Example):
    """The `expected` of its failure is the line of the student's file that breaks the rule."""

    def _command(self, line: Line) -> Command:
        return Command(line.source)

    def explain(self, failure: Failure) -> Explanation:
        is_told = isinstance(failure.actual, Phrase)
        return Explanation([str(failure.actual)] if is_told else failure.comparison()[1:])

    def place_of(self, failure: Failure) -> int:
        return int(failure.expected)

    def smaller(self, failure: Failure, earlier: Sequence[Example]) -> Iterator[Example]:
        yield self


def depth_line(target: str, given: Collection[int], examples: Sequence[Sequence[str]]) -> str:
    return f"__recursion__({target!r}, {[*given]}, {[[*lines] for lines in examples]})"


def rule_example(
    rule: Rule,
    conditions: Conditions,
    given: Collection[int],
    known: Collection[str],
    interface: Sequence[Member],
) -> RuleExample:
    """`given` has the fingerprints of the given code, and `known` the names in the template."""
    asking = f"__broken_rule__({rule.target!r}, {[*rule.forbidden]}, {[*given]}, {sorted(known)})"
    expectations: list[tuple[str, Expected]] = [(asking, _Avoids(rule))]
    if rule.least_depth:
        expectations.append((depth_line(rule.target, given, rule.examples), _Recurses(rule)))
    part, member = rule.target.partition(".")[0], rule.target.rpartition(".")[2]
    if all(it.part != part for it in interface):  # It is a function of a program.
        part = member = interface[-1].part
    # Any other failure tells more, unless a rule is really broken.
    lines = [Line(*pair, part=part, member=member, effort=10**6) for pair in expectations]
    return RuleExample(RULES, conditions._replace(setup=rule.setup), lines)


def reciting_line(code: Code, names: Iterable[str], passed: Iterable[Example]) -> int | None:
    """A line of one of these functions that has an example's values in place of a calculation."""
    asked: set[str] = set()
    answered: set[str] = set()
    for line in (line for it in passed if isinstance(it, Transcript) for line in it.lines):
        asked |= _values_in(input_of(line.source) or "") or _constants([ast.parse(line.source)])
        answered |= _values_in(shell_text(model_of(line).result))
    bodies = [body_of(it) for name in names if (it := code.function(name)) and not is_stub(it)]
    for body in bodies or [[it for it in code.scope if not isinstance(it, ast.ClassDef)]]:
        recited = [it for it in _literals(body) if _is_among(it, asked | answered)]
        if recited and (not _calculates(body) or _looks_up(body, asked, answered)):
            return recited[0].lineno
    return None


def _calculates(body: list[ast.stmt]) -> bool:
    """Whether it does more than to compare with constants, and to build or print constants."""
    calls = (name_of(call) for call in inside(body, ast.Call))
    if any(not name[:1].isupper() and name not in _PASS_VALUES_ON for name in calls):
        return True
    for node in inside(body, ast.AST):
        if isinstance(node, ast.Compare):
            if not (isinstance(node.ops[0], ast.Eq | ast.In) and _literals([node])):
                return True
        elif (
            isinstance(node, ast.Return | ast.Assign) and isinstance(node.value, ast.Attribute)
        ) or isinstance(node, ast.BinOp | ast.AugAssign | ast.While | ast.comprehension):
            return True
    return False


def _looks_up(body: list[ast.stmt], asked: set[str], answered: set[str]) -> bool:
    """Whether an example's input leads straight to its result, by an `if` or in a table."""
    pairs: list[tuple[ast.AST, ast.AST]] = []
    for node in inside(body, ast.AST):
        if isinstance(node, ast.If) and isinstance(node.test, ast.Compare):
            pairs += [(node.test, node.body[0])] * isinstance(node.test.ops[0], ast.Eq)
        elif isinstance(node, ast.Dict):
            pairs += zip(filter(None, node.keys), node.values, strict=False)
    return any(
        any(len(it) > 1 for it in _constants([key]) & asked)
        and not inside([result], ast.Name)
        and _constants([result]) <= answered
        for key, result in pairs
    )


def _literals(roots: Iterable[ast.AST]) -> list[ast.Constant]:
    return [it for it in inside(roots, ast.Constant) if str(it.value).strip() not in {*_COMMON, ""}]


def _constants(roots: Iterable[ast.AST]) -> set[str]:
    return {value for it in _literals(roots) for value in _values_in(str(it.value))}


def _is_among(literal: ast.Constant, values: set[str]) -> bool:
    own = _values_in(str(literal.value))
    return bool(own) and own <= values


def _values_in(text: str) -> set[str]:
    return set(re.findall(r"\w+(?:\.\d+)?", text)) - _COMMON
