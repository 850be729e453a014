"""An example is lines of Python with their expected results. A line that differs is a failure."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import Any, NamedTuple

from hanoi_kit.grading.explanations import (
    NOTHING_RAISED,
    WIDTH,
    Explanation,
    Phrase,
    in_words,
    side_by_side,
)
from hanoi_kit.messages import Text, tr
from hanoi_kit.sandbox.child.protocol import Command, Conditions, Crash, Observation, Script
from hanoi_kit.sandbox.child.values import Value, same, show

CREDIT_FOR_AN_ANSWER = 0.2
"""How near to right a line is that does not crash, but gives a wrong result. Right is 1."""
NOT_RUN = Observation(crash=Crash("skipped"))
EXCUSED = Crash("excused")
"""Slow work is spared the largest cases at first. `judging.py` then runs them."""

_TOUCHES_PRIVATE = Text("Line {line} touches a private attribute of an Element.")
_MOST_LINES_UNPACKED = 8
_MOST_QUICK_LINES = 60
_LARGEST_SMALL_ARGUMENT = 8
_MOST_QUESTIONS_SUSPECTED = 8


class Size(Enum):
    """How large an example's input is. Work that runs out of steps beyond `SMALL` is only slow."""

    SMALL = auto()
    MEDIUM = auto()
    LARGE = auto()
    """One run may take seconds, so it is not tried on repairs."""


class Difference(NamedTuple):
    expected: Any
    actual: Any
    """Each is a `Value`, a `Crash`, a `Phrase` or a `DiscMove`."""
    aspect: str = ""
    """The kind of difference, if the expectation tells several apart."""
    right_moves: int = 0


class Expected(ABC):
    """What a line has to do."""

    @abstractmethod
    def compare(self, seen: Observation) -> Difference | None:
        """None if the line has done it."""

    def nearness(self, failure: "Failure") -> float:
        """How near a failing line has come, from 0 to below 1."""
        return 0 if failure.crash else CREDIT_FOR_AN_ANSWER


class _Anything(Expected):
    def compare(self, seen: Observation) -> Difference | None:
        return Difference(Phrase(Text("no error")), seen.crash) if seen.crash else None


class _Refusal(Expected):
    def compare(self, seen: Observation) -> Difference | None:
        if seen.crash and seen.crash.kind == "refusal":
            return None
        actual = seen.crash or Phrase(NOTHING_RAISED, {"value": show(seen.value)})
        return Difference(Phrase(Text.verbatim("UngueltigerZug")), actual)


class _AnythingOrRefusal(_Anything):
    def compare(self, seen: Observation) -> Difference | None:
        return None if seen.crash and seen.crash.kind == "refusal" else super().compare(seen)


ANYTHING, REFUSAL, ANYTHING_OR_REFUSAL = _Anything(), _Refusal(), _AnythingOrRefusal()


@dataclass(frozen=True)
class Returns(Expected):
    value: Value

    def compare(self, seen: Observation) -> Difference | None:
        is_right = not seen.crash and same(self.value, seen.value)
        return None if is_right else Difference(self.value, seen.crash or seen.value)

    def nearness(self, failure: "Failure") -> float:
        """Each right item of a list counts too."""
        wanted, actual = self.value, failure.actual
        if failure.crash or not (isinstance(wanted, list) and isinstance(actual, list) and wanted):
            return super().nearness(failure)
        right_share = sum(map(same, wanted, actual)) / max(len(wanted), len(actual))
        return CREDIT_FOR_AN_ANSWER + right_share / 2


class Line(NamedTuple):
    source: str
    expect: Expected = ANYTHING
    aspect: str = "result"
    """What a failure here is about. An exercise's checks choose their failures by it."""
    called: str = ""
    """The student's function, method or class that it calls."""
    member: str = ""
    """The member of the interface that it tests, if that is another than `called`."""
    part: str = ""
    """The class or function that it tests, if the example has several."""
    only_asks: bool = False
    """It should change nothing, so the lines after a wrong answer still count."""
    is_crucial: bool = False
    """It only asks, but after a wrong answer the other lines would tell nothing."""
    is_helper: bool = False
    """It calls a helper of the kit, so a student cannot type it."""
    label: Phrase | None = None
    """What is shown in place of a helper's line. Without one, the line before it is."""
    effort: float = 1
    """How much there is to follow by hand."""

    @property
    def changes_nothing(self) -> bool:
        """In right work it leaves all objects as they were."""
        return self.only_asks or self.expect is REFUSAL

    def unjudged(self) -> "Line":
        """For leading up to another line."""
        return self._replace(expect=ANYTHING) if isinstance(self.expect, Returns) else self


def do(source: str, expect: Expected = ANYTHING, aspect: str = "result") -> Line:
    """A line that makes or changes an object of the student's, such as `a = Turm()`."""
    return Line(source, expect, aspect, _called_in(source), "__init__" if " = " in source else "")


def ask(source: str, answer: Value, aspect: str = "result") -> Line:
    """A line that asks the student's code for a value, such as `a.hoehe()`."""
    return Line(source, Returns(answer), aspect, _called_in(source), only_asks=True, effort=0)


