"""From the number of a move to the position and back, without playing the moves."""

from hanoi_kit.errors import InputError, KitError
from hanoi_kit.messages import Text, tr
from hanoi_kit.puzzle.positions import Position, brief, check_position
from hanoi_kit.puzzle.transfers import Transfer, tower_transfer

NO_SUCH_STEP = Text("For n = {n}, the number of moves k must be from 0 to {last}, not {given}.")
OFF_PATH = Text(
    "Disc {disc} gives it away: it lies on peg {peg}, but at this point of the solution from peg "
    "1 to peg {target} it would be on peg {allowed}."
)


class OffPath(KitError):
    """The solution never passes this position, and `disc` gives that away."""

    exit_status = 1

    def __init__(self, message: str, disc: int) -> None:
        super().__init__(message)
        self.disc = disc


def state_after(n: int, k: int, pegs: int = 3, target: int = 2) -> Position:
    """Find the position after the first k of `tower_moves(n, pegs, 1, target)`."""
    transfer = tower_transfer(n, pegs, 1, target)
    if not isinstance(k, int) or not 0 <= k <= transfer.length():
        raise InputError(NO_SUCH_STEP(given=brief(k), n=n, last=brief(transfer.length())))

    smaller: list[int] = []  # The pegs of the discs outside `transfer`, from the outside in.
    larger: list[int] = []
    while transfer.discs > 1 and transfer.pegs > 3:
        park, carry, fetch = transfer.parts()
        parking_moves = park.length()
        if k <= parking_moves:
            larger += [carry.source] * carry.discs
            transfer = park
        elif k < parking_moves + carry.length():
            smaller += [park.target] * park.discs
            transfer, k = carry, k - parking_moves
        else:
            larger += [carry.target] * carry.discs
            transfer, k = fetch, k - parking_moves - carry.length()
    larger += _read_bits(transfer, k)
    return (*smaller, *reversed(larger))


def _read_bits(transfer: Transfer, k: int) -> list[int]:
    """On three pegs each bit of k places one disc, the largest first."""
    source, target, spare = transfer.source, transfer.target, transfer.spares[0]
    placed = []
    for bit in f"{k:0{transfer.discs}b}"[: transfer.discs]:
        if bit == "0":
            placed.append(source)
            target, spare = spare, target
        else:
            placed.append(target)
            source, spare = spare, source
    return placed


def step_of(position: Position, pegs: int = 3, target: int = 2) -> int:
    """Find the k for which `state_after` gives this position, or raise `OffPath`."""
    check_position(position, pegs)
    transfer = tower_transfer(len(position), pegs, 1, target)
    k = 0
    smaller = 0  # How many discs are smaller than those of `transfer`.
    expected = list(position)
    while transfer.discs > 1:
        park, carry, fetch = transfer.parts()
        carried = set(position[smaller + park.discs : smaller + transfer.discs])
        if carried == {carry.source}:
            transfer = park
        elif carried == {carry.target}:
            transfer, k = fetch, k + park.length() + carry.length()
        else:
            expected[smaller : smaller + park.discs] = [park.target] * park.discs
            transfer, k, smaller = carry, k + park.length(), smaller + park.discs

    if position and position[smaller] not in (transfer.source, transfer.target):
        allowed = tr("{one} or {other}", one=transfer.source, other=transfer.target)
        raise _off_path(position, smaller + 1, allowed, target)
    for disc in range(smaller, 0, -1):
        if position[disc - 1] != expected[disc - 1]:
            raise _off_path(position, disc, str(expected[disc - 1]), target)
    return k + 1 if position and position[smaller] == transfer.target else k


def _off_path(position: Position, disc: int, allowed: str, target: int) -> OffPath:
    message = OFF_PATH(disc=disc, peg=position[disc - 1], allowed=allowed, target=target)
    return OffPath(message, disc)
