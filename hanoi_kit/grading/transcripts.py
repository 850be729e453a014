"""Examples that are sessions in Python's shell, with the results of a model answer."""

import ast
import builtins
import json
import math
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any

from hanoi_kit.grading.examples import (
    CREDIT_FOR_AN_ANSWER,
    Difference,
    Example,
    Expected,
    Failure,
    Line,
    Size,
)
from hanoi_kit.grading.exercise import CaseLine, Cases
from hanoi_kit.grading.explanations import NOTHING_RAISED, Explanation, Phrase
from hanoi_kit.messages import Text, tr
from hanoi_kit.sandbox.child.protocol import Command, Conditions, Observation, Result
from hanoi_kit.sandbox.child.shell import without_places
from hanoi_kit.submission import Member
from hanoi_kit.submission.code import needed, parse
from hanoi_kit.submission.outline import PROGRAM, used_words

HIDDEN = Text("This case is hidden. It belongs to the check “{title}”.")

_RUN = "__run__"
_LONGEST_SHOWN = 1000
_ROUNDING = 1e-9
_NEVER_MEANT = ("NotImplementedError", "RecursionError")
"""They inherit from RuntimeError, but nobody raises them to report one."""
_MOST_QUICK_STEPS = 180  # The tutor's copies may not recurse much deeper.
_MOST_SMALL_STEPS = 5000


def run_line(text: str) -> str:
    """The source of a line that runs the file as a program with this input."""
    return f"{_RUN}({text!r})\n"


def input_of(source: str) -> str | None:
    """The input, if this line runs the file as a program."""
    return str(ast.literal_eval(source[len(_RUN) :])) if source.startswith(_RUN) else None


@dataclass(frozen=True)
class Shows(Expected):
    """A line has to return, print or raise what the model answer does."""

    model: CaseLine

    def compare(self, seen: Observation) -> Difference | None:
        wanted, actual = self.model.result, seen.result or Result()
        if wanted.errors:
            if _raises(actual.errors, wanted.errors[0]):
                return None
            returned = Phrase(NOTHING_RAISED, {"value": _as_phrase(actual.shown)})
            return Difference(_as_phrase(wanted.errors[0]), seen.crash or returned)
        if not seen.crash and (_is_same(wanted, actual) or self._matches_written(seen, actual)):
            return None
        actual = self._without_prompts(actual)
        if not seen.crash and _is_same(wanted, actual):
            return None
        texts = [shell_text(wanted) or self.model.written or "", shell_text(actual)]
        if tidied(texts[0]) == tidied(texts[1]) or bool(wanted.output) != bool(actual.output):
            texts = [self._spelled_out(wanted), self._spelled_out(actual)]
        return Difference(_as_phrase(texts[0]), seen.crash or _as_phrase(texts[1]))

    def nearness(self, failure: Failure) -> float:
        """Each right line of an output counts too."""
        if failure.crash or not (self.model.result.output and failure.seen.result):
            return super().nearness(failure)
        wanted, actual = (it.output.split("\n") for it in (self.model.result, failure.seen.result))
        right = sum(one == other for one, other in zip(wanted, actual, strict=False))
        return CREDIT_FOR_AN_ANSWER + right / max(len(wanted), len(actual)) / 2

    def _without_prompts(self, actual: Result) -> Result:
        """A line before a read is a prompt if it has a word that is no part of the example."""
        output, known = actual.output, _words(input_of(self.model.source) or "")
        known |= _words(self.model.result.output)
        for line in actual.before_reads:
            if not _words(line) <= known:
                output = output.replace(line, "", 1)
        return actual._replace(output=output)

    def _matches_written(self, seen: Observation, actual: Result) -> bool:
        if self.model.written is None or (self.model.prints and not seen.printed):
            return False
        texts = (self.model.written, shell_text(actual))
        wanted, got = (without_places(tidied(it)) + "\n" for it in texts)
        from doctest import OutputChecker  # It is slow to import, and only own exercises need it.

        return OutputChecker().check_output(wanted, got, self.model.flags)

    def _spelled_out(self, result: Result) -> str:
        """For where it matters whether a text is printed or returned."""
        printed = [tr("prints {text}", text=tidied(result.output))] if result.output else []
        returned = [tr("returns {value}", value=result.shown)] if result.shown else []
        return "\n".join([*printed, *returned]) or self.model.written or tr("nothing")


