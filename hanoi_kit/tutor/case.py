"""What the tutor is handed, and what it hands back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from hanoi_kit.probe.protocol import Crash
from hanoi_kit.report import Finding
from hanoi_kit.submission import Member, Work
from hanoi_kit.trials.examination import Examination, Outcome
from hanoi_kit.tutor.attempt import Assignment, Attempt, Mistake
from hanoi_kit.tutor.lessons import Lesson

_LONGEST_QUOTE = 200


@dataclass(frozen=True)
class Case:
    """All that is known about one student's work on one task."""

    work: Work
    interface: Sequence[Member]
    examination: Examination
    outcome: Outcome
    mistakes: Sequence[Mistake] = ()
    """The exercise's own."""
    patterns: Sequence[str] = ()

    def attempts(self) -> Iterator[Attempt]:
        """One for each class or function that fails."""
        failing = {mismatch.part for mismatch in self.outcome.mismatches}
        for part in dict.fromkeys(m.part for m in self.interface if m.part in failing):
            assignment = Assignment(part, self.interface, self.patterns)
            yield Attempt(assignment, self.work.file.text, self.outcome)

    def finding(self, lesson: Lesson, place: int | Crash | None, **fields: object) -> Finding:
        """Put a lesson at a line of the student's file, or where a crash happened."""
        file = self.work.file
        if isinstance(place, Crash):
            file = next((f for f in self.work.helpers.values() if f.path == place.file), file)
            place = place.line
        lines = file.text.split("\n")
        line = min(place, len(lines)) if place and place > 0 else None
        quote = lines[line - 1].strip()[:_LONGEST_QUOTE] if line else ""
        return replace(lesson.finding(**fields), file=file.path, line=line, quote=quote)


class Diagnosis(NamedTuple):
    findings: list[Finding]
    """The lead, further mistakes, and warnings."""
    repair: str | None = None
    right_lines: tuple[str, ...] = ()
    is_mended: bool = False
    """A copy passes, if only by being written anew."""
    has_work: bool = False
    """There is code beyond headings and placeholders."""
