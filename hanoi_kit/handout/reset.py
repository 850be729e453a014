"""zuruecksetzen.py and `hanoi-kit reset`: a way back to a task's template."""

from argparse import ArgumentParser
from contextlib import suppress
from itertools import count
from pathlib import Path

from hanoi_kit.config import load_settings
from hanoi_kit.config.validation import task_in_course
from hanoi_kit.grader.exercise import Exercise
from hanoi_kit.handout import words
from hanoi_kit.handout.templates import template


def run(folder: Path) -> int:
    parser = ArgumentParser(description=words.RESET_HELP())
    parser.add_argument("task", nargs="?", default="")
    name, settings = parser.parse_args().task, load_settings(folder=folder)
    with suppress(EOFError):
        name = name or input(words.WHICH_TASK(tasks=", ".join(settings.tasks))).strip()
    if not name:
        print(words.NOTHING_CHANGED())
        return 1
    reset(folder, settings.catalogue[task_in_course(name, settings)])
    return 0


def reset(folder: Path, task: Exercise) -> None:
    """The copy ends in .bak, so that no check mistakes it for the work."""
    path, fresh = folder / f"{task.id}.py", template(task).encode()
    if path.is_file() and path.read_bytes() != fresh:
        copies = (folder / f"{path.name}.{number}.bak" for number in count(1))
        copy = path.rename(next(it for it in copies if not it.exists()))
        print(words.KEPT_AS(file=copy.name))
    path.write_bytes(fresh)
    print(words.IS_TEMPLATE(file=path.name))
