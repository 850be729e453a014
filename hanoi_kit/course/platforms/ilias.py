"""ILIAS and StudOn: a folder for each person, perhaps within a team's, and the status file."""

import re
from collections.abc import Sequence

from hanoi_kit.course import Person
from hanoi_kit.course.platforms import HandIn, Layout, UploadSteps, find_step, safe_name
from hanoi_kit.course.platforms.folders import class_level
from hanoi_kit.course.tables import Row, Table
from hanoi_kit.course.worksheet import Cells, Mark, WorksheetKind
from hanoi_kit.course.worksheet.matching import Identity
from hanoi_kit.grading.settings import Settings
from hanoi_kit.messages import Text
from hanoi_kit.submission import Tasks, filenames
from hanoi_kit.submission.entries import Entry

WORKSHEET = Text(
    "In the exercise, under “Submissions and Grades”, upload {file} as the status file. Where it "
    "has to be part of the multi-feedback zip, add it there as status.csv or status.xlsx."
)

STEPS = UploadSteps(
    "ilias",
    WORKSHEET,
    feedback=Text("Under “Submissions and Grades”, choose “Multi-Feedback” and upload {file}."),
)
TEAM_STEPS = UploadSteps(
    "ilias-teams",
    WORKSHEET,
    feedback=Text(
        "On StudOn, or with the status file plugin, choose “Multi-Feedback” under “Submissions "
        "and Grades” and upload {file}. ILIAS itself has no such upload for teams: there, give "
        "each team the page from its folder in the zip."
    ),
)
_TEAM = re.compile(r"(?:team|gruppe|group|equipe|equipo|squadra)[ _](\d+)", re.IGNORECASE)
_LIST = re.compile(r"abgaben|submissions|multi_feedback.*", re.IGNORECASE)


def recognise(entries: Sequence[Entry], tasks: Tasks) -> Layout:
    layout = Layout("ilias", STEPS)
    level, is_one_student = class_level(entries, tasks)
    if is_one_student:
        level = re.sub("[^/]*/$", "", level)  # The class is one folder further up.
    wrappers = _wrappers(level)
    folders: dict[str, str] = {}
    for entry in entries:
        steps = entry.path.split("/")
        index = next(
            (i for i in range(wrappers, len(steps) - 1) if _is_person(steps, i, level)), None
        )
        if index is None:
            layout.strays.append(entry)
            continue
        person, above = _person(steps[index]), steps[:index]
        if folders.setdefault(person.id, steps[index]) != steps[index]:
            return Layout("ilias")  # Two people share the number, so it is not an id.
        team = _TEAM.fullmatch(above[-1]) if above else None
        feedback = _feedback_path(above[:-1] if team else above, team, steps[index])
        if team:
            hand_in = _team(layout, team, feedback)
        else:
            hand_in = layout.hand_in(person.id, person.name, feedback)
        _add(hand_in, person, feedback, entry, steps[index:])
    if layout.hand_ins:
        layout.strays = [entry for entry in layout.strays if not _give_to_team(entry, layout)]
    return layout


def _wrappers(level: str) -> int:
    """How many folders lie above the list of students. They may be named like people."""
    steps = level.split("/")
    return max((index for index, step in enumerate(steps) if _LIST.fullmatch(step)), default=0)


def _give_to_team(entry: Entry, layout: Layout) -> bool:
    """A team's folder may be empty, or hold files outside its members' folders."""
    located = find_step(entry.path, _TEAM)
    if not located or not any(hand_in.is_team for hand_in in layout.hand_ins.values()):
        return False
    above, team, rest = located
    _team(layout, team, _feedback_path(above, team)).add(entry, rest)
    return True


def _team(layout: Layout, folder: re.Match[str], feedback: str) -> HandIn:
    hand_in = layout.hand_in(folder[0], f"Team {folder[1]}", feedback, folder[1])
    hand_in.is_team = True
    layout.steps = TEAM_STEPS
    return hand_in


def _add(hand_in: HandIn, person: Person, feedback: str, entry: Entry, steps: list[str]) -> None:
    if person not in hand_in.members:
        hand_in.members.append(person)
    if feedback not in hand_in.feedback_paths:
        hand_in.feedback_paths.append(feedback)
    hand_in.add(entry, "/".join(steps[1:]), "/".join(steps))
    if filenames.LATE_PREFIX.match(steps[-1]):
        hand_in.flag_late(steps[-1])


def _is_person(steps: Sequence[str], index: int, level: str) -> bool:
    """Names like last_first_login_id are common, so the folder's place has to fit too."""
    fields = steps[index].split("_")
    if len(fields) < 4 or not fields[-1].isdecimal() or _LIST.fullmatch(steps[index]):
        return False
    if index and (_TEAM.fullmatch(steps[index - 1]) or _LIST.fullmatch(steps[index - 1])):
        return True
    return "".join(f"{step}/" for step in steps[:index]) == level


def _person(folder: str) -> Person:
    *names, login, id_ = folder.split("_")
    separator = ", " if len(names) == 2 else " "
    return Person(separator.join(filter(None, names)), id_, (login,))


def _feedback_path(above: Sequence[str], team: re.Match[str] | None, person: str = "") -> str:
    """StudOn wants `Team_345`, whatever the download calls it."""
    folders = [f"Team_{team[1]}" if team else "", person and safe_name(person)]
    return "/".join([_feedback_folder(above), *filter(None, folders), "feedback.html"])


def _feedback_folder(above: Sequence[str]) -> str:
    for index, step in enumerate(above):
        if step.lower().startswith("multi_feedback"):  # It goes back as it came.
            return "/".join(map(safe_name, above[index:]))
    titles = [step for step in above if not (_TEAM.fullmatch(step) or _LIST.fullmatch(step))]
    return "multi_feedback_" + safe_name(titles[-1] if titles else "hanoi").replace(" ", "_")


class StatusFile(WorksheetKind):
    platform = "ilias"

    def __init__(self, table: Table, settings: Settings) -> None:
        super().__init__(table, settings)
        self._update, self._status, self.grade, self.comment = (
            self._required("StudOn", name) for name in ("update", "status", "mark", "comment")
        )
        self._user, self._team = table.column("usr_id"), table.column("team_id")
        self._logins = table.column("logins")

    @staticmethod
    def is_header(headings: Sequence[str]) -> bool:
        return "usrid" in headings or {"update", "teamid"} <= set(headings)

    def identity(self, row: Row) -> Identity:
        person = super().identity(row)
        aliases = person.aliases + tuple(re.findall(r"[^,;\s]+", row.cell(self._logins)))
        return Identity(person.name, row.id(self._user), row.id(self._team), aliases=aliases)

    def cells(self, row: Row, mark: Mark, points: float) -> Cells:
        status = row.cell(self._status).lower()
        if mark.passed is not None:
            status = "passed" if mark.passed else "failed"
        elif status not in ("passed", "failed"):
            status = "notgraded"
        return {**super().cells(row, mark, points), self._update: 1, self._status: status}
