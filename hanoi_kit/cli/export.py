"""`hanoi-kit export`: the grader, packed for a hosted course."""

import secrets
from dataclasses import replace
from pathlib import Path

import click

from hanoi_kit.cli.course_options import config_option, course_settings, seed_option, task_option
from hanoi_kit.messages import Text, language
from hanoi_kit.terminal import printable

HELP = Text(
    "Write an autograder zip for Gradescope.", "Schreibt ein Autograder-Zip für Gradescope."
)
OUT_HELP = Text(
    "The zip to write. Default: {default}.", "Die Zip-Datei, die entsteht. Sonst: {default}."
)
WRITTEN = Text(
    "Wrote {path} (seed {seed}).\n"
    "In Gradescope, create a programming assignment with {points} autograder points and upload "
    "the zip under Configure Autograder, with the base image Ubuntu 22.04 or later.",
    "{path} ist fertig (Seed {seed}).\n"
    "Lege in Gradescope ein Programming Assignment mit {points} Autograder-Punkten an und lade das "
    "Zip unter Configure Autograder hoch, mit dem Basis-Image Ubuntu 22.04 oder neuer.",
)

DEFAULT_NAME = "autograder.zip"


@click.command("export", help=HELP())
@click.argument("platform", type=click.Choice(["gradescope"]), expose_value=False)
@click.option(
    "--out",
    metavar="FILE",
    type=click.Path(path_type=Path),
    default=DEFAULT_NAME,
    help=OUT_HELP(default=DEFAULT_NAME),
)
@task_option
@config_option
@seed_option
def command(out: Path, tasks: tuple[str, ...], config: Path | None, seed: int | None) -> None:
    from hanoi_kit.course.autograder import write_autograder

    # The server's language says nothing about the students', so the choice is made here.
    settings = replace(course_settings(config, tasks), language=language())
    seed = 1 + secrets.randbelow(999_999) if seed is None else seed
    target = out / DEFAULT_NAME if out.is_dir() else out
    write_autograder(target, settings, seed)
    click.echo(printable(WRITTEN(path=target, seed=seed, points=settings.full_marks)))
