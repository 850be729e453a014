"""Open a platform's download and list its students. Nothing is changed or unpacked to disk."""

import io
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import islice
from pathlib import Path

from hanoi_kit.course import MOST_LISTED, NO_PLATFORM, Person, Student
from hanoi_kit.course.platforms import (
    BY_HAND,
    HandIn,
    Layout,
    UploadSteps,
    below,
    brightspace,
    canvas,
    folders,
    gradescope,
    ilias,
    moodle,
    studip,
    teams,
)
from hanoi_kit.errors import InputError, input_error
from hanoi_kit.messages import Text, tr
from hanoi_kit.report import Flag
from hanoi_kit.submission import Submission, Tasks, cleaning, filenames, limits
from hanoi_kit.submission.archives import list_archive
from hanoi_kit.submission.entries import Entry, Unreadable, reading_input, walk
from hanoi_kit.submission.reading import read_entries

NOBODYS = Text("Not graded, because it belongs to no student: {files}.")
SHARED_ID = Text("Two submissions have the id {id}, so the second is listed as {new_id}.")

UPLOAD_STEPS = {
    steps.key: steps
    for steps in (
        BY_HAND,
        brightspace.STEPS,
        canvas.STEPS,
        ilias.STEPS,
        ilias.TEAM_STEPS,
        moodle.STEPS,
        studip.PLUGIN_STEPS,
    )
}

_WITHOUT_RENAMING = (NO_PLATFORM, "gradescope", "brightspace", "teams")
"""On these platforms, `hanoi (2).py` is a copy that the student made, not a later upload."""


@dataclass(frozen=True)
class Download:
    platform: str
    """moodle, ilias, studip, canvas, gradescope, brightspace, teams or folders."""
    students: Sequence[Student]
    notes: Sequence[str]
    steps: UploadSteps


@contextmanager
def open_download(source: Path, tasks: Tasks, skip: Path | None = None) -> Iterator[Download]:
    """Read a folder or an archive. `skip` is the output folder, which may lie inside it."""
    with ExitStack() as open_files:
        with reading_input(source):
            entries = _list_source(source, skip, open_files)
        name = cleaning.repair_name(source.resolve().name)
        layout = _recognise(entries, name if source.is_dir() else filenames.stem(name), tasks)
        strays = sorted(_stray_places(layout, entries, lambda entry: entry.is_file))
        if not layout.hand_ins:
            message = tr("There are no submissions in {path}.", path=source)
            if strays:
                message += " " + tr("It holds only: {files}.", files=filenames.listing(strays))
            raise InputError(message)
        if strays:
            layout.notes.append(NOBODYS(files=filenames.listing(strays, MOST_LISTED)))
        yield Download(layout.platform, _students(layout, tasks), layout.notes, layout.steps)


def _list_source(source: Path, skip: Path | None, open_files: ExitStack) -> list[Entry]:
    if source.is_dir():
        entries = list(islice(walk(source, skip), limits.DOWNLOAD_ENTRIES + 1))
        if len(entries) > limits.DOWNLOAD_ENTRIES:
            raise Unreadable.too_many(limits.DOWNLOAD_ENTRIES)
        return entries
    if source.is_file():
        stream = open_files.enter_context(source.open("rb"))
        is_archive = filenames.archive_kind(stream.read(filenames.HEAD_BYTES))
        if is_archive or filenames.kind_of(source.name) == "archive":
            stream.seek(0)
            return list_archive(stream, source.name, limits.DOWNLOAD_ENTRIES)
    raise input_error("{path} is neither a folder nor a zip or tar archive.", path=source)


def _recognise(entries: Sequence[Entry], name: str, tasks: Tasks, nesting: int = 1) -> Layout:
    """Tell from the download's paths which platform it comes from, and whose each file is."""
    ignored = ("../", *_earlier_results(entries))
    kept = [entry for entry in entries if not entry.path.startswith(ignored)]
    layout = _platform_layout(kept, name, tasks)
    if layout.platform == NO_PLATFORM and len(layout.hand_ins) == 1 and nesting < limits.NESTING:
        layout = _class_in_lone_archive(kept, tasks, nesting) or layout
    layout.strays += [entry for entry in entries if entry.path.startswith(ignored)]
    return layout


def _earlier_results(entries: Sequence[Entry]) -> set[str]:
    """The output folders of earlier runs, which must not be taken for students."""
    paths = [entry.path for entry in entries]

    def holding(name: str) -> set[str]:
        return {path.removesuffix(name) for path in paths if path.endswith(f"/{name}")}

    # An interrupted run may have left only the gradebook.
    found = (holding("results.json") & holding("grades.xlsx")) | holding("gradebook.json")
    code = [path for path in paths if path.endswith((".py", ".ipynb"))]
    return {folder for folder in found if not any(path.startswith(folder) for path in code)}


