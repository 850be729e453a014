"""The mistakes that any Python code can have. They know no exercise."""

from collections.abc import Sequence

from hanoi_kit.tutor.attempt import Mistake
from hanoi_kit.tutor.mistakes import crashes, interface, loading, logic, objects, syntax, values

LAST_RESORTS = (interface.NOT_CALLABLE, *crashes.OTHERWISE)
"""They say less than any edit does."""


def around(own: Sequence[Mistake]) -> list[Mistake]:
    """With an exercise's own mistakes, in the order in which a student should mend them."""
    return [
        *(*syntax.MISTAKES, *loading.MISTAKES, *interface.MISTAKES, *objects.MISTAKES),
        *(*values.MISTAKES, logic.EARLY_RETURN, *crashes.RUNAWAYS, *own, *values.LATER),
        *(crashes.SLOW, crashes.SPIRAL, *crashes.EXCEPTIONS, *logic.MISTAKES),
        *(interface.UNWRITTEN, interface.NOT_WRITTEN, logic.REWRITTEN, *LAST_RESORTS),
    ]


def mistake_ids(own: Sequence[Mistake]) -> list[str]:
    return sorted({mistake.lesson.topic.id for mistake in around(own)})
