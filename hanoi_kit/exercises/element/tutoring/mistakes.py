"""Mistakes in an `Element`."""

import re
from collections.abc import Callable

from hanoi_kit.exercises.element.tutoring import words
from hanoi_kit.tutor.attempt import Attempt, Mistake
from hanoi_kit.tutor.edits import Edit, change, together


def _private_names(attempt: Attempt) -> list[Edit]:
    """After a dot, as a dataclass's field, or among the slots."""
    names = {name for miss in attempt.mismatches if miss.aspect == "public" for name in miss.actual}
    pattern = rf"""(?m)(?:[."']|^ +(?=\w+:))({"|".join(sorted(names))})\b"""
    places = re.finditer(pattern, attempt.source) if names else ()
    return together(change(it.start(1), it.start(1), "_").about(it[1]) for it in places)


def _blames(name: str) -> Callable[[Attempt], bool]:
    def symptom(attempt: Attempt) -> bool:
        function = attempt.code.function_at(attempt.blamed or 0)
        return function is not None and function.name == name

    return symptom


MISTAKES = (
    Mistake(words.WRONG_START, symptom=_blames("__init__")),
    Mistake(words.ELEMENT_LINK, symptom=_blames("setze_naechstes")),
    Mistake(words.WRONG_FIELD, symptom=lambda attempt: attempt.blamed and not attempt.first.crash),
    Mistake(words.PUBLIC_ATTRIBUTE, _private_names),
    Mistake(words.ANY_PUBLIC, symptom=lambda attempt: attempt.first.aspect == "public"),
)
