"""Stud.IP: a folder download with its file list, or the export of the "Aufgaben" plugin."""

import re
from collections import defaultdict, deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from hanoi_kit.course.platforms import Layout, UploadSteps, below, safe_name
from hanoi_kit.course.platforms.folders import is_work
from hanoi_kit.course.tables import Row, parse_tables
from hanoi_kit.course.workbooks import MOST_BYTES
from hanoi_kit.errors import InputError
from hanoi_kit.messages import Text, tr
from hanoi_kit.submission import filenames
from hanoi_kit.submission.entries import Entry, Unreadable

PLUGIN_STEPS = UploadSteps(
    "studip-aufgaben",
    feedback=Text("In the “Aufgaben” plugin, upload {file} as the task's feedback."),
)
_FILE_LIST = "archive_filelist.csv"
# The headings are translated, but their order is fixed.
_NAME, _SIZE, _FIRST_NAME, _LAST_NAME, _DATE, _PATH = 0, 1, 2, 3, 5, 6
_COLUMNS = "Name; Größe; Vorname; Nachname; Downloads; Datum; Pfad"
_UPLOADS_PER_MINUTE = 100_000
"""Uploads are ordered by one number, in which the minute outweighs the number in the name."""


def recognise_folder(entries: Sequence[Entry]) -> Layout:
    note = tr(
        "Stud.IP names no ids, so the files of students with the same name are graded as one."
    )
    layout = Layout("studip", notes=[note])
    lists = [entry for entry in entries if filenames.base_name(entry.path) == _FILE_LIST]
    if not lists:
        return layout
    file_list = min(lists, key=lambda entry: len(entry.path))
    root = file_list.path.removesuffix(_FILE_LIST)
    if any(is_work(entry) and not entry.path.startswith(root) for entry in entries):
        return layout  # A student has handed in a download of their own.
    files = _Unclaimed(
        [entry for entry in entries if entry.is_file and entry is not file_list], root
    )
    for row in _rows(file_list):
        if name := f"{row.cell(_FIRST_NAME)} {row.cell(_LAST_NAME)}".strip():
            hand_in = layout.hand_in(name, name)
            if entry := files.claim(row):
                path = entry.path.removeprefix(root)
                minute = _minute(row.cell(_DATE))
                upload = minute * _UPLOADS_PER_MINUTE + filenames.upload_number(path)
                hand_in.add(replace(entry, upload=upload), path)
    layout.strays = list(files.left.values())
    return layout


def recognise_plugin(entries: Sequence[Entry]) -> Layout:
    """Each person has a folder, with an `Answer` in it if they handed something in."""
    layout = Layout("studip", PLUGIN_STEPS)
    answers = {entry.path.partition("/Answer/")[0] for entry in entries if "/Answer/" in entry.path}
    if not answers:
        return layout
    root = min(answers).removesuffix(filenames.base_name(min(answers)))
    layout.strays = [entry for entry in entries if not entry.path.startswith(root)]
    with_work = {entry.path.partition("/")[0] for entry in below(entries, root) if is_work(entry)}
    for entry in below(entries, root):
        name, slash, rest = entry.path.partition("/")
        is_own = rest.startswith(("Answer/", "Task/", "Feedback/"))
        if slash and (is_own or name not in with_work):
            folder = safe_name(re.sub(r"\s", "_", name))
            hand_in = layout.hand_in(name, name, f"{folder}/Feedback/feedback.txt")
        if rest.startswith("Answer/"):
            hand_in.add(entry, rest.removeprefix("Answer/"))
        elif not slash or (is_work(entry) and not is_own):
            layout.strays.append(replace(entry, path=root + entry.path))
    return layout


class _Unclaimed:
    """The files that no row of the list has named yet."""

    def __init__(self, files: Sequence[Entry], root: str) -> None:
        self.left = dict(enumerate(files))
        self._index: dict[tuple[str, str], deque[int]] = defaultdict(deque)
        for number, entry in self.left.items():
            path, size = filenames.tidy_name(entry.path.removeprefix(root)), str(entry.size)
            # Stud.IP keeps files of the same name apart by a number in front.
            name = re.sub(r"^\[\d+\]_", "", filenames.base_name(path))
            for key in ((path, size), (name, f"any folder {size}"), (path, "")):
                self._index[key].append(number)

    def claim(self, row: Row) -> Entry | None:
        """Go by the path and the size, and among equals by the order of the list."""
        listed, name, size = row.cell(_PATH).strip("/"), row.cell(_NAME), row.cell(_SIZE)
        paths = (listed, f"{listed}/{name}".lstrip("/"))  # It may name the file or its folder.
        keys = [(path, size) for path in paths] + [(path, "") for path in paths]
        for key in (*keys, (name, f"any folder {size}")):
            while self._index[key]:
                if entry := self.left.pop(self._index[key].popleft(), None):
                    return entry
        return None


def _minute(date: str) -> int:
    """The number in `hanoi[1].py` is the lowest free one, so only the date tells the order."""
    for form in ("%d.%m.%Y %H:%M", "%d.%m.%Y, %H:%M", "%d.%m.%y %H:%M", "%Y-%m-%d %H:%M"):
        with suppress(ValueError):
            return int(f"{datetime.strptime(date, form):%Y%m%d%H%M}")
    return 0


def _rows(file_list: Entry) -> list[Row]:
    try:
        data = file_list.read(MOST_BYTES)
    except Unreadable as problem:
        raise InputError(problem.flag(file_list.path).message) from problem

    def is_header(cells: Sequence[str]) -> bool:
        return len(cells) > _LAST_NAME and cells[_NAME] in ("name", "dateiname", "filename")

    return parse_tables(data, file_list.path, is_header, _COLUMNS)[0].rows
