"""`hint`, `trace` and `reset`: the commands for a student who is stuck."""

from pathlib import Path

import click

from hanoi_kit.cli.course_options import (
    PATH,
    complete_task,
    config_option,
    course_settings,
    folder_of,
    sandbox_option,
)
from hanoi_kit.cli.puzzle_options import number_option
from hanoi_kit.grading.grader import tasks_in_file
from hanoi_kit.handout import words
from hanoi_kit.handout.hint import give_hint
from hanoi_kit.handout.reset import reset
from hanoi_kit.handout.saving import save_output
from hanoi_kit.handout.trace import WRITTEN
from hanoi_kit.handout.workspace import MOST_HINTS, TRACEABLE, Workspace
from hanoi_kit.messages import Text, tr
from hanoi_kit.sandbox.choice import new_sandbox
from hanoi_kit.submission import read_submission
from hanoi_kit.terminal import print_lines, printable, wants_colour
from hanoi_kit.views.trace import page, text

TASK_HELP = Text(
    "One of {tasks}, or an own exercise. Default: the task that a single file answers, else "
    "the first."
)


@click.command("hint", help=words.HINT_HELP())
@click.argument("task", metavar=f"[{tr('TASK')}]", required=False, shell_complete=complete_task)
@click.option("--stage", metavar="N", type=click.IntRange(1, MOST_HINTS), help=words.STAGE_HELP())
@click.option("--task", "named", hidden=True)  # As the other commands have it.
@config_option
@sandbox_option
def hint_command(
    task: str | None, stage: int | None, named: str | None, config: Path | None
) -> int:
    settings = course_settings(config, [*filter(None, [task or named])], Path())
    return give_hint(Path(), settings, stage, "hanoi-kit hint")


@click.command("trace", help=tr("Watch your own code run, call by call and move by move."))
@click.argument("path", metavar=tr("[PATH]"), default=".", type=PATH)
@click.option(
    "--task", metavar="ID", shell_complete=complete_task, help=TASK_HELP(tasks=", ".join(TRACEABLE))
)
@number_option(
    "-n",
    "N",
    tr("The number of discs. Default: as in the finding's example, or else 3, on four pegs 4."),
)
@click.option(
    "--html",
    metavar=tr("FILE"),
    type=PATH,
    help=tr("Write an animated page for the browser, which works offline."),
)
@config_option
@sandbox_option
def trace_command(
    path: Path, task: str | None, n: int | None, html: Path | None, config: Path | None
) -> int:
    settings = course_settings(config, [] if task is None else [task], folder_of(path))
    submission = read_submission(path, settings.catalogue)
    with new_sandbox() as sandbox:
        traced = Workspace(submission, tasks_in_file(submission, settings), sandbox).trace(n)
    if html:
        from hanoi_kit.views.pages import highlight

        save_output(html, page.render(traced, highlight).encode(), page.MARKER)
        verdict = text.render_verdict(traced, wants_colour())
        print_lines([verdict, "", printable(WRITTEN(path=html))])
    else:
        print_lines([text.render(traced, wants_colour())])
    return traced.exit_status


@click.command("reset", help=words.RESET_HELP())
@click.argument("task", metavar=tr("TASK"), shell_complete=complete_task)
@config_option
@sandbox_option
def reset_command(task: str, config: Path | None) -> None:
    (exercise,) = course_settings(config, [task], Path()).exercises
    reset(Path(), exercise)
