"""Whose each upload is, in which order they came, and which of them counts for each task."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from hanoi_kit.course import NO_PLATFORM, Student
from hanoi_kit.course.download import Download, free_paths
from hanoi_kit.course.gradebook.contents import Contents, Record, Upload
from hanoi_kit.course.worksheet.matching import Identity, match, names_agree
from hanoi_kit.errors import input_error
from hanoi_kit.submission import SourceFile, Submission, TaskFile, Tasks, Work, filenames, find_work
from hanoi_kit.submission.choosing import helpers_of
from hanoi_kit.submission.filenames import listing
from hanoi_kit.submission.outline import defined_names, imported_names, is_untouched


def enrol(contents: Contents, download: Download) -> list[Record]:
    """The record of each of the download's students. A student keeps their first id."""
    known, records = contents.students, []
    places = _places(known, download)
    if contents.platform == NO_PLATFORM and download.platform != NO_PLATFORM:
        contents.platform, contents.upload_steps = download.platform, download.steps.key
        for record in contents.records:  # The feedback zip is the platform's from now on.
            record.student = replace(record.student, feedback_paths=())
    is_home = download.platform == contents.platform
    renewed = set(places.values()) if is_home else set()
    staying = (student for place, student in enumerate(contents.students) if place not in renewed)
    taken = {path for student in staying for path in student.feedback_paths}
    for number, student in enumerate(download.students):
        # Another platform's feedback would spoil the zip for this one.
        paths = free_paths(student.feedback_paths, taken) if is_home else ()
        student = replace(student, feedback_paths=paths)
        if number not in places:
            record = Record(student)
            contents.records.append(record)
        else:
            record = contents.records[places[number]]
            if is_home:  # Canvas, for one, takes feedback only for the latest upload.
                name = record.student.name if student.platform == NO_PLATFORM else student.name
                record.student = replace(student, id=record.student.id, name=name)
        records.append(record)
    return records


def in_order(record: Record, named: Mapping[Upload, int]) -> list[Upload]:
    """All of a student's uploads, the oldest first.

    `named` has this run's uploads in order, each with the number of students in its source.
    A new upload is the latest, unless something shows that it came before the known ones.
    """
    # An upload that is named again replaces its stored twin, because its flags may have changed.
    known = [next((it for it in named if it == upload), upload) for upload in record.uploads]
    order, older = list(named), []
    for upload in (upload for upload in named if upload not in known):
        later = [it for it in order[order.index(upload) :] if it in known]
        # A larger source that is named before all known uploads is the class's download. The
        # known ones are then late work that the folder happened to get first.
        is_download = later == known and all(named[upload] > named[it] for it in later)
        is_dated_earlier = upload.dated and later and later[0].dated
        if known and (is_download or is_dated_earlier or _has_inherited_file(record, upload)):
            older.append(upload)
    return [*dict.fromkeys((*older, *known, *named))]


def _has_inherited_file(record: Record, upload: Upload) -> bool:
    """A file that an earlier release graded is older than all that the gradebook has been given."""
    if not record.inherited:
        return False
    inherited = {task["sha256"] for task in record.inherited["tasks"]}
    held = {file.sha256 for known in record.uploads for file in known.files}
    return any(file.sha256 in inherited - held for file in upload.files)


def _places(known: Sequence[Student], download: Download) -> dict[int, int]:
    """Where the download's students stand in the class: by id, or else like a class list's rows."""
    later = download.students
    ids = {
        person.id: place
        for place, student in enumerate(known)
        for person in student.members
        if student.platform == download.platform and not student.is_team
    }
    ids |= {student.id: place for place, student in enumerate(known)}
    places = {number: ids[it.id] for number, it in enumerate(later) if it.id in ids}
    blind = _blind_names(known) | _blind_names(later)
    in_doubt = {
        place
        for number, place in places.items()
        if _are_strangers(known[place], later[number], blind)
    }
    rest = [number for number in range(len(later)) if number not in places]
    # Within one platform, a known name with a new id is a namesake's.
    has_ids = download.platform != NO_PLATFORM
    same = [place for place, it in enumerate(known) if has_ids and it.platform == download.platform]
    others = sorted(set(range(len(known))) - set(same))
    for among, by_name in ((same, False), (others, True)):
        rows = [_identity(later[number], by_name) for number in rest]
        pairing = match(rows, [known[place] for place in among], "")
        places |= {rest[row]: among[found] for row, found in pairing.students.items()}
        in_doubt |= {among[found] for found in (*pairing.in_doubt, *pairing.mixed_up.values())}
        rest = [number for number in rest if number not in places]
    in_doubt |= {place for place, claims in Counter(places.values()).items() if claims > 1}
    if in_doubt:
        names = [known[place].label for place in sorted(in_doubt)]
        raise input_error(
            "It is not clear which work in a later source belongs to: {names}. Put each student's "
            "into one folder, and name that with the student's id.",
            names=listing(names),
        )
    return places


