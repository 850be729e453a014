"""Exercise 4: where the discs lie after k moves."""

from collections.abc import Iterable
from random import Random

from hanoi_kit.exercises.zustand import sheet, words
from hanoi_kit.exercises.zustand.tutoring import TUTORING
from hanoi_kit.grader.exercise import Check, Exercise
from hanoi_kit.grader.rubric import Rubric
from hanoi_kit.puzzle.states import state_after
from hanoi_kit.submission import Member
from hanoi_kit.trials.scripts import ScriptTrial, function_trial
from hanoi_kit.trials.trial import Size


def _trial(group: str, size: Size, inputs: Iterable[tuple[int, int]]) -> ScriptTrial:
    return function_trial(group, "zustand", inputs, lambda n, k: list(state_after(n, k)), size)


def _every_move(n: int) -> list[tuple[int, int]]:
    return [(n, k) for k in range(1, 2**n)]


def _edges(n: int) -> list[tuple[int, int]]:
    """The ends and the middle of the game, and those of its halves and thirds."""
    half, quarter = 2 ** (n - 1), 2 ** (n - 2)
    moves = (1, 2, quarter, 2**n // 3, half - 1, half, half + 1, half + quarter, 2**n - 2, 2**n - 1)
    return [(n, k) for k in moves]


def _trials(random: Random) -> list[ScriptTrial]:
    def hidden(n: int) -> list[tuple[int, int]]:
        """A move and its mirror image, so that with any seed each disc is seen in both halves."""
        k = random.randrange(1, 2 ** (n - 1))
        return [(n, k), (n, 2**n - 1 - k)]

    return [
        *(_trial("small", Size.SMALL, _every_move(n)) for n in (2, 3, 4, 5)),
        _trial("small", Size.SMALL, [(3, 5), (3, 5), (3, 2), (2, 1)]),
        _trial("medium", Size.MEDIUM, _every_move(6)),
        _trial("medium", Size.MEDIUM, [case for n in range(7, 11) for case in _edges(n)]),
        _trial("medium", Size.MEDIUM, [case for n in range(7, 11) for case in hidden(n)]),
        _trial("large", Size.LARGE, [*_edges(31), *_edges(30), (31, 16543)]),
        _trial("large", Size.LARGE, [case for n in range(11, 32) for case in hidden(n)]),
    ]


EXERCISE = Exercise(
    id="zustand",
    title=words.TITLE,
    sheet=sheet.TEXT,
    pictures=sheet.PICTURES,
    try_out=lambda: words.TRY_OUT(),
    contracts=words.CONTRACTS,
    interface=(Member("", "zustand", ("n", "k")),),
    trials=_trials,
    checks=(
        Check("small", words.SMALL, 2, lambda miss: miss.group != "large"),
        Check("large", words.LARGE, 2, lambda miss: miss.group == "large"),
    ),
    rubric=Rubric(
        prices={"reversed-order": 0.15},
        approaches={"too-slow": 0.55, "wrong-pegs": 0.6, "other-question": 0.85},
    ),
    tutoring=TUTORING,
    as_program="zustand",
    builds_on=("hanoi",),
    extra=True,
)
