"""Exercise 3: the recursive solution on three pegs."""

from itertools import permutations
from random import Random

from hanoi_kit.exercises.hanoi import mistakes, words
from hanoi_kit.grader.exercise import Check, Exercise
from hanoi_kit.probe.protocol import Moves
from hanoi_kit.submission import Member
from hanoi_kit.tracing.moves import moves_tracing
from hanoi_kit.trials.moves import MovesTrial, plain_roles
from hanoi_kit.trials.trial import Mismatch

_USUAL = plain_roles(3)


def _trials(random: Random) -> list[MovesTrial]:
    def game(n: int, roles: tuple[int, ...] = _USUAL, below: int = 0) -> Moves:
        return Moves("Hanoi", "hanoi", n, roles, n + below)

    others = [roles for roles in permutations(_USUAL) if roles != _USUAL]
    return [
        *(MovesTrial("usual", game(n)) for n in (1, 2, 3, 4, 5, 6, random.randint(7, 8))),
        *(MovesTrial("roles", game(n, others[0])) for n in (1, 2)),
        *(MovesTrial("roles", game(3, roles)) for roles in others),
        *(MovesTrial("roles", game(n, below=1)) for n in (1, 2)),
        MovesTrial("roles", game(4, random.choice(others), below=random.randint(1, 3))),
        MovesTrial("recursion", game(5)._replace(watch_recursion=True)),
    ]


def _not_legal(miss: Mismatch) -> bool:
    # Doing nothing breaks no rule, so the largest disc has to move too.
    return miss.group == "usual" and miss.aspect in ("illegal", "idle")


def _not_complete(miss: Mismatch) -> bool:
    return miss.group == "usual" and miss.aspect != "detour"


def _not_minimal(miss: Mismatch) -> bool:
    return miss.group == "usual" or miss.aspect == "detour"


def _not_for_any_roles(miss: Mismatch) -> bool:
    return miss.group == "roles" and miss.aspect != "detour"


EXERCISE = Exercise(
    id="hanoi",
    title=words.TITLE,
    sheet=words.SHEET,
    contracts=words.CONTRACTS,
    interface=(Member("Hanoi", "hanoi", ("n", "quelle", "ziel", "hilfe")),),
    trials=_trials,
    checks=(
        Check("legal", words.LEGAL, 1, _not_legal),
        Check("complete", words.COMPLETE, 2, _not_complete),
        Check("minimal", words.MINIMAL, 1, _not_minimal),
        Check("any-roles", words.ANY_ROLES, 1, _not_for_any_roles),
        Check("recursive", words.RECURSIVE, 1, lambda miss: miss.group == "recursion"),
    ),
    hints=words.HINTS,
    symptom_rules=(*mistakes.RECURSION_RULES, *mistakes.STEP_RULES, mistakes.too_many_moves),
    tracing=moves_tracing("Hanoi", "hanoi", _USUAL, usual_discs=3, preference=2),
)