def _blind_names(students: Sequence[Student]) -> set[str]:
    """Under blind marking, the platform gives the whole class one name."""
    counts = Counter(student.name for student in students)
    return {name for name, count in counts.items() if count > max(1, len(students) / 2)}


def _are_strangers(one: Student, other: Student, blind_names: set[str]) -> bool:
    """Ids can be equal by chance. Only a plain folder may be called anything."""
    if NO_PLATFORM in (one.platform, other.platform) or {one.name, other.name} & blind_names:
        return False
    return not names_agree(one.name, other.name)


def _identity(student: Student, by_name: bool) -> Identity:
    """Gradescope numbers each submission anew, so only the aliases tell whose it is."""
    aliases = tuple(alias for person in student.members for alias in person.aliases)
    return Identity(student.name if by_name else "", aliases=aliases)


@dataclass
class Versions:
    """What a student has handed in for one task."""

    task: TaskFile
    counting: Work | None = None
    upload: int = 0
    """The number of the upload that `counting` came with."""
    modules: list[SourceFile] = field(default_factory=list)
    """The files that `counting` may import."""
    replaced: list[Work] = field(default_factory=list)
    offered: set[str] = field(default_factory=set)
    """The texts of all files for the task so far, also of those that never counted."""

    @property
    def is_begun(self) -> bool:
        return self.counting is not None and not is_untouched(self.counting.file.text, self.task)

    def new_work(self, found: Work, is_fresh: bool, tasks: Tasks) -> Work | None:
        """The file of a later upload that takes the place of the one that counts, if any does."""
        if self.counting is None:
            return found
        if not is_fresh and any(_text(found.file) == _text(old.file) for old in self.replaced):
            unseen = (rival for rival in found.rivals if _text(rival.file) not in self.offered)
            return next(unseen, None)
        if _text(found.file) == _text(self.counting.file):
            return None
        if is_untouched(found.file.text, self.task):
            return found if found.obstacle and not self.is_begun else None
        is_meant = _name(found.file) == _name(self.counting.file) or self._is_about(found, tasks)
        return found if is_meant or not self.is_begun else None

    def _is_about(self, work: Work, tasks: Tasks) -> bool:
        """A class `Element` in a resent turm.py serves that file, and is no new element.py."""
        if named := filenames.task_named(work.file.path, tasks):
            return named == self.task.id
        return not self.task.names.isdisjoint(defined_names(work.file.text, [self.task]))

    def take(self, work: Work, upload: int, modules: list[SourceFile]) -> None:
        if self.counting:
            self.replaced.append(self.counting)
        self.counting, self.upload, self.modules = work, upload, modules
        self._set_rivals(work)

    def supplement(self, found: Work | None, modules: Iterable[SourceFile]) -> None:
        """The file stays, but a later upload may bring its helpers, or a copy beside it."""
        self.modules = _overlaid(self.modules, modules)
        if self.counting and found and _text(found.file) == _text(self.counting.file):
            self._set_rivals(found)

    def renew_helpers(self, tasks: Tasks) -> None:
        """With other helpers, the same file is another version of the work."""
        if (old := self.counting) is None:
            return
        self.counting = replace(old, helpers=helpers_of(old.file, self.modules, tasks))
        if version_of(self.counting, tasks) != version_of(old, tasks):
            self.replaced.append(old)

    def _set_rivals(self, work: Work) -> None:
        gone = {_text(old.file) for old in self.replaced}
        rivals = tuple(rival for rival in work.rivals if _text(rival.file) not in gone)
        self.counting = replace(self.counting or work, rivals=rivals, flags=work.flags)


