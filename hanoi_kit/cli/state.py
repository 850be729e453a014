"""`hanoi-kit state`: the position after k moves."""

from collections.abc import Sequence

import click

from hanoi_kit.cli import puzzle_words as words
from hanoi_kit.cli.puzzle_options import (
    STDIN,
    pegs_option,
    puzzle_command,
    read_stdin,
    to_peg_2_option,
)
from hanoi_kit.errors import InputError
from hanoi_kit.picture import draw_pegs
from hanoi_kit.puzzle import move_count, stacks, state_after
from hanoi_kit.puzzle.numerals import brief, parse_number
from hanoi_kit.terminal import print_lines


@puzzle_command("state", words.STATE_HELP, "[N K]")
@to_peg_2_option
@pegs_option
@click.option("--show", is_flag=True, help=words.SHOW_STATE_HELP())
def command(operands: Sequence[str], to: int, pegs: int, show: bool) -> None:
    line = " ".join(operands)
    n, k = parse_line(line if operands and line != STDIN else read_stdin(words.TYPE_N_AND_K))
    position = state_after(n, k, pegs, to)
    if show:
        caption = words.AFTER_MOVE(k=brief(k), last=brief(move_count(n, pegs)), target=to)
        print_lines([caption, draw_pegs(stacks(position, pegs))])
    else:
        print_lines(map(str, position))


def parse_line(line: str) -> tuple[int, int]:
    """Read the judge's `n k`."""
    numbers = line.split()
    if len(numbers) != 2:
        raise InputError(words.NEEDS_N_AND_K(given=brief(line)) if numbers else words.NO_N_AND_K())
    return parse_number(numbers[0], "N"), parse_number(numbers[1], "K")
