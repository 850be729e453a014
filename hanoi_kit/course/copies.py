"""Find text that students share with the kit or with each other. It never changes a mark.

Right answers look alike, so code counts only where it is unlike the usual ways to write the task.
Comments and messages count by their words. What a template or many students have is nobody's.
"""

import keyword
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from hanoi_kit.course import words
from hanoi_kit.grader.exercise import Exercise
from hanoi_kit.handout.templates import template
from hanoi_kit.messages import LANGUAGES
from hanoi_kit.report import Flag
from hanoi_kit.submission.filenames import listing
from hanoi_kit.submission.outline import masked

_KIT = Path(__file__).parents[1]
_ENOUGH_SHARED = 20
"""Words of prose. An unusual line of code weighs two."""
_FEW_WORDS = 3
_MOST_SHARERS, _MOST_OF_CLASS = 4, 0.2
"""A line that more students have is nobody's."""
_ENOUGH_FROM_KIT = 3
_MOST_CHARACTERS = 30_000

OwnLines = dict[str, int]
"""A file's own lines, each with its weight."""


class Copies:
    def __init__(self) -> None:
        self._by_task: dict[str, dict[str, OwnLines]] = defaultdict(dict)
        self._flags: dict[str, list[Flag]] = defaultdict(list)

    def add(self, student_id: str, task: Exercise, text: str) -> None:
        own = _own_lines(task, text[:_MOST_CHARACTERS])
        if len(own.keys() & _kits_lines(task)) >= _ENOUGH_FROM_KIT:
            flag = Flag("copied-from-kit", words.COPIED_FROM_KIT(task=task.id))
            self._flags[student_id].append(flag)
        else:
            self._by_task[task.id][student_id] = own

    def flags(self, names: Mapping[str, str]) -> dict[str, list[Flag]]:
        """By the students' ids, once all have been added."""
        found = defaultdict(list, {id_: [*flags] for id_, flags in self._flags.items()})
        for task_id, by_student in self._by_task.items():
            for student_id, others in _sharing(by_student):
                message = words.SAME_AS_OTHER(
                    task=task_id, names=listing([names[o] for o in others])
                )
                found[student_id].append(Flag("same-as-other", message))
        return found


def _sharing(by_student: Mapping[str, OwnLines]) -> Iterator[tuple[str, list[str]]]:
    writers = defaultdict(list)
    for student_id, own in by_student.items():
        for line in own:
            writers[line].append(student_id)
    most = max(_MOST_SHARERS, min(_MOST_OF_CLASS * len(by_student), 3 * _MOST_SHARERS))
    for student_id, own in by_student.items():
        shared: Counter[str] = Counter()
        for line, weight in own.items():
            if len(writers[line]) <= most:
                shared.update(dict.fromkeys(writers[line], weight))
        if others := [
            it for it, weight in shared.items() if weight >= _ENOUGH_SHARED and it != student_id
        ]:
            yield student_id, others


def _own_lines(task: Exercise, text: str) -> OwnLines:
    given, usual = _given(task)
    own = {}
    for prose, code in _lines(_without_given_places(task, text)):
        if prose not in given and (count := len(prose.split())) >= _FEW_WORDS:
            own[prose] = count
        if code not in given and _shape(code) not in usual:
            own[code] = 2
    return own


def _without_given_places(task: Exercise, text: str) -> str:
    """What a template says in these places differs from release to release."""
    names = "|".join({name for member in task.interface for name in (member.part, member.name)})
    docstring = rf'''(\A|(?:def|class) (?:{names})\b[^\n]*\n)\s*""".*?"""'''
    return re.sub(rf"(?s){docstring}|raise SystemExit\(.*?\) from None", r"\1", text)


@cache
def _kits_lines(task: Exercise) -> set[str]:
    if not task.replaces:
        return set()
    source = (_KIT / f"{task.replaces.lower()}.py").read_text("utf-8")
    # Anyone may write its lines of code, but for those that need the rest of the kit.
    return {line for line in _own_lines(task, source) if re.search(" |words|nummer", line)}


@cache
def _given(task: Exercise) -> tuple[set[str], set[str]]:
    """The lines of its templates, and the shapes of the lines of right answers."""
    templates = []
    with suppress(OSError):  # Grading must not depend on them.
        templates = [template(task, spoken) for spoken in LANGUAGES]
    given = {part for text in templates for line in _lines(text) for part in line}
    shapes = {_shape(code) for text in task.tutoring.patterns for _, code in _lines(text)}
    return given, {"", *shapes}


def _lines(text: str) -> Iterator[tuple[str, str]]:
    """Of each line above the try-out code, the words of its comments and strings, and its code."""
    text = text.split("if __name__")[0]
    for line, code in zip(text.split("\n"), masked(text).split("\n"), strict=False):
        hidden = "".join(
            a if a != b else " " for a, b in zip(line, code.ljust(len(line)), strict=False)
        )
        yield " ".join(re.findall(r"\w+", hidden.lower())), "·".join(re.findall(r"\w+|\S", code))


def _shape(code: str) -> str:
    """Without its names, and without the choice between `is` and `==`."""
    code = re.sub(r"·(?:is(?:·not)?|[=!]·=)·", "·is·", code)
    return re.sub(r"[^\W\d]\w*", lambda name: name[0] if keyword.iskeyword(name[0]) else "x", code)
