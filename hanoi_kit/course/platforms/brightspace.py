"""Brightspace: a folder for each upload, or its files, named after the owner and the time.

The layout follows public grading scripts. They do not confirm the names of a group's uploads, dates
in other languages than English, or that an HTML file is taken as feedback.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence

from hanoi_kit.course import Person
from hanoi_kit.course.platforms import HandIn, Layout, UploadSteps, find_step, safe_name
from hanoi_kit.errors import InputError
from hanoi_kit.messages import Text
from hanoi_kit.submission.entries import Entry

UNCLEAR_ORDER = Text(
    "It is not clear which upload of {name} is the newest: {dates}. Download them again with "
    "Brightspace set to English, or write the dates in their names like 2026-03-02 1305."
)

STEPS = UploadSteps(
    "brightspace",
    feedback=Text(
        "In the assignment's list of submissions, choose “Add Feedback Files” and upload {file}."
    ),
)
_UPLOAD = re.compile(
    r"""(?P<owner> (?P<id>\d+) -\d+ \ -\  (?P<name>.+?) ) \ ?-\  (?P<time>
            (?P<date> (?:(?!\ -\ ).){0,30}? (?<!\d)\d{4}(?!\d) (?:(?!\ -\ ).){0,12}? ) [\s_]
            (?P<hour>[012]?\d) [\s:._h-]{0,3} (?P<minute>[0-5]\d) [:._-]? (?P<second>[0-5]\d)?
            (?: \s? (?: (?P<half>[ap]) \.?\s?m\.? | Uhr ) )?
            (?: \ ?\( (?P<copy>\d{1,4}) \) )?
        ) (?: \ -\  (?P<file>.+) | (?P<suffix>\.\w+) )?""",
    re.IGNORECASE | re.VERBOSE,
)
_MONTHS = (
    *("jan|ene|gen", "fe[bv]", "ma[aer]|mr[tz]", "a[bpv]r", "ma[gijy]|mei", "jun|juin|giu"),
    *("jul|juil|lug", "a[uo][gu]|ago", "se[pt]", "o[cktu]t", "nov", "de[cz]|dic"),
)
"""How months begin in English, German, Dutch, French, Spanish, Portuguese and Italian."""
_ALIAS = re.compile(r"(?=\S*\d)\S{5,}")
"""Some sites put a login or a student number beside the name."""


def recognise(entries: Sequence[Entry]) -> Layout:
    layout = Layout("brightspace", STEPS)
    uploads: dict[str, dict[str, re.Match[str]]] = defaultdict(dict)
    for entry in entries:
        if located := find_step(entry.path, _UPLOAD):
            _, upload, rest = located
            file = upload["file"] or (upload["suffix"] and upload["name"] + upload["suffix"])
            path = "/".join(filter(None, (file, rest)))
            layout.hand_in(upload["id"], "").add(entry, path and f"{upload['time']}/{path}")
            uploads[upload["id"]][upload["time"]] = upload
        elif not entry.path.endswith("index.html"):  # Brightspace's own list of the uploads.
            layout.strays.append(entry)
    names = (upload["name"] for own in uploads.values() for upload in own.values())
    are_groups = all(" - " in name for name in names)
    for id_, own in uploads.items():
        _describe(layout.hand_ins[id_], _oldest_first(own), are_groups)
    return layout


def _describe(hand_in: HandIn, uploads: Sequence[re.Match[str]], is_group: bool) -> None:
    """A group's upload has the group's name, and then that of the member who made it."""
    newest = uploads[-1]
    hand_in.uploads = {"": [upload["time"] for upload in uploads]}
    folder = safe_name(f"{newest['owner']} - {newest['time']}")
    hand_in.feedback_paths = [f"{folder}/feedback.html"]
    if is_group:
        members = dict.fromkeys(upload["name"].rpartition(" - ")[2] for upload in uploads)
        hand_in.name, hand_in.is_team = newest["name"].rpartition(" - ")[0], True
        hand_in.members = [_person(name, "") for name in members]
    else:
        hand_in.members = [_person(newest["name"], hand_in.id)]
        hand_in.name = hand_in.members[0].name


def _person(name: str, id_: str) -> Person:
    aliases = [word for word in name.split() if _ALIAS.fullmatch(word)]
    plain = " ".join(word for word in name.split() if word not in aliases)
    return Person(plain or name, id_, tuple(aliases))


def _oldest_first(uploads: Mapping[str, re.Match[str]]) -> list[re.Match[str]]:
    """03-04-2026 is in March or in April, so all readings have to give the same order."""
    if len(uploads) == 1:
        return [*uploads.values()]
    orders = set()
    for day_first in (True, False):
        moments = {time: _moment(upload, day_first) for time, upload in uploads.items()}
        if all(moments.values()):
            orders.add(tuple(sorted(moments, key=moments.__getitem__)))
    if len(orders) != 1:
        name = next(iter(uploads.values()))["name"]
        raise InputError(UNCLEAR_ORDER(name=name, dates="; ".join(uploads)))
    return [uploads[time] for time in orders.pop()]


def _moment(upload: re.Match[str], day_first: bool) -> tuple[int, ...]:
    """Numbers that sort by time; none if the date cannot be read."""
    hour, *finer = (int(upload[part] or 0) for part in ("hour", "minute", "second", "copy"))
    if upload["half"]:
        hour %= 12
        if upload["half"].lower() == "p":
            hour += 12
    day = _day(upload["date"], day_first)
    return (*day, hour, *finer) if day else ()


def _day(date: str, day_first: bool) -> tuple[int, ...]:
    """The year, month and day, or nothing if the date cannot be read."""
    text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", date.lower()))
    words = re.findall(r"[^\W\d_]+", text)
    numbers = [int(digits) for digits in re.findall(r"\d+", text)]
    months = [n for word in words for n, start in enumerate(_MONTHS, 1) if re.match(start, word)]
    if months and len(numbers) == 2:
        return max(numbers), months[-1], min(numbers)  # A weekday comes before the month.
    if words or len(numbers) != 3:
        return ()
    if numbers[0] > 31:  # The year comes first.
        return tuple(numbers)
    day, month, year = numbers
    if not day_first and "." not in date:
        day, month = month, day
    return (year, month, day) if month <= 12 else ()
