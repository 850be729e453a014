"""A version of the student's file with what it does, and the form of a mistake in it."""

import ast
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from hanoi_kit.probe.protocol import Crash
from hanoi_kit.submission import Member
from hanoi_kit.trials.examination import Outcome
from hanoi_kit.trials.trial import SPARED, Mismatch
from hanoi_kit.tutor.code import Code, syntax_error_in
from hanoi_kit.tutor.edits import Edit
from hanoi_kit.tutor.lessons import Lesson

FORGIVEN = () if sys.flags.dev_mode else (Exception,)
"""A mistake that trips over unusual code is just left out. `python -X dev` shows why."""
EXHAUSTED = ("steps", "clock", "memory", "recursion", "output")


class Reach(IntEnum):
    """How far-fetched a mistake's edits are. The search tries the nearer ones first."""

    SLIP = 0
    """Few edits, each with a reason in the code or in a crash. They name their own mistake."""
    LIKELY = 1
    ANY = 2
    REWRITE = 3
    """A mistake of this reach that has only a symptom is one of the whole approach."""


class Mistake(NamedTuple):
    lesson: Lesson
    edits: Callable[["Attempt"], Iterable[Edit]] | None = None
    """The edits that would undo it."""
    symptom: Callable[["Attempt"], object] | None = None
    """Where this holds, it names whichever edit helps, and is told even if none does."""
    reach: Reach = Reach.SLIP


class Step(NamedTuple):
    mistake: Mistake
    edit: Edit
    source: str
    """The text that the edit applies to."""
    before: "Attempt"
    """The nearest version that was run."""


class Assignment(NamedTuple):
    """One class or function that the student has to write."""

    part: str
    interface: Sequence[Member]
    patterns: Sequence[str]
    """Files that are right, for drawing edits from."""

    @property
    def members(self) -> list[Member]:
        return [member for member in self.interface if member.part == self.part]


@dataclass(eq=False)
class Attempt:
    assignment: Assignment
    source: str
    outcome: Outcome
    steps: tuple[Step, ...] = ()
    """The way here from what the student wrote."""
    blamed: int | None = None
    """The line of its only mistake, where that is known and has yet to be named."""

    @cached_property
    def syntax_error(self) -> SyntaxError | None:
        return None if any(self.outcome.observations.values()) else syntax_error_in(self.source)

    @cached_property
    def code(self) -> Code:
        return Code(self.source, self.assignment.part)

    @cached_property
    def mismatches(self) -> list[Mismatch]:
        """The smallest first, and those last that only tell of something unwritten."""
        own = [miss for miss in self.outcome.mismatches if miss.part == self.assignment.part]
        run = [miss for miss in own if miss.crash_kind != "skipped"] or own
        return sorted(run, key=lambda miss: (is_unwritten(miss.crash), miss.trial.effort(miss)))

    @property
    def first(self) -> Mismatch:
        return self.mismatches[0]

    @cached_property
    def crashes(self) -> list[Crash]:
        """All of them, also those after a trial had gone wrong, and those of loading."""
        trials = [t for t in self.outcome.observations if self.assignment.part in t.parts]
        seen = (it.crash for trial in trials for it in self.outcome.observations[trial])
        found = [*(miss.crash for miss in self.mismatches), *seen]
        found += [trouble.crash for trouble in self.outcome.troubles]
        return [crash for crash in dict.fromkeys(found) if crash and crash != SPARED]

    def errors(self, *names: str) -> list[Crash]:
        """The exceptions of these classes, one for each message and line."""
        found = (crash for crash in self.crashes if crash.error in names)
        return list({(crash.text, crash.line): crash for crash in found}.values())

    @cached_property
    def suspects(self) -> list[ast.FunctionDef]:
        """The functions that had a hand in the first mismatch, the likeliest first."""
        called = dict.fromkeys(self.first.trial.involved(self.first))
        found = list(dict.fromkeys(f for name in called for f in self.code.with_helpers(name)))
        is_whole_file = self.code.scope is self.code.tree.body
        return self.code.functions if is_whole_file else found

    @property
    def is_only_slow(self) -> bool:
        first = self.first
        return first.crash_kind in EXHAUSTED and first.trial.is_large(first)


def is_unwritten(crash: Crash | None) -> bool:
    return crash is not None and crash.error == "NotImplementedError"


def applies(mistake: Mistake, attempt: Attempt) -> bool:
    """A file that Python cannot read has only mistakes of that kind, so far."""
    if (mistake.lesson.topic.id == "syntax-error") != bool(attempt.syntax_error):
        return False
    try:
        return not mistake.symptom or bool(mistake.symptom(attempt))
    except FORGIVEN:
        return False
