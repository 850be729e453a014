"""tipp.py: the staged hints, as a dialogue for those who have no command line."""

from argparse import ArgumentParser
from pathlib import Path

from hanoi_kit.config import load_settings, task_in_course
from hanoi_kit.grader.exercise import Exercise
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
    if not settings.hints:
        print(words.HINTS_OFF())
        return 1

    stage = asked.stage or 1
    task_id = task_in_course(asked.task or _choose(settings), settings)
    print(render_hint(settings.catalogue[task_id], stage))
    if not asked.task:
        _offer_more(settings.catalogue[task_id], stage)
    elif stage + 1 in _STAGES:
        command = f"python tipp.py {task_id} --stage {stage + 1}"
        print("", words.NEXT_HINT(command=command), sep="\n")
    return 0


def _offer_more(exercise: Exercise, stage: int) -> None:
    for following in _STAGES[stage:]:
        if not _ask("\n" + words.ANOTHER_HINT()).startswith(("j", "y")):
            return
        print(render_hint(exercise, following))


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
