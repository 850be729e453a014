"""Several downloads as one class: late and repeated submissions come on top of the first."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial, reduce

from hanoi_kit.course.download import words
from hanoi_kit.course.download.opening import Download, free_paths
from hanoi_kit.course.platforms.layout import NO_FEEDBACK_UPLOAD
from hanoi_kit.course.student import NO_PLATFORM, Student
from hanoi_kit.course.worksheet.matching import Identity, match, names_agree
from hanoi_kit.errors import InputError
from hanoi_kit.report import Flag
from hanoi_kit.submission import Submission, Tasks, filenames, find_work


def merge(downloads: Sequence[Download], tasks: Tasks) -> Download:
    """A student keeps the id and the place for feedback that their first source gives them."""
    return reduce(partial(_merge_two, tasks=tasks), downloads)


def _merge_two(earlier: Download, later: Download, tasks: Tasks) -> Download:
    students, places = list(earlier.students), _places(earlier, later)
    taken = {path for student in students for path in student.feedback_paths}
    replaced, added, left_out = [], [], []
    for number, student in enumerate(later.students):
        if (place := places.get(number)) is None:
            # Another platform's feedback would spoil the zip for this one.
            paths = student.feedback_paths if later.platform == earlier.platform else ()
            students.append(replace(student, feedback_paths=free_paths(paths, taken)))
            added.append(student.name)
            if student.feedback_paths and not paths:
                left_out.append(student.name)
        else:
            known = students[place]
            students[place] = replace(known, load=partial(_load, known, student, tasks))
            replaced.append(known.name)
    told = {words.RESUBMITTED: replaced, words.ADDED_LATER: added, NO_FEEDBACK_UPLOAD: left_out}
    notes = [note(names=filenames.listing(names, 20)) for note, names in told.items() if names]
    return replace(earlier, students=students, notes=[*earlier.notes, *later.notes, *notes])


def _places(earlier: Download, later: Download) -> dict[int, int]:
    """Where the later students stand in the class: by id, or else like the rows of a class list."""
    ids = {student.id: place for place, student in enumerate(earlier.students)}
    places = {n: ids[student.id] for n, student in enumerate(later.students) if student.id in ids}
    in_doubt = {
        place
        for number, place in places.items()
        if _are_strangers(earlier.students[place], later.students[number])
    }
    rest = [number for number in range(len(later.students)) if number not in places]
    # Within one platform, a known name with a new id is a namesake's.
    by_name = later.platform != earlier.platform or later.platform == NO_PLATFORM
    pairing = match([_identity(later.students[n], by_name) for n in rest], earlier.students, "")
    places |= {rest[row]: place for row, place in pairing.students.items()}
    in_doubt |= pairing.in_doubt | set(pairing.mixed_up.values())
    in_doubt |= {place for place, claims in Counter(places.values()).items() if claims > 1}
    if in_doubt:
        names = [earlier.students[place].name for place in sorted(in_doubt)]
        raise InputError(words.WHOSE_RESUBMISSION(names=filenames.listing(names)))
    return places


def _are_strangers(one: Student, other: Student) -> bool:
    """Ids can be equal by chance. Only a plain folder may be called anything."""
    are_named = NO_PLATFORM not in (one.platform, other.platform)
    return are_named and not names_agree(one.name, other.name)


def _identity(student: Student, by_name: bool) -> Identity:
    """Gradescope numbers each submission anew, so only the aliases tell whose it is."""
    aliases = tuple(alias for person in student.members for alias in person.aliases)
    return Identity(student.name if by_name else "", aliases=aliases)


def _load(earlier: Student, later: Student, tasks: Tasks) -> Submission:
    old, new = earlier.load(), later.load()
    lost = [
        task for task in tasks if find_work(old, task, tasks) and not find_work(new, task, tasks)
    ]
    if not lost:
        return new
    flag = Flag("resubmission-incomplete", words.TASKS_LOST(tasks=", ".join(lost)))
    return replace(new, flags=(*new.flags, flag))
