"""The files that tools made and no student wrote."""

import re
from collections.abc import Collection, Container, Iterable
from pathlib import Path

SETTINGS_FILE = "hanoi-kit.json"

_KIT_MODULES = {path.name for path in Path(__file__).parents[1].glob("*.py")}
_CLUTTER = re.compile(
    r"""(?:^|(?<=/))(?:
        (?:__macosx|__pycache__|node_modules|site-packages|dist-packages|hanoi_kit)/
      | (?:\.?venv|env)/(?:bin|scripts|lib|lib64|include|share)(?:/|$)
      | (?:thumbs\.db|desktop\.ini|pyvenv\.cfg|(?<!hanoi_kit/)hanoi-kit\.json)$
      | (?:pruefen|tipp|spielen|zuruecksetzen)(?:-\d+|\ ?\(\d+\))?\.py$
      | ~\$
      | \.(?!\./|venv/)  # Hidden, but beginners do save their work right inside .venv.
    )""",
    re.IGNORECASE | re.VERBOSE,
)


def clutter_start(path: str, handouts: Container[str] = ()) -> int | None:
    """Where the clutter begins in a path, if it has any."""
    places = (found for found in _CLUTTER.finditer(path) if path[: found.end()] not in handouts)
    return next((found.start() for found in places), None)


def handouts_named_like_the_kit(paths: Iterable[str]) -> set[str]:
    """The folders `hanoi_kit` that are no copy of the kit, as their settings file shows."""
    marked = (path for path in paths if path.endswith(f"hanoi_kit/{SETTINGS_FILE}"))
    return {path.removesuffix(SETTINGS_FILE) for path in marked}


def kit_copies(paths: Collection[str], task_ids: Iterable[str]) -> tuple[str, ...]:
    """Know the kit's folder by its modules, as it may be called `hanoi_kit (1)` or anything."""
    folders = [
        path.removesuffix("simulation.py") for path in paths if path.endswith("simulation.py")
    ]
    # Beside one of these, the kit was poured into the student's own folder.
    own_files = {f"{task_id}.py" for task_id in task_ids} - _KIT_MODULES
    return tuple(
        folder
        for folder in folders
        if all(folder + name in paths for name in ("__init__.py", "terminal.py"))
        and not any(folder + name in paths for name in own_files)
    )
