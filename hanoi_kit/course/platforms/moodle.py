"""Moodle: "Download all submissions", with and without folders, and the grading worksheet."""

import html
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from hanoi_kit.course.platforms import Layout, UploadSteps, find_step, safe_name
from hanoi_kit.course.platforms.online_text import code_in_page
from hanoi_kit.course.tables import Changes, Row, Table, heading
from hanoi_kit.course.worksheet import Cells, Mark, WorksheetKind
from hanoi_kit.course.worksheet.matching import Identity
from hanoi_kit.errors import InputError
from hanoi_kit.grading.settings import Settings
from hanoi_kit.messages import Text, tr
from hanoi_kit.report import Flag
from hanoi_kit.submission.entries import Entry

_VERDICT = re.compile(
    r"""\b(?P<negation> (?:not|no|non|nicht|kein|keine|ohne)[ -](?:\w+[ ])?? | un | in )?
        (?: (?P<good> pass(?:ed)? | yes | ok(?:ay)? | competent | completed? | satisfactory
              | success(?:ful)? | accept(?:ed|able) | approved | achieved | me(?:t|ets?) | done
              | credit | sufficient | correct | good | bestanden | ja | erfüllt | erledigt
              | erreicht | erfolg(?:reich)? | akzeptiert | angenommen | anerkannt | ausreichend
              | genügend | kompetent | richtig | korrekt | gut | vollständig | testiert )
          | fail(?:ed)? | no | not[ ]yet | rejected | wrong | bad | poor | redo | nein | nacharbeit
          | noch[ ]nicht$ | durchgefallen | abgelehnt | mangelhaft | unzureichend | falsch
          | schlecht
        )\b""",
    re.VERBOSE,
)
_SIGNS = {**dict.fromkeys("1+p✓✔✅👍", True), **dict.fromkeys("0-f✗✘❌👎", False)}


def _scale_steps(scale: str) -> list[str]:
    steps = re.split(r"\s{2,}|\n", scale)
    return [step.strip() for step in (steps if len(steps) > 1 else scale.split(","))]


def _steps_by_grade(steps: Sequence[str], grades: Iterable[str]) -> dict[str, str]:
    """The step for each grade. Empty unless every grade has exactly one."""
    named = {grade: [step for step in steps if _is_grade(step, grade)] for grade in grades}
    if any(len(found) != 1 for found in named.values()):
        return {}
    return {grade: found[0] for grade, found in named.items()}


def _steps_by_verdict(steps: Sequence[str]) -> dict[bool | None, str]:
    """The steps for a pass and a fail, if their words tell. Teachers list them in either order."""
    found = {_is_pass(step): step for step in steps}
    return found if len(steps) == 2 and found.keys() == {True, False} else {}


def _is_grade(step: str, grade: str) -> bool:
    """Whether a step of Moodle's scale is this grade, as "2", "gut (2)" and "2 - good" are "2"."""
    own, other = (text.strip().casefold().replace(",", ".") for text in (step, grade))
    return own == other or re.findall(r"\d+(?:\.\d+)?[+-]?", own) == [other]


def _is_pass(step: str) -> bool | None:
    text = step.lower().replace("_", " ")
    # A good word is a pass unless it is negated, and a bad word only if it is.
    verdicts = {bool(word["good"]) != bool(word["negation"]) for word in _VERDICT.finditer(text)}
    return verdicts.pop() if len(verdicts) == 1 else _SIGNS.get(text.rstrip("\ufe0f"))


PASS_STEP = Text("A pass is written as “{passed}”, and a fail as “{failed}”.")
UNCLEAR_SCALE = Text(
    "{path}: it is not clear whether “{first}” or “{second}” is the pass. Name both steps under "
    '[scale] in the configuration: the pass with its share, such as "50%", the other with "0%".'
)
UPLOAD_FORM = Text(
    "On Moodle's upload form, choose the separator {delimiter!r} and the encoding {encoding}."
)