def _platform_layout(entries: Sequence[Entry], name: str, tasks: Tasks) -> Layout:
    """A platform's layout has to explain more of the download than it leaves over."""
    plain = cache(lambda: folders.recognise(entries, name, tasks))
    for read_as_platform in (  # The most specific layout comes first.
        studip.recognise_folder,
        gradescope.recognise,
        moodle.recognise,
        brightspace.recognise,
        partial(teams.recognise, source_name=name, tasks=tasks),
        partial(ilias.recognise, tasks=tasks),
        canvas.recognise,
        studip.recognise_plugin,
    ):
        layout = read_as_platform(entries)
        ids = [hand_in.id for hand_in in layout.hand_ins.values()]
        if not ids:
            continue
        left = _stray_places(layout, entries, lambda it: folders.is_work(it) or not it.is_file)
        # The platform also wins a tie, unless its layout lies within one student's folder.
        wins_tie = len(ids) == len(left) and any(ids[0] in key for key in plain().hand_ins)
        if len(ids) > len(left) or wins_tie:
            return layout
    return plain()


def _stray_places(
    layout: Layout, entries: Sequence[Entry], counts: Callable[[Entry], bool]
) -> set[str]:
    """The outermost folders and files that belong to nobody, of those entries that count."""
    stray_paths = {entry.path for entry in layout.strays}
    claimed = (entry.path for entry in entries if entry.path not in stray_paths)
    wrappers = {folder for path in claimed for folder in _folders_of(path)}
    places = {
        next((folder for folder in _folders_of(entry.path) if folder not in wrappers), entry.path)
        for entry in filter(counts, layout.strays)
    }
    return set(map(filenames.tidy_name, places - wrappers))


def _folders_of(path: str) -> list[str]:
    return [path[: index + 1] for index, char in enumerate(path) if char == "/"]


def _class_in_lone_archive(entries: Sequence[Entry], tasks: Tasks, nesting: int) -> Layout | None:
    """The download may be a zip within the folder or the zip that the instructor named."""
    work = [entry for entry in entries if folders.is_work(entry)]
    if len(work) != 1 or filenames.kind_of(work[0].path) != "archive":
        return None
    try:
        stream = io.BytesIO(work[0].read(limits.ARCHIVE_BYTES))
        inside = list_archive(stream, work[0].path, limits.ENTRIES)
    except Unreadable:
        return None  # It then counts as a student's archive, and gets a flag with the cause.
    layout = _recognise(inside, filenames.stem(work[0].path), tasks, nesting + 1)
    return layout if layout.platform != NO_PLATFORM or len(layout.hand_ins) > 1 else None


def _students(layout: Layout, tasks: Tasks) -> list[Student]:
    ids: set[str] = set()
    paths: set[str] = set()
    students = []
    for _, hand_in in sorted(layout.hand_ins.items(), key=_alphabetically):
        own_id = filenames.tidy_name(hand_in.id)
        id_ = _unique(own_id, "{name} ({count})", ids)
        if id_ != own_id:
            layout.notes.append(SHARED_ID(id=own_id, new_id=id_))
        name = filenames.tidy_name(hand_in.name) or id_
        members = tuple(hand_in.members or [Person(name, own_id)])
        feedback = free_paths(map(filenames.tidy_name, hand_in.feedback_paths), paths)
        is_renamed = layout.platform not in _WITHOUT_RENAMING
        uploads = {
            label: partial(_load, entries, hand_in.flags, tasks, is_renamed)
            for label, entries in _uploads(hand_in).items()
        }
        students.append(
            Student(id_, name, uploads, layout.platform, members, hand_in.is_team, feedback)
        )
    return students


def free_paths(paths: Iterable[str], taken: set[str]) -> tuple[str, ...]:
    """Take these places in the feedback zip, or else the same in a numbered folder."""
    return tuple(_unique(path, "{count}/{name}", taken) for path in paths)


def _unique(name: str, variant: str, taken: set[str]) -> str:
    """Take the name, or else its first numbered variant that is free."""
    chosen, count = name, 1
    while chosen in taken:
        count += 1
        chosen = variant.format(name=name, count=count)
    taken.add(chosen)
    return chosen


def _alphabetically(item: tuple[str, HandIn]) -> tuple[str, str]:
    key, hand_in = item
    return unicodedata.normalize("NFD", hand_in.name.casefold()), key


def _uploads(hand_in: HandIn) -> dict[str, list[Entry]]:
    """The entries of each upload, the oldest first.

    Nothing tells which of two assignments is the later, so their newest uploads are joined into
    one, then their second newest, and so on.
    """
    assignments = hand_in.uploads
    uploads = {}
    for age in range(max(map(len, assignments.values()), default=0), 0, -1):
        joined = {name: own[-age] for name, own in assignments.items() if len(own) >= age}
        uploads[" ".join(joined.values())] = [
            replace(entry, path=f"{name}/{entry.path}") if len(assignments) > 1 else entry
            for name, folder in joined.items()
            for entry in below(hand_in.entries, f"{folder}/")
        ]
    in_folders = tuple(f"{folder}/" for own in assignments.values() for folder in own)
    others = [entry for entry in hand_in.entries if not entry.path.startswith(in_folders)]
    if others or not uploads:
        return {"": others, **uploads}
    return uploads


def _load(entries: list[Entry], flags: list[Flag], tasks: Tasks, is_renamed: bool) -> Submission:
    if is_renamed:
        entries = [
            replace(entry, upload=entry.upload or filenames.upload_number(entry.path))
            for entry in entries
        ]
    submission = read_entries(entries, tasks)
    return replace(submission, flags=(*submission.flags, *flags))
