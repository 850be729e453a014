"""The layout of a download: whose each file is, and how the results go back.

Each platform has a module here, which knows its download, its worksheet and the way back.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from hanoi_kit.course import MOST_LISTED, Person
from hanoi_kit.messages import Text, tr
from hanoi_kit.report import Flag
from hanoi_kit.submission.entries import Entry
from hanoi_kit.submission.filenames import listing

NO_FEEDBACK_UPLOAD = Text(
    "The platform cannot take back the feedback for {names}. Pass it on yourself."
)

_LONGEST_NAME = 200  # In characters; most file systems allow 255.


@dataclass
class HandIn:
    """The files of one student or team, with their paths within the submission."""

    id: str
    name: str
    feedback_paths: list[str]
    entries: list[Entry] = field(default_factory=list)
    members: list[Person] = field(default_factory=list)
    is_team: bool = False
    flags: list[Flag] = field(default_factory=list)
    uploads: dict[str, list[str]] = field(default_factory=dict)
    """If the platform keeps every upload: their folders by assignment, the oldest first."""
    _paths: set[str] = field(default_factory=set)

    def add(self, entry: Entry, path: str, if_taken: str = "") -> None:
        """Take an entry in as `path`, or as `if_taken` when another file is already there."""
        if if_taken and entry.is_file and path in self._paths:
            path = if_taken
        self._paths.add(path)
        if entry.refusal:
            self.entries.append(replace(entry, path=path or entry.path))
        elif path and entry.is_file:
            self.entries.append(replace(entry, path=path))

    def flag_late(self, path: str) -> None:
        self.flags.append(Flag("late", tr("The platform marks {path} as late.", path=path)))


class UploadSteps(NamedTuple):
    """How the results go back. Each text may name the `{file}`."""

    key: str = "by-hand"
    """Results folders store it, so it must never change."""
    worksheet: Text = Text("The grades are in {file}.")
    no_worksheet: Text = Text("Take the grades from grades.xlsx or grades.csv.")
    feedback: Text = Text(
        "{file} holds a folder for each student. Give each their own page, not the whole zip."
    )

    def in_words(self, worksheet_name: str | None, feedback_zip_name: str) -> list[str]:
        grades = self.worksheet(file=worksheet_name) if worksheet_name else self.no_worksheet()
        return [grades, self.feedback(file=feedback_zip_name)]


BY_HAND = UploadSteps()


@dataclass
class Layout:
    platform: str
    steps: UploadSteps = BY_HAND
    hand_ins: dict[str, HandIn] = field(default_factory=dict)
    strays: list[Entry] = field(default_factory=list)
    """The files and folders that belong to nobody."""
    notes: list[str] = field(default_factory=list)

    def hand_in(self, key: str, name: str, feedback_path: str = "", id_: str = "") -> HandIn:
        """The hand-in for this key, which is also its id unless one is given."""
        if key not in self.hand_ins:
            path = feedback_path or f"{safe_name(id_ or key)}/feedback.html"
            self.hand_ins[key] = HandIn(id_ or key, name, [path])
        return self.hand_ins[key]

    def note_no_feedback_upload(self, names: list[str]) -> None:
        self.notes.append(NO_FEEDBACK_UPLOAD(names=listing(names, MOST_LISTED)))


def safe_name(name: str) -> str:
    """A name that any system takes as one step of a path."""
    return re.sub(r'[\\/:*?"<>|\x00-\x1f]', "-", name)[:_LONGEST_NAME].strip(". ") or "-"


def find_step(
    path: str, pattern: re.Pattern[str], wrappers: int = 0
) -> tuple[list[str], re.Match[str], str] | None:
    """The first step of a path that fits the pattern, with the folders before it and the rest."""
    steps = path.split("/")
    for index, step in enumerate(steps[wrappers:], wrappers):
        if found := pattern.fullmatch(step):
            return steps[:index], found, "/".join(steps[index + 1 :])
    return None


def below(entries: Iterable[Entry], folder: str) -> list[Entry]:
    """The entries in a folder, with their paths from there."""
    return [
        replace(entry, path=entry.path.removeprefix(folder))
        for entry in entries
        if entry.path.startswith(folder) and entry.path != folder
    ]
