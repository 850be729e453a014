"""The `hanoi-kit` command. Each subcommand has a module here, imported only when it is used."""

import importlib
import signal
import sys
from collections.abc import Sequence
from itertools import pairwise
from typing import NoReturn

import click

from hanoi_kit import __version__
from hanoi_kit.errors import InputError
from hanoi_kit.handout import words
from hanoi_kit.messages import LANGUAGES, Text, use_language
from hanoi_kit.terminal import prepare_streams, print_lines, report_failure

ABOUT = Text(
    "Teach and learn objects, linked stacks and recursion with the Towers of Hanoi.",
    "Objekte, verkettete Stapel und Rekursion lehren und lernen, mit den Türmen von Hanoi.",
)
HELP_HELP = Text("Show this help and exit.", "Zeigt diese Hilfe.")
VERSION_HELP = Text("Show the version and exit.", "Zeigt die Version.")
NO_SUCH_OPTION = Text("There is no option {name}.", "Die Option {name} gibt es nicht.")
MISSING = Text("{name} is missing.", "{name} fehlt.")
BAD_VALUE = Text("Wrong value for {name}: {reason}", "Falscher Wert für {name}: {reason}")
SEE_HELP = Text("See: {command} --help", "Hilfe: {command} --help")
PERHAPS = Text("Did you mean {name}?", "Meinst du {name}?")

COMMANDS = (
    *("new", "check", "hint", "trace", "reset"),
    *("grade", "exam", "export", "doctor"),
    *("state", "step", "solve", "count", "show", "play", "search"),
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = importlib.import_module(f"{__name__}.{cmd_name}")
        return _with_shared_options(module.command)


def _with_shared_options(command: click.Command) -> click.Command:
    if not any(parameter.name == "lang" for parameter in command.params):
        click.option(
            "--lang", type=click.Choice(LANGUAGES), expose_value=False, help=words.LANGUAGE_HELP()
        )(command)
        click.help_option("-h", "--help", help=HELP_HELP())(command)
    return command


def _asked_language(arguments: Sequence[str]) -> str | None:
    """Find `--lang` ahead of click, because the help texts need it too."""
    parts = [part for argument in arguments for part in argument.split("=", 1)]
    asked = [value for flag, value in pairwise(parts) if flag == "--lang" and value in LANGUAGES]
    return asked[-1] if asked else None


def run(arguments: Sequence[str]) -> int:
    """Run one command line and return its exit status.

    A command finds the language given by `--lang`, or None, in its context's `obj`.
    """
    asked = _asked_language(arguments)
    use_language(asked)
    group = _with_shared_options(_Commands(help=ABOUT()))
    click.version_option(__version__, message="%(prog)s %(version)s", help=VERSION_HELP())(group)
    try:
        status = group.main(arguments, "hanoi-kit", standalone_mode=False, obj=asked)
        print_lines([])  # A full disk shows only when the output is flushed.
    except click.UsageError as error:
        return report_failure(InputError(_wrong_call(error)))
    except click.Abort:
        return report_failure(KeyboardInterrupt())
    except Exception as error:
        return report_failure(error)
    return status or 0


def _wrong_call(error: click.UsageError) -> str:
    """Say in the user's language what click found, where that is one of the usual slips."""
    problem = error.format_message()
    if isinstance(error, click.exceptions.NoArgsIsHelpError) or error.ctx is None:
        return problem
    if isinstance(error, click.NoSuchOption):
        guesses = [PERHAPS(name=name) for name in error.possibilities or ()]
        problem = " ".join([NO_SUCH_OPTION(name=error.option_name), *guesses[:1]])
    elif isinstance(error, click.BadParameter) and error.param:
        name = error.param.get_error_hint(error.ctx)
        missing = isinstance(error, click.MissingParameter)
        problem = MISSING(name=name) if missing else BAD_VALUE(name=name, reason=error.message)
    return f"{problem} {SEE_HELP(command=error.ctx.command_path)}"


def main() -> NoReturn:
    prepare_streams()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Tidy up as after Ctrl-C.
    sys.exit(run(sys.argv[1:]))
