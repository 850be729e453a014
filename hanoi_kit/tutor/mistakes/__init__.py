"""The mistakes that any Python code can have. They know no exercise."""

from collections.abc import Sequence

from hanoi_kit.tutor.attempt import Mistake
from hanoi_kit.tutor.mistakes import (
    constructors,
    crashes,
    habits,
    interface,
    loading,
    logic,
    methods,
    objects,
    returns,
    sharing,
    statements,
    syntax,
    values,
)

LAST_RESORTS = (interface.NOT_CALLABLE, *crashes.OTHERWISE)
"""They say less than any edit does."""


def around(own: Sequence[Mistake]) -> list[Mistake]:
    """With an exercise's own mistakes, in the order in which a student should mend them."""
    return [
        *syntax.MISTAKES,
        *habits.MISTAKES,
        *syntax.LATER,
        *loading.MISTAKES,
        *interface.MISTAKES,
        *objects.MISTAKES,
        *constructors.MISTAKES,
        *methods.MISTAKES,
        *sharing.MISTAKES,
        *returns.MISTAKES,
        *values.MISTAKES,
        statements.EARLY_RETURN,
        *crashes.RUNAWAYS,
        *own,
        *values.LATER,
        crashes.SLOW,
        crashes.SPIRAL,
        *crashes.EXCEPTIONS,
        *logic.MISTAKES,
        interface.UNWRITTEN,
        interface.NOT_WRITTEN,
        logic.REWRITTEN,
        *LAST_RESORTS,
    ]


def mistake_ids(own: Sequence[Mistake]) -> list[str]:
    return sorted({mistake.lesson.topic.id for mistake in around(own)})
