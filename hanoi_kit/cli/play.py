"""`hanoi-kit play`: the full-screen game."""

import io
import os
import sys
from collections.abc import Sequence

import click

from hanoi_kit.cli import metavars
from hanoi_kit.cli.puzzle_options import number_option, puzzle_command, read_discs, rule_option
from hanoi_kit.cli.puzzle_words import TO_LAST_PEG_HELP
from hanoi_kit.errors import InputError, KitError
from hanoi_kit.messages import Text
from hanoi_kit.puzzle.game import Game
from hanoi_kit.puzzle.numerals import brief
from hanoi_kit.rules import Rule
from hanoi_kit.terminal import KIT_FAULT

HELP = Text(
    "Play the Towers of Hanoi in the terminal, with keys or the mouse.\n\n"
    "N is the number of discs: 1 to 20, by default 4. In the game, ? lists the keys.",
    "Startet die Türme von Hanoi als Spiel im Terminal, für Tastatur und Maus.\n\n"
    "N ist die Zahl der Scheiben: 1 bis 20, sonst 4. Im Spiel zeigt ? alle Tasten.",
)
PEGS_HELP = Text("Number of pegs, 3 to 8. Default: 3.", "Zahl der Stäbe, 3 bis 8. Standard: 3.")
START_HELP = Text(
    "Start from a position instead of a tower: 2,3,1,1 or 4/1,3/1,2/3,1/2.",
    "Beginnt mit einer Stellung statt mit einem Turm: 2,3,1,1 oder 4/1,3/1,2/3,1/2.",
)
DISCS_OR_START = Text(
    "N is {given}, but the position after --start has {discs} discs. Leave N out.",
    "N ist {given}, aber die Stellung nach --start hat {discs} Scheiben. Lass N weg.",
)
NO_TERMINAL = Text(
    "The game needs a terminal, but its input or output is a pipe, a file or an editor's shell. "
    "Start it in a terminal window.",
    "Das Spiel braucht ein Terminal, aber seine Ein- oder Ausgabe ist eine Pipe, eine Datei oder "
    "die Shell eines Editors. Starte es in einem Terminalfenster.",
)
DUMB_TERMINAL = Text(
    "The game needs a terminal that can move its cursor, but TERM is set to dumb.",
    "Das Spiel braucht ein Terminal, das den Cursor bewegen kann, aber TERM steht auf dumb.",
)
CRASHED = Text("the game stopped with the error above.", "Das Spiel brach mit dem Fehler oben ab.")

DEFAULT_DISCS = 4


@puzzle_command("play", HELP, "[N]")
@number_option("--pegs", "P", PEGS_HELP, default=3)
@click.option("--start", metavar=metavars.POSITION(), help=START_HELP())
@number_option("--to", metavars.PEG(), TO_LAST_PEG_HELP)
@rule_option
def command(
    operands: Sequence[str], pegs: int, start: str | None, to: int | None, rule: Rule | None
) -> None:
    discs = read_discs(operands) if operands else None
    if start is None:
        game = Game.of_tower(DEFAULT_DISCS if discs is None else discs, pegs, to, rule)
    else:
        game = Game.of_text(start, pegs, to, rule)
        if discs not in (None, len(game.start)):
            raise InputError(DISCS_OR_START(given=brief(discs), discs=len(game.start)))
    _require_terminal()

    from hanoi_kit.views.game.app import GameApp

    app = GameApp(game)
    app.run()
    if app.return_code:
        raise KitError(KIT_FAULT(reason=CRASHED()))


def _require_terminal() -> None:
    # Textual draws on stderr. IDLE's shell claims to be a terminal, but it is no real file.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if not isinstance(stream, io.TextIOWrapper) or not stream.isatty():
            raise InputError(NO_TERMINAL())
    if os.environ.get("TERM") == "dumb":
        raise InputError(DUMB_TERMINAL())
