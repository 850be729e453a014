"""What an exercise declares. In a course it is a task, with the points that the course gives it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from random import Random
from typing import NamedTuple

from hanoi_kit.grader.rubric import Rubric
from hanoi_kit.messages import Text
from hanoi_kit.submission import TaskFile
from hanoi_kit.tracing.playback import Tracing
from hanoi_kit.trials.trial import Mismatch, Trial
from hanoi_kit.tutor.attempt import Mistake
from hanoi_kit.tutor.lessons import Teaching


@dataclass(frozen=True)
class Check:
    id: str
    title: Text
    points: int
    fails_on: Callable[[Mismatch], bool]
    waits_on: Callable[[Mismatch], bool] = lambda _: False
    """These keep it from being judged, so it earns no points either."""
    on_sheet: bool = True

    def first_miss(self, mismatches: Sequence[Mismatch]) -> Mismatch | None:
        """One that fails it comes before one that it waits on."""
        misses = chain(filter(self.fails_on, mismatches), filter(self.waits_on, mismatches))
        return next(misses, None)


class Rung(NamedTuple):
    """One step of a ladder that leads to a right answer. It earns no points."""

    title: Text
    fails_on: Callable[[Mismatch], bool]


class Tutoring(NamedTuple):
    hints: Sequence[Text] = ()
    teachings: Mapping[str, Teaching] = {}
    """What the hints say about its own mistakes, by their ids."""
    mistakes: Sequence[Mistake] = ()
    """Its own, in the order in which a student should mend them."""
    patterns: Sequence[str] = ()
    """Files that are right. The tutor draws edits from them."""
    tracing: Tracing | None = None


class Specification(NamedTuple):
    """An instructor's own exercise without its model answer, as `hanoi-kit.json` stores it."""

    template: str
    tests: dict[str, str]
    """Its `__test__`."""
    setup: str
    """The imports and helpers of the tests."""
    printing: list[str]
    """The examples in which the model answer prints."""
    try_out: str = ""
    """The shown examples as a script."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Exercise(TaskFile):
    title: Text
    sheet: Text
    """Its introduction on the task sheet, in Markdown."""
    pictures: Mapping[str, Callable[[], str]] = field(default_factory=dict)
    """What draws each `pictures/NAME.svg` of the introduction."""
    try_out: Callable[[], str] = str
    """The statements at the bottom of its template."""
    contracts: Mapping[str, Text]
    """What each class, function and `Class.method` has to do."""
    trials: Callable[[Random], Sequence[Trial]]
    """Smallest input first. The random generator picks the hidden cases."""
    checks: Sequence[Check]
    ladder: Sequence[Rung] = ()
    """Without one, the steps are its methods and functions."""
    rubric: Rubric = field(default_factory=Rubric)
    tutoring: Tutoring = field(default_factory=Tutoring)
    steps: int = 1_000_000
    as_program: str = ""
    replaces: str = ""
    kit_classes: Sequence[str] = ("Element", "Turm")
    """These four are those of its `Job`."""
    extra: bool = False
    on_request: bool = False
    """A course has it only if it names it."""
    own: Specification | None = None

    @property
    def tracing(self) -> Tracing | None:
        return self.tutoring.tracing

    @property
    def points(self) -> int:
        return sum(check.points for check in self.checks)


Catalogue = Mapping[str, Exercise]
"""The exercises that a course can choose from, by their ids and in their order."""