STEPS = UploadSteps(
    "moodle",
    Text(
        "In the assignment, choose “Upload grading worksheet” and upload {file}, with Moodle set "
        "to the language that you downloaded it in. Tick the option that allows updating records "
        "that were modified more recently."
    ),
    Text(
        "For the grades, download the assignment's grading worksheet, and drop it on the desk or "
        "name it with --worksheet. Or enter them by hand. Do that before the next step."
    ),
    Text(
        "Then choose “Upload multiple feedback files in a zip” and upload {file}. Feedback files "
        "must be enabled in the assignment's settings."
    ),
)
_ENTITY = re.compile(r"&?((?:amp|lt|gt|quot|#0?39);)")
"""Moodle writes a group's name as HTML, and then drops the ampersands."""
_STATUS_FLAGS = {
    "draft": (
        re.compile(r"\b(?:draft|entwurf|reopened|erneut geöffnet)\b"),
        Text("This was graded, but may not be handed in yet. Moodle says: {status}"),
    ),
    "late": (
        re.compile(r"\b(?:late|overdue|spät|später|verspätet|überfällig)\b"),
        Text("This is late, and no points are taken off. Moodle says: {status}"),
    ),
}
_OWNER = re.compile(
    r"(?P<name>.*?)(?:_(?P<id>\d+))?_assignsubmission_(?P<plugin>[a-z]+)(?:_(?P<file>.*))?"
)
_MODIFIED = ("Last modified (grade)", "Zuletzt geändert (Bewertung)")
_CHANGEABLE = ("Grade can be changed", "Bewertung kann geändert werden")
_MAXIMUM = ("Maximum grade", "Bestwertung", "Bestbewertung")


def recognise(entries: Sequence[Entry]) -> Layout:
    layout = Layout("moodle", STEPS)
    for entry in entries:
        located = find_step(entry.path, _OWNER)
        if not located:
            layout.strays.append(entry)
            continue
        _, owner, rest = located
        name = _ENTITY.sub(lambda entity: html.unescape(f"&{entity[1]}"), owner["name"])
        name = name.replace("_", " ").strip()
        if owner["id"]:
            # The final "_" makes both old and new versions of Moodle accept the folder.
            folder = f"{safe_name(name)}_{owner['id']}_assignsubmission_file_"
            key = f"{owner['id']} {name}"  # A group and a person may have the same number.
            hand_in = layout.hand_in(key, name, f"{folder}/feedback.html", owner["id"])
        else:  # In a group assignment, the students who are in no group have no id.
            if name not in layout.hand_ins:
                layout.note_no_feedback_upload([name])
            hand_in = layout.hand_in(name, name)
            hand_in.is_team = True
        path = "/".join(filter(None, (owner["file"], rest)))
        if owner["plugin"] == "onlinetext" and path.endswith(".html"):
            entry = replace(entry, extract=code_in_page)
        hand_in.add(entry, path, entry.path)
    return layout


