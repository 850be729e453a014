"""`hanoi-kit check`: one submission."""

import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from time import sleep

import click

from hanoi_kit.cli.course_options import (
    PATH,
    config_option,
    course_settings,
    folder_of,
    marking_option,
    sandbox_option,
    seed_option,
    task_option,
)
from hanoi_kit.config import with_seed
from hanoi_kit.errors import InputError, input_error
from hanoi_kit.grading.grader import tasks_in_file
from hanoi_kit.handout import words
from hanoi_kit.handout.progress import improvement
from hanoi_kit.handout.workspace import Workspace
from hanoi_kit.messages import tr
from hanoi_kit.report import Report
from hanoi_kit.sandbox.choice import new_sandbox
from hanoi_kit.submission.model import Submission, Tasks
from hanoi_kit.submission.reading import read_submission
from hanoi_kit.terminal import print_lines, understands_ansi, wants_colour
from hanoi_kit.views import console
from hanoi_kit.views.servers import as_gradescope, as_junit

_POLL_SECONDS = 0.3
_CLEAR_SCREEN = "\x1b[H\x1b[2J"


@click.command("check", help=tr("Check a student's folder or file, and explain the first mistake."))
@click.argument("path", metavar=tr("[PATH]"), default=".", type=PATH)
@task_option
@config_option
@marking_option
@click.option("--price", "prices", metavar="ID=N%", multiple=True, help=words.PRICE_HELP())
@seed_option
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "json", "junit", "gradescope"]),
    default="text",
    help=words.FORMAT_HELP(),
)
@click.option("--details", is_flag=True, help=words.DETAILS_HELP())
@click.option("--watch", is_flag=True, help=tr("Check again on every save."))
@sandbox_option
def check_command(
    path: Path,
    tasks: tuple[str, ...],
    config: Path | None,
    marking: str | None,
    prices: tuple[str, ...],
    seed: int | None,
    style: str,
    details: bool,
    watch: bool,
) -> int:
    settings = with_seed(
        course_settings(config, tasks, folder_of(path), marking, prices), seed or 0
    )
    if watch and style != "text":
        raise input_error("--watch works only with text.")
    first = read_submission(path, settings.catalogue)
    later = _changes(path, settings.catalogue, first) if watch else ()
    with new_sandbox() as sandbox:
        for submission in chain([first], later):
            one_file = path.is_file() and not tasks
            chosen = tasks_in_file(submission, settings) if one_file else settings
            report = Workspace(submission, chosen, sandbox, seed or 0).check()
            text = _render(report, path, style, details)
            if watch:
                start = _CLEAR_SCREEN if understands_ansi() else "\n"
                text = f"{start}{text}\n\n" + tr("Watching for the next save. Ctrl-C ends this.")
            print_lines([text])
    return report.exit_status


def _render(report: Report, path: Path, style: str, details: bool) -> str:
    if style == "json":
        return json.dumps(report.to_json(), indent=2)
    if style == "junit":
        return as_junit(report)
    if style == "gradescope":
        return as_gradescope(report)
    progress = console.wrap(improvement(path, report))
    return "\n".join([console.render(report, details, wants_colour()), *progress])


def _changes(path: Path, tasks: Tasks, known: Submission) -> Iterator[Submission]:
    """Yield the submission after each change, until Ctrl-C.

    This compares the content, so it does not matter how an editor saves.
    """
    previous = known
    with suppress(KeyboardInterrupt):
        while True:
            sleep(_POLL_SECONDS)
            with suppress(InputError):  # An editor may remove the file for a moment.
                current = read_submission(path, tasks)
                # Two equal readings show that the editor has finished writing.
                if current != known and current == previous:
                    known = current
                    yield known
                previous = current
