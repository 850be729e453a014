"""A variant: discs move only round the circle."""

from random import Random

from hanoi_kit.exercises import three_pegs
from hanoi_kit.exercises.kreis import words
from hanoi_kit.exercises.kreis.tutoring import TUTORING
from hanoi_kit.grader.exercise import Exercise
from hanoi_kit.probe.protocol import Moves
from hanoi_kit.rules import CYCLIC
from hanoi_kit.submission import Member
from hanoi_kit.trials.moves import MovesTrial
from hanoi_kit.trials.trial import Size

_METHODS = {"ein_schritt": 1, "zwei_schritte": 2}
"""How far round the circle each takes the tower."""


def _trial(group: str, method: str, n: int, source: int = 1, below: int = 0) -> MovesTrial:
    target = (source + _METHODS[method] - 1) % 3 + 1
    roles = (source, target, 6 - source - target)
    game = Moves("Kreis", method, n, roles, n + below, group == "recursion")
    return MovesTrial(group, game, rule=CYCLIC, size=Size.SMALL if n < 6 else Size.MEDIUM)


def _trials(_: Random) -> list[MovesTrial]:
    others = [(n, source, source - 2) for n in range(1, 5) for source in (2, 3)]
    return [
        *(_trial("usual", method, n) for n in range(1, 8) for method in _METHODS),
        *(_trial("roles", method, *game) for game in others for method in _METHODS),
        *(_trial("recursion", method, 5) for method in _METHODS),
    ]


EXERCISE = Exercise(
    id="kreis",
    title=words.TITLE,
    sheet=words.SHEET,
    try_out=lambda: words.TRY_OUT,
    contracts=words.CONTRACTS,
    interface=[Member("Kreis", name, ("n", "quelle", "ziel", "hilfe")) for name in _METHODS],
    trials=_trials,
    checks=three_pegs.checks(words.MINIMAL, words.ANY_ROLES),
    ladder=three_pegs.LADDER,
    rubric=three_pegs.RUBRIC,
    tutoring=TUTORING,
    builds_on=("hanoi",),
    on_request=True,
)