def shell_text(result: Result) -> str:
    return "\n".join(filter(None, [result.output.removesuffix("\n"), result.shown]))


def tidied(output: str) -> str:
    """Nobody can see spaces at the end of a line, or blank lines at the end."""
    return "\n".join(line.rstrip() for line in output.rstrip().split("\n"))


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d]+", text))


def _raises(classes: Sequence[str], wanted: str) -> bool:
    is_other_error = any(name in classes for name in _NEVER_MEANT if name != wanted)
    return wanted in classes and not is_other_error


def _is_same(wanted: Result, actual: Result) -> bool:
    if tidied(wanted.output) != tidied(actual.output):
        return False
    if wanted.data == actual.data:
        return True
    with suppress(ValueError, TypeError, RecursionError, OverflowError):  # It may be cut short.
        return _equal(["list", json.loads(wanted.data)], ["list", json.loads(actual.data)])
    return False


def _equal(wanted: Any, actual: Any) -> bool:
    """Compare two values in the form of `shell.as_data`. A whole number may stand for a float."""
    if type(wanted) is float and type(actual) in (float, int):
        is_close = math.isclose(wanted, actual, rel_tol=_ROUNDING, abs_tol=_ROUNDING**1.5)
        return is_close or (math.isnan(wanted) and math.isnan(actual))
    if type(wanted) is not list or type(actual) is not list:
        return type(wanted) is type(actual) and bool(wanted == actual)
    (kind, items), (other_kind, others) = wanted, actual
    if kind == other_kind == "object":  # A `repr` counts only if the model's class has one.
        return bool(items[1] == others[1] if items[1] else items[0] == others[0])
    if kind != other_kind or isinstance(items, str) or len(items) != len(others):
        return bool(wanted == actual)
    if kind in ("set", "dict"):
        items, others = sorted(items, key=_order), sorted(others, key=_order)
    return all(map(_equal, items, others))


def _order(data: Any) -> str:
    """Equal values get the same key, whatever their rounding and the order within their sets."""
    if type(data) in (int, float):
        return f"{data:.9e} {data if type(data) is int and abs(data) > 10**9 else ''}"
    if type(data) is not list or isinstance(data[1], str):
        return repr(data)
    keys = [*map(_order, data[1])]
    return f"{data[0]}{sorted(keys) if data[0] in ('set', 'dict') else keys}"


@dataclass(frozen=True, eq=False)
class Transcript(Example):
    """Nothing says which of its lines only ask, so their variables tell which belong together."""

    check: Cases = field(kw_only=True)
    named_parts: Collection[str] = field(kw_only=True)

    @property
    def uses(self) -> Collection[str]:
        return self.named_parts

    @property
    def may_be_slow(self) -> bool:
        return True

    @property
    def is_hidden(self) -> bool:
        return self.check.is_hidden

    @cached_property
    def steps(self) -> int:
        """The most that the model answer takes for one of its lines."""
        return max(model_of(line).result.steps for line in self.lines)

    def _command(self, line: Line) -> Command:
        # A function that runs away in one check still gets the examples of the others.
        called = f"{self.group} {line.called}" if line.called else ""
        return Command(line.source, called, in_shell=True, keeps_output=model_of(line).prints)

    def explain(self, failure: Failure) -> Explanation:
        if self.is_hidden:
            return Explanation([HIDDEN(title=self.check.title)])
        return self.explain_openly(failure)

    def explain_openly(self, failure: Failure) -> Explanation:
        sources = "".join(line.source for line in self.lead_up(failure))
        helpers = _helpers_for(sources + failure.line.source, self.conditions.setup)
        before = [*helpers, *_without_directives(sources).splitlines()]
        return Explanation([*as_typed(failure.line.source), *failure.comparison()], before)

    def lead_up(self, failure: Failure) -> list[Line]:
        """The lines that share a variable with the one that went wrong, or that set its input."""
        if self.is_shrunk:
            return [*self.lines[: failure.index]]
        needed: list[Line] = []
        variables = self._variables_in(failure.line)
        for line in reversed(self.lines[: failure.index]):
            own = self._variables_in(line)
            if own & variables or "_" in variables or re.search(r"\.(stdin|seed)\b", line.source):
                needed.insert(0, line)
                variables |= own
        return needed

    def smaller(self, failure: Failure, earlier: Sequence[Example]) -> Iterator[Example]:
        needed = self.lead_up(failure)
        fitting = (it for it in earlier if it.conditions == self.conditions and not it.is_hidden)
        after_others = ([*other.lines, *needed] for other in [*fitting][:2])
        for before in (needed, self.lines[: failure.index], *after_others):
            yield replace(self, lines=[*before, failure.line], is_shrunk=True)

    @property
    def is_quick(self) -> bool:
        return self.steps <= _MOST_QUICK_STEPS

    def progress(self, observations: Sequence[Observation]) -> float:
        """The lines after a failure count too, as most of them do not depend on it."""
        return self._credit(self._all_failures(observations), len(self.lines))

    def _variables_in(self, line: Line) -> set[str]:
        words = used_words(re.sub(r"\.\w+", "", line.source))
        return set(filter(str.isidentifier, words)) - self._given_names

    @cached_property
    def _given_names(self) -> set[str]:
        return {*self.conditions.names, *dir(builtins)}


