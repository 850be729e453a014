"""`hanoi-kit exam`: a test on paper."""

from pathlib import Path

import click

from hanoi_kit.cli import metavars
from hanoi_kit.cli.course_options import (
    PATH,
    config_option,
    course_settings,
    given_or_random,
    task_option,
)
from hanoi_kit.errors import InputError
from hanoi_kit.handout.words import NOT_A_FOLDER
from hanoi_kit.messages import Text
from hanoi_kit.puzzle.limits import check_range
from hanoi_kit.sandbox.process.supervisor import ProcessSandbox
from hanoi_kit.terminal import say

MOST_GROUPS = 8

HELP = Text(
    "Write a test on paper for the course's tasks, in groups and with its key.",
    "Schreibt einen Test auf Papier zu den Aufgaben des Kurses, in Gruppen und mit Lösungen.",
)
OUT_HELP = Text("The folder for the pages.", "Der Ordner für die Seiten.")
GROUPS_HELP = Text(
    "How many groups, from 1 to {most}. Default: 2.",
    "Wie viele Gruppen, von 1 bis {most}. Standard: 2.",
)
SEED_HELP = Text(
    "The same seed gives the same test. Default: a random one.",
    "Derselbe Seed ergibt denselben Test. Standard: ein zufälliger.",
)
GROUPS = Text("groups", "Gruppen")
IN_THE_WAY = Text(
    "{path} is there already, and is not overwritten. Choose another --out.",
    "{path} gibt es schon, und es wird nicht überschrieben. Wähle ein anderes --out.",
)
WRITTEN = Text(
    "In {folder}: {names} (seed {seed}). Print them from a browser, and keep the key to yourself.",
    "In {folder}: {names} (Seed {seed}). Druck sie aus dem Browser; key.html enthält die Lösungen.",
)


@click.command("exam", help=HELP())
@click.option("--out", metavar=metavars.DIR(), type=PATH, required=True, help=OUT_HELP())
@click.option("--groups", metavar="N", type=int, default=2, help=GROUPS_HELP(most=MOST_GROUPS))
@click.option("--seed", metavar="S", type=int, help=SEED_HELP())
@task_option
@config_option
def command(
    out: Path, groups: int, seed: int | None, tasks: tuple[str, ...], config: Path | None
) -> None:
    from hanoi_kit.exam.papers import file_names, papers

    settings = course_settings(config, tasks)
    check_range(groups, 1, MOST_GROUPS, GROUPS)
    if out.exists() and not out.is_dir():
        raise InputError(NOT_A_FOLDER(path=out))
    # Another test's later groups would be taken for this one's.
    if taken := [out / name for name in file_names(MOST_GROUPS) if (out / name).exists()]:
        raise InputError(IN_THE_WAY(path=taken[0]))
    seed = given_or_random(seed)
    with ProcessSandbox() as sandbox:
        pages = papers(settings, groups, seed, sandbox)
    out.mkdir(parents=True, exist_ok=True)
    for name, page in zip(file_names(groups), pages, strict=True):
        (out / name).write_text(page, "utf-8")
    say(WRITTEN(folder=out, names=", ".join(file_names(groups)), seed=seed))
