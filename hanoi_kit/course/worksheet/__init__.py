"""The instructor's own table of the class, into which the marks go: what all its kinds share."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from openpyxl.utils import get_column_letter

from hanoi_kit.course import Student
from hanoi_kit.course.tables import (
    LONGEST_QUOTE,
    Changes,
    CsvStyle,
    Row,
    Table,
    parse_decimal,
)
from hanoi_kit.course.worksheet.matching import Identity
from hanoi_kit.errors import InputError
from hanoi_kit.grading.settings import Settings
from hanoi_kit.messages import Text, points_text, tr
from hanoi_kit.report import Flag

LACKS_COLUMN = Text(
    "{path} looks like a file from {platform}, but lacks the column “{name}”. Download it again."
)
BAD_MAXIMUM = Text("{path}, row {row}: the maximum “{value}” is not a number above 0.")
TWO_MAXIMA = Text(
    "{path}, row {row}: several maxima could apply: {values}. State only one, in the heading or "
    "in the column for the maximum. Percentages have the maximum 100."
)
NO_MARK = Text(
    "{path}, row {row}: the column “{name}” holds “{value}”, and only marks are written over."
)
POINTS_OR_GRADES = Text(
    "{path}: the column “{name}” could be meant for points, or for the grades of your [scale]."
)
SCALED = Text("Full marks ({full_marks}) are written as the worksheet's maximum ({maximum}).")

Cells = dict[int, str | float]
"""New values for one row, by column."""

# Headings, as `heading` reduces them.
_FULL_NAME = (
    *("fullname", "vollständigername", "name", "student", "studentname", "studentin"),
    *("schüler", "schülerin", "teilnehmer", "teilnehmerin", "namevorname", "nachnamevorname"),
)
_LAST_NAME = ("lastname", "nachname", "familienname", "surname", "familyname")
_FIRST_NAME = ("firstname", "vorname", "givenname")
_GROUP = (
    *("tutor", "tutorin", "tutorium", "übungsgruppe", "group", "gruppe", "groups", "gruppen"),
    *("section", "class", "klasse", "kurs"),
)
_ALIAS = re.compile(
    r"(?:student|user|sisuser|sislogin)?id|id(?:number|nummer)|matr(?:ikel)?(?:nummer|nr)?|sid"
    r"|studentnumber|login|username|benutzername|kennung|email(?:address|adresse)?|mail|folder"
    r"|ordner|githubusername|studentrepositoryname"
)
_LARGEST_MARK = 10_000
"""A larger number is a date or a student number."""
_COLUMN_SUM = re.compile(r"(?<![!\w$])\$?([A-Z]+)\$?\d+:\$?\1\$?\d+")


@dataclass(frozen=True)
class Mark:
    student: Student
    points: float | None
    """None leaves the row as it is."""
    max_points: float
    passed: bool | None
    """None if the course has no pass mark."""
    comment: str
    grade: str | None = None


def is_about_people(title: str) -> bool:
    """Tell whether a column with this heading says whom a row is about."""
    return title in _FULL_NAME + _LAST_NAME + _FIRST_NAME or bool(_ALIAS.fullmatch(title))


def number_in(cell: str) -> float | None:
    """The number of a mark, which may have a percent sign."""
    return parse_decimal(cell.removesuffix("%"))


class WorksheetKind(ABC):
    """A worksheet of one kind. Making one and calling `check` finds all that is wrong with it."""

    platform = ""
    no_mark_advice = Text("Clear that cell, or download the file again.")
    points_or_grades_advice = Text(
        "Its maximum is both full marks and your highest grade. For points, take [scale] out of "
        "the configuration. For grades, give the tasks another sum under [points]."
    )
    grade: int
    comment: int | None = None
    """`grade`, `comment` and `group` are indexes of columns."""

    def __init__(self, table: Table, settings: Settings) -> None:
        self.table = table
        self.settings = settings
        self.rows = table.rows
        self.new_heading = ""
        """The heading of the column `grade`, if the worksheet does not have it yet."""
        self.notes: list[str] = []
        self.has_grades = False
        """Whether the column takes the grades of the course's scale instead of points."""
        self.maxima: dict[int, float | None] = {}
        """The most points that each row can take, by its number."""
        titles = table.header.headings
        self.group = next((titles.index(title) for title in _GROUP if title in titles), None)
        self._aliases = [index for index, text in enumerate(titles) if _ALIAS.fullmatch(text)]
        first, last, full = (
            table.column(*names) for names in (_FIRST_NAME, _LAST_NAME, _FULL_NAME)
        )
        self._names = (first, last) if None not in (first, last) else (first, last, full)

    @staticmethod
    @abstractmethod
    def is_header(headings: Sequence[str]) -> bool: ...

    def identity(self, row: Row) -> Identity:
        name = " ".join(filter(None, map(row.cell, self._names)))
        return Identity(name, aliases=tuple(filter(None, map(row.id, self._aliases))))

    @cached_property
    def people(self) -> list[Row]:
        """The rows without the sums and remarks under the list."""
        return [row for row in self.rows if self.identity(row) != Identity()]

    def check(self) -> None:
        """Settle what goes into the column of the marks, or stop rather than guess."""
        place, name = self.table.place, self.table.header.cell(self.grade)
        for number, value in self._no_marks(self.grade).items():
            cause = NO_MARK(path=place, row=number, name=name, value=value[:LONGEST_QUOTE])
            raise InputError(f"{cause} {self.no_mark_advice()}")

        stated = {row.number: self._stated_maxima(row) for row in self.people}
        of_all_rows = set().union(*stated.values())
        for number, own in stated.items():
            if len(maxima := own or of_all_rows) > 1:
                values = " / ".join(map(points_text, sorted(maxima)))
                raise InputError(TWO_MAXIMA(path=place, row=number, values=values))
            self.maxima[number] = min(maxima, default=None)

        if (wants_grades := self._wants_grades()) is None:
            cause = POINTS_OR_GRADES(path=place, name=self.new_heading or name)
            raise InputError(f"{cause} {self.points_or_grades_advice()}")
        self.has_grades = wants_grades

    def _no_marks(self, column: int) -> dict[int, str]:
        """What a column holds that must not be written over, by the numbers of the rows."""
        found = {}
        for row in self.people:
            text, hidden = row.cell(column), self.table.hidden(row, column)
            if get_column_letter(column + 1) in _COLUMN_SUM.findall(hidden.formula):
                continue  # This row holds the column's average, and only seems to name someone.
            if hidden.formula or hidden.date_format or not self._is_mark(row, text):
                found[row.number] = hidden.formula or text or hidden.date_format
        return found

    def _is_mark(self, row: Row, text: str) -> bool:
        """An empty cell, a dash and the average of nothing count as marks still to come."""
        if (number := number_in(text)) is not None:
            return abs(number) <= _LARGEST_MARK
        return (
            text.strip("'-–—") in ("", "#DIV/0!") or text.removeprefix("'") in self.settings.scale
        )

    def _stated_maxima(self, row: Row) -> set[float]:
        return set()

    def _numeric_grades(self) -> list[float]:
        """The grades of the course's scale, the best first, if they are all numbers."""
        numbers = [n for n in map(parse_decimal, self.settings.scale) if n is not None]
        return numbers if len(numbers) == len(self.settings.scale) else []

    def _wants_grades(self) -> bool | None:
        """True if the column's maximum is the highest grade. None if that may also mean points."""
        grades, maxima = self._numeric_grades(), set(self.maxima.values())
        if not grades or max(grades) not in maxima:
            return False
        if len(maxima) > 1 or self.settings.full_marks in maxima:
            return None
        return True

    def cells(self, row: Row, mark: Mark, points: float) -> Cells:
        """The grade, and whatever has to change with it."""
        if not self.has_grades:
            maximum = self.maxima[row.number] or mark.max_points
            return {self.grade: min(round(points / mark.max_points * maximum, 2), maximum)}
        if mark.grade is None:
            return {}
        number = parse_decimal(mark.grade)
        return {self.grade: mark.grade if number is None else number}

    def remark(self, row: Row, cells: Cells) -> Text | None:
        """What the instructor should know about this row."""
        return None

    def flags(self, row: Row) -> list[Flag]:
        """What this row tells about the submission."""
        return []

    def what_was_used(self, full_marks: float) -> str:
        """Name the column, and the maximum that the points were scaled to."""
        name = self.new_heading or self.table.header.cell(self.grade)
        sentences = [tr("The points are in the column “{name}”.", name=name)]
        if self.table.other_sheets:
            sentences.append(tr("It is on the sheet “{name}”.", name=self.table.sheet))
        if self.has_grades:
            sentences.append(tr("It has the grades of your [scale]."))
        else:
            sentences.append(self._scaling(points_text(full_marks)))
        return " ".join(sentences)

    def _scaling(self, full_marks: str) -> str:
        maxima = dict.fromkeys(self.maxima.values())
        stated = " / ".join(points_text(maximum) for maximum in maxima if maximum)
        if not stated:
            return tr("They are not scaled: full marks are {full_marks}.", full_marks=full_marks)
        return SCALED(full_marks=full_marks, maximum=stated)

    def read_comment(self, cell: str) -> str:
        return cell

    def comment_text(self, comment: str) -> str:
        return comment

    def save(self, changes: Changes) -> tuple[str, bytes]:
        """The suffix and content of the filled copy."""
        if self.table.workbook:
            return ".xlsx", self.table.to_xlsx(changes)
        return self._save_as_csv(changes)

    def _save_as_csv(self, changes: Changes) -> tuple[str, bytes]:
        """Platforms take only UTF-8, with commas or semicolons."""
        old = self.table.style
        delimiter = old.delimiter if old.delimiter in ",;" else ","
        encoding = "utf-8" if old.encoding == "utf-8" else "utf-8-sig"
        style = CsvStyle(delimiter, encoding, old.line_end)
        return ".csv", self.table.to_csv(changes, style, for_upload=True)

    def _required(self, platform: str, *names: str) -> int:
        column = self.table.column(*names)
        if column is None:
            name = " / ".join(names)
            raise InputError(LACKS_COLUMN(path=self.table.name, platform=platform, name=name))
        return column

    def _maximum_in(self, row: Row, column: int | None) -> set[float]:
        """The maximum in this cell, as a set that is empty if the cell is."""
        if not (text := row.cell(column)):
            return set()
        value = parse_decimal(text)
        if value is None or value <= 0:
            raise InputError(BAD_MAXIMUM(path=self.table.name, row=row.number, value=text))
        return {value}

    def _grade_into(self, column: int | None, new_heading: str) -> None:
        self.grade = len(self.table.header.cells) if column is None else column
        self.new_heading = new_heading if column is None else ""