def inspect(source: str, answer: Value, aspect: str, label: Phrase | None = None) -> Line:
    """A line that has a helper of the kit look at the student's objects."""
    return ask(source, answer, aspect)._replace(called="", is_helper=True, label=label)


def _called_in(source: str) -> str:
    return str(re.findall(r"(\w+)\(", source)[0])


@dataclass(frozen=True, eq=False)
class Example:
    """Its subclasses tell a failure in their own way. All are run and judged alike."""

    group: str
    """A name that only its own exercise knows, whose checks choose their examples by it."""
    conditions: Conditions
    lines: Sequence[Line]
    size: Size = field(default=Size.SMALL, kw_only=True)
    is_shrunk: bool = field(default=False, kw_only=True)
    """It was cut down to the lines that lead to a failure, so all of them are shown."""

    @property
    def is_hidden(self) -> bool:
        """No student may learn its lines or its results."""
        return False

    @property
    def may_be_slow(self) -> bool:
        """Whether the task leaves it open how many steps it takes."""
        return self.conditions.excuse_after > 0

    @cached_property
    def script(self) -> Script:
        """What the sandbox is told. The expected results stay here."""
        return Script(self.conditions, [self._command(line) for line in self.lines])

    def _command(self, line: Line) -> Command:
        return Command(line.source, line.called)

    @cached_property
    def parts(self) -> Collection[str]:
        """The student's classes and functions that it tests."""
        return {self.part_at(line) for line in self.lines}

    @property
    def uses(self) -> Collection[str]:
        """The parts that have to work for it to pass."""
        return self.parts

    def part_at(self, line: Line) -> str:
        return line.part or self.conditions.names[0]

    def judge(self, observations: Sequence[Observation]) -> list["Failure"]:
        """Compare what the sandbox saw with what is expected, up to the first fatal failure."""
        failures = []
        for failure in self._all_failures(observations):
            failures.append(failure)
            if failure.is_fatal:
                break
        return failures

    def _all_failures(self, observations: Sequence[Observation]) -> Iterator["Failure"]:
        for index, line in enumerate(self.lines):
            seen = observations[index] if index < len(observations) else NOT_RUN
            if seen.crash == EXCUSED:
                return
            if seen.private_line:
                touch = Phrase(_TOUCHES_PRIVATE, {"line": seen.private_line})
                yield Failure(self, index, None, touch, "private", observations, is_fatal=False)
            if difference := line.expect.compare(seen):
                expected, actual, aspect, right_moves = difference
                is_cut_off = len(observations) <= index + 1 < len(self.lines)
                is_fatal = line.is_crucial or not line.only_asks or is_cut_off
                aspect = aspect or line.aspect
                yield Failure(
                    self, index, expected, actual, aspect, observations, is_fatal, right_moves
                )

    def explain(self, failure: "Failure") -> Explanation:
        line = failure.line
        sources = [it.source for it in self.lead_up(failure) if not it.is_helper]
        if line.label or not line.is_helper:
            sources.append(str(line.label or line.source))
        *before, call = sources
        result = [str(failure.actual)] if failure.aspect == "private" else failure.comparison()
        is_long = len(before) > _MOST_LINES_UNPACKED
        return Explanation([call, *result], _packed(before) if is_long else before)

    def explain_openly(self, failure: "Failure") -> Explanation:
        """For an instructor, who may see a hidden example."""
        return self.explain(failure)

    def place_of(self, failure: "Failure") -> Crash | int:
        """Where in the student's file it went wrong, as far as the run tells. Else 0."""
        return failure.crash or failure.seen.private_line

    def lead_up(self, failure: "Failure") -> list[Line]:
        """The earlier lines that a student needs to see."""
        earlier = self.lines[: failure.index]
        return [line for line in earlier if self.is_shrunk or not line.only_asks]

    def smaller(self, failure: "Failure", earlier: Sequence["Example"]) -> Iterator["Example"]:
        """Examples that may show the same failure in a new Python, the shortest first.

        Questions and refused calls should change nothing, but one of them may be the cause. So
        may state that one of the `earlier` examples has left behind.
        """
        before = self.lines[: failure.index]
        seen = enumerate(zip(before, failure.observations, strict=False))
        harmless = [index for index, (line, it) in seen if line.changes_nothing and not it.crash]
        refused = [index for index, line in enumerate(before) if line.expect is REFUSAL]

        def keeping(idle: Collection[int], history: Sequence[Line] = ()) -> Example:
            own = [
                line
                for index, line in enumerate(before)
                if not line.changes_nothing or index in idle
            ]
            lines = [*(line.unjudged() for line in (*history, *own)), failure.line]
            conditions = self.conditions._replace(excuse_after=0)
            return Example(self.group, conditions, lines, size=self.size, is_shrunk=True)

        yield keeping(())
        for suspect in (*harmless[::-1][:_MOST_QUESTIONS_SUSPECTED], *refused[-2:]):
            yield keeping([suspect])
        for other in [it for it in earlier if it.conditions.names == self.conditions.names][:2]:
            acting = [line for line in other.lines if not line.changes_nothing] or other.lines[:1]
            yield from (keeping((), acting[:count]) for count in dict.fromkeys((3, len(acting))))
        yield keeping({*harmless, *refused})

    # The tutor steers its search by the rest.

    @property
    def is_quick(self) -> bool:
        """Whether it is small enough to try it on many repairs."""
        return self.size is Size.SMALL and len(self.lines) <= _MOST_QUICK_LINES

    @property
    def weight(self) -> int:
        """The calls or moves that it takes."""
        return len(self.lines)

    def progress(self, observations: Sequence[Observation]) -> float:
        """How far failing work gets, from 0 to below 1."""
        failures = self.judge(observations)
        judged = failures[-1].index + 1 if failures[-1].is_fatal else len(self.lines)
        return self._credit(failures, judged)

    def _credit(self, failures: Iterable["Failure"], lines_judged: int) -> float:
        nearness = {it.index: it.line.expect.nearness(it) for it in failures}
        return (lines_judged - len(nearness) + sum(nearness.values())) / len(self.lines)

    def is_circular(self, failure: "Failure") -> bool:
        """Whether links were seen to run in a circle."""
        return False


