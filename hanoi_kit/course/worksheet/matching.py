"""Pair the rows of a worksheet with submissions. In doubt nothing is paired."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from hanoi_kit.course import NO_PLATFORM, Person, Student

_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "æ": "ae", "ł": "l"})
_SUREST_FIRST = ("group", "similar group", "team", "id", "alias", "name")
_MOST_WORDS_IN_NAME = 10

_Key = tuple[str, str]


@dataclass(frozen=True)
class Identity:
    """Whom a row is about."""

    name: str = ""
    id: str = ""
    """The id on the worksheet's own platform."""
    team_id: str = ""
    group: str = ""
    aliases: tuple[str, ...] = ()
    """Logins, email addresses and student numbers."""


@dataclass(frozen=True)
class Pairing:
    """Rows and students are given by their positions in the lists that `match` got."""

    students: dict[int, int]
    """Whose mark each row gets."""
    in_doubt: set[int]
    """The students who fit several rows, or who fit the same row as another student."""
    renamed: dict[int, int]
    """The pairs of `students` whose names differ."""
    mixed_up: dict[int, int]
    """The rows with this student's id and the name of another. They get no mark."""


def match(rows: Sequence[Identity], students: Sequence[Student], platform: str) -> Pairing:
    paired, in_doubt = _claims(rows, students, platform)
    names = {spelling for student in students for spelling in _spellings(student.name)}
    renamed: dict[int, int] = {}
    mixed_up: dict[int, int] = {}
    for position, number in paired.items():
        if _has_another_name(rows[position], students[number]):
            if names.isdisjoint(_spellings(rows[position].name)):
                renamed[position] = number
            else:
                mixed_up[position] = number
    sure = {position: number for position, number in paired.items() if position not in mixed_up}
    return Pairing(sure, in_doubt, renamed, mixed_up)


def _has_another_name(row: Identity, student: Student) -> bool:
    """A group has a name of its own, and a plain folder may be called anything."""
    if row.group or student.is_team or student.platform == NO_PLATFORM:
        return False
    return not names_agree(row.name, student.name)


def names_agree(name: str, other: str) -> bool:
    return not _spellings(name).isdisjoint(_spellings(other)) or _one_is_part(name, other)


def _claims(
    rows: Sequence[Identity], students: Sequence[Student], platform: str
) -> tuple[dict[int, int], set[int]]:
    """The student for each row, and the students who are in doubt."""
    index: dict[_Key, set[int]] = defaultdict(set)
    for position, row in enumerate(rows):
        for key in _row_keys(row):
            index[key].add(position)
    open_people = [
        (number, person)
        for number, student in enumerate(students)
        for person in student.members or [Person(student.name, student.id)]
    ]
    claims: dict[int, set[int]] = {}
    in_doubt: set[int] = set()
    for kind in _SUREST_FIRST:
        taken, still_open = set(claims), []
        for number, person in open_people:
            student = students[number]
            values = _values(kind, student, person, student.platform == platform)
            found = {
                position
                for value in values
                for position in index.get((kind, value), set()) - taken
                if not _contradicts((kind, value), rows[position], person)
            }
            if not found:
                still_open.append((number, person))
            elif len(found) > 1 and kind in ("alias", "name"):
                in_doubt.add(number)
            else:
                for position in found:
                    claims.setdefault(position, set()).add(number)
        open_people = still_open
    in_doubt.update(*(numbers for numbers in claims.values() if len(numbers) > 1))
    return {row: min(numbers) for row, numbers in claims.items() if len(numbers) == 1}, in_doubt


def _row_keys(row: Identity) -> Iterator[_Key]:
    keys = [("team", row.team_id), ("id", row.id), ("group", row.group)]
    keys += [("similar group", "".join(_words(row.group)))]
    for alias in row.aliases:
        keys += [("alias", _plain(alias)), ("alias", _plain(alias.partition("@")[0]))]
    keys += [("name", spelling) for spelling in _spellings(row.name)]
    return (key for key in keys if key[1])


def _values(kind: str, student: Student, person: Person, same_platform: bool) -> list[str]:
    """The values to look for. Where ids can be compared, a name must not overrule them."""
    is_plain = student.platform == NO_PLATFORM
    if kind == "group":
        return [student.name]
    if kind == "similar group":  # Moodle drops some characters from the names of folders.
        return ["".join(_words(student.name))]
    if kind == "team":
        return [student.id] if same_platform and student.is_team else []
    if kind == "id":
        return [person.id] if same_platform or is_plain else []
    if same_platform:
        return []
    if kind == "alias":
        numbers = re.findall(r"\d{4,}", student.id) if is_plain else []  # As in Müller_1234567.
        return [_plain(alias) for alias in (person.id, *person.aliases, *numbers)]
    return ["".join(_words(person.name))]


def _contradicts(key: _Key, row: Identity, person: Person) -> bool:
    """Numbers can be equal by chance: a Moodle group's and a person's, or those of two systems."""
    kind, value = key
    is_foreign_number = (
        kind == "alias" and value.isdecimal() and value not in map(_plain, person.aliases)
    )
    if not (is_foreign_number or (kind == "id" and row.group)):
        return False
    return not _one_is_part(row.name, person.name)


def _one_is_part(name: str, other: str) -> bool:
    return _is_part_of(name, other) or _is_part_of(other, name)


def _is_part_of(name: str, longer_name: str) -> bool:
    letters = "".join(_words(longer_name))
    return all(word in letters for word in _words(re.sub(r"\d", " ", name)))


def _plain(alias: str) -> str:
    """Spreadsheets drop the zeros that lead a number."""
    return unicodedata.normalize("NFC", alias).casefold().lstrip("0")


def _spellings(name: str) -> set[str]:
    """The name in one word, starting at each of its words, with ü as ue and as u."""
    spellings = set()
    for words in (_words(name), _words(name, spell_out=False)):
        for start in range(min(len(words), _MOST_WORDS_IN_NAME)):
            spellings.add("".join(words[start:] + words[:start]))
    return spellings


def _words(name: str, spell_out: bool = True) -> list[str]:
    text = unicodedata.normalize("NFC", name).casefold()
    text = unicodedata.normalize("NFD", text.translate(_SPELLED_OUT) if spell_out else text)
    return re.findall(r"[^\W_]+", "".join(char for char in text if not unicodedata.combining(char)))
