"""How large a game may be, where its discs lie, and how numbers and positions are written."""

import re
from decimal import Decimal

from hanoi_kit.errors import InputError, input_error
from hanoi_kit.messages import Text, tr
from hanoi_kit.rules import Rule

DISCS, PEGS = Text("discs"), Text("pegs")
NOT_A_NUMBER = Text('{name} must be a whole number in plain digits, not "{given}".')

MOST_DISCS, MOST_DISCS_BY_RULE = 100_000, 10_000
FEWEST_PEGS, MOST_PEGS = 3, 100
MOST_DIGITS = 40_000
_MOST_QUOTED_CHARACTERS = 40

DISC_MISSING = Text("Disc {disc} is missing: the position needs every disc from 1 to {largest}.")

Position = tuple[int, ...]  # The peg of disc 1, disc 2, and so on.
Move = tuple[int, int]  # From which peg, to which peg.


def parse_number(text: str, name: str) -> int:
    """Read a whole number. An error calls it by `name`."""
    match = re.fullmatch(r"([+-]?)(\d+)", text.strip())
    if not match:
        raise InputError(NOT_A_NUMBER(name=name, given=brief(text)))
    sign, digits = match.groups()
    if len(digits) > MOST_DIGITS:
        raise input_error("{name} may have at most {most} digits.", name=name, most=MOST_DIGITS)
    return int(Decimal(sign + digits))


def numeral(number: int) -> str:
    """Write a number with all its digits. `str` alone refuses more than a few thousand."""
    return str(Decimal(number))


def brief(given: object) -> str:
    """Shorten a number or a user's text so that it fits into a sentence."""
    text = " ".join((numeral(given) if isinstance(given, int) else str(given)).split())
    return text if len(text) <= _MOST_QUOTED_CHARACTERS else f"{text[:16]}...{text[-16:]}"


def check_range(given: int, least: int, most: int, things: Text) -> None:
    if not isinstance(given, int) or not least <= given <= most:
        fields = {"least": least, "most": most, "things": things(), "given": brief(given)}
        raise input_error("This takes {least} to {most} {things}, not {given}.", **fields)


def check_tower(n: int, pegs: int) -> None:
    check_range(n, 0, MOST_DISCS, DISCS)
    if not isinstance(pegs, int) or pegs < FEWEST_PEGS:
        raise input_error("A game needs at least 3 pegs, not {given}.", given=brief(pegs))


def check_pegs(pegs: int, *used: int) -> None:
    """Make sure that there can be a game with this many pegs, and that it has the `used` ones."""
    check_tower(0, pegs)
    check_range(pegs, FEWEST_PEGS, MOST_PEGS, PEGS)
    for peg in used:
        if not isinstance(peg, int) or not 1 <= peg <= pegs:
            raise input_error(
                "There is no peg {given}: the pegs are numbered 1 to {pegs}.",
                given=brief(peg),
                pegs=pegs,
            )


def check_rule(rule: Rule | None, n: int, pegs: int) -> None:
    if rule and pegs != FEWEST_PEGS:
        raise input_error("This rule is for 3 pegs, and not for {pegs}.", pegs=brief(pegs))
    check_range(n, 0, MOST_DISCS_BY_RULE if rule else MOST_DISCS, DISCS)


def check_position(position: Position, pegs: int) -> None:
    check_tower(len(position), pegs)
    check_pegs(pegs, *position)


def stacks(position: Position, pegs: int = 3) -> list[list[int]]:
    """List the discs on each peg, from the bottom to the top."""
    check_position(position, pegs)
    discs_on: list[list[int]] = [[] for _ in range(pegs)]
    for disc in range(len(position), 0, -1):
        discs_on[position[disc - 1] - 1].append(disc)
    return discs_on


def notations(position: Position) -> tuple[str, str]:
    """Write a position as `2,3,1,1` and as `4/1,3/1,2/3,1/2`."""
    pairs = [f"{disc}/{peg}" for disc, peg in enumerate(position, 1)]
    return ",".join(map(str, position)), ",".join(reversed(pairs))


def parse_position(text: str, pegs: int = 3) -> Position:
    """Read `2,3,1,1` (the peg of disc 1, 2, ...) or `4/1,3/1,2/3,1/2` (disc/peg, bottom first).

    Spaces, line breaks or semicolons may stand for the commas, and brackets may surround it all.
    """
    entries = _entries(text)
    check_tower(len(entries), pegs)
    if "/" in text:
        position = _from_pairs([_pair(entry) for entry in entries])
    else:
        name = tr("A peg")
        position = tuple(parse_number(entry, name) for entry in entries)
    check_position(position, pegs)
    return position


def _entries(text: str) -> list[str]:
    text = " ".join(text.split())
    # The quotes are for cmd.exe, which passes single ones on.
    if text[:1] + text[-1:] in ("[]", "()", "''", '""'):
        text = text[1:-1].strip()
    if not text:
        raise input_error("The position is empty: write it as 2,3,1,1 or as 4/1,3/1,2/3,1/2.")
    entries = re.split(" ?[,;] ?| ", re.sub(" ?/ ?", "/", text))
    if "" in entries:
        raise input_error(
            "Entry {place} of the position is empty: there is a comma too many, or a number is "
            "missing.",
            place=entries.index("") + 1,
        )
    return entries


def _pair(entry: str) -> tuple[int, int]:
    match = re.fullmatch("([^/]+)/([^/]+)", entry)
    if not match:
        raise input_error(
            'In a position such as 3/1,2/3,1/2 every entry is disc/peg, but "{given}" is not.',
            given=brief(entry),
        )
    return parse_number(match[1], tr("A disc")), parse_number(match[2], tr("A peg"))


def _from_pairs(pairs: list[tuple[int, int]]) -> Position:
    peg_of: dict[int, int] = {}
    top_of: dict[int, int] = {}
    for disc, peg in pairs:
        if disc < 1:
            raise input_error(
                "There is no disc {given}: the smallest is disc 1.", given=brief(disc)
            )
        if disc in peg_of:
            raise input_error("Disc {disc} is named twice.", disc=brief(disc))
        if disc > top_of.get(peg, disc):
            raise input_error(
                "Disc {disc} cannot lie on the smaller disc {below} on peg {peg} (name the bottom "
                "disc first).",
                disc=brief(disc),
                below=brief(top_of[peg]),
                peg=brief(peg),
            )
        peg_of[disc] = peg
        top_of[peg] = disc
    discs = range(1, len(pairs) + 1)
    for disc in discs:
        if disc not in peg_of:
            raise InputError(DISC_MISSING(disc=disc, largest=brief(max(peg_of))))
    return tuple(peg_of[disc] for disc in discs)