@dataclass(frozen=True, eq=False)
class Failure:
    example: Example
    index: int
    """That of its line in the example."""
    expected: Any
    actual: Any
    aspect: str
    observations: Sequence[Observation]
    is_fatal: bool
    """The rest of the example could not be judged."""
    right_moves: int = 0
    whole: "Failure | None" = None
    """The failure that this one is a smaller form of."""

    @property
    def line(self) -> Line:
        return self.example.lines[self.index]

    @property
    def seen(self) -> Observation:
        return self.observations[self.index] if self.index < len(self.observations) else NOT_RUN

    @property
    def group(self) -> str:
        return self.example.group

    @property
    def part(self) -> str:
        return self.example.part_at(self.line)

    @property
    def called(self) -> str:
        """The function or method that gave `actual`, if one did."""
        return "" if self.aspect == "private" else self.line.called

    @property
    def crash(self) -> Crash | None:
        return self.seen.crash

    @property
    def crash_kind(self) -> str:
        return self.crash.kind if self.crash else ""

    @property
    def is_unwritten(self) -> bool:
        return is_unwritten(self.crash)

    @cached_property
    def effort(self) -> float:
        """How much there is to follow by hand. The smallest example has the least."""
        acting = (line for line in self.example.lead_up(self) if not line.only_asks)
        return sum(line.effort for line in acting) + self.line.effort

    @property
    def is_large(self) -> bool:
        """Whether work that runs out of steps here may be only slow."""
        asks_for_much = self.line.only_asks and self.line.effort > _LARGEST_SMALL_ARGUMENT
        return self.example.size is not Size.SMALL or asks_for_much

    @property
    def involved(self) -> list[str]:
        """The functions that had a hand in it: its own, then those that acted, the latest first."""
        latest_first = self.example.lines[: self.index][::-1]
        earlier = sorted(latest_first, key=lambda line: line.only_asks)
        return [*(line.member or line.called for line in (self.line, *earlier)), "__init__"]

    def is_like(self, other: "Failure") -> bool:
        """Whether the same went wrong. The lines of two versions may have other numbers."""
        return bool(self._essence() == other._essence())

    def _essence(self) -> tuple[object, ...]:
        if self.crash and self.actual is self.crash:
            return self.crash.kind, self.crash.error, self.crash.text
        return self.actual, self.expected

    def comparison(self) -> list[str]:
        lines = side_by_side(in_words(self.expected), in_words(self.actual))
        if isinstance(self.actual, Crash) and self.actual.kind == "recursion":
            lines += [tr("The calls go on like this:"), *self.actual.calls[:3], "..."]
        return lines

    def explain(self) -> Explanation:
        return self.example.explain(self)


def is_unwritten(crash: Crash | None) -> bool:
    """Whether it comes from a template's placeholder for a function or a value."""
    return crash is not None and (
        crash.error == "NotImplementedError" or "'ellipsis'" in crash.text
    )


def function_example(
    group: str,
    name: str,
    inputs: Iterable[tuple[int, ...]],
    answer: Callable[..., Value],
    size: Size = Size.SMALL,
    excuse_after: int = 0,
) -> Example:
    """Call the student's function `name` on each input. It must agree with `answer`."""
    lines = [
        ask(f"{name}({', '.join(map(str, args))})", answer(*args))._replace(effort=args[0])
        for args in inputs
    ]
    conditions = Conditions([name], excuse_after=excuse_after, until_crash=size is not Size.SMALL)
    return Example(group, conditions, lines, size=size)


def _packed(statements: Sequence[str]) -> list[str]:
    """Several on a line, so that a long example fits a screen and can still be typed in."""
    lines: list[str] = []
    for statement in statements:
        if lines and len(f"{lines[-1]}; {statement}") <= WIDTH:
            statement = f"{lines.pop()}; {statement}"
        lines.append(statement)
    return lines
