"""Settle the seed and the overrides of a run, in the light of an earlier one in the same folder."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from hanoi_kit.course import words
from hanoi_kit.course.overrides import Override, Overrides, read_overrides
from hanoi_kit.course.results import RESULTS, class_seed, read_earlier_run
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


def make_plan(
    students: Sequence[Student],
    settings: Settings,
    out: Path,
    seed: int | None,
    overrides_file: Path | None,
) -> Plan:
    """Check all input that is left. Nothing is written yet."""
    ids = {student.id for student in students}
    notes, earlier = [], None
    if (out / RESULTS).is_file() and not (earlier := read_earlier_run(out / RESULTS)):
        notes.append(words.UNREADABLE_RESULTS(path=out / RESULTS))
    if seed is None:
        seed = earlier.seed if earlier else class_seed(ids)
    if earlier and not earlier.has_settings(settings):
        notes.append(words.OTHER_SETTINGS())
    loses_marks = bool(earlier and not (earlier.has_settings(settings) and earlier.ids <= ids))

    stored = earlier.overrides if earlier else ()
    if overrides_file:
        overrides = Overrides(read_overrides(overrides_file, students, settings))
        if dropped := sum(entry not in overrides for entry in stored):
            notes.append(words.DROPPED(count=dropped))
            loses_marks = True
    else:
        # Those for other students or tasks stay stored, and count again when these are back.
        overrides = Overrides(stored)
        if active := [
            entry for entry in stored if entry.id in ids and entry.task in settings.tasks
        ]:
            _check_still_possible(active, settings)
            notes.append(words.CARRIED_OVER(count=len(active)))
    return Plan(settings, seed, overrides, loses_marks, notes)


def _check_still_possible(overrides: list[Override], settings: Settings) -> None:
    for entry in overrides:
        most = settings.points_of(entry.task)
        if entry.points is not None and entry.points > most:
            raise InputError(
                words.NO_LONGER_POSSIBLE(
                    id=entry.id, points=entry.points, task=entry.task, most=most
                )
            )
