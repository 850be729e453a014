"""Solutions as a few transfers of whole towers, unfolded into moves only when they are needed."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from hanoi_kit.errors import InputError
from hanoi_kit.puzzle import words
from hanoi_kit.puzzle.counts import move_count, parked_discs
from hanoi_kit.puzzle.limits import check_pegs, check_tower
from hanoi_kit.puzzle.positions import Move

_MOVES_PER_BLOCK = 1 << 14  # The text of so many fills a pipe of the usual size.


class Transfer(NamedTuple):
    """Takes the top `discs` of one peg to another. With one disc, it is a move."""

    discs: int
    source: int
    target: int
    spares: tuple[int, ...] = ()

    @property
    def pegs(self) -> int:
        return len(self.spares) + 2

    def length(self) -> int:
        return self.discs if self.discs <= 1 else move_count(self.discs, self.pegs)

    def parts(self) -> tuple["Transfer", "Transfer", "Transfer"]:
        """Park the top discs, move the others, and fetch the parked ones."""
        top = parked_discs(self.discs, self.pegs)
        parking, others = self.spares[0], self.spares[1:]
        return (
            Transfer(top, self.source, parking, (self.target, *others)),
            Transfer(self.discs - top, self.source, self.target, others),
            Transfer(top, parking, self.target, (self.source, *others)),
        )


def tower_transfer(n: int, pegs: int, source: int = 1, target: int | None = None) -> Transfer:
    """Describe a whole game. The target is the last peg unless another is given."""
    target = pegs if target is None else target
    check_tower(n, pegs)
    check_pegs(pegs, source, target)
    if source == target:
        raise InputError(words.ALREADY_THERE(peg=source))
    spares = tuple(peg for peg in range(1, pegs + 1) if peg not in (source, target))
    return Transfer(n, source, target, spares)


def tower_moves(
    n: int, pegs: int = 3, source: int = 1, target: int | None = None
) -> Iterator[Move]:
    """Move a tower in `move_count(n, pegs)` moves, by default to the last peg."""
    return moves_of([tower_transfer(n, pegs, source, target)])


def moves_of(plan: Iterable[Transfer]) -> Iterator[Move]:
    for move in _unfold(plan, lambda transfer: transfer.discs == 1):
        yield move.source, move.target


def text_of(plan: Iterable[Transfer]) -> Iterator[bytes]:
    """Write one `from to` line a move, in blocks. The same small towers recur, so this is fast."""
    return map(_text, _unfold(plan, lambda transfer: transfer.length() <= _MOVES_PER_BLOCK))


def _unfold(plan: Iterable[Transfer], is_small: Callable[[Transfer], bool]) -> Iterator[Transfer]:
    # A list instead of recursion, because a tower may be higher than Python's call stack.
    for whole in plan:
        waiting = [whole] if whole.discs else []
        while waiting:
            transfer = waiting.pop()
            if is_small(transfer):
                yield transfer
            else:
                waiting += reversed(transfer.parts())


@lru_cache(maxsize=512)
def _text(transfer: Transfer) -> bytes:
    if transfer.discs == 1:
        return b"%d %d\n" % (transfer.source, transfer.target)
    return b"".join(map(_text, transfer.parts()))
