"""Canvas: "Download Submissions", with the owner in each file's name, and the gradebook."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from hanoi_kit.course.platforms import Layout, UploadSteps, find_step, safe_name
from hanoi_kit.course.platforms.online_text import code_in_page
from hanoi_kit.course.tables import Changes, Row, Table, parse_decimal
from hanoi_kit.course.worksheet import Cells, Mark, WorksheetKind
from hanoi_kit.course.worksheet.matching import Identity
from hanoi_kit.errors import InputError
from hanoi_kit.grading.settings import Settings
from hanoi_kit.messages import Text
from hanoi_kit.submission.entries import Entry

WHICH_ASSIGNMENT = Text(
    "{path} has several assignments that could be meant: {names}. Delete the other columns; "
    "Canvas keeps their grades."
)

STEPS = UploadSteps(
    "canvas",
    Text(
        "In the gradebook, choose “Import”, upload {file} and check the changes that Canvas lists."
    ),
    Text(
        "For the grades, export the gradebook, and drop it on the desk or name it with "
        "--worksheet. Or enter them by hand."
    ),
    Text("On the assignment's page, choose “Re-Upload Submissions” and upload {file}."),
)
_REST = r"(?P<rest>(?P<number>\d+)_(?P<file>.+)|(?P<page>text|link)\.html)"
_FILE = re.compile(
    r"(?:(?:LATE_)?anon_(?P<anonymous>[A-Za-z0-9]+)|(?P<name>[^ .A-Z]*?)(?:_LATE)?_(?P<id>\d+))_"
    + _REST
)
_AFTER_ID = re.compile(_REST)
_SHORTEST_ID = 3  # In digits.
_EXEMPT = ("EX", "N/A")
"""Excused from the assignment, or not assigned to it."""
# A student gets the feedback under the name of a file of theirs, so it must be of that type.
_FEEDBACK_TYPES = (".py", ".txt", ".ipynb", ".zip", ".html")


class _Upload(NamedTuple):
    """The fields of `team_1_3101_88400_hanoi.py`: name, id, the file's number and its name."""

    name: str
    id: str
    number: str
    file: str
    page: str


def recognise(entries: Sequence[Entry], wrappers: int = 0) -> Layout:
    layout = Layout("canvas", STEPS)
    places = set()
    has_files = False
    uploads: dict[str, list[str]] = {}
    locations = [find_step(entry.path, _FILE, wrappers) for entry in entries]
    files = {located[1][0]: located[1]["number"] for located in locations if located}
    numbers = Counter(files.values())
    for entry, located in zip(entries, locations, strict=True):
        if not located:
            layout.strays.append(entry)
            continue
        above, found, rest = located
        places.add(tuple(above))
        has_files |= entry.is_file and not rest
        name, id_, _, file, page = _fields(found, numbers)
        hand_in = layout.hand_in(id_, name, f"{safe_name(name)} {id_}/feedback.html")
        if hand_in.name != name or len(places) > 1:
            return Layout("canvas")  # The numbers are not ids, but perhaps dates.
        path = "/".join(filter(None, (file or f"{page}.html", rest)))
        typed = replace(entry, extract=_code_under_title) if page == "text" else entry
        hand_in.add(typed, path, entry.path)
        if file and not re.search(r"(?:^|_)\d+(?:_|$)", name):  # Canvas would take that for the id.
            uploads.setdefault(id_, []).append(found[0])
        if "LATE_" in found[0].removesuffix(file) and not hand_in.flags:
            hand_in.flag_late(path)

    if len(layout.hand_ins) == 1 and not has_files:  # A wrapper such as kurs_2025_11_abgaben.
        return recognise(entries, len(places.pop()) + 1)
    _address_feedback(layout, uploads)
    return layout


def _fields(found: re.Match[str], numbers: Counter[str]) -> _Upload:
    """A group's name may end in a number, and a file's name may start with one."""
    id_ = found["id"] or found["anonymous"]
    upload = _upload(found["name"] or f"anon {id_}", id_, found)
    while found["id"] and (later := _AFTER_ID.fullmatch(upload.file)):
        # The id is really part of the name if it is too short, or if two files share their number.
        is_short = len(upload.id) < _SHORTEST_ID <= len(later["number"] or upload.number)
        if not (is_short or numbers[upload.number] > 1 or later["page"]):
            break
        upload = _upload(f"{upload.name}_{upload.id}", upload.number, later)
    return upload


def _upload(name: str, id_: str, rest: re.Match[str]) -> _Upload:
    return _Upload(name, id_, rest["number"] or "", rest["file"] or "", rest["page"] or "")


def _code_under_title(page: str) -> str:
    """Canvas puts the assignment's title and the student's name above what was typed."""
    before, heading, after = page.partition("</h1>")
    return code_in_page(after if heading and "<div" not in before else page)


def _address_feedback(layout: Layout, uploads: dict[str, list[str]]) -> None:
    by_hand = []
    for id_, hand_in in layout.hand_ins.items():
        files = uploads.get(id_, [])
        usable = [
            file for type_ in _FEEDBACK_TYPES for file in files if file.lower().endswith(type_)
        ]
        if usable:
            hand_in.feedback_paths = usable[:1]
        else:
            by_hand.append(hand_in.name)
    if by_hand:
        layout.note_no_feedback_upload(by_hand)


class GradebookExport(WorksheetKind):
    platform = "canvas"

    def __init__(self, table: Table, settings: Settings) -> None:
        super().__init__(table, settings)
        self._id = self._required("Canvas", "ID")
        self.rows = [row for row in table.rows if row.cell(self._id)]
        self._grade_into(self._assignment(), "Hanoi")
        # Under the header may come the posting policies, and then the points possible.
        above = [row for row in table.rows if not row.cell(self._id)]
        possible = [
            row for row in above if re.search("possible|punkte", "".join(row.cells).lower())
        ]
        is_set = possible and parse_decimal(possible[0].cell(self.grade)) != 0
        self._maximum = self._maximum_in(possible[0], self.grade) if is_set else set()

    @staticmethod
    def is_header(headings: Sequence[str]) -> bool:
        has_names = "student" in headings or "lastname" in headings
        return has_names and "id" in headings and "section" in headings

    def _assignment(self) -> int | None:
        titles = dict(enumerate(self.table.header.cells))
        # An assignment's heading ends in its id, as in "Hanoi (4711)".
        with_id = [index for index, title in titles.items() if re.search(r"\(\d+\)\s*$", title)]
        named = [index for index in with_id or titles if "hanoi" in titles[index].lower()]
        columns = named or with_id
        if len(columns) > 1:
            names = ", ".join(titles[index] for index in columns)
            raise InputError(WHICH_ASSIGNMENT(path=self.table.name, names=names))
        return columns[0] if columns else None

    def identity(self, row: Row) -> Identity:
        return replace(super().identity(row), id=row.id(self._id))

    def _stated_maxima(self, row: Row) -> set[float]:
        return self._maximum

    def _is_mark(self, row: Row, text: str) -> bool:
        return text.upper() in _EXEMPT or super()._is_mark(row, text)

    def cells(self, row: Row, mark: Mark, points: float) -> Cells:
        return {} if row.cell(self.grade).upper() in _EXEMPT else super().cells(row, mark, points)

    def remark(self, row: Row, cells: Cells) -> Text | None:
        return None if cells else Text("Excused in Canvas, so left as they were: {names}.")

    def save(self, changes: Changes) -> tuple[str, bytes]:
        return self._save_as_csv(changes)
