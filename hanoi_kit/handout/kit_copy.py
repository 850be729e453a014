"""The part of the kit that checks a student's work, for a Python that has nothing installed."""

from pathlib import Path

KIT = Path(__file__).parents[1]

_LEFT_OUT = (
    *("__main__.py", "cli", "course", "templates", "handout/sheet", "handout/folder"),
    *("puzzle/exact", "views/class_table", "views/game", "views/pages", "views/trace"),
)


def student_modules() -> dict[str, str]:
    """The text of each module, by its path beside the student's files."""
    paths = {path.relative_to(KIT).as_posix(): path for path in sorted(KIT.rglob("*.py"))}
    return {
        f"hanoi_kit/{name}": path.read_text(encoding="utf-8")
        for name, path in paths.items()
        if not name.startswith(_LEFT_OUT)
    }
