"""`hanoi-kit search`: the Monte Carlo search. Its commentary goes to stderr."""

import math
import shutil
import sys
import time
from collections.abc import Sequence
from contextlib import suppress

import click

from hanoi_kit.cli import metavars
from hanoi_kit.cli.puzzle_options import number_option, puzzle_command, read_discs, write_blocks
from hanoi_kit.errors import InputError
from hanoi_kit.messages import Text
from hanoi_kit.puzzle.numerals import brief
from hanoi_kit.puzzle.search import Playout, Search
from hanoi_kit.views.game.remarks import search_result

HELP = Text(
    "Search for a short solution by chance (Monte Carlo).\n\n"
    "N discs go from peg 1 to the last peg: up to 64, or 20 on three pegs. "
    "The search does not know the minimum, so it runs until its time or its playouts are used up. "
    "It prints each record with its steps: 4:1>3 carries 4 discs from peg 1 to peg 3. "
    "A pipe or a file gets the best solution, one 'from to' line a move.",
    "Sucht mit zufälligen Zügen nach einer kurzen Lösung (Monte Carlo).\n\n"
    "N Scheiben wandern von Stab 1 zum letzten Stab: bis zu 64, mit drei Stäben bis zu "
    "20. Die Suche kennt das Minimum nicht und läuft deshalb, bis die Zeit oder die "
    "Versuche verbraucht sind. Jeder Rekord erscheint mit seinen Schritten: 4:1>3 trägt 4 Scheiben "
    "von Stab 1 nach Stab 3. Eine Pipe oder Datei bekommt die beste Lösung, je Zug eine Zeile "
    "'von nach'.",
)
PEGS_HELP = Text("Number of pegs, 3 to 8. Default: 4.", "Zahl der Stäbe, 3 bis 8. Standard: 4.")
SEED_HELP = Text(
    "Another seed gives another run. Default: 0.",
    "Ein anderer Startwert ergibt einen anderen Lauf. Standard: 0.",
)
SECONDS_HELP = Text(
    "Stop after this time. Default: 3, or no limit with --playouts.",
    "Hört nach dieser Zeit auf. Standard: 3, mit --playouts unbegrenzt.",
)
PLAYOUTS_HELP = Text(
    "Stop after this many playouts. With the same seed, that repeats a run exactly.",
    "Hört nach so vielen Versuchen auf. Mit demselben Startwert wiederholt das einen Lauf genau.",
)
BAD_SECONDS = Text(
    "--seconds needs a number above 0, not {given!r}.",
    "--seconds braucht eine Zahl über 0, nicht {given!r}.",
)
BAD_PLAYOUTS = Text(
    "--playouts needs a number from 1 upwards, not {given}.",
    "--playouts braucht eine Zahl ab 1, nicht {given}.",
)
RECORD = Text(
    "Playout {number:>6}: length {length:>4}   {steps}",
    "Versuch {number:>6}: Länge {length:>5}   {steps}",
)
GIVEN_UP = Text(
    "Playout {number:>6}: given up      {steps}", "Versuch {number:>6}: aufgegeben    {steps}"
)

DEFAULT_SECONDS = 3
TICKER_SECONDS = 0.1


@puzzle_command("search", HELP, "N")
@number_option("--pegs", "P", PEGS_HELP, default=4)
@number_option("--seed", "S", SEED_HELP, default=0)
@click.option("--seconds", metavar="T", help=SECONDS_HELP())
@number_option("--playouts", metavars.COUNT(), PLAYOUTS_HELP)
def command(
    operands: Sequence[str], pegs: int, seed: int, seconds: str | None, playouts: int | None
) -> int:
    if playouts is not None and playouts < 1:
        raise InputError(BAD_PLAYOUTS(given=brief(playouts)))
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
    raise InputError(BAD_SECONDS(given=brief(text)))


def _run(search: Search, seconds: float, playouts: float) -> None:
    next_ticker = started = time.monotonic()
    while search.playouts < playouts and (now := time.monotonic()) - started < seconds:
        playout = search.play_out()
        if playout.tower != search.tower:
            continue
        if playout.arrived:
            _say(_describe(search.playouts, playout))
        elif now >= next_ticker and sys.stderr.isatty():
            next_ticker = now + TICKER_SECONDS
            _say(_describe(search.playouts, playout)[: _line_width()], end="\r")


def _describe(number: int, playout: Playout) -> str:
    steps = " ".join(
        f"{step.discs}:{step.route[0] + 1}>{step.route[-1] + 1}" for step in playout.steps
    )
    line = RECORD if playout.arrived else GIVEN_UP
    return line(number=number, length=playout.length, steps=steps)


def _say(line: str, end: str = "\n") -> None:
    """On a terminal, each line covers the ticker that was there before."""
    padded = line.ljust(_line_width()) if sys.stderr.isatty() else line
    print(padded, end=end, file=sys.stderr, flush=True)


def _line_width() -> int:
    return shutil.get_terminal_size().columns - 1
