"""A variant: discs move only between neighbouring pegs."""

from random import Random

from hanoi_kit.exercises import three_pegs
from hanoi_kit.exercises.nachbarn import words
from hanoi_kit.exercises.nachbarn.tutoring import TUTORING
from hanoi_kit.grader.exercise import Exercise
from hanoi_kit.probe.protocol import Moves
from hanoi_kit.rules import ADJACENT
from hanoi_kit.submission import Member
from hanoi_kit.trials.moves import MovesTrial
from hanoi_kit.trials.trial import Size

_RIGHT, _LEFT = (1, 3, 2), (3, 1, 2)


def _trial(group: str, n: int, roles: tuple[int, ...] = _RIGHT, below: int = 0) -> MovesTrial:
    game = Moves("Nachbarn", "nachbarn", n, roles, n + below, group == "recursion")
    return MovesTrial(group, game, rule=ADJACENT, size=Size.SMALL if n < 6 else Size.MEDIUM)


def _trials(_: Random) -> list[MovesTrial]:
    return [
        *(_trial("usual", n) for n in range(1, 8)),
        *(_trial("roles", n, _LEFT) for n in range(1, 5)),
        *(_trial("roles", n, roles, below=n) for n in (1, 2, 3) for roles in (_RIGHT, _LEFT)),
        _trial("recursion", 4),
    ]


EXERCISE = Exercise(
    id="nachbarn",
    title=words.TITLE,
    sheet=words.SHEET,
    try_out=lambda: words.TRY_OUT,
    contracts=words.CONTRACTS,
    interface=(Member("Nachbarn", "nachbarn", ("n", "quelle", "ziel", "mitte")),),
    trials=_trials,
    checks=three_pegs.checks(words.MINIMAL, words.ANY_ROLES),
    ladder=three_pegs.LADDER,
    rubric=three_pegs.RUBRIC,
    tutoring=TUTORING,
    builds_on=("hanoi",),
    on_request=True,
)
