"""Pack a course, the kit, Pyodide and the editor into hanoi.html."""

import base64
import gzip
import hashlib
import json
import re
import secrets
from collections.abc import Mapping
from html import escape
from pathlib import Path
from string import Template
from typing import NamedTuple

from hanoi_kit.config import SETTINGS_FILE, course_from_json, settings_to_json
from hanoi_kit.exercises.tutoring import help_for
from hanoi_kit.grading.exercise import Exercise
from hanoi_kit.grading.settings import Settings
from hanoi_kit.handout import sheet
from hanoi_kit.handout.kit_copy import as_stored, chardet_files, is_for_a_test, kit_for
from hanoi_kit.handout.saving import zipped
from hanoi_kit.handout.sheet import GAME, HEADING, LAST_STEP, WORKING, as_html, scrollable, title_in
from hanoi_kit.handout.templates import template
from hanoi_kit.handout.workspace import traceable
from hanoi_kit.messages import language, texts_of, tr
from hanoi_kit.report import RUBRIC
from hanoi_kit.views import words as shared
from hanoi_kit.views.web import WEB, data_element, script, styles
from hanoi_kit.workbench import words
from hanoi_kit.workbench.byte_code import compiled_kit, compiled_library
from hanoi_kit.workbench.runtime import Pin

FILE = "hanoi.html"
_PAGE, _WORKER = Path(__file__).with_name("page"), Path(__file__).with_name("worker")
_FOR_A_TEST = "_test"
_ID_FILE = ".hanoi-kit-course"
"""It keeps the course's id when the page is moved away."""


def has_page(folder: Path) -> bool:
    return bool(_id_of_page(folder))


def course_id_for(folder: Path, settings: Settings) -> str:
    """A page that is made anew keeps its course's id, and so its students keep their work.

    A test's id differs, or its page would open with the answers that they wrote for practice.
    """
    earlier = _id_of_page(folder) or _found_in(folder / _ID_FILE, r"\A(\w+)$")
    practice_id = earlier.removesuffix(_FOR_A_TEST) or secrets.token_hex(8)
    return practice_id + _FOR_A_TEST if is_for_a_test(settings) else practice_id


def keep_course_id(folder: Path, course_id: str) -> None:
    (folder / _ID_FILE).write_text(f"{course_id}\n", "utf-8")


def _id_of_page(folder: Path) -> str:
    return _found_in(folder / FILE, r'<meta name="hanoi-kit-course" content="(\w+)">')


def _found_in(path: Path, pattern: str) -> str:
    found = re.search(pattern, path.read_text("utf-8", "replace")) if path.is_file() else None
    return found[1] if found else ""


def render(markdown: str, settings: Settings, runtime: Mapping[Pin, bytes], course_id: str) -> str:
    texts = course_texts(markdown, settings)
    said = texts_of(shared) | texts_of(words)
    offers = _offers(settings)
    tasks = [
        {
            "id": task.id,
            "title": task.title(),
            "most": settings.points_of(task.id),
            "text": texts.tasks[task.id],
            "template": template(task),
            "isMarkedElsewhere": _is_marked_elsewhere(task, settings),
            "hasTrace": "trace" in offers and task.id in traceable(settings),
            "discs": _usual_discs(task) if "trace" in offers else 0,
        }
        for task in settings.exercises
    ]
    modules = {it.package: data.decode() for it, data in runtime.items() if _is_editor_code(it)}
    assets = {it.file: data for it, data in runtime.items() if it.package == "pyodide"}
    kit = _kit(settings, offers)
    assets["python_stdlib.zip"] = compiled_library(assets["python_stdlib.zip"])
    assets["kit"] = zipped(kit | compiled_kit(kit) | {"chardet.zip": zipped(chardet_files())})
    assets["worker"] = (_PAGE / "worker.js").read_bytes()
    course = {"id": course_id, "tasks": tasks, "most": settings.full_marks, "offers": offers}
    course["edition"] = hashlib.sha256(zipped(kit)).hexdigest()[:16]
    return Template((_PAGE / "workbench.html").read_text("utf-8")).substitute(
        {name: escape(text) for name, text in said.items()},
        language=language(),
        course_id=course_id,
        title=texts.title,
        introduction=texts.introduction,
        appendix=texts.appendix,
        licences=escape(_licences(runtime)),
        style=styles(WEB / "drawing.css", _PAGE / "workbench.css"),
        course=data_element("course", {**course, "words": said}),
        editor=_asset("editor", json.dumps(modules).encode()),
        script=script(_PAGE / "main.js"),
        assets="\n".join(map(_asset, assets, assets.values())),
    )


