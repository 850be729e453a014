"""What a function answers on all small inputs, for guesses that must hold on each of them."""

from typing import Any, NamedTuple

from hanoi_kit.trials.scripts import ScriptTrial
from hanoi_kit.trials.trial import Size
from hanoi_kit.tutor.attempt import Attempt


class Answer(NamedTuple):
    args: tuple[Any, ...]
    expected: Any
    actual: Any


def small_answers(attempt: Attempt) -> list[Answer]:
    return [
        Answer(tuple(line.op.args), line.expected, seen.value)
        for trial, observations in attempt.outcome.observations.items()
        if isinstance(trial, ScriptTrial) and trial.size is Size.SMALL and not trial.is_reduced
        for line, seen in zip(trial.lines, observations, strict=False)
        if not seen.crash
    ]
