"""A worksheet from no platform: any list of the class."""

import re
from collections.abc import Sequence
from pathlib import PurePath

from hanoi_kit.course.tables import Changes, Row, Table, heading, parse_number
from hanoi_kit.course.worksheet import words
from hanoi_kit.course.worksheet.kind import Cells, Mark, WorksheetKind, names_people


class ClassList(WorksheetKind):
    _GRADE = re.compile(
        r"(?:points|punkte|punktzahl|score|grade|mark|bewertung|hanoi)(?:(?:max|von|of|outof)?\d+)?"
    )
    # As in "Hanoi /10" and "Punkte (max. 10)", but not in "Hanoi 2025/26".
    _STATED = re.compile(r"(?i)(?:(?<!\d)/|\b(?:max\.?:?|von|of)) *(\d+(?:[.,]\d+)?)")
    _MAXIMUM = (
        *("max", "maximum", "max points", "Maximum grade"),
        *("max Punkte", "Maximalpunkte", "Höchstpunktzahl"),
    )

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        titles = dict(enumerate(map(heading, table.header.cells)))
        columns = [index for index, title in titles.items() if "hanoi" in title]
        columns = columns or [
            index for index, title in titles.items() if self._GRADE.fullmatch(title)
        ]
        self._grade_into(columns[0] if len(columns) == 1 else None, words.POINTS())
        self.comment = table.column("comment", "comments", "Kommentar", "feedback")
        self._maximum = table.column(*self._MAXIMUM)
        stated = self._STATED.search(table.header.cell(self.grade))
        self._stated_maximum = parse_number(stated[1]) if stated else None

    @staticmethod
    def is_header(headings: Sequence[str]) -> bool:
        return any(map(names_people, headings))

    def maximum(self, row: Row) -> float | None:
        return self._maximum_in(row, self._maximum) or self._stated_maximum

    def cells(self, row: Row, mark: Mark, points: float) -> Cells:
        """Without a maximum, nothing keeps bonus points from coming on top."""
        return super().cells(row, mark, points) if self.maximum(row) else {self.grade: points}

    def save(self, changes: Changes) -> tuple[str, bytes]:
        if self.table.workbook:
            return super().save(changes)
        suffix = PurePath(self.table.name).suffix.lower()
        data = self.table.to_csv(changes, self.table.style)
        return suffix if suffix in (".tsv", ".txt") else ".csv", data
