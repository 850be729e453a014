"""The causes of a failure that a run shows by itself. They need no tutor, so a test has them."""

import ast
import sys
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from hanoi_kit.grading.examples import EXCUSED, Failure, is_unwritten
from hanoi_kit.grading.exercise import EXAMPLES, RULES
from hanoi_kit.grading.explanations import BY_HAND, STOPS_WITH_ERROR
from hanoi_kit.grading.rules import BROKEN, NOT_SEEN, reciting_line
from hanoi_kit.grading.runner import Outcome
from hanoi_kit.messages import NO_WORDS, Text
from hanoi_kit.report import Finding
from hanoi_kit.sandbox.child.protocol import Crash, Trouble
from hanoi_kit.submission import Member
from hanoi_kit.submission.code import Code, bound_names, inside, is_stub, syntax_error_in

IMPORT_ERRORS = ("ImportError", "ModuleNotFoundError", "KitSolution")
is_strict = sys.flags.dev_mode
"""A rule that trips over unusual code is left out, except in tests and with `python -X dev`."""

_OUT_OF_BUDGET = ("steps", "clock", "memory", "recursion", "output")


def forgiving() -> AbstractContextManager[None]:
    return nullcontext() if is_strict else suppress(Exception)


@dataclass(eq=False)
class Evidence:
    """A version of the student's file, and what one of its classes or functions did."""

    part: str
    interface: Sequence[Member]
    source: str
    outcome: Outcome

    @property
    def members(self) -> list[Member]:
        return [member for member in self.interface if member.part == self.part]

    @cached_property
    def syntax_error(self) -> SyntaxError | None:
        return None if any(self.outcome.observations.values()) else syntax_error_in(self.source)

    @cached_property
    def code(self) -> Code:
        return Code(self.source, self.part)

    @cached_property
    def failures(self) -> list[Failure]:
        """The smallest first, and those last that only tell of something unwritten."""
        own = [failure for failure in self.outcome.failures if failure.part == self.part]
        run = [failure for failure in own if failure.crash_kind != "skipped"] or own
        return sorted(run, key=lambda it: (it.is_unwritten, it.example.is_hidden, it.effort))

    @property
    def first(self) -> Failure:
        return self.failures[0]

    @cached_property
    def crashes(self) -> list[Crash]:
        """All of them, also those after an example had gone wrong, and those of loading."""
        found = [failure.crash for failure in self.failures]
        for example in self.outcome.examples_of(self.part):
            found += [seen.crash for seen in self.outcome.observations[example]]
        found += [trouble.crash for trouble in self.outcome.troubles]
        return [crash for crash in dict.fromkeys(found) if crash and crash != EXCUSED]

    def errors(self, *names: str) -> list[Crash]:
        """The exceptions of these classes, one for each message and line."""
        found = (crash for crash in self.crashes if crash.error in names)
        return list({(crash.text, crash.line): crash for crash in found}.values())

    @property
    def is_only_slow(self) -> bool:
        return self.first.crash_kind in _OUT_OF_BUDGET and self.first.is_large


@dataclass(frozen=True, eq=False)
class Cause:
    """What to tell a student, and when."""

    id: str
    title: Text
    summary: Text = NO_WORDS
    advice: Text = NO_WORDS
    shows_in: Callable[[Any], object] | None = None
    """It gets the `Evidence`. A `Failure` or a `Crash` as its answer also says where."""

    def finding(self, **fields: object) -> Finding:
        summary, advice = self.summary(**fields), self.advice(**fields)
        return Finding(self.id, summary, advice=advice, title=self.title())

    def fits(self, evidence: Evidence) -> bool:
        """A file that Python cannot read has only faults of that kind, so far."""
        if (self.id == UNREADABLE.id) != bool(evidence.syntax_error):
            return False
        with forgiving():
            return not self.shows_in or bool(self.shows_in(evidence))
        return False


def asks_for_the_answer(evidence: Evidence) -> Crash | None:
    """Asking for another module of the kit, as in `import hanoi_kit.Element`, is only a slip."""
    for crash in evidence.crashes:
        if crash.kind == "kit-solution" and (crash.error == "Stop" or "puzzle" in crash.text):
            # If no line of the student's was running, their class has inherited the answer.
            heir = None if crash.line else evidence.code.owner
            return crash._replace(line=heir.lineno) if heir and heir.bases else crash
    return None


