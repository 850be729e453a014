"""Which games exist, and how large they may be."""

from hanoi_kit.errors import InputError
from hanoi_kit.puzzle import words
from hanoi_kit.puzzle.numerals import brief

MOST_DISCS = 100_000
FEWEST_PEGS = 3
MOST_PEGS = 100


def check_discs(n: int) -> None:
    if not isinstance(n, int) or not 0 <= n <= MOST_DISCS:
        raise InputError(words.DISC_COUNT(given=brief(n), most=MOST_DISCS))


def check_enough_pegs(pegs: int) -> None:
    if not isinstance(pegs, int) or pegs < FEWEST_PEGS:
        raise InputError(words.TOO_FEW_PEGS(given=brief(pegs)))


def check_pegs(pegs: int, *used: int) -> None:
    """Make sure that there can be a game with this many pegs, and that it has the `used` ones."""
    check_enough_pegs(pegs)
    if pegs > MOST_PEGS:
        raise InputError(words.TOO_MANY_PEGS(given=brief(pegs), most=MOST_PEGS))
    for peg in used:
        if not isinstance(peg, int) or not 1 <= peg <= pegs:
            raise InputError(words.NO_SUCH_PEG(given=brief(peg), pegs=pegs))
