"""Settle the seed and the overrides of a run, in the light of an earlier one in the same folder."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from hanoi_kit.course import words
from hanoi_kit.course.output.folder import MANIFEST
from hanoi_kit.course.output.results import RESULTS, class_seed, read_earlier_run
from hanoi_kit.course.overrides.applying import Override, Overrides
from hanoi_kit.course.overrides.reading import read_overrides
from hanoi_kit.course.student import Student
from hanoi_kit.errors import InputError
from hanoi_kit.grader.settings import Settings


@dataclass(frozen=True)
class Plan:
    settings: Settings
    seed: int
    overrides: Overrides
    loses_marks: bool
    """The earlier results hold something that this run will not give again."""
    notes: list[str]
    earlier_comments: list[str]


def make_plan(
    students: Sequence[Student],
    settings: Settings,
    out: Path,
    seed: int | None,
    overrides_files: Sequence[Path],
) -> Plan:
    """Check all input that is left. Nothing is written yet."""
    ids = {student.id for student in students}
    earlier = read_earlier_run(out / RESULTS)
    notes = []
    if seed is None:
        seed = earlier.seed if earlier else class_seed(ids)
    if earlier:
        loses_marks = not (earlier.has_settings(settings) and earlier.ids <= ids)
        if not earlier.has_settings(settings):
            notes.append(words.OTHER_SETTINGS())
    elif loses_marks := any((out / name).is_file() for name in (RESULTS, MANIFEST)):
        notes.append(words.UNREADABLE_RESULTS(path=out / RESULTS))

    stored = earlier.overrides if earlier else ()
    if overrides_files:
        entries, unused = read_overrides(overrides_files, students, settings)
        overrides = Overrides(entries)
        losses = _losses(stored, overrides)
        notes += unused + losses
        loses_marks |= bool(losses)
    else:
        # Those for other students or tasks stay stored, and count again when these are back.
        overrides = Overrides(stored)
        if active := [
            entry for entry in stored if entry.id in ids and entry.task in settings.tasks
        ]:
            _check_still_possible(active, settings)
            notes.append(words.CARRIED_OVER(count=len(active)))
    comments = [entry.comment for entry in stored if entry.comment]
    return Plan(settings, seed, overrides, loses_marks, notes, comments)


def _losses(stored: Sequence[Override], overrides: Overrides) -> list[str]:
    """Notes on the earlier overrides that these ones drop or change."""
    counts = {words.DROPPED: 0, words.CHANGED: 0}
    for old in stored:
        if (new := overrides.rival_of(old)) is None:
            counts[words.DROPPED] += 1
        elif (old.points, old.comment) != (new.points, new.comment):
            counts[words.CHANGED] += 1
    return [note(count=count) for note, count in counts.items() if count]


def _check_still_possible(overrides: list[Override], settings: Settings) -> None:
    for entry in overrides:
        most = settings.points_of(entry.task)
        if entry.points is not None and entry.points > most:
            raise InputError(
                words.NO_LONGER_POSSIBLE(
                    id=entry.id, points=entry.points, task=entry.task, most=most
                )
            )
