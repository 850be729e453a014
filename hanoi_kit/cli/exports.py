"""`exam` and `export`: a course's tasks for paper, for Gradescope and for an online judge."""

from dataclasses import replace
from pathlib import Path

import click

from hanoi_kit.cli.course_options import (
    PATH,
    config_option,
    course_settings,
    given_or_random,
    sandbox_option,
    seed_option,
    task_option,
)
from hanoi_kit.course.export import write_problem
from hanoi_kit.errors import input_error
from hanoi_kit.messages import Text, language, tr
from hanoi_kit.puzzle.positions import check_range
from hanoi_kit.sandbox.choice import new_sandbox
from hanoi_kit.terminal import say

MOST_GROUPS = 8

PAPERS_WRITTEN = Text(
    "In {folder}: {names} (seed {seed}). Print them from a browser, and keep the key to yourself."
)

AUTOGRADER_WRITTEN = Text(
    "Wrote {path} (seed {seed}).\n"
    "In Gradescope, create a programming assignment with {points} autograder points and upload "
    "the zip under Configure Autograder, with the base image Ubuntu 22.04 or later."
)
PROBLEM_WRITTEN = Text(
    "Wrote {path}: the task zustand as a problem package for DOMjudge or Kattis.\n"
    "Its licence is unknown, which in this format means that it cannot be used. Before you pass "
    "it on, set `license` and `rights_owner` in its problem.yaml, which lists the choices."
)

DEFAULT_NAMES = {"gradescope": "autograder.zip", "judge": "zustand.zip"}


@click.command(
    "exam", help=tr("Write a test on paper for the course's tasks, in groups and with its key.")
)
@click.option(
    "--out", metavar=tr("DIR"), type=PATH, required=True, help=tr("The folder for the pages.")
)
@click.option(
    "--groups",
    metavar="N",
    type=int,
    default=2,
    help=tr("How many groups, from 1 to {most}. Default: 2.", most=MOST_GROUPS),
)
@click.option(
    "--seed",
    metavar="S",
    type=int,
    help=tr("The same seed gives the same test. Default: a random one."),
)
@task_option
@config_option
@sandbox_option
def exam_command(
    out: Path, groups: int, seed: int | None, tasks: tuple[str, ...], config: Path | None
) -> None:
    from hanoi_kit.exam.papers import file_names, papers

    settings = course_settings(config, tasks)
    check_range(groups, 1, MOST_GROUPS, Text("groups"))
    if out.exists() and not out.is_dir():
        raise input_error("{path} is a file, not a folder.", path=out)
    # This looks for all groups, since a paper left from another test could be printed by mistake.
    if taken := [out / name for name in file_names(MOST_GROUPS) if (out / name).exists()]:
        raise input_error(
            "{path} is there already, and is not overwritten. Choose another --out.", path=taken[0]
        )
    seed = given_or_random(seed)
    with new_sandbox() as sandbox:
        pages = papers(settings, groups, seed, sandbox)
    out.mkdir(parents=True, exist_ok=True)
    for name, page in zip(file_names(groups), pages, strict=True):
        (out / name).write_text(page, "utf-8")
    say(PAPERS_WRITTEN(folder=out, names=", ".join(file_names(groups)), seed=seed))


@click.command("export", help=tr("Write a zip for Gradescope or for an online judge."))
@click.argument("platform", type=click.Choice(list(DEFAULT_NAMES)))
@click.option(
    "--out",
    metavar=tr("FILE"),
    type=PATH,
    default=".",
    help=tr("The zip to write. Default: {default}.", default=" / ".join(DEFAULT_NAMES.values())),
)
@task_option
@config_option
@seed_option
@sandbox_option
def export_command(
    platform: str, out: Path, tasks: tuple[str, ...], config: Path | None, seed: int | None
) -> None:
    target = out / DEFAULT_NAMES[platform] if out.is_dir() else out
    if platform == "gradescope":
        _export_autograder(target, tasks, config, seed)
    elif tasks or config or seed is not None:
        raise input_error(
            "The problem for a judge is always the same. Leave out --task, --config and --seed."
        )
    else:
        write_problem(target)
        say(PROBLEM_WRITTEN(path=target))


def _export_autograder(
    target: Path, tasks: tuple[str, ...], config: Path | None, seed: int | None
) -> None:
    from hanoi_kit.course.export import write_autograder

    # The server's language says nothing about the students', so the choice is made here.
    settings = replace(course_settings(config, tasks), language=language())
    seed = given_or_random(seed)
    write_autograder(target, settings, seed)
    say(AUTOGRADER_WRITTEN(path=target, seed=seed, points=settings.full_marks))
