"""The arguments, options, input and output that the mathematical commands share."""

import json
import re
import sys
from collections.abc import Callable, Iterable, Sequence

import click

from hanoi_kit.errors import input_error
from hanoi_kit.messages import tr
from hanoi_kit.puzzle import Position, parse_position
from hanoi_kit.puzzle.positions import parse_number
from hanoi_kit.rules import RULES
from hanoi_kit.terminal import until_the_pipe_closes

Callback = Callable[..., int | None]

STDIN = "-"
MOST_MEGABYTES = 4


def puzzle_command(
    name: str, about: str, operands: str, takes_positions: bool = False
) -> Callable[[Callback], click.Command]:
    """Make a command that gets its arguments as `operands`, and reads -1 as a number."""
    if takes_positions:
        about += "\n\n" + tr(
            "A POSITION is 2,3,1,1 (the peg of disc 1, 2, ...; disc 1 is the smallest) or "
            "4/1,3/1,2/3,1/2 (disc/peg, bottom first). Write - to read it from stdin."
        )
    argument = click.argument("operands", nargs=-1, metavar=operands, callback=_refuse_options)
    command = click.command(name, help=about, context_settings={"ignore_unknown_options": True})
    return lambda callback: command(argument(callback))


def _refuse_options(ctx: click.Context, _: object, operands: Sequence[str]) -> Sequence[str]:
    for operand in operands:
        if re.match(r"-\D", operand):
            from difflib import get_close_matches  # The import would slow every start.

            flags = [flag for parameter in ctx.command.params for flag in parameter.opts]
            raise click.NoSuchOption(operand, None, get_close_matches(operand, flags, 1), ctx)
    return operands


def number_option(
    flag: str, metavar: str, about: str, default: int | None = None
) -> Callable[[Callback], Callback]:
    """Make an option whose bad values are refused in one sentence, in the user's language."""

    def convert(_context: object, _option: object, text: str | None) -> int | None:
        return default if text is None else parse_number(text, flag)

    return click.option(flag, metavar=metavar, help=about, callback=convert)


pegs_option = number_option("--pegs", "P", tr("Number of pegs. Default: 3."), default=3)
rule_option = click.option(
    "--rule",
    type=click.Choice([*RULES]),
    callback=lambda _context, _option, name: RULES.get(name),
    help=tr(
        "On 3 pegs, allow only moves between neighbours (adjacent) or from 1 to 2 to 3 to 1 "
        "(cyclic)."
    ),
)
to_peg_2_option = number_option("--to", tr("PEG"), tr("Target peg. Default: peg 2."), default=2)
to_last_peg_option = number_option("--to", tr("PEG"), tr("Target peg. Default: the last."))


def read_discs(operands: Sequence[str]) -> int:
    if len(operands) != 1:
        raise input_error(
            "Give one number, that of the discs, as in: hanoi-kit {command} 5",
            command=click.get_current_context().info_name,
        )
    return parse_number(operands[0], "N")


def read_position(operands: Sequence[str], pegs: int) -> Position:
    """Read a position, also one that the shell has split at its spaces."""
    text = " ".join(operands)
    return parse_position(read_stdin(tr("Position: ")) if text == STDIN else text, pegs)


def read_stdin(prompt: str) -> str:
    """Read all that is piped in, or ask for one line at a terminal."""
    if sys.stdin is None:
        return ""
    most_bytes = MOST_MEGABYTES * 2**20
    if sys.stdin.isatty():
        click.echo(prompt, nl=False, err=True)
        data = sys.stdin.buffer.readline(most_bytes + 1)
    else:
        data = sys.stdin.buffer.read(most_bytes + 1)
    if len(data) > most_bytes:
        raise input_error("The input is longer than {most} MB.", most=MOST_MEGABYTES)
    try:
        text = data.decode(json.detect_encoding(data))  # PowerShell's `>` writes UTF-16.
    except UnicodeDecodeError:
        raise input_error("The input is not plain text in UTF-8 or UTF-16.") from None
    # PowerShell may add a second byte order mark, and old tools end a file with Ctrl+Z.
    return text.replace("\ufeff", "").rstrip().removesuffix("\x1a")


def note_if_unproved(pegs: int) -> None:
    if pegs >= 5:
        print(
            tr(
                "On {pegs} pegs this number of moves is presumed minimal, not proved in general.",
                pegs=pegs,
            ),
            file=sys.stderr,
        )


def write_blocks(blocks: Iterable[bytes]) -> None:
    with until_the_pipe_closes(), open(sys.stdout.fileno(), "wb", closefd=False) as out:
        out.writelines(blocks)
