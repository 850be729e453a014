"""Pack the student's files for handing in, and read those that they open."""

import base64
import io
import tempfile
import zipfile
from pathlib import Path

from hanoi_kit.submission import find_work, read_submission
from hanoi_kit.workbench.worker.serving import Answer, Request


def answer(request: Request) -> Answer:
    return _read(request) if "opened" in request.asked else _packed(request.asked["files"])


def _packed(files: dict[str, str]) -> Answer:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text.encode(errors="replace"))
    return {"zip": base64.b64encode(packed.getvalue()).decode()}


def _read(request: Request) -> Answer:
    """Each task gets the file that `grade` would choose for it."""
    catalogue = request.settings.catalogue
    with tempfile.TemporaryDirectory() as folder:
        for name, data in request.asked["opened"].items():
            Path(folder, Path(name).name).write_bytes(base64.b64decode(data))
        submission = read_submission(Path(folder), catalogue)
    works = {task: find_work(submission, task, catalogue) for task in request.settings.tasks}
    flags = [*submission.flags, *(flag for work in works.values() if work for flag in work.flags)]
    return {
        "texts": {task: work.file.text for task, work in works.items() if work},
        "notes": [flag.message for flag in flags],
    }
