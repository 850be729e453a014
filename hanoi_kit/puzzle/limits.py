"""Which games exist, and how large they may be."""

from hanoi_kit.errors import InputError
from hanoi_kit.messages import Text
from hanoi_kit.puzzle import words
from hanoi_kit.puzzle.numerals import brief
from hanoi_kit.rules import Rule

MOST_DISCS, MOST_DISCS_BY_RULE = 100_000, 10_000
FEWEST_PEGS = 3
MOST_PEGS = 100


def check_range(given: int, least: int, most: int, things: Text) -> None:
    if not isinstance(given, int) or not least <= given <= most:
        limits = {"least": least, "most": most, "things": things()}
        raise InputError(words.OUT_OF_RANGE(given=brief(given), **limits))


def check_tower(n: int, pegs: int) -> None:
    check_range(n, 0, MOST_DISCS, words.DISCS)
    if not isinstance(pegs, int) or pegs < FEWEST_PEGS:
        raise InputError(words.TOO_FEW_PEGS(given=brief(pegs)))


def check_pegs(pegs: int, *used: int) -> None:
    """Make sure that there can be a game with this many pegs, and that it has the `used` ones."""
    check_tower(0, pegs)
    check_range(pegs, FEWEST_PEGS, MOST_PEGS, words.PEGS)
    for peg in used:
        if not isinstance(peg, int) or not 1 <= peg <= pegs:
            raise InputError(words.NO_SUCH_PEG(given=brief(peg), pegs=pegs))


def check_rule(rule: Rule | None, n: int, pegs: int) -> None:
    if rule and pegs != FEWEST_PEGS:
        raise InputError(words.RULE_NEEDS_THREE(pegs=brief(pegs)))
    check_range(n, 0, MOST_DISCS_BY_RULE if rule else MOST_DISCS, words.DISCS)
