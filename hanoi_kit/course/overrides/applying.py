"""An override, and what it changes in a report."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from hanoi_kit.course.overrides import words
from hanoi_kit.report import Flag, Report


@dataclass(frozen=True)
class Override:
    id: str
    task: str
    points: float | None
    """None leaves the grader's points as they are."""
    comment: str | None
    made_for: str | None = None
    """The file and the maximum that it first met, so that a regrade notices a change."""

    def is_sound(self) -> bool:
        """Check one that was read back from a file, which someone may have edited."""
        return (
            all(isinstance(text, str) for text in (self.id, self.task, self.comment or ""))
            and type(self.points) in (int, float, type(None))
            and (self.points or 0) >= 0
        )


class Overrides:
    def __init__(self, entries: Iterable[Override]) -> None:
        self._entries = {(entry.id, entry.task): entry for entry in entries}

    def __iter__(self) -> Iterator[Override]:
        return iter(self._entries.values())

    def rival_of(self, entry: Override) -> Override | None:
        """The one of these that is about the same student and task."""
        return self._entries.get((entry.id, entry.task))

    def apply(self, student_id: str, report: Report) -> Report:
        tasks, flags = list(report.tasks), list(report.flags)
        for index, task in enumerate(report.tasks):
            if entry := self._entries.get((student_id, task.id)):
                tasks[index] = replace(task, override=entry.points, comment=entry.comment)
                meets = f"{task.sha256}/{task.max_points}"
                if entry.made_for is None:
                    self._entries[student_id, task.id] = replace(entry, made_for=meets)
                elif entry.made_for != meets:
                    flags.append(Flag("override-outdated", words.OUTDATED(task=task.id)))
        return replace(report, tasks=tuple(tasks), flags=tuple(flags))
