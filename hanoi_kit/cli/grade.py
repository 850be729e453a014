"""`hanoi-kit grade`: a whole class, from the platform's download to uploadable marks."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar

import click

from hanoi_kit.cli.course_options import (
    PATH,
    config_option,
    marking_option,
    sandbox_option,
    seed_option,
    task_option,
)
from hanoi_kit.config import read_course
from hanoi_kit.errors import input_error
from hanoi_kit.messages import Text, language, tr, use_language
from hanoi_kit.sandbox.choice import new_sandbox
from hanoi_kit.terminal import printable, say

HELP = Text(
    "Grade a whole class.\n\n"
    "SOURCE is the download from your learning platform, zipped or unpacked, or a folder with one "
    "subfolder for each student. The folder of --out keeps the work, the settings, the worksheet "
    "and the overrides, so a later run names only what is new. Later work counts task by task."
)

GO_ON = Text(
    "{folder} keeps all that you named, and what is graded so far. To go on, grade again with "
    "just --out."
)
REUSED = Text("Results of unchanged work, taken from an earlier run: {count}")

MOST_JOBS = 64

Item = TypeVar("Item")


@click.command("grade", help=HELP())
@click.argument("sources", metavar=tr("[SOURCE]..."), type=PATH, nargs=-1)
@click.option(
    "--out",
    metavar=tr("DIR"),
    type=PATH,
    required=True,
    help=tr("The class's folder, for marks, feedback pages and the overview."),
)
@task_option
@config_option
@marking_option
@seed_option
@click.option(
    "--worksheet",
    metavar=tr("FILE"),
    type=PATH,
    multiple=True,
    help=tr("Your platform's grade table or a class list, to get a filled copy of."),
)
@click.option(
    "--overrides",
    metavar=tr("FILE"),
    type=PATH,
    multiple=True,
    help=tr(
        "Your own points and comments: a CSV or xlsx with the columns id, task, points, comment. "
        "They join the earlier ones. Repeat it for several files."
    ),
)
@click.option(
    "--add",
    is_flag=True,
    help=tr("The source holds latecomers of this class, though the folder knows none of them."),
)
@click.option(
    "--afresh",
    is_flag=True,
    help=tr("Start the folder empty. All that it held goes to kept-N in it."),
)
@click.option(
    "--jobs",
    metavar="N",
    type=click.IntRange(min=1),
    help=tr("How many submissions to grade at once. Default: one for each processor."),
)
@sandbox_option
def grade_command(
    sources: tuple[Path, ...],
    out: Path,
    tasks: tuple[str, ...],
    config: Path | None,
    marking: str | None,
    seed: int | None,
    worksheet: tuple[Path, ...],
    overrides: tuple[Path, ...],
    add: bool,
    afresh: bool,
    jobs: int | None,
) -> None:
    from hanoi_kit.course.gradebook.book import open_gradebook, processors
    from hanoi_kit.views import class_table

    if len(set(worksheet)) > 1:
        raise input_error("--worksheet takes one file. Grade again for each further one.")
    if add and afresh:
        raise input_error(
            "--add keeps the folder's class, and --afresh starts without it. Choose one."
        )
    with open_gradebook(out, afresh) as book:
        course = read_course(config) if config else None
        book.change_settings(course, tasks, marking, click.get_current_context().obj, seed)
        use_language(book.settings.language or language())
        if worksheet:
            book.change_worksheet(worksheet[0])
        book.add_work(sources, is_same_class=add)
        book.decide(overrides)
        with new_sandbox() as sandbox:
            _warn(*sandbox.missing_guards())
        try:
            written = book.write(min(jobs or processors(), MOST_JOBS), _with_progress)
        except KeyboardInterrupt:
            if book.is_stored:
                _warn(GO_ON(folder=out))
            raise

    _paragraph([class_table.render(written.summary)])
    reused = [REUSED(count=written.reused)] if written.reused else []
    _paragraph(written.notes + reused)
    if written.changes:
        _paragraph([tr("Marks that have changed:"), *(f"  {line}" for line in written.changes)])
    elif written.changes is not None:
        _paragraph([tr("No mark has changed.")])
    _paragraph([tr("Written to {folder}:", folder=out), *written.contents])
    steps = [f"  {number}. {step}" for number, step in enumerate(written.hand_back["steps"], 1)]
    _paragraph([tr("To hand the results back:"), *steps])


def _with_progress(students: Iterable[Item], count: int) -> Iterator[Item]:
    with click.progressbar(
        students, count, tr("Grading submissions: {count}", count=count), width=0, file=sys.stderr
    ) as bar:
        yield from bar


def _paragraph(lines: list[str]) -> None:
    if lines:
        say("", *lines)


def _warn(*lines: str) -> None:
    if lines:
        click.echo("\n" + printable("\n".join(lines)), err=True)
