"""tipp.py: the staged hints, as a dialogue for those who have no command line."""

from argparse import ArgumentParser
from pathlib import Path

from hanoi_kit.config import load_settings
from hanoi_kit.config.validation import task_in_course
from hanoi_kit.grader.settings import Settings
from hanoi_kit.handout import words
from hanoi_kit.views.console import HINT_STAGES, render_hint

_STAGES = range(1, HINT_STAGES + 1)


def run(folder: Path) -> int:
    parser = ArgumentParser(description=words.HINT_HELP())
    parser.add_argument("task", nargs="?")
    parser.add_argument("--stage", type=int, choices=_STAGES, help=words.STAGE_HELP())
    asked = parser.parse_args()
    settings = load_settings(folder=folder)
    stage = asked.stage or 1
    if asked.task or not settings.hints:
        task_id = task_in_course(asked.task or settings.tasks[0], settings)
        return give_hint(settings, task_id, stage, "python tipp.py")
    task_id = task_in_course(_choose(settings), settings)
    while (status := give_hint(settings, task_id, stage)) == 0 and (stage := stage + 1) in _STAGES:
        if not _ask("\n" + words.ANOTHER_HINT()).startswith(("j", "y")):
            break
    return status


def give_hint(settings: Settings, task_id: str, stage: int, command: str = "") -> int:
    """Print it, and the `command` for the next one. Return the exit status."""
    exercise = settings.catalogue[task_id]
    if not (settings.hints and exercise.hints):
        print(words.NO_HINTS(task=task_id) if settings.hints else words.HINTS_OFF())
        return 1
    print(render_hint(exercise, stage))
    if command and stage + 1 in _STAGES:
        print("", words.NEXT_HINT(command=f"{command} {task_id} --stage {stage + 1}"), sep="\n")
    return 0


def _choose(settings: Settings) -> str:
    """Ask for a task by its number or name. No answer means the first."""
    numbered = {str(number): task_id for number, task_id in enumerate(settings.tasks, 1)}
    for number, task_id in numbered.items():
        print(f"{number}. {task_id}: {settings.catalogue[task_id].title()}")
    answer = _ask(words.WHICH_TASK()).rstrip(".") or "1"
    return numbered.get(answer, answer)


def _ask(question: str) -> str:
    try:
        answer = input(question)
    except EOFError:
        answer = ""
    print()
    return answer.strip().lower()