def _usual_discs(task: Exercise) -> int:
    """Those of its trace, or 0 if that has none."""
    tracing = help_for(task).tracing
    return tracing.usual_discs if tracing else 0


def _offers(settings: Settings) -> list[str]:
    """The modules of `worker/` that this course has."""
    is_helping = not is_for_a_test(settings)
    wanted = {
        **dict.fromkeys(("check", "run", "bench", "files"), True),
        "hint": settings.hints,
        "trace": is_helping and bool(traceable(settings)),
        "game": is_helping and not all(task.own for task in settings.exercises),
    }
    return [name for name, is_wanted in wanted.items() if is_wanted]


def _kit(settings: Settings, offers: list[str]) -> dict[str, bytes]:
    entries = [f"workbench.worker.{name}" for name in offers]
    files = kit_for(settings, entries, has_chardet=True)
    if "game" in offers:
        files["hanoi_kit/puzzle/exact.py"] = (_WORKER / "exact.py").read_bytes()
    return files | {SETTINGS_FILE: settings_to_json(as_stored(settings)).encode()}


def _is_editor_code(pin: Pin) -> bool:
    return pin.package != "pyodide" and pin.file != "LICENSE"


def _asset(name: str, data: bytes) -> str:
    text = base64.b64encode(gzip.compress(data, 6, mtime=0)).decode()
    return f'<script type="application/gzip" id="asset:{name}">{text}</script>'


def _licences(runtime: Mapping[Pin, bytes]) -> str:
    version = next(pin.version for pin in runtime if pin.package == "pyodide")
    texts = (
        f"{it.release}\n{data.decode()}" for it, data in runtime.items() if it.file == "LICENSE"
    )
    notice = (_PAGE / "pyodide-notice.txt").read_text("utf-8").replace("$version", version)
    return "\n".join([notice, *texts])


class Texts(NamedTuple):
    """The task sheet, dealt out to the places of the page. Each is HTML."""

    title: str
    introduction: str
    tasks: dict[str, str]
    appendix: str


def course_texts(markdown: str, settings: Settings) -> Texts:
    """A task is found by its number. If the instructor has taken that out, ours stands in."""
    pictures = sheet.pictures(settings)
    opening, *sections = _sections(markdown, pictures)
    ours = _sections(sheet.as_markdown(settings), pictures)
    tasks = {
        task_id: next(it for it in (*sections, *ours) if it.startswith(f"<h2>{number}. "))
        for number, task_id in enumerate(settings.tasks, 1)
    }
    introduction, appendix = HEADING.sub("", opening, count=1), ""
    for section in (it for it in sections if it not in tasks.values()):
        if _is_headed_like(section, "".join(GAME.in_all_languages())):
            introduction += section
        elif _is_headed_like(section, WORKING(check="")):  # Only its points hold here.
            appendix += f"<h2>{tr('Points')}</h2>" + "".join(section.partition("<table>")[1:])
        elif not _is_headed_like(section, LAST_STEP()):
            appendix += section
    return Texts(title_in(opening), introduction, tasks, appendix)


def _sections(markdown: str, pictures: Mapping[str, str | bytes]) -> list[str]:
    return re.split("(?=<h2>)", scrollable(as_html(markdown, pictures)))


def _is_headed_like(section: str, markdown: str) -> bool:
    return f"## {section.removeprefix('<h2>').partition('</h2>')[0]}\n" in markdown


def _is_marked_elsewhere(task: Exercise, settings: Settings) -> bool:
    """Whether the page's copy of the kit lacks something that a mark for this task may need."""
    handed_out = course_from_json(settings_to_json(settings)).settings()
    lacks_tutor = is_for_a_test(settings) and settings.marking == RUBRIC
    return lacks_tutor or handed_out.lacks_the_mark_of(handed_out.catalogue[task.id])
