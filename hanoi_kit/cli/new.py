"""`hanoi-kit new`: a student's folder."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

import click

from hanoi_kit.cli.course_options import (
    PATH,
    config_option,
    course_settings,
    marking_option,
    sandbox_option,
    task_option,
)
from hanoi_kit.config.validation import choose
from hanoi_kit.errors import input_error
from hanoi_kit.grading.settings import Settings
from hanoi_kit.handout.sheet import FILE_STEM
from hanoi_kit.messages import Text, language, tr, use_language
from hanoi_kit.terminal import say

ABOUT_THE_PAGE = Text(
    "{file} needs no other file. It is for practice: marks come from `hanoi-kit grade`, which "
    "reads the zip that the page saves."
)


@click.command(
    "new", help=tr("Make a student's folder with templates and task sheet. No work is overwritten.")
)
@click.argument("folder", metavar=tr("DIR"), type=PATH)
@task_option
@config_option
@marking_option
@click.option(
    "--standalone",
    is_flag=True,
    help=tr("Add what the folder needs to run and check itself with nothing but Python."),
)
@click.option(
    "--browser",
    is_flag=True,
    help=tr("Add hanoi.html: the whole course in one web page, with nothing to install."),
)
@click.option(
    "--runtime",
    metavar=tr("DIR"),
    type=PATH,
    help=tr("Take Pyodide and the editor from this folder, and fetch nothing."),
)
@sandbox_option
def new_command(
    folder: Path,
    tasks: tuple[str, ...],
    config: Path | None,
    marking: str | None,
    standalone: bool,
    browser: bool,
    runtime: Path | None,
) -> None:
    from hanoi_kit.handout.folder import Folder
    from hanoi_kit.workbench import building
    from hanoi_kit.workbench.runtime import load_runtime

    # A folder that is there already keeps all that the command does not name anew.
    handout = Folder(folder)
    earlier = handout.settings
    if earlier and not config:
        settings = _with_tasks(course_settings(None, (), folder, marking), tasks)
    else:
        settings = course_settings(config, tasks, folder, marking)
    if earlier and not (settings.language or click.get_current_context().obj):
        use_language(earlier.language or language())
    standalone = standalone or handout.is_standalone
    has_page = building.has_page(folder)
    browser = browser or has_page
    if runtime and not browser:
        raise input_error("--runtime goes with --browser.")
    if browser and not has_page and (folder / building.FILE).exists():
        raise input_error(
            "{path} is there already, and is no page of hanoi-kit. Move it away first.",
            path=folder / building.FILE,
        )
    course_id = building.course_id_for(folder, settings)

    def pages(markdown: str) -> dict[str, str]:
        if not browser:
            return {}
        fetched = load_runtime(runtime, say)
        return {building.FILE: building.render(markdown, settings, fetched, course_id)}

    before = {path.name for path in folder.glob("*")}
    changes = handout.fill(settings, standalone, pages)
    if browser:
        building.keep_course_id(folder, course_id)
    _report(folder, before, _outermost(changes.written + changes.removed), _outermost(changes.kept))
    for key in ("pass_mark", "scale"):
        if earlier and not config and getattr(earlier, key) and not getattr(settings, key):
            say(tr("The folder's {key} was set for other tasks, and no longer applies.", key=key))
    sheet = f"{FILE_STEM()}.html"
    if standalone:
        say(tr("Start with {sheet}. Running pruefen.py checks the work.", sheet=sheet))
    else:
        say(
            tr("Start with {sheet}. In the folder, `hanoi-kit check` checks the work.", sheet=sheet)
        )
    if browser:
        say(ABOUT_THE_PAGE(file=building.FILE))


def _with_tasks(settings: Settings, choices: Sequence[str]) -> Settings:
    """Apply `--task` to a folder's settings. Here it may name tasks that these do not have."""
    if not choices:
        return settings
    named = choose(replace(settings, tasks=tuple(settings.catalogue)), choices).tasks
    both = tuple(task for task in settings.catalogue if task in (*settings.tasks, *named))
    chosen = choose(replace(settings, tasks=both), choices)
    return chosen if chosen.full_marks == settings.full_marks else replace(chosen, pass_mark=None)


def _report(folder: Path, before: Collection[str], changed: list[str], kept: list[str]) -> None:
    new = [name for name in changed if name.rstrip("/") not in before]
    removed = [name for name in changed if not (folder / name).exists()]
    for sentence, names in (
        (Text("New in {folder}: {names}"), new),
        (Text("Renewed: {names}"), [name for name in changed if name not in (*new, *removed)]),
        (Text("No longer needed, and removed: {names}"), removed),
        (Text("Already there, and kept: {names}"), [name for name in kept if name not in changed]),
    ):
        if names:
            say(sentence(folder=folder, names=", ".join(names)))


def _outermost(paths: Sequence[str]) -> list[str]:
    """Cut each path after its first slash, so that a subfolder is named just once."""
    names = (path.split("/")[0] + "/" if "/" in path else path for path in paths)
    return list(dict.fromkeys(names))
