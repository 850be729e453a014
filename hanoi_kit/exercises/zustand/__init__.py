"""Exercise 4: where the discs lie after k moves."""

from random import Random

from hanoi_kit.exercises.zustand import mistakes, words
from hanoi_kit.grader.exercise import Check, Exercise
from hanoi_kit.puzzle import state_after
from hanoi_kit.submission import Member
from hanoi_kit.trials.scripts import ScriptTrial, function_trial
from hanoi_kit.trials.trial import Size
from hanoi_kit.tutor import numbers, runaway


def _trial(group: str, *inputs: tuple[int, int]) -> ScriptTrial:
    size = Size[group.upper()]
    return function_trial(group, "zustand", inputs, lambda n, k: list(state_after(n, k)), size)


def _trials(random: Random) -> list[ScriptTrial]:
    def edges(n: int) -> list[tuple[int, int]]:
        return [(n, k) for k in (1, 2 ** (n - 1) - 1, 2 ** (n - 1), 2**n - 1)]

    def any_move(n: int) -> tuple[int, int]:
        return n, random.randrange(1, 2**n)

    return [
        *(_trial("small", *((n, k) for k in range(1, 2**n))) for n in (2, 3, 4, 5)),
        _trial("medium", *(case for n in range(6, 11) for case in (any_move(n), any_move(n)))),
        *(_trial("large", case) for case in (*edges(31), *edges(30), (31, 16543))),
        *(_trial("large", any_move(n)) for n in (31, 31, 30, 29, 26, 23, 20, 17, 12)),
    ]


EXERCISE = Exercise(
    id="zustand",
    title=words.TITLE,
    sheet=words.SHEET,
    contracts=words.CONTRACTS,
    interface=(Member("", "zustand", ("n", "k")),),
    trials=_trials,
    checks=(
        Check("small", words.SMALL, 2, lambda miss: miss.group != "large"),
        Check("large", words.LARGE, 2, lambda miss: miss.group == "large"),
    ),
    hints=words.HINTS,
    symptom_rules=(
        numbers.no_base_case,
        numbers.float_arithmetic,
        mistakes.reversed_order,
        mistakes.wrong_pegs,
        mistakes.off_by_one,
        mistakes.pegs_as_text,
        numbers.swapped_arguments,
        runaway.too_slow(words.REPLAYS),
    ),
    builds_on=("hanoi",),
    extra=True,
)
