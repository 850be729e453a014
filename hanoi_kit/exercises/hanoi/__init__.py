"""Exercise 3: the recursive solution on three pegs."""

from collections.abc import Callable
from itertools import permutations
from random import Random

from hanoi_kit.exercises.hanoi import sheet, words
from hanoi_kit.exercises.hanoi.tutoring import TUTORING
from hanoi_kit.grader.exercise import Check, Exercise, Rung
from hanoi_kit.grader.rubric import Rubric
from hanoi_kit.probe.protocol import Moves
from hanoi_kit.submission import Member
from hanoi_kit.trials.moves import MovesTrial, plain_roles
from hanoi_kit.trials.trial import Mismatch, Size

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


def _not_legal(miss: Mismatch) -> bool:
    # Doing nothing breaks no rule, so the largest disc has to move too.
    return miss.group == "usual" and miss.aspect in ("illegal", "idle")


def _not_complete(miss: Mismatch) -> bool:
    return miss.group == "usual" and miss.aspect != "detour"


def _not_for_any_roles(miss: Mismatch) -> bool:
    return miss.group == "roles" and miss.aspect != "detour"


def _with_discs(n: int) -> Callable[[Mismatch], bool]:
    return lambda miss: miss.group == "usual" and miss.trial.weight == 2**n - 1


def _in_recursion_trial(miss: Mismatch) -> bool:
    return miss.group == "recursion"


def _not_recursive(miss: Mismatch) -> bool:
    return _in_recursion_trial(miss) and miss.crash_kind not in ("exception", "missing")


EXERCISE = Exercise(
    id="hanoi",
    title=words.TITLE,
    sheet=sheet.TEXT,
    pictures=sheet.PICTURES,
    try_out=lambda: words.TRY_OUT(),
    contracts=words.CONTRACTS,
    interface=(Member("Hanoi", "hanoi", ("n", "quelle", "ziel", "hilfe")),),
    trials=_trials,
    checks=(
        Check("legal", words.LEGAL, 1, _not_legal),
        Check("complete", words.COMPLETE, 2, _not_complete),
        Check("minimal", words.MINIMAL, 1, lambda miss: miss.aspect == "detour", _not_complete),
        Check("any-roles", words.ANY_ROLES, 1, _not_for_any_roles),
        Check("recursive", words.RECURSIVE, 1, _not_recursive, _in_recursion_trial),
    ),
    ladder=(
        Rung(words.ONE_DISC, _with_discs(1)),
        Rung(words.TWO_DISCS, _with_discs(2)),
        Rung(words.ANY_N, lambda miss: miss.group == "usual"),
        Rung(words.ANY_TOWERS, lambda miss: miss.group != "recursion"),
    ),
    rubric=Rubric(
        prices=dict.fromkeys(
            ("wrong-steps", "no-moves", "towers-as-lists", "ignores-parameters"), 0.25
        ),
        approaches={"not-recursive": 0.6, "too-many-moves": 0.4},
    ),
    tutoring=TUTORING,
)
