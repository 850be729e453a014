"""A worksheet from no platform: any list of the class."""

import re
from collections.abc import Sequence
from pathlib import PurePath
from unicodedata import normalize

from hanoi_kit.course.tables.table import Changes, Row, Table, parse_decimal
from hanoi_kit.course.worksheet import words
from hanoi_kit.course.worksheet.kind import Cells, Mark, WorksheetKind, names_people

_NUMBER = r"\d{1,4}(?:[.,]\d+)?"
_POINTS = r"(?:points?|punkten?|marks|pkte?|pts|be|p)\b\.?"


class ClassList(WorksheetKind):
    _GRADE = re.compile(
        r"(?:points|punkte|punktzahl|score|grade|mark|bewertung|hanoi)(?:(?:max|von|of|outof)?\d+)?"
    )
    _STATED = re.compile(
        rf"""(?: (?: \bmax(?:imum|imal)?\.?:?                      # Punkte (max. 10)
                   | (?<![\d\s])\s*/                              # Hanoi /10, but not 2025/26
                   | (?:\(|\b(?:{_POINTS}|hanoi)\s|\bout)\s*(?:von|of)  # but not: part 1 of 2
                 ) \s*({_NUMBER})\s*(?:{_POINTS})?
               | (?:[(\[,:]|\s-)\s*({_NUMBER})\s*(?:{_POINTS})  # Hanoi (10 Punkte)
            ) \s*(?:[)\]]|$)""",
        re.IGNORECASE | re.VERBOSE,
    )
    _MAXIMUM = (
        *("max", "maximum", "max points", "Maximum grade"),
        *("max Punkte", "Maximalpunkte", "Höchstpunktzahl"),
    )

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        titles = dict(enumerate(table.header.headings))
        columns = [index for index, title in titles.items() if "hanoi" in title]
        columns = columns or [
            index for index, title in titles.items() if self._GRADE.fullmatch(title)
        ]
        self._grade_into(columns[0] if len(columns) == 1 else None, words.POINTS())
        self.comment = table.column("comment", "comments", "Kommentar", "feedback")
        self._maximum = table.column(*self._MAXIMUM)
        title = " ".join(normalize("NFKC", table.header.cell(self.grade)).split())[:200]
        stated = {parse_decimal("".join(found)) for found in self._STATED.findall(title)}
        self._stated_maximum = stated.pop() if len(stated) == 1 else None

    @staticmethod
    def is_header(headings: Sequence[str]) -> bool:
        return any(map(names_people, headings))

    def maximum(self, row: Row) -> float | None:
        return self._maximum_in(row, self._maximum) or self._stated_maximum

    def _scaling(self, full_marks: str) -> str:
        advice = "" if any(map(self.maximum, self.rows)) else f" {words.HOW_TO_SCALE()}"
        return super()._scaling(full_marks) + advice

    def cells(self, row: Row, mark: Mark, points: float) -> Cells:
        """Without a maximum, nothing keeps bonus points from coming on top."""
        return super().cells(row, mark, points) if self.maximum(row) else {self.grade: points}

    def save(self, changes: Changes) -> tuple[str, bytes]:
        if self.table.workbook:
            return super().save(changes)
        suffix = PurePath(self.table.name).suffix.lower()
        data = self.table.to_csv(changes, self.table.style)
        return suffix if suffix in (".tsv", ".txt") else ".csv", data
