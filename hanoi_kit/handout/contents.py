"""The files that a student's folder gets for a course, and those that it must not hold."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from hanoi_kit.config import SETTINGS_FILE, settings_to_json
from hanoi_kit.grading.exercise import Exercise
from hanoi_kit.grading.settings import Settings
from hanoi_kit.handout import sheet
from hanoi_kit.handout.kit_copy import as_stored, is_for_a_test, kit_for
from hanoi_kit.handout.sheet import FILE_STEM
from hanoi_kit.handout.templates import PLAY, can_play, launcher, template
from hanoi_kit.handout.workspace import traceable
from hanoi_kit.messages import language
from hanoi_kit.submission.outline import is_program

_HARMLESS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".ds_store", "thumbs.db")
_WORKBENCH = 'name="hanoi-kit-course"'


def files_for(settings: Settings, standalone: bool) -> dict[str, bytes]:
    """Each by its path in the folder. The pages are missing: they follow the sheet."""
    scripts = _scripts(settings, standalone)
    stored = as_stored(settings) if standalone else replace(settings, language=language())
    texts: dict[str, str | bytes] = {
        **{f"{task.id}.py": template(task) for task in settings.exercises},
        **{name: launcher(name) for name in scripts},
        f"{FILE_STEM()}.md": sheet_for(settings, standalone),
        SETTINGS_FILE: settings_to_json(stored),
        **sheet.pictures(settings),
    }
    files = {name: it if isinstance(it, bytes) else it.encode() for name, it in texts.items()}
    return files | kit_for(settings, scripts.values()) if standalone else files


def sheet_for(settings: Settings, standalone: bool) -> str:
    return sheet.as_markdown(settings, _scripts(settings, standalone))


def _scripts(settings: Settings, standalone: bool) -> dict[str, str]:
    """Each with the module that it starts."""
    can_trace = bool(traceable(settings)) and not is_for_a_test(settings)
    wanted = {
        ("pruefen.py", "check"): standalone,
        ("tipp.py", "hint"): standalone and not is_for_a_test(settings),
        ("ablauf.py", "trace"): standalone and can_trace,
        ("zuruecksetzen.py", "reset"): standalone,
        (PLAY, "play"): can_play(settings),
    }
    return {name: f"handout.{module}" for (name, module), is_wanted in wanted.items() if is_wanted}


def possible_answers(folder: Path, names: Iterable[str], tasks: Sequence[Exercise]) -> list[str]:
    """Those of the folder's files that may give a task away. In doubt, a file counts as one."""
    files = (name for name in names if (folder / name).is_file() or name.endswith("/"))
    return sorted(name for name in files if tasks and _may_answer(folder, name, tasks))


def _may_answer(folder: Path, name: str, tasks: Sequence[Exercise]) -> bool:
    if name.partition(".")[0] in FILE_STEM.in_all_languages():
        return False
    if name.lower().endswith(_HARMLESS):
        return False
    # A copy of the kit, a zip or byte code may hold any answer.
    if name.startswith("hanoi_kit/"):
        return True
    text = (folder / name).read_text("utf-8", "replace")
    if "\0" in text or _WORKBENCH in text:
        return True
    return any(_is_work_on(task, Path(name).name, text) for task in tasks)


def _is_work_on(task: Exercise, file: str, text: str) -> bool:
    # On a trace's page there are tags between the words.
    definition = rf"(class|def)(\s|<[^<>]*>)+({'|'.join(task.parts)})\b"
    return (
        file.lower().startswith(f"{task.id.lower()}.py")
        or re.search(definition, text) is not None
        or (bool(task.as_program) and is_program(text, task.as_program))
    )