def _helpers_for(sources: str, setup: str) -> list[str]:
    """The lines of the setup that a student needs in order to type these sources."""
    return _needed_of(setup, frozenset(used_words(sources) & used_words(setup)))


@lru_cache
def _needed_of(setup: str, names: frozenset[str]) -> list[str]:
    return "\n".join(map(ast.unparse, needed(parse(setup).body, names))).splitlines()


def model_of(line: Line) -> CaseLine:
    assert isinstance(line.expect, Shows)
    return line.expect.model


def _without_directives(source: str) -> str:
    return re.sub(r"(?m) *#\s*doctest:[^'\"\n]*$", "", source)


def as_typed(source: str) -> list[str]:
    if (text := input_of(source)) is None:
        return _without_directives(source).splitlines()
    typed = [f"  {line}" for line in text.splitlines()]
    return [tr("A run with this input:"), *typed] if typed else [tr("A run without input:")]


def transcript(
    check: Cases, session: Sequence[CaseLine], conditions: Conditions, interface: Sequence[Member]
) -> Transcript:
    used = [used_words(it.source.replace(_RUN, PROGRAM)) for it in session]
    if conditions.setup:  # A line that names nothing itself tests what its helper calls.
        names = {name for member in interface for name in (member.name, member.part)}
        helpers = (
            used_words("\n".join(_helpers_for(it.source, conditions.setup))) for it in session
        )
        used = [own if own & names else own | more for own, more in zip(used, helpers, strict=True)]
    lines = []
    for index, model in enumerate(session):
        member = _last_named(interface, used[: index + 1])
        lines.append(
            Line(
                model.source,
                Shows(model),
                called=member.name if member.name in used[index] else "",
                member=member.name,
                part=member.part,
                effort=len(model.source),
            )
        )
    named = {member.part for member in interface if any(member.part in words for words in used)}
    is_small = all(it.result.steps <= _MOST_SMALL_STEPS for it in session)
    size = Size.SMALL if is_small else Size.LARGE
    return Transcript(check.id, conditions, lines, check=check, size=size, named_parts=named)


def _last_named(interface: Sequence[Member], used: Sequence[Collection[str]]) -> Member:
    """The function or method that lines with these words have named last."""
    known = [member for member in interface if any(member.part in words for words in used)]
    for words in reversed(used):
        by_name = [member for member in known if member.name in words]
        if found := by_name or [member for member in known if member.part in words]:
            return found[-1]
    return interface[0]


def _as_phrase(text: str) -> Phrase | None:
    """The shell shows nothing for None."""
    text = tidied(text).replace("<BLANKLINE>", "")[:_LONGEST_SHOWN]
    return Phrase(Text.verbatim(text)) if text else None
