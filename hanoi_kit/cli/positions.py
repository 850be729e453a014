"""`state`, `step` and `show`: the commands about one position."""

import shutil
from collections.abc import Iterator, Sequence

import click

from hanoi_kit.cli.puzzle_options import (
    STDIN,
    number_option,
    pegs_option,
    puzzle_command,
    read_position,
    read_stdin,
    to_peg_2_option,
)
from hanoi_kit.drawing import draw_svg
from hanoi_kit.errors import input_error
from hanoi_kit.messages import Text, tr
from hanoi_kit.picture import draw_pegs
from hanoi_kit.puzzle import Position, move_count, stacks, state_after, step_of
from hanoi_kit.puzzle.positions import MOST_PEGS, brief, notations, numeral, parse_number
from hanoi_kit.terminal import print_lines

AFTER_MOVE = Text("After move {k} of {last}, on the way from peg 1 to peg {target}")


@puzzle_command(
    "state",
    tr(
        "Give the position of N discs after K moves.\n\n"
        "Line i is the peg of disc i, the smallest first. The tower goes from peg 1 to peg 2. "
        "Without N and K, the line 'N K' comes from stdin."
    ),
    "[N K]",
)
@to_peg_2_option
@pegs_option
@click.option("--show", is_flag=True, help=tr("Draw the position instead."))
def state_command(operands: Sequence[str], to: int, pegs: int, show: bool) -> None:
    line = " ".join(operands)
    if not operands or line == STDIN:
        line = read_stdin(tr("Discs and moves (N K): "))
    n, k = _parse_line(line)
    position = state_after(n, k, pegs, to)
    if show:
        caption = AFTER_MOVE(k=brief(k), last=brief(move_count(n, pegs)), target=to)
        print_lines([caption, draw_pegs(stacks(position, pegs))])
    else:
        print_lines(map(str, position))


def _parse_line(line: str) -> tuple[int, int]:
    """Read the judge's `n k`."""
    numbers = line.split()
    if not numbers:
        raise input_error('The input is empty: give the discs N and the moves K, such as "3 7".')
    if len(numbers) != 2:
        raise input_error(
            'Give two numbers, the discs N and the moves K, such as "3 7", not "{given}".',
            given=brief(line),
        )
    return parse_number(numbers[0], "N"), parse_number(numbers[1], "K")


@puzzle_command(
    "step",
    tr(
        "Tell after how many moves a position is reached.\n\n"
        "The tower goes from peg 1 to peg 2. If the solution never passes the position, the exit "
        "status is 1."
    ),
    tr("POSITION"),
    takes_positions=True,
)
@to_peg_2_option
@pegs_option
def step_command(operands: Sequence[str], to: int, pegs: int) -> None:
    print_lines([numeral(step_of(read_position(operands, pegs), pegs, to))])


@puzzle_command(
    "show",
    tr("Draw a position, as text or as SVG for a worksheet."),
    tr("POSITION"),
    takes_positions=True,
)
@click.option(
    "--format",
    "kind",
    type=click.Choice(["text", "svg"]),
    help=tr("Kind of picture. Default: text."),
)
@number_option("--pegs", "P", tr("Number of pegs. Default: 3, or as many as the position uses."))
def show_command(operands: Sequence[str], kind: str | None, pegs: int | None) -> None:
    position = read_position(operands, MOST_PEGS if pegs is None else pegs)
    pegs = pegs or max(3, *position)
    if kind == "svg":
        print_lines([draw_svg(position, pegs)])
    else:
        print_lines([draw_pegs(stacks(position, pegs)), *_captions(position)])


def _captions(position: Position) -> Iterator[str]:
    """Give the position in both notations, as far as each fits on a line."""
    labels = tr("Peg of disc 1, 2, ...:"), tr("Disc/peg, bottom first:")
    width = max(map(len, labels))
    for label, notation in zip(labels, notations(position), strict=True):
        line = f"{label:{width}} {notation}"
        if len(line) < shutil.get_terminal_size().columns:
            yield line
