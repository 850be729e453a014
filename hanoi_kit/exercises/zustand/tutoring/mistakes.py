"""Lists of pegs that are right in a way. Each such guess is tested on all small inputs."""

import ast
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, permutations

from hanoi_kit.exercises.zustand.tutoring import words
from hanoi_kit.probe.values import items_of
from hanoi_kit.puzzle import state_after
from hanoi_kit.tutor import edits
from hanoi_kit.tutor.answers import Answer, small_answers
from hanoi_kit.tutor.attempt import Attempt, Mistake, Reach
from hanoi_kit.tutor.code import assignments, blocks
from hanoi_kit.tutor.edits import Edit, rewrite, together


def _answers(attempt: Attempt) -> list[Answer]:
    first = attempt.first
    return small_answers(attempt) if first.group == "small" and not first.crash else []


def _renamings(attempt: Attempt, step: int = 1) -> list[dict[int, int]]:
    """The student's names for the pegs, for even and for odd n, if that is all that differs."""
    renamings: list[dict[int, int]] = [{}, {}]
    for (n, _), expected, actual in _answers(attempt):
        if not isinstance(actual, list) or len(actual) != n:
            return []
        for peg, named in zip(expected[::step], actual, strict=True):
            if not isinstance(named, int) or renamings[n % 2].setdefault(peg, named) != named:
                return []
    return renamings if all(len(set(each.values())) == 3 for each in renamings) else []


def _depends_on_parity(attempt: Attempt) -> bool:
    even, odd = _renamings(attempt) or ({}, {})
    return even != odd


def _counts_from_zero(attempt: Attempt) -> bool:
    even, _ = _renamings(attempt) or ({}, {})
    return 0 in even.values()


def _is_shifted(shift: int) -> Callable[[Attempt], bool]:
    def symptom(attempt: Attempt) -> bool:
        answers = [(n, k + shift, got) for (n, k), _, got in _answers(attempt) if k + shift < 2**n]
        return bool(answers) and all(got == list(state_after(n, k)) for n, k, got in answers)

    return symptom


def _turned_round(attempt: Attempt) -> Iterator[Edit]:
    code = attempt.code
    sums = [
        n
        for n in code.nodes(ast.BinOp)
        if isinstance(n.op, ast.Add) and ast.List in (type(n.left), type(n.right))
    ]
    yield from together(
        edits.rearrange(code, (n.left, n.right), map(code.text, (n.right, n.left))) for n in sums
    )
    for node in code.nodes(ast.expr):
        if code.text(node).endswith("[::-1]") and isinstance(node, ast.Subscript):
            yield rewrite(code, node, code.text(node.value))
    for end in code.nodes(ast.Return):
        if end.value and code.function_at(end.lineno) is code.function("zustand"):
            yield rewrite(code, end.value, f"{code.text(end.value)}[::-1]")


def _other_swaps(attempt: Attempt) -> Iterator[Edit]:
    """Exchange two other pegs, or two at all."""
    code = attempt.code
    for function in code.functions:
        triples = (
            t.elts
            for t, _ in assignments([function])
            if isinstance(t, ast.Tuple) and len(t.elts) == 3
        )
        for roles in [*triples][:1]:
            swaps = [f"{a}, {b} = {b}, {a}" for a, b in combinations(map(code.text, roles), 2)]
            for block in blocks([function]):
                for statement in block:
                    if isinstance(statement, ast.Assign) and isinstance(statement.value, ast.Tuple):
                        yield from (rewrite(code, statement, swap) for swap in swaps)
                yield from (edits.insert_after(code, block[-1], swap) for swap in swaps)


def _other_pegs(attempt: Attempt) -> Iterator[Edit]:
    code = attempt.code
    for node in code.nodes(ast.AST):
        pegs = [item for item in _listed_in(node) if isinstance(item, ast.Constant)]
        if len(pegs) == 3:
            yield from (edits.rearrange(code, pegs, order) for order in permutations("123"))


def _listed_in(node: ast.AST) -> Sequence[ast.AST]:
    match node:
        case ast.Tuple(items) | ast.List(items) | ast.Set(items) | ast.Call(args=items):
            return items
        case ast.arguments():
            return node.defaults
    return []


def _is_text(attempt: Attempt) -> bool:
    return any(isinstance(item, str) for item in items_of(attempt.first.actual)[:1])


def _is_no_position(attempt: Attempt) -> bool:
    """Never a list with one entry for each disc."""
    answers = small_answers(attempt)
    fits = (
        isinstance(got, list) and len(got) in (n - 1, n + 1, n) and got == items_of(got)
        for (n, _), _, got in answers
        if n != 3
    )
    return bool(answers) and attempt.first.actual is not None and not any(fits)


MISTAKES = (
    Mistake(words.REVERSED, symptom=lambda attempt: _renamings(attempt, -1)),
    Mistake(words.PARITY, symptom=_depends_on_parity),
    Mistake(words.FROM_ZERO, symptom=_counts_from_zero),
    Mistake(words.WRONG_TARGET, symptom=_renamings),
    Mistake(words.ONE_EARLY, symptom=_is_shifted(-1)),
    Mistake(words.ONE_LATE, symptom=_is_shifted(1)),
    Mistake(words.AS_TEXT, symptom=_is_text),
    Mistake(words.OTHER_QUESTION, symptom=_is_no_position, reach=Reach.REWRITE),
    Mistake(words.REPLAYS, symptom=lambda attempt: attempt.is_only_slow, reach=Reach.REWRITE),
    Mistake(words.REVERSED, _turned_round, reach=Reach.LIKELY),
    Mistake(words.WRONG_TARGET, _other_pegs, reach=Reach.LIKELY),
    Mistake(words.WRONG_SWAP, _other_swaps, reach=Reach.LIKELY),
)
