"""The mistakes that any Python code can have. They know no exercise.

This module puts them in order, and adds those that a crash tells by itself.
"""

import ast
import re
from collections.abc import Callable, Sequence

from hanoi_kit.grading import causes
from hanoi_kit.grading.explanations import CALLS_ITSELF, EXPLANATIONS, in_words
from hanoi_kit.messages import Text
from hanoi_kit.tutor import patterns
from hanoi_kit.tutor.attempt import Attempt, Guess, Hints, Mistake
from hanoi_kit.tutor.mistakes import (
    common,
    interface,
    loading,
    logic,
    methods,
    objects,
    returns,
    syntax,
    values,
)

_HINTS_FOR_RUNAWAYS = {
    common.ENDLESS_LOOP.id: common.ENDLESS_LOOP.hints,
    "forbidden-action": Hints(
        Text("Where should this get what it needs, if nobody is there to type?"),
        Text(
            "A function gets its values from its caller. Asking and printing belong in the code "
            "that tries it out."
        ),
        [
            """
  def quadrat(zahl):
-     zahl = int(input())
      return zahl * zahl
"""
        ],
    ),
}


def _raises(pattern: str) -> Callable[[Attempt], object]:
    """The words for Python's own errors are not true of one that the student raises."""

    def shows_in(attempt: Attempt) -> object:
        crash = attempt.first.crash
        return crash and not _reaches_a_raise(attempt) and re.search(pattern, in_words(crash))

    return shows_in


def _reaches_a_raise(attempt: Attempt) -> bool:
    crash = attempt.first.crash
    lines = {statement.lineno for statement in attempt.code.nodes(ast.Raise)}
    if crash is None or attempt.first.is_unwritten:
        return False
    return crash.kind == "exception" and crash.line in lines


def _recurses_without_end(attempt: Attempt) -> bool:
    """Without a line, it is a helper of the example that follows links in a circle."""
    crash = attempt.first.crash
    return crash is not None and crash.kind == "recursion" and crash.line > 0


_RUNAWAYS = tuple(
    Mistake.of(cause, hints=_HINTS_FOR_RUNAWAYS.get(cause.id)) for cause in causes.RUNAWAYS
)
_SLOW = common.TOO_SLOW.variant(
    Text("Your code takes far too many steps here."),
    Text("Does it ever end? If so, what does it work out again and again?"),
    shows_in=lambda attempt: attempt.is_only_slow,
)
_ENDLESS_RECURSION = common.NO_BASE_CASE.variant(
    CALLS_ITSELF,
    Text("Is it meant to call itself? If so, which call should be the last?"),
    shows_in=_recurses_without_end,
    edits=patterns.missing_statements,
    guess=Guess.LIKELY,
)
EXCEPTIONS = (
    *(
        common.WRONG_RESULT.variant(summary, advice, shows_in=_raises(pattern))
        for pattern, (summary, advice) in EXPLANATIONS.items()
    ),
    common.WRONG_RESULT.variant(
        Text("Your code gets to this raise, which is not what the example needs."),
        Text("Which condition leads here, and with which values?"),
        shows_in=_reaches_a_raise,
    ),
)
LAST_RESORTS = (
    interface.PARAMETERS,
    Mistake.of(causes.CRASHES, hints=common.WRONG_RESULT.hints, price=common.WRONG_RESULT.price),
    common.WRONG_RESULT,
)
"""These say less than any edit does."""


def with_general_mistakes(own: Sequence[Mistake]) -> list[Mistake]:
    """Put an exercise's own among them, in the order in which a student should mend them."""
    return [
        *syntax.MISTAKES,
        *loading.MISTAKES,
        *interface.MISTAKES,
        *objects.MISTAKES,
        *methods.MISTAKES,
        *objects.SHARED_STATE_MISTAKES,
        *returns.MISTAKES,
        *values.MISTAKES,
        logic.EARLY_RETURN,
        *_RUNAWAYS,
        *own,
        *values.LATE_MISTAKES,
        _SLOW,
        _ENDLESS_RECURSION,
        *EXCEPTIONS,
        *logic.MISTAKES,
        interface.UNWRITTEN,
        interface.STUB,
        logic.REWRITTEN,
        *LAST_RESORTS,
    ]
