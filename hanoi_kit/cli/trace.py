"""`hanoi-kit trace`: the student's own code, step by step."""

from dataclasses import replace
from pathlib import Path

import click

from hanoi_kit.cli._puzzle_io import number_option
from hanoi_kit.cli.course_options import complete_task, config_option, course_settings
from hanoi_kit.errors import InputError
from hanoi_kit.exercises import BUILT_IN
from hanoi_kit.grader.grading import Grader, tasks_in_file
from hanoi_kit.messages import Text
from hanoi_kit.puzzle.limits import check_range
from hanoi_kit.puzzle.words import DISCS
from hanoi_kit.sandbox.process.supervisor import ProcessSandbox
from hanoi_kit.submission import read_submission
from hanoi_kit.terminal import print_lines, printable, wants_colour
from hanoi_kit.views.trace import text

HELP = Text(
    "Watch your own code run, call by call and move by move.",
    "Zeigt, wie dein Code abläuft: Aufruf für Aufruf und Zug für Zug.",
)
TASK_HELP = Text(
    "One of {tasks}. Default: the task that a single file answers, else the first.",
    "Eine der Aufgaben {tasks}. Standard: die Aufgabe einer einzelnen Datei, sonst die erste.",
)
DISCS_HELP = Text(
    "The number of discs. Default: 3, on four pegs 4.",
    "Zahl der Scheiben. Standard: 3, bei vier Stäben 4.",
)
HTML_HELP = Text(
    "Write an animated page for the browser, which works offline.",
    "Schreibt eine animierte Seite für den Browser, die ohne Internet läuft.",
)

NOT_TRACEABLE = Text(
    "trace can show the tasks {tasks}, but not {task}.",
    "trace kann die Aufgaben {tasks} zeigen, aber nicht {task}.",
)
WOULD_OVERWRITE = Text(
    "The page would overwrite {path}. Choose a name that ends in .html.",
    "Die Seite würde {path} überschreiben. Wähl einen Namen, der auf .html endet.",
)
WRITTEN = Text(
    "The page is ready. Open it in a browser: {path}",
    "Die Seite ist fertig. Öffne sie im Browser: {path}",
)

_TRACINGS = {task.id: task.tracing for task in BUILT_IN.values() if task.tracing}
_BY_PREFERENCE = sorted(_TRACINGS, key=lambda task_id: -_TRACINGS[task_id].preference)
_TRACEABLE = ", ".join(_BY_PREFERENCE)


@click.command("trace", help=HELP())
@click.argument("path", default=".", type=click.Path(path_type=Path))
@click.option(
    "--task", metavar="ID", shell_complete=complete_task, help=TASK_HELP(tasks=_TRACEABLE)
)
@number_option("-n", "N", DISCS_HELP)
@click.option("--html", metavar="FILE", type=click.Path(path_type=Path), help=HTML_HELP())
@config_option
def command(
    path: Path, task: str | None, n: int | None, html: Path | None, config: Path | None
) -> int:
    folder = path if path.is_dir() else path.parent
    settings = course_settings(config, [] if task is None else [task], folder)
    if html and html.is_file() and html.suffix.lower() not in (".html", ".htm"):
        raise InputError(WOULD_OVERWRITE(path=html))
    submission = read_submission(path, settings.catalogue)
    answered = tasks_in_file(submission, settings).tasks
    chosen = next((task_id for task_id in _BY_PREFERENCE if task_id in answered), None)
    if chosen is None:
        raise InputError(NOT_TRACEABLE(task=", ".join(answered), tasks=_TRACEABLE))
    tracing = _TRACINGS[chosen]
    n = tracing.usual_discs if n is None else n
    check_range(n, 1, tracing.most_discs, DISCS)

    with ProcessSandbox() as sandbox:
        grader = Grader(sandbox, replace(settings, tasks=(chosen,)), 0)
        traced = grader.trace(submission, tracing, n)
    if html:
        from hanoi_kit.views.trace import page

        html.parent.mkdir(parents=True, exist_ok=True)
        html.write_text(page.render(traced), "utf-8")
        verdict = text.render_verdict(traced, wants_colour())
        print_lines([verdict, "", printable(WRITTEN(path=html))])
    else:
        print_lines([text.render(traced, wants_colour())])
    return traced.exit_status
