"""No platform: one folder, archive or file for each student, under any wrapper folders.

Who is a student follows from the layout and from what the files answer, never from what a name
may mean.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from hanoi_kit.course.platforms.layout import Layout, below
from hanoi_kit.messages import Text
from hanoi_kit.submission import Tasks, filenames, find_work
from hanoi_kit.submission.entries import Entry
from hanoi_kit.submission.reading import read_entries

ONE_SUBMISSION = Text(
    "This looks like the work of one student, {name}. A class needs one folder, zip or file each.",
    "Das sieht nach der Abgabe einer einzelnen Person aus: {name}. Eine Klasse braucht pro Person "
    "einen Ordner, ein Zip oder eine Datei.",
)

_DEEPEST_WRAPPER = 20


def recognise(entries: Sequence[Entry], source_name: str, tasks: Tasks) -> Layout:
    layout = Layout("folders")
    level, is_one_student = class_level(entries, tasks)
    if is_one_student:
        # A zip tends to hold a folder of its own name. The next one is the student's.
        top = f"{source_name}/" if level.startswith(f"{source_name}/") else ""
        name = level.removeprefix(top).partition("/")[0]
        level = f"{top}{name}/" if name else top
        hand_in = layout.hand_in(name or source_name, name or source_name)
        hand_in.entries = below(entries, level)
        layout.notes.append(ONE_SUBMISSION(name=hand_in.name))
    else:
        _share_out(layout, below(entries, level), level, tasks)
    layout.strays += [entry for entry in entries if not entry.path.startswith(level)]
    return layout


def class_level(entries: Sequence[Entry], tasks: Tasks) -> tuple[str, bool]:
    """Go down through the wrappers, and tell whether they end in a single student's work."""
    level = ""
    for _ in range(_DEEPEST_WRAPPER):
        folders = {entry.path.partition("/")[0] for entry in entries if "/" in entry.path}
        loose = [entry.path for entry in entries if "/" not in entry.path and is_work(entry)]
        if len(folders) != 1:
            break
        inner = below(entries, f"{min(folders)}/")
        # A model solution or the zip itself may lie beside the folder with the class.
        if loose and not _outnumber(inner, len({_owner(name, tasks) for name in loose}), tasks):
            break
        level, entries = f"{level}{min(folders)}/", inner
    if not any(_is_task_file(name, tasks) for name in loose):
        if folders:
            return level, all(folder.lower() in map(str.lower, tasks) for folder in folders)
        if not level or any(_owner(name, tasks) != filenames.stem(name) for name in loose):
            return level, False
    # Either a student's work lies beside its helpers, or a class beside the model solution.
    return level, len(list(islice(_answers(entries, tasks), 2))) < 2


def _outnumber(entries: Sequence[Entry], others: int, tasks: Tasks) -> bool:
    """Whether more of these folders and files answer one and the same task."""
    counts: Counter[str] = Counter()
    for answered in _answers(entries, tasks):
        counts.update(answered)
        if max(counts.values()) > others:
            return True
    return False


def is_work(entry: Entry) -> bool:
    return filenames.kind_of(entry.path) in ("python", "notebook", "archive")


def _answers(entries: Sequence[Entry], tasks: Tasks) -> Iterator[list[str]]:
    """The tasks that each of these folders and files answers, for those that answer any."""
    by_owner = defaultdict(list)
    for entry in entries:
        folder, slash, _ = entry.path.partition("/")
        if slash or not _is_task_file(entry.path, tasks):
            by_owner[folder if slash else _owner(entry.path, tasks)].append(entry)
    return filter(None, (_answered(own, tasks) for own in by_owner.values()))


def _answered(entries: Sequence[Entry], tasks: Tasks) -> list[str]:
    submission = read_entries(entries, tasks)
    return [task_id for task_id in tasks if find_work(submission, task_id, tasks)]


def _share_out(layout: Layout, entries: Sequence[Entry], level: str, tasks: Tasks) -> None:
    """Give each folder and each loose file to its student."""
    loose = [entry for entry in entries if "/" not in entry.path]
    owners = {_owner(entry.path, tasks) for entry in loose if is_work(entry)}
    for entry in entries:
        folder, slash, rest = entry.path.partition("/")
        if slash:
            layout.hand_in(folder, folder).add(entry, rest)
        elif _is_hand_in(entry, tasks, among_folders=len(loose) < len(entries)):
            owner = _owner(entry.path, tasks)
            if (prefix := owner.rpartition("_")[0]) in owners and not _answered([entry], tasks):
                owner = prefix  # Anna_helper.py
            layout.hand_in(owner, owner).add(entry, entry.path)
        else:
            layout.strays.append(replace(entry, path=level + entry.path))


def _is_hand_in(entry: Entry, tasks: Tasks, among_folders: bool) -> bool:
    """Where students have folders, a loose document is the instructor's."""
    kind = filenames.kind_of(entry.path)
    if kind == "data" or _is_task_file(entry.path, tasks):
        return False
    if kind == "unknown":
        return bool(entry.refusal or read_entries([entry], tasks).sources)
    return kind != "document" or not among_folders


def _owner(file_name: str, tasks: Tasks) -> str:
    stem, task = filenames.stem(file_name), "|".join(map(re.escape, tasks))
    name_and_task = rf"(.*[^ _.-])[ _.-]+(?:{task})(?:[ _.(-].*)?|(?:{task})[ _.-]+(.+)"
    if not (found := re.fullmatch(name_and_task, stem, re.IGNORECASE)):
        return stem
    # Anna_element_turm.py answers two tasks, but Anna_Turm_hanoi.py may be by Anna Turm.
    return found[2] or re.sub(rf"(?<=.)(?:[ _.-](?:{task}))+$", "", found[1])


def _is_task_file(name: str, tasks: Tasks) -> bool:
    return filenames.kind_of(name) != "archive" and bool(filenames.task_named(name, tasks))
