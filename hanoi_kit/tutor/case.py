"""Everything that is known about one attempt at a task, and the means to find out more."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice

from hanoi_kit.probe.protocol import Crash
from hanoi_kit.report import Finding
from hanoi_kit.submission import Member, Work
from hanoi_kit.trials.examination import Examination, Outcome
from hanoi_kit.trials.trial import SPARED, Mismatch, Size, Trial
from hanoi_kit.tutor.code import Code
from hanoi_kit.tutor.lessons import Lesson
from hanoi_kit.tutor.repairs import Edit

_MOST_REPAIRS = 400
"""A count and not a time, so that the diagnosis is the same on every computer."""
_MOST_REPAIRED_BYTES = 600_000
_DRASTIC = ("clock", "died", "memory", "tampered")
_BATCH = 40
_LONGEST_QUOTE = 200


class Case:
    """A task may have several parts. The case is about the first one that fails."""

    def __init__(
        self, work: Work, interface: Sequence[Member], examination: Examination, outcome: Outcome
    ) -> None:
        self.work = work
        self.interface = interface
        self.examination = examination
        self.outcome = outcome
        failing = {mismatch.part for mismatch in outcome.mismatches}
        self.part = next((member.part for member in interface if member.part in failing), "")
        self.members = [member for member in interface if member.part == self.part]
        mismatches = [miss for miss in outcome.mismatches if miss.part == self.part]
        self.mismatches = [m for m in mismatches if m.crash_kind != "skipped"] or mismatches
        self._repairs_left = min(_MOST_REPAIRS, _MOST_REPAIRED_BYTES // (len(work.file.text) + 1))

    @property
    def first(self) -> Mismatch:
        return self.mismatches[0]

    def first_with(self, aspect: str) -> Mismatch | None:
        """The first wrong answer, as opposed to a crash, that breaks this promise."""
        return next((m for m in self.mismatches if m.aspect == aspect and not m.crash), None)

    @cached_property
    def code(self) -> Code:
        return Code(self.work.file.text, self.part)

    @cached_property
    def trials(self) -> list[Trial]:
        return [trial for trial in self.outcome.observations if self.part in trial.parts]

    @cached_property
    def crashes(self) -> list[Crash]:
        """All of them, also those after a trial had gone wrong."""
        observations = (seen for trial in self.trials for seen in self.outcome.observations[trial])
        crashes = dict.fromkeys(seen.crash for seen in observations)
        return [crash for crash in crashes if crash and crash != SPARED]

    @cached_property
    def errors(self) -> list[tuple[Mismatch, Crash]]:
        """The mismatches that are ordinary Python exceptions, one for each message and line."""
        found: dict[tuple[str, int], tuple[Mismatch, Crash]] = {}
        for miss in self.mismatches:
            if miss.crash and miss.crash.kind == "exception":
                found.setdefault((miss.crash.text, miss.crash.line), (miss, miss.crash))
        return list(found.values())

    def finding(
        self,
        lesson: Lesson,
        place: int | Crash | None,
        example: Mismatch | str = "",
        **fields: object,
    ) -> Finding:
        """Put a lesson at a line of the student's file, or where a crash happened."""
        file = self.work.file
        if isinstance(place, Crash):
            file = next((f for f in self.work.helpers.values() if f.path == place.file), file)
            place = place.line
        lines = file.text.split("\n")
        line = min(place, len(lines)) if place and place > 0 else None
        return replace(
            lesson.finding(**fields),
            file=file.path,
            line=line,
            quote=lines[line - 1].strip()[:_LONGEST_QUOTE] if line else "",
            example=example.explain() if isinstance(example, Mismatch) else example,
        )

    def fix(self, edits: Iterable[Edit], mismatch: Mismatch | None = None) -> Edit | None:
        """Find an edit after which all quick trials pass."""
        return self._search(edits, mismatch or self.first)[0]

    def cure(self, edits: Iterable[Edit], mismatch: Mismatch | None = None) -> Edit | None:
        """Find a fix or, as there may be more mistakes, an edit that mends just this mismatch."""
        fix, cure = self._search(edits, mismatch or self.first)
        return fix or cure

    def _search(self, edits: Iterable[Edit], mismatch: Mismatch) -> tuple[Edit | None, Edit | None]:
        drastic = any(crash.kind in _DRASTIC for crash in self.crashes)
        if drastic or mismatch.trial.size is Size.LARGE:
            return None, None  # Every attempt could take seconds.
        failing = {miss.trial for miss in self.outcome.mismatches}
        passing_first = sorted((t for t in self.trials if t.quick), key=failing.__contains__)
        remaining, cure = iter(edits), None
        while batch := list(islice(remaining, min(_BATCH, self._repairs_left))):
            self._repairs_left -= len(batch)
            screened = self._screen([mismatch.trial.alone(mismatch)], batch)
            promising = [edit for edit, still_wrong in screened if not still_wrong]
            for edit, still_wrong in self._screen(passing_first, promising):
                if not still_wrong:
                    return edit, cure
                if still_wrong.trial in failing:
                    cure = cure or edit
        return None, cure

    def _screen(self, trials: list[Trial], edits: list[Edit]) -> list[tuple[Edit, Mismatch | None]]:
        sources = [edit.apply(self.code) for edit in edits]
        results = self.examination.screen(trials, sources) if edits else []
        if len(results) < len(edits):
            self._repairs_left = 0  # One of them took the probe down, and others may too.
        return list(zip(edits, results, strict=False))


Rule = Callable[[Case], Finding | None]
