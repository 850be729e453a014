"""`hanoi-kit new`: a student's folder."""

from collections.abc import Sequence
from pathlib import Path

import click

from hanoi_kit.cli import metavars
from hanoi_kit.cli.course_options import (
    PATH,
    config_option,
    course_settings,
    marking_option,
    task_option,
)
from hanoi_kit.config import load_settings
from hanoi_kit.errors import InputError
from hanoi_kit.handout.sheet_words import FILE_STEM
from hanoi_kit.messages import Text
from hanoi_kit.terminal import say

HELP = Text(
    "Make a student's folder with templates and task sheet. No work is overwritten.",
    "Legt einen Arbeitsordner mit Vorlagen und Aufgabenblatt an. Keine Arbeit geht verloren.",
)
STANDALONE_HELP = Text(
    "Add what the folder needs to run and check itself with nothing but Python.",
    "Legt alles dazu, womit der Ordner allein mit Python läuft und sich selbst prüft.",
)
BROWSER_HELP = Text(
    "Add hanoi.html: the whole course in one web page, with nothing to install.",
    "Legt hanoi.html dazu: den ganzen Kurs als eine Webseite, ganz ohne Installation.",
)
RUNTIME_HELP = Text(
    "Take Pyodide and the editor from this folder, and fetch nothing.",
    "Nimmt Pyodide und den Editor aus diesem Ordner und lädt nichts herunter.",
)
NEEDS_BROWSER = Text("--runtime goes with --browser.", "--runtime gehört zu --browser.")
ABOUT_THE_PAGE = Text(
    "{file} needs no other file. It is for practice: marks come from `hanoi-kit grade`, which "
    "reads the zip that the page saves.",
    "{file} braucht keine weitere Datei. Die Seite ist zum Üben: Die Punkte vergibt "
    "`hanoi-kit grade`, das die gespeicherte Zip-Datei liest.",
)
WRITTEN = Text("New in {folder}: {names}", "Neu in {folder}: {names}")
KEPT = Text("Already there, and kept: {names}", "Schon vorhanden und unverändert: {names}")
OUT_OF_DATE = Text(
    "Note: made for other settings or by another version, and still in force: {names}\n"
    "To renew them, delete them and run this command again.",
    "Hinweis: Diese Dateien gehören zu anderen Einstellungen oder einer anderen Version und "
    "gelten weiter: {names}\nUm sie zu erneuern, lösch sie und ruf den Befehl noch einmal auf.",
)
START_WITH_COMMAND = Text(
    "Start with {sheet}. In the folder, `hanoi-kit check` checks the work.",
    "Los geht es mit {sheet}. Im Ordner prüft `hanoi-kit check` die Lösungen.",
)
START_WITH_BUTTON = Text(
    "Start with {sheet}. Running pruefen.py checks the work.",
    "Los geht es mit {sheet}. Führ pruefen.py aus, um deine Lösungen zu prüfen.",
)


@click.command("new", help=HELP())
@click.argument("folder", metavar=metavars.DIR(), type=PATH)
@task_option
@config_option
@marking_option
@click.option("--standalone", is_flag=True, help=STANDALONE_HELP())
@click.option("--browser", is_flag=True, help=BROWSER_HELP())
@click.option("--runtime", metavar=metavars.DIR(), type=PATH, help=RUNTIME_HELP())
def command(
    folder: Path,
    tasks: tuple[str, ...],
    config: Path | None,
    marking: str | None,
    standalone: bool,
    browser: bool,
    runtime: Path | None,
) -> None:
    from hanoi_kit.handout.folder import fill_folder

    # A folder that is there already goes on with its own settings, unless others are named.
    settings = course_settings(config, (), folder, marking)
    if tasks:
        settings = load_settings(config, tasks, marking=marking)
    if runtime and not browser:
        raise InputError(NEEDS_BROWSER())
    if browser:
        from hanoi_kit.workbench.building import FILE, write_page
        from hanoi_kit.workbench.runtime import load_runtime

        fetched = load_runtime(runtime, print)  # First, so that a failure leaves nothing behind.
    filling = fill_folder(folder, settings, standalone)
    if browser:
        write_page(folder, settings, fetched)
        filling.written.append(FILE)
    for sentence, paths in (
        (WRITTEN, filling.written),
        (KEPT, filling.kept),
        (OUT_OF_DATE, filling.out_of_date),
    ):
        if paths:
            say(sentence(folder=folder, names=_listing(paths)))
    first_step = START_WITH_BUTTON if standalone else START_WITH_COMMAND
    say(first_step(sheet=f"{FILE_STEM()}.html"))
    if browser:
        say(ABOUT_THE_PAGE(file=FILE))


def _listing(paths: Sequence[str]) -> str:
    """Name the files, and a subfolder just once."""
    return ", ".join(dict.fromkeys("".join(path.partition("/")[:2]) for path in paths))
