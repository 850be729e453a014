"""Fill a student's folder, without ever overwriting anyone's work."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from hanoi_kit.config import SETTINGS_FILE, settings_to_json
from hanoi_kit.errors import InputError
from hanoi_kit.grader.settings import Settings
from hanoi_kit.handout import launchers, sheet, sheet_page, words
from hanoi_kit.handout.kit_copy import as_stored, is_for_a_test, kit_for
from hanoi_kit.handout.sheet_words import FILE_STEM
from hanoi_kit.handout.templates import template
from hanoi_kit.messages import language

_COPY = "hanoi_kit/"
_HELP = ("tipp.py", "ablauf.py")
"""The scripts that other settings may have left behind."""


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
    scripts, pictures, filling = _scripts(settings, standalone), sheet.pictures(settings), Filling()
    stored = as_stored(settings) if standalone else replace(settings, language=language())
    fixed = {SETTINGS_FILE: settings_to_json(stored), **pictures}
    if standalone:
        copy = kit_for(settings, scripts.values())
        filling.out_of_date += [it for it in _HELP if it not in scripts and (folder / it).exists()]
        if _holds_another_kit(folder, copy):
            filling.kept.append(_COPY)
            filling.out_of_date.append(_COPY)
            scripts = {name: scripts[name] for name in scripts if (folder / name).exists()}
        else:
            fixed |= copy
    editable = {f"{task.id}.py": template(task) for task in settings.exercises}
    editable |= {name: launchers.launcher(name) for name in scripts}
    editable[f"{FILE_STEM()}.md"] = sheet.as_markdown(settings, scripts)
    for name, text in (editable | fixed).items():
        path = folder / name
        if _create(path, text):
            filling.written.append(name)
            continue
        filling.kept.append(name)
        if name in fixed and path.read_text("utf-8-sig", "replace") != text:
            filling.out_of_date.append(name)
    if SETTINGS_FILE in filling.out_of_date and f"{FILE_STEM()}.md" in filling.kept:
        filling.out_of_date.append(f"{FILE_STEM()}.md")
    page = sheet_page.render(sheet_page.markdown_in(folder), pictures)
    _renew_page(folder / f"{FILE_STEM()}.html", page, filling)
    return filling


def _scripts(settings: Settings, standalone: bool) -> dict[str, str]:
    """Each with the module that it starts."""
    can_trace = any(task.tracing for task in settings.exercises) and not is_for_a_test(settings)
    wanted = {
        ("pruefen.py", "check"): standalone,
        ("tipp.py", "hint"): standalone and not is_for_a_test(settings),
        ("ablauf.py", "trace"): standalone and can_trace,
        ("zuruecksetzen.py", "reset"): standalone,
        (launchers.PLAY, "play"): launchers.can_play(settings),
    }
    return {name: f"handout.{module}" for (name, module), is_wanted in wanted.items() if is_wanted}


def _holds_another_kit(folder: Path, copy: dict[str, str]) -> bool:
    """Such a copy is left as it is, since files of two versions would not work together."""
    return any(
        copy.get(path.relative_to(folder).as_posix()) != path.read_text("utf-8-sig", "replace")
        for path in (folder / _COPY).rglob("*.py")
    )


def _renew_page(path: Path, page: str, filling: Filling) -> None:
    """The page follows the folder's Markdown, unless someone has edited the page itself."""
    old = path.read_text("utf-8", "replace") if path.exists() else ""
    if old != page and sheet_page.is_unedited(old):
        path.unlink()
    if _create(path, page):
        filling.written.append(path.name)
    else:
        filling.kept.append(path.name)
        filling.out_of_date += [path.name] * (old != page)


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
