"""Follow a submission while it is being edited."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from time import sleep

from hanoi_kit.errors import InputError
from hanoi_kit.submission.model import Submission, Tasks
from hanoi_kit.submission.reading import read_submission

_POLL_SECONDS = 0.3


def versions(path: Path, tasks: Tasks) -> Iterator[Submission]:
    """Yield the submission now, and whenever it has changed and settled, until Ctrl-C.

    It goes by the content, so it does not matter how an editor saves.
    """
    known = previous = read_submission(path, tasks)
    yield known
    with suppress(KeyboardInterrupt):
        while True:
            sleep(_POLL_SECONDS)
            with suppress(InputError):  # An editor may remove the file for a moment.
                current = read_submission(path, tasks)
                if known != current == previous:
                    known = current
                    yield known
                previous = current
