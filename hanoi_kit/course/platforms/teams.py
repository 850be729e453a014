"""Microsoft Teams: SharePoint's `Submitted files/STUDENT/ASSIGNMENT/Version 1/`.

The layout follows Microsoft's documentation and public grading scripts, such as
lwchkg/teams_assignment_explorer. They do not confirm group assignments, or the word for "Version"
outside English and German, and show no upload for feedback or grades.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from hanoi_kit.course import MOST_LISTED
from hanoi_kit.course.platforms import Layout, find_step
from hanoi_kit.course.platforms.folders import is_work, tasks_answered
from hanoi_kit.messages import Text
from hanoi_kit.submission import Tasks, filenames
from hanoi_kit.submission.entries import Entry

NOT_TURNED_IN = Text(
    "Working files are not graded, and these students have turned nothing in: {names}."
)
OTHER_ASSIGNMENTS = Text(
    "These assignments are left out, as nobody answers a task in them: {names}."
)

_VERSION = re.compile(r"(?:vers[ijãa]\w*|wersja|verze|версия|版本) ?(\d{1,6})", re.IGNORECASE)
_SUBMITTED = re.compile(
    r"submitted files|(?:gesendete|übermittelte|eingereichte|abgegebene) dateien", re.IGNORECASE
)


class _File(NamedTuple):
    student: str
    assignment: str
    version: int
    upload: str
    """The version's folder. Like the entry's path, it starts with the assignment."""
    entry: Entry


def recognise(entries: Sequence[Entry], source_name: str, tasks: Tasks) -> Layout:
    layout = Layout("teams")
    roots = _roots(entries, source_name, tasks)
    files, others = [], []
    for entry in entries:
        root = next((root for root in roots if entry.path.startswith(root)), None)
        student, slash, path = entry.path.removeprefix(root or "").partition("/")
        if root is None or not slash:
            others.append(entry)
            continue
        layout.hand_in(root + student, student, id_=student)
        if entry.is_file or entry.refusal:
            files.append(_file(root + student, replace(entry, path=path)))

    wanted = _assignments_in_use(files, layout, tasks)
    for file in sorted(files, key=lambda file: file.version):
        if file.assignment in wanted:
            hand_in = layout.hand_ins[file.student]
            hand_in.add(file.entry, file.entry.path)
            folders = hand_in.uploads.setdefault(file.assignment, [])
            if file.upload not in folders:
                folders.append(file.upload)
    _set_aside(others, roots, layout)
    return layout


def _file(student: str, entry: Entry) -> _File:
    """A file outside the version folders gets the version 0 and the folder "-"."""
    assignment, *steps = entry.path.split("/")
    if not steps:
        return _File(student, "-", 0, "-", replace(entry, path=f"-/{entry.path}"))
    if len(steps) > 1 and (version := _VERSION.fullmatch(filenames.tidy_name(steps[0]))):
        return _File(student, assignment, int(version[1]), f"{assignment}/{steps[0]}", entry)
    path = "/".join([assignment, "-", *steps])
    return _File(student, assignment, 0, f"{assignment}/-", replace(entry, path=path))


def _roots(entries: Sequence[Entry], source_name: str, tasks: Tasks) -> list[str]:
    """The folders that hold the students. Their name may be translated or changed."""
    places, unversioned = set(), []
    for entry in entries:
        if located := find_step(filenames.tidy_name(entry.path), _VERSION, wrappers=2):
            *above, student, assignment = entry.path.split("/")[: len(located[0])]
            places.add(("".join(f"{step}/" for step in above), student, assignment))
        elif is_work(entry):
            unversioned.append(entry.path)
    roots = sorted({root for root, _, _ in places})
    if named := [root for root in roots if _is_submitted(root or source_name)]:
        return named
    # `kurs/anna/Version 1/` has the same shape, but there no two "students" share an assignment.
    shared = Counter((root, assignment) for root, _, assignment in sorted(places))
    for (root, assignment), count in shared.most_common(1):
        is_class = count > 1 or (len(places) == 1 and filenames.tasks_mentioned(assignment, tasks))
        if is_class and not any(path.startswith(root) for path in unversioned):
            return [root]
    return []


def _is_submitted(folder: str) -> bool:
    return bool(_SUBMITTED.search(filenames.tidy_name(filenames.base_name(folder.rstrip("/")))))


def _assignments_in_use(files: Sequence[_File], layout: Layout, tasks: Tasks) -> set[str]:
    """The download holds all that the class has ever turned in."""
    entries: dict[str, list[Entry]] = defaultdict(list)
    for file in files:
        entries[file.assignment].append(file.entry)
    wanted = {
        name
        for name, own in entries.items()
        if filenames.tasks_mentioned(name, tasks) or any(tasks_answered([it], tasks) for it in own)
    }
    if wanted and (left_out := sorted(entries.keys() - wanted)):
        layout.notes.append(OTHER_ASSIGNMENTS(names=filenames.listing(left_out, MOST_LISTED)))
    return wanted or set(entries)


def _set_aside(others: Sequence[Entry], roots: Sequence[str], layout: Layout) -> None:
    """`Working files` lies beside a root, under any name, and has the same students."""
    parents = "|".join(re.escape(re.sub("[^/]*/$", "", root)) for root in roots if root)
    in_sibling = re.compile(f"((?:{parents})[^/]+/)([^/]+)/")
    students = {hand_in.name for hand_in in layout.hand_ins.values()}
    found = {match.groups() for entry in others if (match := in_sibling.match(entry.path))}
    working = {folder for folder, name in found if name in students or "Working files" in folder}
    layout.strays = [entry for entry in others if not entry.path.startswith(tuple(working))]
    if absent := sorted({name for folder, name in found if folder in working} - students):
        layout.notes.append(NOT_TURNED_IN(names=filenames.listing(absent, MOST_LISTED)))