def trouble_behind(evidence: Evidence, failure: Failure) -> Trouble | None:
    """The top-level statement that failed to define a name which this failure misses."""
    missed = _name_missed(failure.crash) if failure.crash else ""
    if not missed or not evidence.outcome.troubles or evidence.syntax_error:
        return None
    statements = {statement.lineno: statement for statement in evidence.code.tree.body}
    graded = {member.name for member in evidence.members}
    wanted, blamed = {missed}, None
    # Go upwards, since a statement may itself have missed a name that an earlier one defines.
    for trouble in reversed(evidence.outcome.troubles):
        statement = statements.get(trouble.line)
        if statement and trouble.crash.function not in graded and _defines_any(statement, wanted):
            wanted.add(_name_missed(trouble.crash))
            blamed = trouble
    return blamed


def _defines_any(statement: ast.stmt, names: set[str]) -> bool:
    imported = {part for alias in inside([statement], ast.alias) for part in alias.name.split(".")}
    return "*" in imported or not names.isdisjoint(bound_names(statement) | imported)


def _name_missed(crash: Crash) -> str:
    if crash.kind == "missing":
        return crash.text
    return crash.name if crash.error == "NameError" else ""


def stops_early(evidence: Evidence) -> Crash | None:
    for failure in evidence.failures:
        if trouble := trouble_behind(evidence, failure):
            return trouble.crash._replace(line=trouble.crash.line or trouble.line)
    return None


def _placeholder(evidence: Evidence) -> Failure | None:
    function = evidence.code.function(evidence.first.called or evidence.members[-1].name)
    is_empty = is_unwritten(evidence.first.crash) or (function and is_stub(function))
    return evidence.first if is_empty else None


def _refuses_arguments(evidence: Evidence) -> bool:
    """Python has refused the example's own call, before any line of the student's ran."""
    crash = evidence.first.crash
    if crash is None or crash.line:
        return False
    return crash.error == "TypeError" and "argument" in crash.text


def _syntax_error(evidence: Evidence) -> Crash | None:
    crashes = (trouble.crash for trouble in evidence.outcome.troubles)
    return next((crash for crash in crashes if crash.kind == "syntax"), None)


def _broken_rule(evidence: Evidence) -> Failure | None:
    """A recursion that is written but not seen is the cause only if nothing else fails."""
    own = [failure for failure in evidence.failures if failure.group == RULES]
    aspects = (BROKEN, NOT_SEEN) if own == evidence.failures else (BROKEN,)
    return next((failure for failure in own if failure.aspect in aspects), None)


def _hard_coded(evidence: Evidence) -> Crash | None:
    failing = {failure.example for failure in evidence.failures}
    examples = evidence.outcome.examples_of(evidence.part)
    passed = [it for it in examples if it not in failing and not it.is_hidden]
    if any(it.group == EXAMPLES for it in failing) or all(it.group == RULES for it in failing):
        return None
    line = reciting_line(evidence.code, [member.name for member in evidence.members], passed)
    return Crash("", line=line) if line else None


def _ends_with(*kinds: str) -> Callable[[Evidence], bool]:
    """Where links run in a circle, that is the cause, and not the endless walk along them."""
    return lambda evidence: (
        evidence.first.crash_kind in kinds
        and not (evidence.is_only_slow or evidence.first.example.is_circular(evidence.first))
    )


CANNOT_READ = Text("Python cannot read this line.")
LOADING_FAILS = Text("Loading your file fails at this line, so {part} cannot work.")
_WHAT_CHANGES = Text("What has to change in each round for it to end, and does it?")
_INTERFACE_TITLE = Text("A name or its parameters differ")
_ENDLESS_TITLE = Text("Does not come to an end")
_FORBIDDEN_TITLE = Text("Forbidden action")
_WRONG_TITLE = Text("Wrong result")

