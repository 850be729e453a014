"""What an exercise declares, and an instructor's own as the plain data that is stored."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from random import Random
from typing import NamedTuple

from hanoi_kit.grading.examples import Example, Failure
from hanoi_kit.messages import NO_WORDS, Text
from hanoi_kit.sandbox.child.protocol import Result
from hanoi_kit.submission import TaskFile

EXAMPLES, RULES = "examples", "rules"
"""The ids of the checks that the kit makes from the docstrings and from the rules."""

Words = Text | Callable[[], str]
"""Call it for a text in the language in use."""


class CaseLine(NamedTuple):
    source: str
    result: Result
    """What the model answer has done on it."""
    prints: bool = False
    """The model answer prints here. Elsewhere a student's code may print what it likes."""
    written: str | None = None
    """A text that is right too, if it matches by doctest's rules with these `flags`."""
    flags: int = 0


class Cases(NamedTuple):
    """One check with its examples."""

    id: str
    title: str
    examples: Sequence[Sequence[CaseLine]]
    setup: str = ""
    """The imports and helpers that its examples need."""
    points: float = 1
    hint: str = ""
    is_hidden: bool = False
    on_sheet: bool = True


class Rule(NamedTuple):
    target: str
    """A name such as "digit_sum", "Stack" or "Stack.push"."""
    forbidden: Sequence[str] = ()
    least_depth: int = 0
    """How deep a required recursion has to get in the `examples`. It is 0 if none is required."""
    examples: Sequence[Sequence[str]] = ()
    setup: str = ""


class Specification(NamedTuple):
    template: str
    checks: Sequence[Cases]
    rules: Sequence[Rule] = ()
    try_out: str = ""
    """The examples of the docstrings, as a script."""
    pictures: Mapping[str, str] = {}
    """In base 64, by the paths that the docstrings give them."""
    answers: Sequence[str] = ()
    """The model answer without its checks, and then the further answers."""
    model: str = ""
    """The instructor's file, if it has hidden checks. Each seed draws their examples anew."""

    def for_students(self, with_hints: bool, with_answers: bool) -> "Specification":
        checks = [
            check._replace(examples=(), setup="") if check.is_hidden else check
            for check in self.checks
        ]
        return self._replace(
            checks=checks if with_hints else [check._replace(hint="") for check in checks],
            answers=self.answers if with_answers else (),
            model="",
        )


@dataclass(frozen=True)
class Check:
    """It earns its points unless one of the examples' failures concerns it."""

    id: str
    title: Text
    points: float
    fails_on: Callable[[Failure], bool]
    waits_on: Callable[[Failure], bool] = lambda _: False
    """These failures keep it from being judged, so it earns no points either."""
    on_sheet: bool = True
    hint: str = ""
    is_elsewhere: bool = False
    """It is hidden, and this copy of the exercise lacks its examples."""

    def first_failure(self, failures: Sequence[Failure]) -> Failure | None:
        """One that fails it comes before one that it waits on."""
        return next(chain(filter(self.fails_on, failures), filter(self.waits_on, failures)), None)


@dataclass(frozen=True, eq=False, kw_only=True)
class Exercise(TaskFile):
    title: Text
    sheet: Words
    """Its introduction on the task sheet, in Markdown."""
    pictures: Mapping[str, Callable[[], str | bytes]] = field(default_factory=dict)
    """What gives each picture of the introduction: the kit's own as SVG, a user's as bytes."""
    try_out: Text = NO_WORDS
    """The statements at the bottom of its template."""
    contracts: Mapping[str, Words]
    """What each class, function and `Class.method` has to do."""
    examples: Callable[[Random], Sequence[Example]]
    """Smallest input first. The random generator picks the hidden cases."""
    checks: Sequence[Check]
    ladder: Sequence[Check] = ()
    """Checks without points that show a student's progress. Without any, the methods show it."""
    step_limit: int = 1_000_000
    """For each line of an example."""
    as_program: str = ""
    """The function in whose place a student may hand in a program that reads and prints."""
    replaces: str = ""
    """The class of the kit that the student writes anew, and so may not use."""
    kit_classes: Sequence[str] = ("Element", "Turm")
    """The kit's version of these is used, even if the file has its own for another task."""
    extra: bool = False
    """The sheet presents it as going beyond the core tasks."""
    on_request: bool = False
    """A course has it only if it names it."""
    own: Specification | None = None

    @property
    def answers(self) -> Sequence[str]:
        """The right answers to an own exercise, where this computer has them."""
        return self.own.answers if self.own else ()

    @property
    def points(self) -> float:
        return sum(check.points for check in self.checks)


Catalogue = Mapping[str, Exercise]
"""The exercises that a course can choose from, by their ids and in their order."""
