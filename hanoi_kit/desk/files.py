"""The files that an instructor drops on the desk, and those that it makes for them."""

import random
import re
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from werkzeug.datastructures import FileStorage

from hanoi_kit.course.gradebook.book import Gradebook
from hanoi_kit.course.gradebook.folder import FEEDBACK_ZIP
from hanoi_kit.course.platforms import safe_name
from hanoi_kit.errors import input_error
from hanoi_kit.exam.papers import file_names, papers
from hanoi_kit.grading.settings import Settings
from hanoi_kit.handout import sheet
from hanoi_kit.handout.contents import files_for, sheet_for
from hanoi_kit.handout.saving import zipped
from hanoi_kit.handout.sheet import as_page
from hanoi_kit.messages import tr
from hanoi_kit.sandbox.choice import new_sandbox
from hanoi_kit.submission.filenames import kind_of, original_stem, task_named
from hanoi_kit.terminal import say
from hanoi_kit.workbench import building
from hanoi_kit.workbench.runtime import load_runtime

FOLDER = ".hanoi-kit-upload"
MOST_MEGABYTES, MOST_FILES = 1000, 20_000
_CODE = ("python", "notebook")
_TABLES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")

Download = tuple[str, bytes]
_GROUPS = 2


@contextmanager
def received(files: Iterable[FileStorage], folder: Path) -> Iterator[list[Path]]:
    """The outermost files and folders, in the order in which they came. They last for the block."""
    outermost = []
    shutil.rmtree(folder, ignore_errors=True)  # A killed desk may have left it.
    try:
        for file in files:
            steps = re.split(r"[\\/]", file.filename or "")
            if any(step.startswith(".") for step in steps):
                continue
            path = folder.joinpath(*map(safe_name, steps))
            if path.exists():
                raise input_error("Two files are called {name}. Add one at a time.", name=path.name)
            path.parent.mkdir(parents=True, exist_ok=True)
            file.save(path)
            outermost.append(folder / safe_name(steps[0]))
        yield [*dict.fromkeys(outermost)]
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def hand_over(paths: Sequence[Path], book: Gradebook, is_same_class: bool) -> None:
    for path in filter(Path.is_file, paths):
        _refuse_the_wrong_file(path, book)
    tables = [path for path in paths if path.suffix.lower() in _TABLES and path.is_file()]
    overrides = [path for path in tables if path.name.lower().startswith("overrides")]
    worksheets = [path for path in tables if path not in overrides]
    if len(worksheets) > 1:
        raise input_error("A course has one worksheet. Drop only one table.")
    for worksheet in worksheets:
        book.change_worksheet(worksheet)
    book.add_work([_as_source(it) for it in paths if it not in tables], is_same_class)
    if overrides:
        book.decide(overrides)


def _refuse_the_wrong_file(path: Path, book: Gradebook) -> None:
    stem, catalogue = original_stem(path.name)[0].lower(), book.settings.catalogue
    if f"{stem}{path.suffix}" == FEEDBACK_ZIP:
        raise input_error("{name} is one of the desk's own results.", name=path.name)
    if kind_of(path.name) == "document":
        raise input_error("{name} is a document, and the kit grades only code.", name=path.name)
    is_nameless = kind_of(path.name) in _CODE and bool(task_named(path.name, catalogue))
    if stem == "hanoi":
        with suppress(BadZipFile), ZipFile(path) as archive:  # The workbench saves it so.
            is_nameless = any(f"{task}.py" in archive.namelist() for task in catalogue)
    if is_nameless:
        raise input_error(
            "Nothing tells whose file {name} is. Name it after the student, and drop it again.",
            name=path.name,
        )


def _as_source(path: Path) -> Path:
    """A single file of code becomes a folder, as a source is one or an archive."""
    if path.is_dir() or kind_of(path.name) not in _CODE:
        return path
    folder = path.with_name(f"{path.name}-folder")
    folder.mkdir()
    path.rename(folder / path.name)
    return folder


def workbench(settings: Settings, folder: Path) -> Download:
    course_id, runtime = building.course_id_for(folder, settings), load_runtime(None, say)
    page = building.render(sheet.as_markdown(settings), settings, runtime, course_id).encode()
    building.keep_course_id(folder, course_id)
    return building.FILE, page


def task_sheet(settings: Settings, _: Path) -> Download:
    page = as_page(sheet_for(settings, standalone=True), sheet.pictures(settings))
    return f"{sheet.FILE_STEM()}.html", page.encode()


def handout(settings: Settings, folder: Path) -> Download:
    files = files_for(settings, standalone=True) | dict([task_sheet(settings, folder)])
    return tr("handout.zip"), zipped(files, ZIP_DEFLATED, is_dated=True)


def paper_test(settings: Settings, _: Path) -> Download:
    seed = random.randrange(1, 1_000_000)
    with new_sandbox() as sandbox:
        pages = (page.encode() for page in papers(settings, _GROUPS, seed, sandbox))
    files = dict(zip(file_names(_GROUPS), pages, strict=True))
    return f"test-{seed}.zip", zipped(files, ZIP_DEFLATED, is_dated=True)


MAKERS: dict[str, Callable[[Settings, Path], Download]] = {
    make.__name__: make for make in (workbench, handout, task_sheet, paper_test)
}
