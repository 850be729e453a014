"""ablauf.py: a run of the student's code as a page in the browser."""

import os
import sys
import webbrowser
from pathlib import Path

from hanoi_kit.config import load_settings
from hanoi_kit.config.validation import task_in_course
from hanoi_kit.handout.saving import save_output
from hanoi_kit.handout.workspace import Workspace
from hanoi_kit.messages import Text, tr
from hanoi_kit.sandbox.choice import new_sandbox
from hanoi_kit.terminal import say
from hanoi_kit.views.trace import page, summary

CHOSEN = Text("This is a run of {file}. For another, set AUFGABE or SCHEIBEN in ablauf.py.")
WRITTEN = Text("The page is ready. Open it in a browser: {path}")


def run(folder: Path, task: str, discs: int) -> int:
    """Write ablauf.html and open it. An empty `task` and 0 `discs` stand for the defaults."""
    settings = load_settings(folder=folder)
    with new_sandbox() as sandbox:
        workspace = Workspace.of(folder, settings, sandbox)
        if task:
            workspace = workspace.only(task_in_course(str(task), settings))
        traced = (workspace if task else workspace.at_work()).trace(discs or None)
    path = folder.resolve() / "ablauf.html"
    save_output(path, page.render(traced).encode(), page.MARKER)

    result = traced.report.tasks[0]
    lines = [CHOSEN(file=result.file), "", summary(traced.playback)]
    if result.status == "failed" and traced.playback.verdict != "wrong":
        lines.append(tr("But pruefen.py tries more than this one run, and finds a mistake."))
    say(*lines, WRITTEN(path=path))
    # IDLE's shell counts as a terminal, but Thonny's need not.
    if (sys.stdout.isatty() or "thonny" in sys.modules) and "CI" not in os.environ:
        webbrowser.open(path.as_uri())
    return traced.exit_status
