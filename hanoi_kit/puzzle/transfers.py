"""How many moves a tower takes, and the moves as a few transfers of whole towers."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from math import comb
from typing import NamedTuple

from hanoi_kit.errors import input_error
from hanoi_kit.puzzle.positions import Move, check_pegs, check_rule, check_tower
from hanoi_kit.rules import Rule

_DISCS_PER_BLOCK = 14
_MOVES_PER_BLOCK = 1 << _DISCS_PER_BLOCK  # Their text fills a pipe of the usual size.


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


class Transfer(NamedTuple):
    """It takes the top `discs` of one peg to another, by a shortest way that the `rule` allows."""

    discs: int
    source: int
    target: int
    spares: tuple[int, ...] = ()
    rule: Rule | None = None

    @property
    def pegs(self) -> int:
        return len(self.spares) + 2

    @property
    def is_direct(self) -> bool:
        return not self.rule or (self.source, self.target) in self.rule.moves

    @property
    def is_move(self) -> bool:
        return self.discs == 1 and self.is_direct

    def length(self) -> int:
        if self.rule and not self.is_move:
            return sum(moves_by_rule(self))
        return self.discs if self.discs <= 1 else move_count(self.discs, self.pegs)

    def backwards(self) -> "Transfer":
        return self._replace(source=self.target, target=self.source)

    def parts(self) -> tuple["Transfer", ...]:
        """Park the top discs, move the others, and fetch the parked ones."""
        if self.rule:
            return self._parts_by_rule()
        top = parked_discs(self.discs, self.pegs)
        parking, others = self.spares[0], self.spares[1:]
        return (
            Transfer(top, self.source, parking, (self.target, *others)),
            Transfer(self.discs - top, self.source, self.target, others),
            Transfer(top, parking, self.target, (self.source, *others)),
        )

    def _parts_by_rule(self) -> tuple["Transfer", ...]:
        """Where the largest disc has to go by way of the spare, the others make room twice."""

        def smaller(source: int, target: int) -> Transfer:
            return Transfer(self.discs - 1, source, target, (third_peg(source, target),), self.rule)

        source, target, (spare,) = self.source, self.target, self.spares
        if self.is_direct:
            return smaller(source, spare), Transfer(1, source, target), smaller(spare, target)
        there, back = smaller(source, target), smaller(target, source)
        return there, Transfer(1, source, spare), back, Transfer(1, spare, target), there


def third_peg(one: int, other: int) -> int:
    return 1 + 2 + 3 - one - other


def moves_by_rule(whole: Transfer) -> Iterator[int]:
    """How often each disc moves, the largest first."""
    # Each disc's journeys follow from those of the next larger one, as in a tower of two.
    journeys = Counter([whole._replace(discs=2)])
    for _ in range(whole.discs):
        yield sum(times if it.is_direct else 2 * times for it, times in journeys.items())
        earlier, journeys = journeys, Counter()
        for journey, times in earlier.items():
            for part in journey.parts()[::2]:
                journeys[part._replace(discs=2)] += times


def tower_transfer(
    n: int, pegs: int, source: int = 1, target: int | None = None, rule: Rule | None = None
) -> Transfer:
    """Describe a whole game. The target is the last peg unless another is given."""
    target = pegs if target is None else target
    check_tower(n, pegs)
    check_pegs(pegs, source, target)
    check_rule(rule, n, pegs)
    if source == target:
        raise input_error(
            "The tower starts on peg {peg}, so its target must be another peg.", peg=source
        )
    spares = tuple(peg for peg in range(1, pegs + 1) if peg not in (source, target))
    return Transfer(n, source, target, spares, rule)


def tower_moves(
    n: int, pegs: int = 3, source: int = 1, target: int | None = None
) -> Iterator[Move]:
    """Move a tower in `move_count(n, pegs)` moves, by default to the last peg."""
    return moves_of([tower_transfer(n, pegs, source, target)])


def moves_of(plan: Iterable[Transfer]) -> Iterator[Move]:
    for move in _unfold(plan, lambda transfer: transfer.is_move):
        yield move.source, move.target


def text_of(plan: Iterable[Transfer]) -> Iterator[bytes]:
    """Write one `from to` line a move, in blocks. The same small towers recur, so this is fast."""
    return map(_text, _unfold(plan, _fits_a_block))


def _fits_a_block(transfer: Transfer) -> bool:
    if transfer.rule and transfer.discs > _DISCS_PER_BLOCK:
        return False  # It cannot fit, and working out its length would be slow.
    return transfer.length() <= _MOVES_PER_BLOCK


def _unfold(plan: Iterable[Transfer], is_small: Callable[[Transfer], bool]) -> Iterator[Transfer]:
    # A list replaces recursion here, because a tower may be higher than Python's call stack.
    for whole in plan:
        waiting = [whole] if whole.discs else []
        while waiting:
            transfer = waiting.pop()
            if is_small(transfer):
                yield transfer
            else:
                waiting += (part for part in reversed(transfer.parts()) if part.discs)


@lru_cache(maxsize=512)
def _text(transfer: Transfer) -> bytes:
    if transfer.is_move:
        return b"%d %d\n" % (transfer.source, transfer.target)
    return b"".join(_text(part) for part in transfer.parts() if part.discs)
