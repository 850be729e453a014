"""What all kinds of worksheet share."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from hanoi_kit.course.student import Student
from hanoi_kit.course.tables.table import Changes, CsvStyle, Row, Table, parse_decimal
from hanoi_kit.course.worksheet import words
from hanoi_kit.course.worksheet.matching import Identity
from hanoi_kit.errors import InputError
from hanoi_kit.messages import Text, points_text
from hanoi_kit.report import Flag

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
    scale: Sequence[str] = ()
    """All grades of the course, the best first."""


def names_people(title: str) -> bool:
    """Tell whether a column with this heading says whom a row is about."""
    return title in _FULL_NAME + _LAST_NAME + _FIRST_NAME or bool(_ALIAS.fullmatch(title))


class WorksheetKind(ABC):
    """A worksheet of one kind. Making one checks all that can be checked before grading."""

    platform = ""
    grade: int
    comment: int | None = None
    """These two, like `group`, are columns."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.rows = table.rows
        self.new_heading = ""
        """The heading of the column `grade`, if the worksheet does not have it yet."""
        self.notes: list[str] = []
        self.has_grades = False
        """It was filled with the grades of the course's scale, and not with points."""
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

    def maximum(self, row: Row) -> float | None:
        return None

    def cells(self, row: Row, mark: Mark, points: float) -> Cells:
        """The grade, and whatever has to change with it."""
        if self._takes_grade(row, mark):
            return {self.grade: parse_decimal(mark.grade or "") or 0}
        maximum = self.maximum(row) or mark.max_points
        return {self.grade: min(round(points / mark.max_points * maximum, 2), maximum)}

    def _takes_grade(self, row: Row, mark: Mark) -> bool:
        """Its maximum is the highest grade, as on a scale from 0 to 15 or from 1 to 6."""
        numbers = [number for number in map(parse_decimal, mark.scale) if number is not None]
        fits = len(numbers) == len(mark.scale) > 0 and max(numbers) == self.maximum(row)
        # Where 6 is both full marks and the worst grade, Moodle's own reading is the safer one.
        fits = fits and not numbers[0] < max(numbers) == mark.max_points
        self.has_grades |= fits
        return fits

    def remark(self, row: Row, cells: Cells) -> Text | None:
        """What the instructor should know about this row."""
        return None

    def flags(self, row: Row) -> list[Flag]:
        """What this row tells about the submission."""
        return []

    def what_was_used(self, full_marks: float) -> str:
        """Name the column, and the maximum that the points were scaled to."""
        column = words.COLUMN_USED(name=self.new_heading or self.table.header.cell(self.grade))
        sheet = words.ON_SHEET(name=self.table.sheet) if self.table.other_sheets else ""
        how = words.AS_GRADES() if self.has_grades else self._scaling(points_text(full_marks))
        return " ".join(filter(None, (column, sheet, how)))

    def _scaling(self, full_marks: str) -> str:
        maxima = dict.fromkeys(map(self.maximum, self.rows))
        stated = " / ".join(points_text(maximum) for maximum in maxima if maximum)
        if not stated:
            return words.NOT_SCALED(full_marks=full_marks)
        some = f" {words.SOME_NOT_SCALED()}" if None in maxima else ""
        return words.SCALED(full_marks=full_marks, maximum=stated) + some

    def read_comment(self, cell: str) -> str:
        return cell

    def comment_text(self, comment: str) -> str:
        return comment

    def save(self, changes: Changes) -> tuple[str, bytes]:
        """The suffix and content of the filled copy."""
        if self.table.workbook:
            return ".xlsx", self.table.to_xlsx(changes)
        return self._save_for_upload(changes, self._unicode_style())

    def _unicode_style(self) -> CsvStyle:
        style = self.table.style
        delimiter = style.delimiter if style.delimiter in ",;" else ","
        return CsvStyle(
            delimiter, "utf-8" if style.encoding == "utf-8" else "utf-8-sig", style.line_end
        )

    def _save_for_upload(self, changes: Changes, style: CsvStyle) -> tuple[str, bytes]:
        return ".csv", self.table.to_csv(changes, style, for_upload=True)

    def _required(self, platform: str, *names: str) -> int:
        column = self.table.column(*names)
        if column is None:
            name = " / ".join(names)
            raise InputError(words.LACKS_COLUMN(path=self.table.name, platform=platform, name=name))
        return column

    def _maximum_in(self, row: Row, column: int | None) -> float | None:
        if not (text := row.cell(column)):
            return None
        value = parse_decimal(text)
        if value is None or value <= 0:
            raise InputError(words.BAD_MAXIMUM(path=self.table.name, row=row.number, value=text))
        return value

    def _grade_into(self, column: int | None, new_heading: str) -> None:
        self.grade = len(self.table.header.cells) if column is None else column
        self.new_heading = new_heading if column is None else ""
