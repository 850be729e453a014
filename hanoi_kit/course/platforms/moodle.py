"""Moodle: "Download all submissions", with and without folders, and the grading worksheet."""

import html
import re
from collections.abc import Sequence
from dataclasses import replace

from hanoi_kit.course.platforms.layout import (
    NO_FEEDBACK_UPLOAD,
    Layout,
    UploadSteps,
    find_step,
    safe_name,
)
from hanoi_kit.course.platforms.online_text import code_in_page
from hanoi_kit.course.tables.table import Changes, Row, Table, heading
from hanoi_kit.course.worksheet.kind import Cells, Mark, WorksheetKind
from hanoi_kit.course.worksheet.matching import Identity
from hanoi_kit.messages import Text
from hanoi_kit.report import Flag
from hanoi_kit.submission.entries import Entry

WORKSHEET = Text(
    "In the assignment, choose “Upload grading worksheet” and upload {file}, with Moodle set to "
    "the language that you downloaded it in. Tick the option that allows updating records that "
    "were modified more recently.",
    "Wähle in der Aufgabe „Bewertungstabelle hochladen“ und lade {file} hoch, in derselben "
    "Moodle-Sprache wie beim Herunterladen. Setze das Häkchen, das auch kürzlich geänderte "
    "Datensätze aktualisieren lässt.",
)
NO_WORKSHEET = Text(
    "For the grades, download the assignment's grading worksheet and grade again with "
    "--worksheet FILE, or enter them by hand. Do that before the next step.",
    "Lade für die Punkte die Bewertungstabelle der Aufgabe herunter und bewerte noch einmal mit "
    "--worksheet DATEI, oder trage sie von Hand ein. Erledige das vor dem nächsten Schritt.",
)
FEEDBACK = Text(
    "Then choose “Upload multiple feedback files in a zip” and upload {file}. Feedback files must "
    "be enabled in the assignment's settings.",
    "Wähle danach „Mehrere Feedbackdateien in einer Zip-Datei hochladen“ und lade {file} hoch. "
    "In den Einstellungen der Aufgabe müssen Feedbackdateien aktiviert sein.",
)
LOCKED = Text(
    "Moodle says that the grade cannot be changed for: {names}.",
    "Laut Moodle lässt sich die Bewertung nicht ändern bei: {names}.",
)
SCALE = Text(
    "A scale can be filled in only if it has a step for each grade of the configuration's [scale], "
    "or two steps for its pass mark. Choose the step yourself for: {names}.",
    "Eine Skala lässt sich nur ausfüllen, wenn sie für jede Note unter [scale] in der "
    "Konfiguration eine Stufe hat, oder zwei Stufen für die Bestehensgrenze. Wähle die Stufe "
    "selbst für: {names}.",
)
BY_SCALE = Text(
    "They are written as the steps of Moodle's scale.", "Sie stehen dort als Stufen der Skala."
)
DRAFT = Text(
    "This was graded, but may not be handed in yet. Moodle says: {status}",
    "Das wurde bewertet, ist aber vielleicht noch nicht abgegeben. Moodle meldet: {status}",
)
LATE = Text(
    "This is late, and no points are taken off. Moodle says: {status}",
    "Das ist verspätet, Punkte werden nicht abgezogen. Moodle meldet: {status}",
)
UPLOAD_FORM = Text(
    "On Moodle's upload form, choose the separator {delimiter!r} and the encoding {encoding}.",
    "Wähle in Moodles Formular zum Hochladen das Trennzeichen {delimiter!r} und die Kodierung "
    "{encoding}.",
)

