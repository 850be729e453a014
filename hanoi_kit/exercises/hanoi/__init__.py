"""Exercise 3: the recursive solution on three pegs."""

from itertools import permutations
from random import Random

from hanoi_kit.exercises import three_pegs
from hanoi_kit.exercises.hanoi import sheet, words
from hanoi_kit.exercises.hanoi.tutoring import TUTORING
from hanoi_kit.grader.exercise import Exercise
from hanoi_kit.probe.protocol import Moves
from hanoi_kit.submission import Member
from hanoi_kit.trials.moves import MovesTrial, plain_roles
from hanoi_kit.trials.trial import Size

_USUAL = plain_roles(3)
_SLOW = 300_000
"""After so many steps in the small games, a tall one might not fit the budget."""
_FAR_TOO_MANY = 2500


def _game(n: int, roles: tuple[int, ...] = _USUAL, below: int = 0) -> Moves:
    return Moves("Hanoi", "hanoi", n, roles, n + below)


def _trials(_: Random) -> list[MovesTrial]:
    """Every size and every choice of towers is played, so nothing is left to the seed."""
    others = [roles for roles in permutations(_USUAL) if roles != _USUAL]
    tall = [_game(n)._replace(spare_after=_SLOW, pause_at=_FAR_TOO_MANY) for n in (9, 10, 11)]
    return [
        *(MovesTrial("usual", _game(n)) for n in range(1, 9)),
        *(MovesTrial("usual", game, size=Size.MEDIUM) for game in tall),
        *(MovesTrial("roles", _game(n, roles)) for n in (1, 2, 3) for roles in others),
        *(MovesTrial("roles", _game(n, below=below)) for below in (1, 2) for n in (1, 2, 3)),
        *(MovesTrial("roles", _game(4 + i % 2, roles, 1 + i)) for i, roles in enumerate(others)),
        MovesTrial("roles", _game(3, (3, 1, 2))._replace(again=True)),
        MovesTrial("recursion", _game(5)._replace(watch_recursion=True)),
    ]


EXERCISE = Exercise(
    id="hanoi",
    title=words.TITLE,
    sheet=sheet.TEXT,
    pictures=sheet.PICTURES,
    try_out=lambda: words.TRY_OUT(),
    contracts=words.CONTRACTS,
    interface=(Member("Hanoi", "hanoi", ("n", "quelle", "ziel", "hilfe")),),
    trials=_trials,
    checks=three_pegs.checks(words.MINIMAL, words.ANY_ROLES),
    ladder=three_pegs.LADDER,
    rubric=three_pegs.RUBRIC,
    tutoring=TUTORING,
)
