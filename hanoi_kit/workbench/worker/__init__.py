"""Answer the page's requests, in Pyodide. Each names a module here that has a function `answer`."""

import json
import os
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

from hanoi_kit.config import SETTINGS_FILE, course_from_json
from hanoi_kit.errors import InputError
from hanoi_kit.grading.exercise import Exercise
from hanoi_kit.grading.settings import Settings
from hanoi_kit.handout.workspace import Workspace
from hanoi_kit.messages import use_language
from hanoi_kit.sandbox.audit import refuse_side_effects
from hanoi_kit.sandbox.browser import BrowserSandbox, Death, Pulse, resting
from hanoi_kit.submission import SourceFile, Submission
from hanoi_kit.submission.cleaning import clean, encoding_warnings

Answer = dict[str, Any]


@dataclass(frozen=True)
class Request:
    asked: Mapping[str, Any]
    settings: Settings
    folder: Path
    """It holds the student's files as they stand in the editor."""
    pulse: Pulse

    @property
    def task(self) -> Exercise:
        return self.settings.catalogue[self.asked["task"]]

    @property
    def deaths(self) -> list[Death]:
        return [Death(*death) for death in self.asked.get("deaths", ())]

    def workspace(self) -> Workspace:
        texts = {name: (self.folder / name).read_text("utf-8") for name in self.asked["files"]}
        sources = (
            SourceFile(name, clean(text), "", encoding_warnings(name, text, "utf-8"))
            for name, text in texts.items()
        )
        sandbox = BrowserSandbox(self.pulse, self.deaths)
        return Workspace(Submission((*sources,)), self.settings, sandbox).only(self.task.id)


class Server:
    def __init__(self, home: str, pulse: Pulse) -> None:
        """`home` holds the kit and the course's settings."""
        self._home, self._pulse = Path(home), pulse
        self._settings = course_from_json(
            (self._home / SETTINGS_FILE).read_text("utf-8")
        ).settings()

    def answer(self, text: str) -> str:
        asked, folder = json.loads(text), self._home / "work"
        use_language(self._settings.language)
        folder.mkdir(exist_ok=True)
        for name, source in asked.get("files", {}).items():
            (folder / name).write_text(source, "utf-8", "replace")
        module = import_module(f"{__package__}.{asked['kind']}")
        try:
            return json.dumps(module.answer(Request(asked, self._settings, folder, self._pulse)))
        except InputError as error:
            return json.dumps({"refusal": str(error)})


def close_the_doors(home: str, scratch: str) -> None:
    """Give the student's code what it would have under `check`, and no way to JavaScript."""
    sys.path[:] = [entry for entry in sys.path if entry not in ("", home)]
    sys.dont_write_bytecode = True
    Path(scratch).mkdir(exist_ok=True)
    os.chdir(scratch)
    refuse_side_effects(resting)
    bridges = ("js", "pyodide_js", "pyodide", "_pyodide", "_pyodide_core")
    for name in {*bridges, *(name for name in sys.modules if name.partition(".")[0] in bridges)}:
        sys.modules[name] = None  # type: ignore[assignment]
