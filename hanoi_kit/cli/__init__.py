"""The `hanoi-kit` command. A subcommand's module is imported only when it is used."""

import importlib
import signal
import sys
from collections.abc import Sequence
from itertools import pairwise
from typing import NoReturn

import click

from hanoi_kit import __version__
from hanoi_kit.cli.click_words import translate_click
from hanoi_kit.errors import InputError
from hanoi_kit.handout import words
from hanoi_kit.messages import LANGUAGES, language, tr, use_language
from hanoi_kit.terminal import prepare_streams, print_lines, report_failure

_COMMANDS_BY_MODULE = {
    "new": ("new",),
    "check": ("check",),
    "helping": ("hint", "trace", "reset"),
    "desk": ("desk",),
    "grade": ("grade",),
    "exports": ("exam", "export"),
    "doctor": ("doctor",),
    "positions": ("state", "step", "show"),
    "moves": ("solve", "count"),
    "game": ("play", "search"),
}
COMMANDS = {name: module for module, names in _COMMANDS_BY_MODULE.items() for name in names}


class _Commands(click.Group):
    """A group that imports a command's module only when click asks for the command."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = importlib.import_module(f"{__name__}.{COMMANDS[cmd_name]}")
        return _with_shared_options(getattr(module, f"{cmd_name}_command"))


def _main_command() -> click.Command:
    group = _Commands(
        # Click needs these empty commands to suggest a name for a misspelt one.
        commands=[click.Command(name) for name in COMMANDS],
        help=tr("Teach and learn objects, linked stacks and recursion with the Towers of Hanoi."),
        subcommand_metavar=tr("COMMAND [ARGS]..."),
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    add_version = click.version_option(__version__, message="%(prog)s %(version)s")
    return add_version(_with_shared_options(group))


def _with_shared_options(command: click.Command) -> click.Command:
    if not any(parameter.name == "lang" for parameter in command.params):
        add_language = click.option(
            "--lang", type=click.Choice(LANGUAGES), expose_value=False, help=words.LANGUAGE_HELP()
        )
        add_language(command)
    command.options_metavar = tr("[OPTIONS]")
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
    if language() == "de":
        translate_click()
    try:
        status = _main_command().main(arguments, "hanoi-kit", standalone_mode=False, obj=asked)
        print_lines([])  # A full disk shows only when the output is flushed.
    except click.UsageError as error:
        return report_failure(InputError(_wrong_call(error)))
    except click.Abort:
        return report_failure(KeyboardInterrupt())
    except Exception as error:
        return report_failure(error)
    return status or 0


def _wrong_call(error: click.UsageError) -> str:
    """Put click's complaint on one line, like the kit's own errors."""
    problem = error.format_message()
    if isinstance(error, click.exceptions.NoArgsIsHelpError) or error.ctx is None:
        return problem
    sentence = problem.replace("\n\t", " ")
    if not sentence.endswith((".", "?", "?)")):
        sentence += "."
    return sentence + " " + tr("See: {command} --help", command=error.ctx.command_path)


def main() -> NoReturn:
    prepare_streams()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Tidy up as after Ctrl-C.
    sys.exit(run(sys.argv[1:]))
