"""Exercise 5: four pegs, the number of moves and the moves themselves."""

from random import Random

from hanoi_kit.exercises.hanoi import mistakes as hanoi
from hanoi_kit.exercises.vier import mistakes, words
from hanoi_kit.grader.exercise import Check, Exercise
from hanoi_kit.probe.protocol import Moves
from hanoi_kit.puzzle import move_count
from hanoi_kit.submission import Member
from hanoi_kit.tracing.moves import moves_tracing
from hanoi_kit.trials.moves import MovesTrial, plain_roles
from hanoi_kit.trials.scripts import ScriptTrial, function_trial
from hanoi_kit.trials.trial import Size, Trial
from hanoi_kit.tutor import numbers, runaway

_USUAL = plain_roles(4)


def _count(group: str, *heights: int) -> ScriptTrial:
    inputs, size = [(n,) for n in heights], Size[group.upper()]
    return function_trial(group, "zugzahl", inputs, lambda n: move_count(n, 4), size)


def _game(group: str, n: int, roles: tuple[int, ...] = _USUAL) -> MovesTrial:
    return MovesTrial(group, Moves("Hanoi4", "hanoi4", n, roles, n))


def _trials(random: Random) -> list[Trial]:
    return [
        _count("small", *range(1, 13)),
        # Halving the tower is minimal up to 8 discs, so the games go further.
        *(_game("usual", n) for n in (*range(1, 11), random.randint(11, 13))),
        _game("roles", 3, (2, 1, 4, 3)),
        _game("roles", 5, (3, 2, 1, 4)),
        # A sample, because a table that is rebuilt on every call is a fair answer.
        *(_count("large", n) for n in (200, 15, 16, *sorted(random.sample(range(17, 100), 3)))),
    ]


EXERCISE = Exercise(
    id="vier",
    title=words.TITLE,
    sheet=words.SHEET,
    contracts=words.CONTRACTS,
    interface=(
        Member("", "zugzahl", ("n",)),
        Member("Hanoi4", "hanoi4", ("n", "quelle", "ziel", "hilfe1", "hilfe2")),
    ),
    trials=_trials,
    checks=(
        Check("count-small", words.COUNT_SMALL, 1, lambda miss: miss.group == "small"),
        Check("count-large", words.COUNT_LARGE, 1, lambda miss: miss.group == "large"),
        Check("moves", words.MOVES, 1, lambda miss: miss.part == "Hanoi4"),
    ),
    hints=words.HINTS,
    symptom_rules=(
        runaway.too_slow(words.RECOMPUTES),
        numbers.no_base_case,
        numbers.float_arithmetic,
        mistakes.count_off_by_one,
        mistakes.non_optimal_split,
        *hanoi.RECURSION_RULES,
        mistakes.blocked_peg,
        *hanoi.STEP_RULES,
        mistakes.poor_split,
        hanoi.too_many_moves,
    ),
    # A table whose every entry works out 2^m - 1 by recursion takes about 1.4 million steps.
    steps=4_000_000,
    builds_on=("hanoi",),
    extra=True,
    tracing=moves_tracing("Hanoi4", "hanoi4", _USUAL, usual_discs=4, preference=1),
)