@dataclass(frozen=True)
class AllWork:
    versions: dict[str, Versions]
    """By the tasks' ids."""
    submission: Submission
    """All uploads as one, with the flags that still matter."""

    @property
    def counting(self) -> dict[str, Work]:
        return {task: it.counting for task, it in self.versions.items() if it.counting}


def choose_work(
    dated_uploads: Sequence[tuple[str, Submission]], task_ids: Sequence[str], tasks: Tasks
) -> AllWork:
    """The uploads come in the order of handing in, each with the platform's date if it has one."""
    uploads = [upload for _, upload in dated_uploads]
    versions = {task_id: Versions(tasks[task_id]) for task_id in task_ids}
    modules: list[SourceFile] = []
    on_platform: list[SourceFile] = []
    seen: set[str] = set()
    for number, (date, upload) in enumerate(dated_uploads):
        templates = [it for it in upload.sources if number and _is_template(it, tasks)]
        written = [it for it in upload.sources if it not in templates]
        modules = _overlaid(_overlaid(templates, modules), written)
        # Only a date can show that a student has really gone back to an earlier version.
        stale = set(map(_text, on_platform)) if date and on_platform else seen
        fresh = {it.path: it for it in written if _text(it) not in stale}

        found = {task_id: find_work(upload, task_id, tasks) for task_id in task_ids}
        answers = {work.file.path for work in found.values() if work}
        for task_id, work in found.items():
            known = versions[task_id]
            if work and (new := known.new_work(work, work.file.path in fresh, tasks)):
                known.take(new, number, modules)
            elif work:
                known.supplement(work, fresh.values())
            else:  # Work on one task changes another's mark only if that was handed in with it.
                helpers = [file for path, file in fresh.items() if path not in answers]
                known.supplement(None, helpers)
            if number:
                known.renew_helpers(tasks)
            if work:
                known.offered |= {_text(it.file) for it in (work, *work.rivals)}
        seen |= set(map(_text, upload.sources))
        if date:
            on_platform = _overlaid(on_platform, written)
    return AllWork(versions, _as_one(uploads, modules, list(versions.values())))


def version_of(work: Work, tasks: Tasks) -> str:
    """A SHA-256 of the file and the helpers that it imports, except for other tasks' files."""
    files = [work.file]
    for file in files:  # The list grows in the loop, so helpers of helpers are found too.
        names = imported_names(file.text)
        for name, helper in sorted(work.helpers.items()):
            is_new = name.rpartition(".")[2] in names and helper not in files
            if is_new and not filenames.task_named(helper.path, tasks):
                files.append(helper)
    checksums = "".join(file.sha256 for file in files)
    return checksums if len(files) == 1 else hashlib.sha256(checksums.encode()).hexdigest()


def _as_one(
    uploads: Sequence[Submission], modules: list[SourceFile], versions: list[Versions]
) -> Submission:
    """What was wrong with an earlier upload is settled once all tasks have come with later ones."""
    is_complete = all(known.counting for known in versions)
    in_use = {len(uploads) - 1, *(known.upload for known in versions)}
    current = [it for number, it in enumerate(uploads) if number in in_use or not is_complete]
    filled = [upload for upload in current if upload.sources or upload.other_files]
    flags = (flag for upload in filled or current for flag in upload.flags)
    other_files = (path for upload in current for path in upload.other_files)
    return Submission(
        tuple(modules), tuple(dict.fromkeys(other_files)), tuple(dict.fromkeys(flags))
    )


def _overlaid(older: Iterable[SourceFile], newer: Iterable[SourceFile]) -> list[SourceFile]:
    """A file that is sent again takes the old one's place, even if it lies in another folder."""
    by_path = {source.path: source for source in older}
    places: dict[str, list[str]] = {}
    for source in by_path.values():
        places.setdefault(_name(source), []).append(source.path)
    for source in newer:
        by_path[source.path] = source
        if len(namesakes := places.get(_name(source), [])) == 1:
            by_path[namesakes[0]] = replace(source, path=namesakes[0])
    return list(by_path.values())


def _is_template(source: SourceFile, tasks: Tasks) -> bool:
    task_id = filenames.task_named(source.path, tasks)
    return task_id is not None and is_untouched(source.text, tasks[task_id])


def _name(source: SourceFile) -> str:
    return filenames.original_stem(source.path)[0].lower()


def _text(source: SourceFile) -> str:
    """A file that was only saved again, with other line ends, is the same version."""
    return source.text.strip()
