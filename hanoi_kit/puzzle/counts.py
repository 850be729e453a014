"""How many moves a tower takes with the method of Frame and Stewart.

The method parks the top k discs, moves the others with one peg less, and puts the k discs back.
Each further disc costs 2**t more moves, and we call t its level.
"""

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from math import comb

from hanoi_kit.puzzle.limits import check_tower


def move_count(n: int, pegs: int = 3) -> int:
    """Count the moves for n discs. Minimal on 3 and 4 pegs, and presumed to be on more."""
    check_tower(n, pegs)
    if pegs == 3:
        return (1 << n) - 1
    return sum(
        (min(n, _discs_below(level + 1, pegs)) - _discs_below(level, pegs)) << level
        for level in range(_level(n, pegs) + 1)
    )


def best_splits(n: int, pegs: int = 4) -> range:
    """Give every number of top discs to park that leads to `move_count(n, pegs)` moves."""
    check_tower(n, pegs)
    if n <= 1 or pegs == 3:
        return range(max(n - 1, 0), n)
    # A parked disc travels twice, so the parked part stays one level behind the rest.
    level = _level(n, pegs)
    fewest = max(_discs_below(level - 1, pegs), n - _discs_below(level + 1, pegs - 1))
    most = min(_discs_below(level, pegs), n - _discs_below(level, pegs - 1))
    return range(fewest, most + 1)


@lru_cache(maxsize=4096)
def parked_discs(n: int, pegs: int) -> int:
    """Choose the split that all of the kit's solutions use."""
    return best_splits(n, pegs)[-1]


def moves_per_disc(n: int, pegs: int = 3) -> Iterator[int]:
    """Tell how often disc 1, 2, ... moves in `tower_moves(n, pegs)`."""
    check_tower(n, pegs)
    return _moves_per_disc(n, pegs)


def _moves_per_disc(n: int, pegs: int) -> Iterator[int]:
    parts = [(n, pegs, 0)]
    while parts:
        discs, usable, times_parked = parts.pop()
        if discs == 1:
            yield 1 << times_parked
        elif discs:
            top = parked_discs(discs, usable)
            parts += [(discs - top, usable - 1, times_parked), (top, usable, times_parked + 1)]


def _discs_below(level: int, pegs: int) -> int:
    """Count the discs of all lower levels: an entry of Pascal's triangle."""
    return comb(pegs - 3 + level, level - 1) if level else 0


def _level(disc: int, pegs: int) -> int:
    beyond = 1
    while _discs_below(beyond, pegs) < disc:
        beyond *= 2
    return bisect_left(range(beyond), disc, key=lambda level: _discs_below(level + 1, pegs))
