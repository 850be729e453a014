"""`play` and `search`: the full-screen game, and the Monte Carlo search that it can show."""

import io
import math
import os
import shutil
import sys
import time
from collections.abc import Sequence
from contextlib import suppress

import click

from hanoi_kit.cli.puzzle_options import (
    number_option,
    puzzle_command,
    read_discs,
    rule_option,
    to_last_peg_option,
    write_blocks,
)
from hanoi_kit.errors import KitError, input_error
from hanoi_kit.game import search_result
from hanoi_kit.messages import Text, tr
from hanoi_kit.puzzle.game import Game
from hanoi_kit.puzzle.positions import brief
from hanoi_kit.puzzle.search import Playout, Search
from hanoi_kit.rules import Rule
from hanoi_kit.terminal import KIT_FAULT

DEFAULT_DISCS = 4

DEFAULT_SECONDS = 3
PROGRESS_SECONDS = 0.1


@puzzle_command(
    "play",
    tr(
        "Play the Towers of Hanoi in the terminal, with keys or the mouse.\n\n"
        "N is the number of discs: 1 to 20, by default 4. In the game, ? lists the keys."
    ),
    "[N]",
)
@number_option("--pegs", "P", tr("Number of pegs, 3 to 8. Default: 3."), default=3)
@click.option(
    "--start",
    metavar=tr("POSITION"),
    help=tr("Start from a position instead of a tower: 2,3,1,1 or 4/1,3/1,2/3,1/2."),
)
@to_last_peg_option
@rule_option
def play_command(
    operands: Sequence[str], pegs: int, start: str | None, to: int | None, rule: Rule | None
) -> None:
    discs = read_discs(operands) if operands else None
    if start is None:
        game = Game.of_tower(DEFAULT_DISCS if discs is None else discs, pegs, to, rule)
    else:
        game = Game.of_text(start, pegs, to, rule)
        if discs not in (None, len(game.start)):
            raise input_error(
                "N is {given}, but the position after --start has {discs} discs. Leave N out.",
                given=brief(discs),
                discs=len(game.start),
            )
    _require_terminal()

    from hanoi_kit.game.app import GameApp

    app = GameApp(game)
    app.run()
    if app.return_code:
        raise KitError(KIT_FAULT(reason=tr("the game stopped with the error above.")))


def _require_terminal() -> None:
    # Textual draws on stderr. IDLE's shell claims to be a terminal, but it is no real file.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if not isinstance(stream, io.TextIOWrapper) or not stream.isatty():
            raise input_error(
                "The game needs a terminal, but its input or output is a pipe, a file or an "
                "editor's shell. Start it in a terminal window."
            )
    if os.environ.get("TERM") == "dumb":
        raise input_error(
            "The game needs a terminal that can move its cursor, but TERM is set to dumb."
        )


@puzzle_command(
    "search",
    tr(
        "Search for a short solution by chance (Monte Carlo).\n\n"
        "N discs go from peg 1 to the last peg: up to 64, or 20 on three pegs. The search does "
        "not know the minimum, so it runs until its time or its playouts are used up. It prints "
        "each record with its steps: 4:1>3 carries 4 discs from peg 1 to peg 3. A pipe or a file "
        "gets the best solution, one 'from to' line a move."
    ),
    "N",
)
@number_option("--pegs", "P", tr("Number of pegs, 3 to 8. Default: 4."), default=4)
@number_option("--seed", "S", tr("Another seed gives another run. Default: 0."), default=0)
@click.option(
    "--seconds",
    metavar="T",
    help=tr("Stop after this time. Default: 3, or no limit with --playouts."),
)
@number_option(
    "--playouts",
    tr("COUNT"),
    tr("Stop after this many playouts. With the same seed, that repeats a run exactly."),
)
def search_command(
    operands: Sequence[str], pegs: int, seed: int, seconds: str | None, playouts: int | None
) -> int:
    if playouts is not None and playouts < 1:
        raise input_error(
            "--playouts needs a number from 1 upwards, not {given}.", given=brief(playouts)
        )
    time_limit = math.inf if playouts else DEFAULT_SECONDS
    if seconds is not None:
        time_limit = _read_seconds(seconds)
    search = Search(read_discs(operands), pegs, seed)
    with suppress(KeyboardInterrupt):  # Ctrl+C ends the search, and keeps what it has found.
        _run(search, time_limit, playouts or math.inf)
    _say(search_result(search))
    if search.best is None:
        return 1
    if not sys.stdout.isatty():
        write_blocks(b"%d %d\n" % move for move in search.best.moves())
    return 0


def _read_seconds(text: str) -> float:
    with suppress(ValueError):
        seconds = float(text.replace(",", "."))
        if 0 < seconds < math.inf:
            return seconds
    raise input_error("--seconds needs a number above 0, not {given!r}.", given=brief(text))


def _run(search: Search, seconds: float, playouts: float) -> None:
    next_progress = started = time.monotonic()
    while search.playouts < playouts and (now := time.monotonic()) - started < seconds:
        playout = search.play_out()
        if playout.tower != search.tower:
            continue
        if playout.arrived:
            _say(_describe(search.playouts, playout))
        elif now >= next_progress and sys.stderr.isatty():
            next_progress = now + PROGRESS_SECONDS
            _say(_describe(search.playouts, playout)[: _line_width()], end="\r")


def _describe(number: int, playout: Playout) -> str:
    steps = " ".join(
        f"{step.discs}:{step.route[0] + 1}>{step.route[-1] + 1}" for step in playout.steps
    )
    line = (
        Text("Playout {number:>6}: length {length:>4}   {steps}")
        if playout.arrived
        else Text("Playout {number:>6}: given up      {steps}")
    )
    return line(number=number, length=playout.length, steps=steps)


def _say(line: str, end: str = "\n") -> None:
    """On a terminal, the line is padded so that it covers the progress line before it."""
    padded = line.ljust(_line_width()) if sys.stderr.isatty() else line
    print(padded, end=end, file=sys.stderr, flush=True)


def _line_width() -> int:
    return shutil.get_terminal_size().columns - 1