_STEPS = UploadSteps(WORKSHEET, NO_WORKSHEET, FEEDBACK)
_ENTITY = re.compile(r"&?((?:amp|lt|gt|quot|#0?39);)")
"""Moodle writes a group's name as HTML, and then drops the ampersands."""
_STATUS_FLAGS = {
    "draft": (re.compile(r"\b(?:draft|entwurf|reopened|erneut geöffnet)\b"), DRAFT),
    "late": (re.compile(r"\b(?:late|overdue|spät|später|verspätet|überfällig)\b"), LATE),
}
_OWNER = re.compile(
    r"(?P<name>.*?)(?:_(?P<id>\d+))?_assignsubmission_(?P<plugin>[a-z]+)(?:_(?P<file>.*))?"
)
_MODIFIED = ("Last modified (grade)", "Zuletzt geändert (Bewertung)")
_CHANGEABLE = ("Grade can be changed", "Bewertung kann geändert werden")
_MAXIMUM = ("Maximum grade", "Bestwertung", "Bestbewertung")


def recognise(entries: Sequence[Entry]) -> Layout:
    layout = Layout("moodle", _STEPS)
    for entry in entries:
        located = find_step(entry.path, _OWNER)
        if not located:
            layout.strays.append(entry)
            continue
        _, owner, rest = located
        name = _ENTITY.sub(lambda rest: html.unescape(f"&{rest[1]}"), owner["name"])
        name = name.replace("_", " ").strip()
        if owner["id"]:
            # With the last "_", old and new versions of Moodle take the folder.
            folder = f"{safe_name(name)}_{owner['id']}_assignsubmission_file_"
            key = f"{owner['id']} {name}"  # A group and a person may have the same number.
            hand_in = layout.hand_in(key, name, f"{folder}/feedback.html", owner["id"])
        else:  # Those who are in no group of a group assignment.
            if name not in layout.hand_ins:
                layout.notes.append(NO_FEEDBACK_UPLOAD(names=name))
            hand_in = layout.hand_in(name, name)
            hand_in.is_team = True
        path = "/".join(filter(None, (owner["file"], rest)))
        if owner["plugin"] == "onlinetext" and path.endswith(".html"):
            entry = replace(entry, extract=code_in_page)
        hand_in.add(entry, path, entry.path)
    return layout


class GradingWorksheet(WorksheetKind):
    platform = "moodle"

    def __init__(self, table: Table) -> None:
        super().__init__(table)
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

    def maximum(self, row: Row) -> float | None:
        return self._maximum_in(row, self._maximum)

    def cells(self, row: Row, mark: Mark, points: float) -> Cells:
        if self._scale is None:
            return super().cells(row, mark, points)
        scale = row.cell(self._scale)
        steps = re.split(r"\s{2,}|\n", scale)  # The lowest comes first.
        steps = steps if len(steps) > 1 else scale.split(",")
        named = [[step.strip() for step in steps if _names(step, grade)] for grade in mark.scale]
        if mark.grade and all(len(found) == 1 for found in named):
            return {self.grade: named[mark.scale.index(mark.grade)][0]}
        if len(steps) != 2 or mark.passed is None:
            return {}
        return {self.grade: steps[mark.passed].strip()}

    def remark(self, row: Row, cells: Cells) -> Text | None:
        if self.grade not in cells:
            return SCALE
        return LOCKED if heading(row.cell(self._changeable)) in ("no", "nein") else None

    def flags(self, row: Row) -> list[Flag]:
        status = row.cell(self._status)
        return [
            Flag(flag_id, message(status=status))
            for flag_id, (pattern, message) in _STATUS_FLAGS.items()
            if pattern.search(status.lower())
        ]

    def _scaling(self, full_marks: str) -> str:
        return super()._scaling(full_marks) if self._scale is None else BY_SCALE()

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


def _names(step: str, grade: str) -> bool:
    """Whether a step of Moodle's scale is this grade, as "2", "gut (2)" and "2 - good" are "2"."""
    own, other = (text.strip().casefold().replace(",", ".") for text in (step, grade))
    return own == other or re.findall(r"\d+(?:\.\d+)?[+-]?", own) == [other]


def _without_backslash(text: str) -> str:
    """Moodle's CSV reader takes one for an escape, and then refuses the whole file."""
    return text.replace("\\", "&#92;")
