"""A worksheet from no platform: any list of the class."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath
from unicodedata import normalize

from hanoi_kit.course.tables import Changes, Row, Table, heading, parse_decimal
from hanoi_kit.course.workbooks import Percent
from hanoi_kit.course.worksheet import Cells, Mark, WorksheetKind, is_about_people
from hanoi_kit.errors import InputError
from hanoi_kit.grading.settings import Settings
from hanoi_kit.messages import Text, language, tr

_LONGEST_HEADING = 200  # In characters.
_NUMBER = r"\d{1,4}(?:[.,]\d+)?"
_POINTS = r"(?:points?|punkten?|marks|pkte?|pts|be|p)\b\.?"
_END = r"\s*(?=[)\],;]\D|[)\]]?$|[(\[]|\s/\d)"
_STATED_MAXIMUM = re.compile(
    rf"""  \bmax(?:imum|imal)?\.?:?\s*({_NUMBER})\s*(?:{_POINTS}|%)?{_END}  # Punkte (max. 10)
         | \bmax\.?\s?(?:{_POINTS}):?\s*({_NUMBER})                        # MaxPoints:10
         | (?:[(\[,:/]|\s-|\bvon|\bof)\s*({_NUMBER})\s*{_POINTS}{_END}     # Hanoi (10 Punkte)
         | [(\[]0\s?[-–]\s?({_NUMBER})\s*(?:{_POINTS})?[)\]]                # Hanoi (0-10)
    """,
    re.VERBOSE,
)
_OUT_OF = re.compile(
    rf"""(?: (?<![\d\s])\s*/ | \s/(?=\d)                         # Hanoi /10, but not 2025/26
           | (?:\(|(?<=hanoi\s)|(?<=punkte\s)|(?<=points\s)|\bout)\s*(?:von|of)  # not: part 1 of 2
         ) \s*({_NUMBER}){_END}""",
    re.VERBOSE,
)
_PERHAPS = re.compile(
    rf"""  [(\[]\s*(\d{{1,3}}(?:[.,]\d+)?)\s*[)\]]      # Hanoi (10)
         | \b(\d{{1,3}})\s*{_POINTS}                    # Hanoi 3 Punkte
         | \bmax\W*({_NUMBER})\s*/                      # Hanoi (max. 10 / 12)
    """,
    re.VERBOSE,
)
_PERCENT = re.compile(rf"(?:({_NUMBER})\s*|\bin\s)?(?:%|\bprozent\b|\bpercent(?:age)?\b)")
_YEAR = re.compile(r"20(?!00)\d\d")
_SCALE = re.compile(r"\b(?:scale|skala)\b")
_GRADES_ONLY = re.compile(r"note\b|\b(?:zensur|notenpunkte)\b")
_EITHER = re.compile(r"\b(?:grade|mark|bewertung)\b")
_OWN_COLUMN = re.compile(
    r"(?:erreichte)?(?:points|punkte|punktzahl|score|grade|mark|bewertung|noten?|zensur)+"
    r"(?:max|von|of|outof)?\d*"
)
_NO_MARKS = re.compile(
    r"\b(?:abgegeben|eingereicht|erledigt|bestanden|verspätet|anwesend|versuche?|frist|gruppe"
    r"|submitted|handed|done|passed|late|attempts?|due|deadline|group|date|status|tutor(?:in)?"
    r"|partner|link|file|datei|feedback|comments?|notes|remarks?|max|maximum)\b"
    r"|datum|kommentar|bemerkung|\?"
)


class Heading:
    """What a column's heading says about the marks and their maximum."""

    def __init__(self, written: str) -> None:
        words = normalize("NFKC", written).lower().replace("_", " ").split()
        text = " ".join(words)[:_LONGEST_HEADING]
        stated = ["".join(found) for found in _STATED_MAXIMUM.findall(text)]
        shares = _PERCENT.findall(text)
        rest = _PERCENT.sub("", _STATED_MAXIMUM.sub("", text))
        out_of = [number for number in _OUT_OF.findall(rest) if not _YEAR.fullmatch(number)]
        rest = _OUT_OF.sub("", rest)

        self.is_percent = bool(shares)
        self.maxima = {_value(number) for number in stated + out_of}
        self.doubtful = [
            *filter(has_thousands, stated),
            *(number for number in out_of if not _is_round(number)),
            *(number for number in shares if number not in ("", "100")),  # Perhaps a weight.
            *(() if self.maxima else map("".join, _PERHAPS.findall(rest))),
        ]
        """The numbers that may be a maximum, or else a date, a weight or the number of a sheet."""

        self.subject = heading(_SCALE.sub("", rest))
        self.names_hanoi = "hanoi" in self.subject
        self.says_points = bool(re.search(r"\b(?:points?|punkt\w*|score|pkte?|pts)\b", text))
        self.says_scale = bool(_SCALE.search(text))
        self.needs_scale = self.says_scale or (
            bool(_GRADES_ONLY.search(text)) and not self.says_points
        )
        self.says_grade = self.needs_scale or (bool(_EITHER.search(text)) and not self.says_points)
        # A bracket with a number, as in "Hanoi (max 2 Versuche)", does not change the subject.
        is_other = _NO_MARKS.search(re.sub(r"\([^)]*\d[^)]*\)", "", rest))
        is_own = self.names_hanoi or _OWN_COLUMN.fullmatch(self.subject)
        self.is_for_marks = bool(is_own and not is_other)


def has_thousands(number: str) -> bool:
    """1.000 is one in English, and a thousand in German."""
    return bool(re.fullmatch(r"\d+[.,]\d{3}", number))


def _value(number: str) -> float:
    return parse_decimal(number) or 0


def _is_round(number: str) -> bool:
    """A maximum is a round number, unlike the date 3.11 or the course 101."""
    value = _value(number)
    step = 0.5 if value <= 100 else 10
    return value > 0 and value % step == 0 and not has_thousands(number)


DOUBTFUL_MAXIMUM = Text(
    "{path}: it is not clear which maximum “{value}” stands for, if any. Write a maximum as in "
    "“Points (max. 1000)”, and take any other number out of the heading."
)
WHICH_COLUMN = Text(
    "{path} has several columns that could be meant for the marks: {names}. Rename all but one, "
    "so that they are no longer called like Hanoi, Points or Grade."
)
HOW_TO_SCALE = Text("For another maximum, add one such as “(max. 15)” to the column's heading.")

_MAXIMUM = re.compile(
    r"max(?:imum|imal|imale)?(?:points|grade|score|punkte|punktzahl|hanoi)?|höchstpunktzahl"
    r"|(?:hanoi|punkte|points)max(?:imum)?"
)
_GERMAN = re.compile(
    r"punkt|vorname|nachname|familienname|schüler|teilnehmer|matrikel|kennung|klasse|kurs|gruppe"
    r"|bewertung|kommentar|bemerkung|abgabe|abgegeben|aufgabe|datum|prozent|türme|skala"
)


class ClassList(WorksheetKind):
    no_mark_advice = Text(
        "Clear that cell and its format, or rename the column so that the points get a new one."
    )
    points_or_grades_advice = Text(
        "Call it “Grade (scale)” for grades, or “Points” without a maximum for points."
    )

    def __init__(self, table: Table, settings: Settings) -> None:
        super().__init__(table, settings)
        self._grade_into(self._column_for_marks(), tr("Points"))
        self.comment = table.column("comment", "comments", "Kommentar", "feedback")
        self._heading = Heading(table.header.cell(self.grade))
        titles = enumerate(table.header.headings)
        self._maximum = [column for column, title in titles if _MAXIMUM.fullmatch(title)]
        self._shows_percent = any(table.shows_percent(row, self.grade) for row in self.people)
        self._is_percent = self._shows_percent or self._heading.is_percent

    @staticmethod
    def is_header(headings: Sequence[str]) -> bool:
        return any(map(is_about_people, headings))

    def _column_for_marks(self) -> int | None:
        """The choice ignores the chosen column's marks, so a filled copy gives the same column."""
        header = self.table.header
        titles = [Heading(cell) for cell in header.cells]
        named = [column for column, title in enumerate(titles) if self._may_be_meant(title)]
        other_tasks = set(map(heading, self.settings.tasks)) - {"hanoi"}
        if any(title.subject in other_tasks for title in titles):  # Then Hanoi is just one task.
            named = [column for column in named if titles[column].subject != "hanoi"]
        half = len(self.people) / 2
        free = [column for column in named if len(self._no_marks(column)) <= half]
        # If none is free, `check` says what is in the way. But an English "Note" is for remarks.
        columns = free or [column for column in named if titles[column].subject != "note"]
        if self.settings.scale:
            plain = [c for c in columns if titles[c].says_scale or not titles[c].says_grade]
            columns = plain or columns
        if any(titles[column].names_hanoi for column in columns):
            # Beside a column for Hanoi, points that are already there are for something else.
            columns = [c for c in columns if titles[c].names_hanoi or not self._has_numbers(c)]
        if len(columns) > 1:
            names = ", ".join(map(header.cell, columns))
            raise InputError(WHICH_COLUMN(path=self.table.place, names=names))
        return columns[0] if columns else None

    def _may_be_meant(self, title: Heading) -> bool:
        return title.is_for_marks and (bool(self.settings.scale) or not title.needs_scale)

    def _has_numbers(self, column: int) -> bool:
        return any(parse_decimal(row.cell(column)) is not None for row in self.people)

    def _stated_maxima(self, row: Row) -> set[float]:
        doubtful = [*self._heading.doubtful, *filter(has_thousands, map(row.cell, self._maximum))]
        for number in doubtful:
            if parse_decimal(number) != self.settings.full_marks or self._is_percent:
                raise InputError(DOUBTFUL_MAXIMUM(path=self.table.place, value=number))
        maxima = self._heading.maxima - {0} | ({100} if self._is_percent else set())
        return maxima.union(*(self._maximum_in(row, column) for column in self._maximum))

    def _wants_grades(self) -> bool | None:
        title, grades = self._heading, self._numeric_grades()
        if title.says_scale:
            return True
        if title.says_points and grades and grades[0] < grades[-1]:
            return False  # Grades from 0 to 15 are called points, but those from 1 to 6 never are.
        wanted = super()._wants_grades()
        is_open = title.says_grade and not any(self.maxima.values())
        return None if is_open and self.settings.scale else wanted

    def _scaling(self, full_marks: str) -> str:
        sentence = super()._scaling(full_marks)
        return sentence if any(self.maxima.values()) else f"{sentence} {HOW_TO_SCALE()}"

    def cells(self, row: Row, mark: Mark, points: float) -> Cells:
        if not (self.maxima[row.number] or self.has_grades):
            return {self.grade: points}  # Without a maximum, bonus points are not cut off.
        cells = super().cells(row, mark, points)
        if self._shows_percent and not self.has_grades:
            cells[self.grade] = Percent(cells[self.grade])
        return cells

    def save(self, changes: Changes) -> tuple[str, bytes]:
        if self.table.workbook:
            return super().save(changes)
        suffix = PurePath(self.table.name).suffix.lower()
        style = replace(self.table.style, decimal_mark=self._decimal_mark())
        if suffix not in (".tsv", ".txt"):
            suffix = ".csv"
        return suffix, self.table.to_csv(changes, style)

    def _decimal_mark(self) -> str:
        """Follow the marks already there, or the language: a German Excel takes 14.2 for a date."""
        cells = (row.cell(column) for row in self.people for column in (self.grade, *self._maximum))
        if used := set(re.findall(r"\d([.,])\d", " ".join(cells))):
            return "," if "," in used else "."
        is_german = language() == "de" or _GERMAN.search(" ".join(self.table.header.headings))
        return "," if is_german and self.table.style.delimiter in ";\t" else "."
