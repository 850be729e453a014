"""Several downloads as one class: late and repeated submissions come on top of the first."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from hanoi_kit.course.download import words
from hanoi_kit.course.download.opening import Download
from hanoi_kit.course.student import Student
from hanoi_kit.course.worksheet.matching import Identity, match
from hanoi_kit.errors import InputError
from hanoi_kit.report import Flag
from hanoi_kit.submission import Submission, filenames, find_work
from hanoi_kit.submission.model import Tasks


def merge(downloads: Sequence[Download], tasks: Tasks) -> Download:
    """A student keeps the id and the place for feedback that their first source gives them."""
    whole, *later_ones = downloads
    for later in later_ones:
        students, replaced, added = [*whole.students], [], []
        places = _places(whole, later)
        for number, student in enumerate(later.students):
            if (place := places.get(number)) is None:
                # Another platform's feedback would spoil the zip for this one.
                is_foreign = later.platform != whole.platform
                added.append(replace(student, feedback_paths=()) if is_foreign else student)
            else:
                earlier = students[place]
                students[place] = replace(earlier, load=partial(_load, earlier, student, tasks))
                replaced.append(earlier)
        notes = [
            note(names=filenames.listing([student.name for student in group], 20))
            for note, group in ((words.RESUBMITTED, replaced), (words.ADDED_LATER, added))
            if group
        ]
        whole = replace(
            whole, students=[*students, *added], notes=[*whole.notes, *later.notes, *notes]
        )
    return whole


def _places(earlier: Download, later: Download) -> dict[int, int]:
    """By id where that is the same, and otherwise by name, as the rows of a class list are."""
    ids = {student.id: place for place, student in enumerate(earlier.students)}
    places = {n: ids[it.id] for n, it in enumerate(later.students) if it.id in ids}
    if later.platform == earlier.platform != "folders":
        return places
    rest = [number for number in range(len(later.students)) if number not in places]
    people = [Identity(later.students[number].name) for number in rest]
    pairing = match(people, earlier.students, "")
    if pairing.in_doubt:
        names = [earlier.students[place].name for place in sorted(pairing.in_doubt)]
        raise InputError(words.WHOSE_RESUBMISSION(names=filenames.listing(names)))
    return places | {rest[row]: place for row, place in pairing.students.items()}


def _load(earlier: Student, later: Student, tasks: Tasks) -> Submission:
    old, new = earlier.load(), later.load()
    lost = [
        task for task in tasks if find_work(old, task, tasks) and not find_work(new, task, tasks)
    ]
    flags = [Flag("resubmission-incomplete", words.TASKS_LOST(tasks=", ".join(lost)))] * bool(lost)
    return replace(new, flags=(*new.flags, *flags))
