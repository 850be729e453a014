"""`hanoi-kit desk`: an instructor's whole job in one page."""

import secrets
import socket
import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread

import click
from platformdirs import user_documents_path

from hanoi_kit.cli.course_options import PATH, sandbox_option
from hanoi_kit.errors import KitError, input_error
from hanoi_kit.messages import Text, language, tr, use_language
from hanoi_kit.terminal import say

HELP = Text(
    "Set up a course, grade, review and hand back, all in the browser.\n\n"
    "DIR keeps the course and its results. Default: this folder if it is empty or holds a course, "
    "and else Hanoi in your documents."
)
RUNNING = Text(
    "Leave this window open while you work. Ctrl-C ends the desk.\n"
    "Next time, double-click: {launcher}"
)
_LOOPBACK = "127.0.0.1"
_OF_A_COURSE = ("course.toml", "kurs.toml", "results", "results.json")


@click.command("desk", help=HELP())
@click.argument("folder", metavar=tr("[DIR]"), type=PATH, required=False)
@click.option(
    "--port",
    metavar="N",
    type=click.IntRange(0, 65535),
    default=0,
    help=tr("Listen on this port. Default: a free one."),
)
@click.option("--no-browser", is_flag=True, help=tr("Only print the address."))
@sandbox_option
def desk_command(folder: Path | None, port: int, no_browser: bool) -> None:
    folder = (folder or _usual_folder()).resolve()
    if folder.exists() and not folder.is_dir():
        raise input_error("{path} is a file, not a folder.", path=folder)
    with _listen(port) as listener:
        folder.mkdir(parents=True, exist_ok=True)
        key = secrets.token_urlsafe(24)
        address = f"http://{_LOOPBACK}:{listener.getsockname()[1]}/{key}/"
        say(address)

        from hanoi_kit.desk.folder import DeskFolder, write_launcher
        from hanoi_kit.desk.server import serve

        desk, asked = DeskFolder(folder), click.get_current_context().obj
        use_language(asked or language())
        with suppress(KitError, OSError):  # The page tells what is wrong.
            use_language(asked or desk.course().settings().language or language())
            desk.grading.catch_up()
        say(*RUNNING(launcher=write_launcher(folder)).split("\n"))
        if not no_browser:  # A browser in the terminal would not return.
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        serve(desk, listener, key)


def _usual_folder() -> Path:
    names = {path.name for path in Path().iterdir()}
    is_for_a_course = not names or not names.isdisjoint(_OF_A_COURSE)
    is_the_kits_own = "pyproject.toml" in names
    return Path() if is_for_a_course and not is_the_kits_own else user_documents_path() / "Hanoi"


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((_LOOPBACK, port))
    except OSError:
        raise input_error("Port {port} is not free. Leave --port out.", port=port) from None
