"""No platform: one folder, archive or file for each student, under any wrapper folders.

The students are found from the layout and from the tasks that the files answer. The code never
guesses whether a folder's name sounds like a person's.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from hanoi_kit.course import MOST_LISTED, NO_PLATFORM
from hanoi_kit.course.platforms import Layout, below
from hanoi_kit.messages import Text
from hanoi_kit.report import Flag
from hanoi_kit.submission import Tasks, filenames, find_work
from hanoi_kit.submission.entries import Entry
from hanoi_kit.submission.reading import read_entries

ONE_SUBMISSION = Text(
    "This looks like the work of one student, {name}. A class needs one folder, zip or file each."
)
GROUPS = Text(
    "These folders were read as groups, with a student for each folder or file in them: {names}."
)
CROWDED = Text("{names} answer the same task, and were graded as the work of one student.")

_DEEPEST_WRAPPER = 20  # In folder levels.


def recognise(entries: Sequence[Entry], source_name: str, tasks: Tasks) -> Layout:
    layout = Layout(NO_PLATFORM)
    level, is_one_student = class_level(entries, tasks)
    inside = below(entries, level)
    if is_one_student:
        # A zip tends to hold a folder of its own name. The next one is the student's.
        top = f"{source_name}/" if level.startswith(f"{source_name}/") else ""
        name = level.removeprefix(top).partition("/")[0]
        level = f"{top}{name}/" if name else top
        hand_in = layout.hand_in(name or source_name, name or source_name)
        hand_in.entries = below(entries, level)
        layout.notes.append(ONE_SUBMISSION(name=hand_in.name))
    elif groups := _groups(inside, tasks):
        _share_out_groups(layout, inside, level, tasks)
        layout.notes.append(GROUPS(names=filenames.listing(groups, MOST_LISTED)))
    else:
        _share_out(layout, inside, level, tasks)
        _flag_crowded_folders(layout, tasks)
    layout.strays += [entry for entry in entries if not entry.path.startswith(level)]
    return layout


def class_level(entries: Sequence[Entry], tasks: Tasks) -> tuple[str, bool]:
    """The path of the innermost wrapper folder, and whether it holds just one student's work."""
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
    """Whether more than `others` of these folders and files answer the same task."""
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
    return filter(None, (tasks_answered(own, tasks) for own in by_owner.values()))


def tasks_answered(entries: Sequence[Entry], tasks: Tasks) -> list[str]:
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
            prefix = owner.rpartition("_")[0]
            if prefix in owners and not tasks_answered([entry], tasks):
                owner = prefix  # Anna_helper.py belongs to Anna.
            layout.hand_in(owner, owner).add(entry, entry.path)
        else:
            layout.strays.append(replace(entry, path=level + entry.path))


def _members(entries: Sequence[Entry], tasks: Tasks) -> list[str]:
    """The folders and archives in a folder, if several of them answer one and the same task."""
    by_member = defaultdict(list)
    for entry in entries:
        member, slash, _ = entry.path.partition("/")
        if slash or filenames.kind_of(member) == "archive":
            by_member[member].append(entry)
        elif _is_task_file(member, tasks):
            return []
    if len(by_member) < 2:
        return []
    answers = {member: tasks_answered(own, tasks) for member, own in by_member.items()}
    counts = Counter(task_id for answered in answers.values() for task_id in answered)
    shared = {task_id for task_id, count in counts.items() if count > 1}
    return [name for name, answered in answers.items() if shared.intersection(answered)]


def _by_folder(entries: Sequence[Entry]) -> dict[str, list[Entry]]:
    folders: dict[str, list[Entry]] = {}
    for entry in entries:
        folder, slash, rest = entry.path.partition("/")
        if slash:
            folders.setdefault(folder, [])
        if rest:
            folders[folder].append(replace(entry, path=rest))
    return folders


def _groups(entries: Sequence[Entry], tasks: Tasks) -> list[str]:
    """The folders, if most of them hold several students, as the folders of tutors' groups do."""
    folders = _by_folder(entries)
    with_work = [inside for inside in folders.values() if any(map(is_work, inside))]
    loose = (entry.path for inside in with_work for entry in inside if "/" not in entry.path)
    if any(_is_task_file(name, tasks) for name in loose):
        return []
    groups = [members for inside in with_work if (members := _members(inside, tasks))]
    names = [name.lower() for members in groups for name in members]
    others = {_owner(it.path, tasks) for it in entries if "/" not in it.path and is_work(it)}
    most_are_groups = len(groups) > (len(with_work) + len(others - set(tasks))) / 2
    # Names that recur in each folder, such as `alt` and `neu`, are versions and not students.
    most_names_differ = len(set(names)) > len(names) / 2
    return list(folders) if most_are_groups and most_names_differ else []


def _share_out_groups(layout: Layout, entries: Sequence[Entry], level: str, tasks: Tasks) -> None:
    _share_out(layout, [entry for entry in entries if "/" not in entry.path], level, tasks)
    for group, inside in _by_folder(entries).items():
        part = Layout(NO_PLATFORM)
        _share_out(part, inside, f"{level}{group}/", tasks)
        layout.strays += part.strays
        for name, hand_in in part.hand_ins.items():
            key = f"{group}/{name}" if name in layout.hand_ins else name
            layout.hand_in(key, name).entries = hand_in.entries


def _flag_crowded_folders(layout: Layout, tasks: Tasks) -> None:
    for hand_in in layout.hand_ins.values():
        if members := _members(hand_in.entries, tasks):
            message = CROWDED(names=filenames.listing(members))
            hand_in.flags.append(Flag("several-students", message))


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
