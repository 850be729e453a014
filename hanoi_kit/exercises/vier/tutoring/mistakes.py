"""Mistakes in counting the moves on four pegs, and those that take a fourth peg to make."""

import ast
from collections.abc import Iterator
from itertools import product

from hanoi_kit.exercises.hanoi.tutoring import mistakes as hanoi
from hanoi_kit.exercises.vier.tutoring import words
from hanoi_kit.puzzle import move_count
from hanoi_kit.trials.moves import MovesTrial
from hanoi_kit.tutor import edits
from hanoi_kit.tutor.answers import small_answers
from hanoi_kit.tutor.attempt import Attempt, Mistake, Reach
from hanoi_kit.tutor.code import arguments, assignments, inside, name_of, self_calls
from hanoi_kit.tutor.edits import Edit, rewrite, together


def _remembering(attempt: Attempt) -> Iterator[Edit]:
    code = attempt.code
    for function in (f for f in code.functions if attempt.is_only_slow and self_calls(f)):
        memo = [edits.add_import(code, "from functools import cache")]
        marks = [rewrite(code, mark, "cache") for mark in function.decorator_list]
        yield from together([*(marks or [edits.insert_before(code, function, "@cache")]), *memo])


def _entries_by_n(attempt: Attempt) -> Iterator[Edit]:
    """A list that is asked like a dictionary."""
    code, function = attempt.code, attempt.code.function("zugzahl")
    for (target, value), n in product(
        code.shared_assignments, arguments(function) if function else ()
    ):
        name = code.text(target)
        calls = [c for c in code.nodes(ast.Call) if code.text(c.func) == f"{name}.append"]
        if calls and f"{n} in {name}" in code.source:
            stores = (rewrite(code, c, f"{name}[{n}] = {code.text(c.args[0])}") for c in calls)
            yield from together([*stores, rewrite(code, value, "{}")])


def _higher_starts(attempt: Attempt) -> Iterator[Edit]:
    code = attempt.code
    minima = [call for call in code.nodes(ast.Call) if name_of(call) == "min"]
    compared = {name.id for name in inside([*code.nodes(ast.Compare), *minima], ast.Name)}
    for target, value in assignments(code.functions):
        if name_of(target) in compared and not inside([value], ast.Name):
            yield rewrite(code, value, 'float("inf")').about(name_of(target))


def _counts(attempt: Attempt) -> dict[int, int]:
    answers = small_answers(attempt) if attempt.assignment.part == "zugzahl" else []
    are_counts = all(type(answer.actual) is int for answer in answers)
    return {n: got for (n,), _, got in answers} if are_counts else {}


def _is_shifted(attempt: Attempt) -> bool:
    counts = _counts(attempt).items()
    return bool(counts) and any(
        all(got == move_count(n + shift, 4) for n, got in counts) for shift in (-1, 1)
    )


def _counts_too_many(attempt: Attempt) -> bool:
    """Every count belongs to some way of parking discs, but not always to the best."""
    counts, first = {0: 0} | _counts(attempt), attempt.first
    schemes = {n: [2 * counts[k] + move_count(n - k) for k in counts if k < n] for n in counts if n}
    is_high = type(first.actual) is int and first.actual > first.expected
    return is_high and all(counts[n] in possible for n, possible in schemes.items())


def _is_blocked(attempt: Attempt) -> bool:
    """The parked discs refuse one of the middle game."""
    trial, code = attempt.first.trial, attempt.code
    if not isinstance(trial, MovesTrial):
        return False
    replay = trial.replay(attempt.first.seen)
    refused = replay.refused
    if not refused:
        return False
    parked = trial.stacks_after(replay.moves)[refused.target - 1]
    method = code.function("hanoi4")
    ends = [call.lineno for call in self_calls(method)] if method else []
    in_the_middle = not attempt.blamed or attempt.blamed not in (*ends[:1], *ends[-1:])
    return (
        parked == list(range(len(parked), 0, -1))
        and refused.disc > len(parked)
        and in_the_middle
        and len(ends) > 1
    )


def _splits_poorly(attempt: Attempt) -> bool:
    """The fourth peg saves moves, but not as many as it could."""
    trial = attempt.first.trial
    if not isinstance(trial, MovesTrial) or attempt.first.aspect != "detour":
        return False
    return len(trial.replay(attempt.first.seen).moves) < move_count(trial.moves.n)


MISTAKES = (
    Mistake(words.ONE_ENTRY_EACH, _entries_by_n),
    Mistake(words.RECOMPUTES, _remembering),
    Mistake(words.RECOMPUTES, symptom=lambda attempt: attempt.is_only_slow),
    Mistake(words.LOW_START, _higher_starts),
    Mistake(words.COUNT_OFF_BY_ONE, symptom=_is_shifted),
    Mistake(words.COUNT_TOO_HIGH, symptom=_counts_too_many),
    *hanoi.FIRST,
    Mistake(words.BLOCKED_PEG, symptom=_is_blocked),
    Mistake(words.POOR_SPLIT, symptom=_splits_poorly, reach=Reach.REWRITE),
    *hanoi.LAST,
)
