"""Pack the student's files for handing in, and read those that they open."""

import base64
import tempfile
from pathlib import Path

from hanoi_kit.grading.settings import Settings
from hanoi_kit.handout.saving import zipped
from hanoi_kit.submission import SourceFile, Submission, find_work, read_submission
from hanoi_kit.submission.cleaning import clean
from hanoi_kit.submission.filenames import base_name, task_named
from hanoi_kit.submission.outline import is_untouched
from hanoi_kit.workbench.worker import Answer, Request


def answer(request: Request) -> Answer:
    return _read(request) if "opened" in request.asked else _packed(request.asked["files"])


def _packed(files: dict[str, str]) -> Answer:
    encoded = {name: text.encode(errors="replace") for name, text in files.items()}
    packed = zipped(encoded, is_dated=True)
    return {"zip": base64.b64encode(packed).decode()}


def _read(request: Request) -> Answer:
    settings = request.settings
    with tempfile.TemporaryDirectory() as folder:
        for name, data in request.asked["opened"].items():
            Path(folder, Path(name).name).write_bytes(base64.b64decode(data))
        submission = read_submission(Path(folder), settings.catalogue)
    works = {task: find_work(submission, task, settings.catalogue) for task in settings.tasks}
    flags = [*submission.flags, *(flag for work in works.values() if work for flag in work.flags)]
    # Each task gets the file that `grade` would choose, unless that is another task's own file.
    texts = {
        task: work.file.text
        for task, work in works.items()
        if work and task_named(work.file.path, settings.catalogue) in (task, None)
    }
    for source in submission.sources:
        if name := _own_name(source, settings):
            texts.setdefault(name, source.text)
    return {
        "found": [_found(name, text, request) for name, text in texts.items()],
        "notes": [flag.message for flag in flags],
    }


def _own_name(source: SourceFile, settings: Settings) -> str | None:
    """That of its task, or of a module that answers none of the page's tasks."""
    if task := task_named(source.path, settings.catalogue):
        return task
    alone = Submission((source,))
    is_answer = any(find_work(alone, task, settings.catalogue) for task in settings.tasks)
    name = base_name(source.path)
    return name.removesuffix(".py") if name.endswith(".py") and not is_answer else None


def _found(name: str, text: str, request: Request) -> Answer:
    task, own = request.settings.catalogue.get(name), request.asked["files"].get(f"{name}.py", "")
    is_work = not is_untouched(text, task) if task else bool(text.strip())
    return {"id": name, "text": own if clean(own) == text else text, "isWork": is_work}
