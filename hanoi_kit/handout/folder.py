"""Fill a student's folder, without ever overwriting a file."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from hanoi_kit.config import SETTINGS_FILE, settings_to_json
from hanoi_kit.errors import InputError
from hanoi_kit.grader.settings import Settings
from hanoi_kit.handout import launchers, sheet, words
from hanoi_kit.handout.kit_copy import student_modules
from hanoi_kit.handout.sheet_words import FILE_STEM
from hanoi_kit.handout.templates import template
from hanoi_kit.messages import language


@dataclass
class Filling:
    """Paths within the folder."""

    written: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)
    out_of_date: list[str] = field(default_factory=list)
    """Those kept files that students do not edit, and that differ from what was asked for."""


def fill_folder(folder: Path, settings: Settings, standalone: bool) -> Filling:
    """Add whatever is missing, in the language that is in use."""
    if folder.exists() and not folder.is_dir():
        raise InputError(words.NOT_A_FOLDER(path=folder))
    fixed = _fixed_files(settings, standalone)
    filling = Filling()
    for name, text in (_editable_files(settings, standalone) | fixed).items():
        path = folder / name
        if _create(path, text):
            filling.written.append(name)
            continue
        filling.kept.append(name)
        if name in fixed and path.read_text("utf-8-sig", "replace") != text:
            filling.out_of_date.append(name)
    return filling


def _editable_files(settings: Settings, standalone: bool) -> dict[str, str]:
    scripts = [launchers.PLAY] if launchers.can_play(settings) else []
    if standalone:
        scripts += launchers.STANDALONE
    return {
        **{f"{task.id}.py": template(task) for task in settings.exercises},
        **{name: launchers.launcher(name) for name in scripts},
    }


def _fixed_files(settings: Settings, standalone: bool) -> dict[str, str]:
    markdown = sheet.as_markdown(settings, standalone)
    files = {
        f"{FILE_STEM()}.html": sheet.as_page(markdown),
        f"{FILE_STEM()}.md": markdown,
        SETTINGS_FILE: settings_to_json(replace(settings, language=language())),
    }
    if standalone:
        files |= student_modules()
        files["hanoi_kit/__main__.py"] = launchers.launcher("__main__.py")
        files["hanoi_kit/submission/decoding.py"] = launchers.launcher("decoding.py")
    return files


def _create(path: Path, text: str) -> bool:
    """Write a new file, and tell whether the name was free."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        file = path.open("x", encoding="utf-8", newline="\n")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(text)
    except BaseException:
        path.unlink()  # The next run would keep half a file as if it were work.
        raise
    return True