UNREADABLE = Cause(
    "syntax-error",
    Text("Python cannot read the file"),
    CANNOT_READ,
    Text("Look at it and at the line before it. Is every bracket and quotation mark closed?"),
    shows_in=_syntax_error,
)
KIT_SOLUTION = Cause(
    "uses-kit-solution",
    Text("Uses the kit's own answer"),
    Text("This hands the work of {part} to the kit's own answer, which earns no points."),
    Text("Start again from the template, and write it yourself."),
    shows_in=asks_for_the_answer,
)
STOPS_EARLY = Cause(
    "import-crash",
    Text("Loading stops early"),
    LOADING_FAILS,
    Text("Run the file by itself. What does this line need that does not exist yet?"),
    shows_in=stops_early,
)
ABSENT = Cause(
    "wrong-interface",
    _INTERFACE_TITLE,
    Text("I looked for {name} and did not find it."),
    Text("Compare your file with the template. Has something been deleted or renamed?"),
    shows_in=lambda evidence: evidence.first.crash_kind == "missing",
)
PARAMETERS = Cause(
    "wrong-interface",
    _INTERFACE_TITLE,
    Text("{name} cannot take the arguments that the task gives it."),
    Text(
        "The task names these: ({wanted}). Count yours. What an object has stored needs no "
        "parameter."
    ),
    shows_in=_refuses_arguments,
)
STUB = Cause(
    "not-implemented",
    Text("Not written yet"),
    Text("{name} has not been written yet."),
    Text("Read its docstring, and start with the simplest case. What has to happen there?"),
    shows_in=_placeholder,
)
HARD_CODED = Cause(
    "hard-coded",
    Text("Only the examples"),
    Text("This gives the results of the examples, and does not work them out."),
    Text("The checks try other values too. How would you get to the result by hand?"),
    shows_in=_hard_coded,
)
BROKEN_RULE = Cause(
    "broken-rule",
    Text("Breaks a rule of the task"),
    Text("This breaks a rule of the task."),
    Text("The right result is not enough here. Read again how the task wants it to be done."),
    shows_in=_broken_rule,
)
ENDLESS_LOOP = Cause(
    "endless-loop",
    _ENDLESS_TITLE,
    Text("Your code goes round and round here, even on a small input."),
    _WHAT_CHANGES,
    shows_in=_ends_with("steps"),
)
RUNAWAYS = (
    ENDLESS_LOOP,
    Cause(
        "endless-loop",
        _ENDLESS_TITLE,
        Text("Your code writes output without end."),
        _WHAT_CHANGES,
        shows_in=_ends_with("output"),
    ),
    Cause(
        "endless-loop",
        _ENDLESS_TITLE,
        Text("Your code did not come back: a single operation ran or waited too long."),
        Text("Does it work on a huge number or range, or wait for something?"),
        shows_in=_ends_with("clock"),
    ),
    Cause(
        "endless-loop",
        _ENDLESS_TITLE,
        Text("Your code goes to sleep here for a long time."),
        Text("Pauses of a few seconds are fine. Do you need this one?"),
        shows_in=_ends_with("sleep"),
    ),
    Cause(
        "out-of-memory",
        Text("Out of memory"),
        Text("Your code uses up all the memory that it may have."),
        Text("What keeps growing, and do you need all of it?"),
        shows_in=_ends_with("memory"),
    ),
    Cause(
        "program-exit",
        Text("Ends the program"),
        Text("Your code ends the whole program, not just the function."),
        Text("Its caller wants to go on. How do you leave only the function?"),
        shows_in=_ends_with("exit", "died"),
    ),
    Cause(
        "forbidden-action",
        _FORBIDDEN_TITLE,
        Text("Your code waits for input here, but nobody types while it is checked."),
        Text(
            "All that it needs arrives in its parameters. Could the question move to your try-out "
            "code?"
        ),
        shows_in=_ends_with("input"),
    ),
    Cause(
        "forbidden-action",
        _FORBIDDEN_TITLE,
        Text("Graded code may not use other files, the network, threads or other programs."),
        Text("The task needs none of that. What happens if you leave it out?"),
        shows_in=_ends_with("forbidden", "tampered"),
    ),
)
CRASHES = Cause(
    "wrong-result",
    _WRONG_TITLE,
    STOPS_WITH_ERROR,
    BY_HAND,
    shows_in=lambda evidence: evidence.first.crash,
)
WRONG_RESULT = Cause(
    "wrong-result",
    _WRONG_TITLE,
    Text("The result is wrong."),
    BY_HAND,
    shows_in=lambda evidence: evidence.first,
)
PLAIN_CAUSES = (
    UNREADABLE,
    KIT_SOLUTION,
    STOPS_EARLY,
    ABSENT,
    PARAMETERS,
    HARD_CODED,
    BROKEN_RULE,
    STUB,
    *RUNAWAYS,
    CRASHES,
    WRONG_RESULT,
)
"""The first that fits is told."""

SURE_WITHOUT_REPAIR = (KIT_SOLUTION.id, STUB.id, HARD_CODED.id, BROKEN_RULE.id)
"""The mark of other work is an estimate if no repair was found."""

# These are told whatever the examples give.
MISSING_FILE = Cause(
    "missing-file",
    Text("No file"),
    Text("I looked for {file}, and for a file with that task in it. I found: {found}"),
    Text("Save your work as {file} in this folder."),
)
TOP_LEVEL_CODE = Cause(
    "top-level-code",
    Text("Try-out code gets in the way"),
    Text(
        "This line runs whenever the file is loaded, and I had to leave it: {what}. That costs no "
        "points."
    ),
    Text('Try-out code belongs under if __name__ == "__main__":'),
)
PARTLY_CHECKED = Cause(
    "partly-checked",
    Text("Slow"),
    Text(
        "{name} is right as far as I got, but takes too many steps for the largest cases. So a "
        "teacher has to give the mark."
    ),
    Text("What does it work out again and again?"),
)