class GradingWorksheet(WorksheetKind):
    platform = "moodle"

    def __init__(self, table: Table, settings: Settings) -> None:
        super().__init__(table, settings)
        self._id = self._required("Moodle", "Identifier", "ID")
        self.grade = self._required("Moodle", "Grade", "Bewertung")
        self.comment = table.column("Feedback comments", "Feedback als Kommentar")
        self._team = table.column("Group", "Gruppe")
        self._maximum = table.column(*_MAXIMUM)
        self._status = table.column("Status")
        self._scale = table.column("Scale", "Skala")
        self._changeable = table.column(*_CHANGEABLE)
        style = table.style
        self._style = style if style.delimiter != "|" else replace(style, delimiter=",")
        self._encoding = style.encoding.upper().removesuffix("-SIG").replace("CP", "WINDOWS-")
        if (self._style.delimiter, self._encoding) != (",", "UTF-8"):
            self.notes.append(UPLOAD_FORM(delimiter=self._style.delimiter, encoding=self._encoding))

    @staticmethod
    def is_header(headings: Sequence[str]) -> bool:
        own = map(heading, (*_MODIFIED, *_CHANGEABLE, *_MAXIMUM))
        found = set(headings)
        if found >= {"identifier", "grade"} or found >= {"id", "vollständigername", "bewertung"}:
            return True
        return not found.isdisjoint(("identifier", "id")) and not found.isdisjoint(own)

    def identity(self, row: Row) -> Identity:
        number = re.sub(r"^\D*", "", row.id(self._id))
        return replace(super().identity(row), id=number, group=row.cell(self._team))

    def check(self) -> None:
        super().check()
        if self._scale is None or self.settings.pass_mark is None:
            return
        for scale in dict.fromkeys(row.cell(self._scale) for row in self.people):
            steps = _scale_steps(scale)
            if len(steps) != 2 or _steps_by_grade(steps, self.settings.scale):
                continue
            if not (verdicts := _steps_by_verdict(steps)):
                path = self.table.place
                raise InputError(UNCLEAR_SCALE(path=path, first=steps[0], second=steps[1]))
            self.notes.append(PASS_STEP(passed=verdicts[True], failed=verdicts[False]))

    def _stated_maxima(self, row: Row) -> set[float]:
        return self._maximum_in(row, self._maximum)

    def _is_mark(self, row: Row, text: str) -> bool:
        return text in _scale_steps(row.cell(self._scale)) or super()._is_mark(row, text)

    def cells(self, row: Row, mark: Mark, points: float) -> Cells:
        if self._scale is None:
            return super().cells(row, mark, points)
        steps = _scale_steps(row.cell(self._scale))
        step = _steps_by_grade(steps, self.settings.scale).get(mark.grade or "")
        step = step or _steps_by_verdict(steps).get(mark.passed)
        return {self.grade: step} if step else {}

    def remark(self, row: Row, cells: Cells) -> Text | None:
        if self.grade not in cells:
            return Text(
                "A scale can be filled in only if it has a step for each grade of the "
                "configuration's [scale], or two steps for its pass mark. Choose the step "
                "yourself for: {names}."
            )
        if heading(row.cell(self._changeable)) in ("no", "nein"):
            return Text("Moodle says that the grade cannot be changed for: {names}.")
        return None

    def flags(self, row: Row) -> list[Flag]:
        status = row.cell(self._status)
        return [
            Flag(flag_id, message(status=status))
            for flag_id, (pattern, message) in _STATUS_FLAGS.items()
            if pattern.search(status.lower())
        ]

    def _scaling(self, full_marks: str) -> str:
        if self._scale is None:
            return super()._scaling(full_marks)
        return tr("They are written as the steps of Moodle's scale.")

    def read_comment(self, cell: str) -> str:
        """Moodle exports plain text, but this may be a copy that the kit has filled."""
        if not cell.startswith("<p>"):
            return cell
        return html.unescape(re.sub(r"</?p>", "", re.sub(" ?<br>", "\n", cell)))

    def comment_text(self, comment: str) -> str:
        """Moodle stores HTML. Its export drops a line break, so a space goes with each."""
        lines = " <br>".join(_without_backslash(html.escape(comment)).splitlines())
        encoding = "utf-8" if self._encoding == "UTF-8" else "ascii"
        return f"<p>{lines}</p>".encode(encoding, "xmlcharrefreplace").decode()

    def save(self, changes: Changes) -> tuple[str, bytes]:
        rows = (Row(n, tuple(map(_without_backslash, cells))) for n, cells in self.table.all_rows)
        table = replace(self.table, all_rows=tuple(rows))
        return ".csv", table.to_csv(changes, self._style, for_upload=True)


def _without_backslash(text: str) -> str:
    """Moodle's CSV reader takes a backslash for an escape, and then refuses the whole file."""
    return text.replace("\\", "&#92;")
