"""Read an instructor's own exercise, with its further answers and its pictures."""

import base64
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote

from hanoi_kit.config.validation import errors_at
from hanoi_kit.errors import input_error
from hanoi_kit.exercises.own import own_exercise
from hanoi_kit.exercises.own.annotations import at_line
from hanoi_kit.exercises.own.docstrings import PICTURE
from hanoi_kit.exercises.own.model import Model
from hanoi_kit.grading.exercise import Exercise
from hanoi_kit.messages import tr
from hanoi_kit.sandbox.choice import new_sandbox
from hanoi_kit.submission.cleaning import read_text
from hanoi_kit.submission.outline import imported_names

LARGEST_MODEL_KB, LARGEST_PICTURE_KB = 100, 1024
_PICTURE_TYPES = (".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp")

_Files = tuple[tuple[str, str], ...]
"""Names and contents."""


def read_exercise(task_id: str, path: Path, language: str | None) -> Exercise:
    if not path.is_file():
        raise input_error("There is no file {path}.", path=path)
    source, further = read_text(path, LARGEST_MODEL_KB), {}
    for file in sorted(path.with_suffix(".answers").glob("[!.]*.py")):
        with errors_at(name := f"{file.parent.name}/{file.name}"):
            further[name] = read_text(file, LARGEST_MODEL_KB)
    pictures = _pictures(source, path.parent)
    return _tried_out(task_id, source, (*further.items(),), (*pictures.items(),), language)


@lru_cache(maxsize=64)  # The desk reads its course for each request.
def _tried_out(
    task_id: str, source: str, further: _Files, pictures: _Files, language: str | None
) -> Exercise:
    with new_sandbox() as sandbox:
        return Model(task_id, source, sandbox, language).exercise(dict(further), dict(pictures))


@lru_cache(maxsize=64)
def redrawn(task: Exercise, seed: int, language: str | None) -> Exercise:
    """The exercise with the hidden examples of this seed."""
    assert task.own
    with errors_at(f"{task.id}.py, --seed {seed}"), new_sandbox() as sandbox:
        drawn = Model(task.id, task.own.model, sandbox, language).hidden_checks(seed)
    checks = [drawn.get(check.id, check) for check in task.own.checks]
    return own_exercise(task.id, task.own._replace(checks=checks), language)


def _pictures(source: str, folder: Path) -> dict[str, str]:
    """A file without `authoring` may be older than pictures, and leave them to its author."""
    pictures = {}
    for found in PICTURE.finditer(source):
        file = folder / unquote(found[2].strip("<>")).replace("\\", "/")
        line = source.count("\n", 0, found.start()) + 1
        if ":" in found[2] or file.suffix.lower() not in _PICTURE_TYPES:
            continue
        if file.is_file() and file.stat().st_size <= LARGEST_PICTURE_KB * 1024:
            pictures[found[2]] = base64.b64encode(file.read_bytes()).decode()
        elif "authoring" in imported_names(source):
            problem = tr("The picture {path} is missing, or larger than 1 MB.", path=found[2])
            raise at_line(line, problem)
    return pictures
