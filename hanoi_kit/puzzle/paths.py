"""Shortest paths from any position to any other."""

from collections.abc import Iterator

from hanoi_kit.errors import InputError, input_error
from hanoi_kit.messages import Text
from hanoi_kit.puzzle.positions import (
    MOST_DISCS,
    MOST_PEGS,
    Move,
    Position,
    check_pegs,
    check_position,
    check_rule,
)
from hanoi_kit.puzzle.transfers import Transfer, moves_of, third_peg, tower_transfer
from hanoi_kit.rules import Rule

OUT_OF_REACH = Text(
    "On {pegs} pegs the search for a shortest path takes at most {most} discs, not {n}."
)

# Each entry says: on at most this many pegs, a shortest path is found for this many discs.
REACH = {3: MOST_DISCS, 4: 17, 5: 13, 6: 11, 7: 10, 8: 9, 10: 8, 16: 6, 30: 4, MOST_PEGS: 3}


def within_reach(n: int, pegs: int = 3) -> bool:
    """Tell whether `shortest_path` takes every pair of positions of this size."""
    check_pegs(pegs)
    return n <= _reach(pegs)


def _reach(pegs: int) -> int:
    return next(discs for most_pegs, discs in REACH.items() if pegs <= most_pegs)


def shortest_path(start: Position, goal: Position, pegs: int = 3) -> Iterator[Move]:
    """Get from `start` to `goal` in the fewest moves, or raise `InputError` if out of reach."""
    return moves_of(shortest_plan(start, goal, pegs))


def shortest_plan(
    start: Position, goal: Position, pegs: int, rule: Rule | None = None
) -> list[Transfer]:
    check_rule(rule, len(start), pegs)
    check_position(start, pegs)
    check_position(goal, pegs)
    if len(start) != len(goal):
        raise input_error(
            "Start and goal need the same number of discs, but they have {start} and {goal}.",
            start=len(start),
            goal=len(goal),
        )
    if rule and len(set(goal)) > 1:
        raise input_error("Under a rule, the goal must have all discs on one peg.")
    if rule:
        return _gather(start, goal[0], rule)

    # The largest discs never move if they are in place already.
    n = next((disc for disc in range(len(start), 0, -1) if start[disc - 1] != goal[disc - 1]), 0)
    start, goal = start[:n], goal[:n]
    if n == 0:
        return []
    if pegs == 3:
        return _on_three_pegs(start, goal)
    # This is proved minimal on four pegs, and plainly so if each disc has a peg to wait on.
    if len(set(start)) == len(set(goal)) == 1 and (pegs == 4 or n < pegs):
        return [tower_transfer(n, pegs, start[0], goal[0])]
    if not within_reach(n, pegs):
        raise InputError(OUT_OF_REACH(n=n, pegs=pegs, most=_reach(pegs)))
    from hanoi_kit.puzzle.exact import breadth_first  # Needs numpy, which is slow to import.

    return [Transfer(1, *move) for move in breadth_first(start, goal, pegs)]


def _on_three_pegs(start: Position, goal: Position) -> list[Transfer]:
    """The largest disc goes straight to its peg, or in two moves by way of the third."""
    source, target = start[-1], goal[-1]
    spare = third_peg(source, target)
    start, goal = start[:-1], goal[:-1]
    straight = [*_gather(start, spare), Transfer(1, source, target), *_scatter(spare, goal)]
    detour = [
        *_gather(start, target),
        Transfer(1, source, spare),
        Transfer(len(start), target, source, (spare,)),
        Transfer(1, spare, target),
        *_scatter(source, goal),
    ]
    return min(straight, detour, key=lambda plan: sum(map(Transfer.length, plan)))


def _gather(position: Position, peg: int, rule: Rule | None = None) -> list[Transfer]:
    """Pile all discs on one peg. The plan is made from its end, where the largest disc moves."""
    backwards: list[Transfer] = []
    for disc in range(len(position), 0, -1):
        source = position[disc - 1]
        if source != peg:
            first, *rest = Transfer(disc, source, peg, (third_peg(source, peg),), rule).parts()
            backwards += reversed(rest)
            peg = first.target
    return backwards[::-1]


def _scatter(peg: int, position: Position) -> list[Transfer]:
    return [transfer.backwards() for transfer in reversed(_gather(position, peg))]
