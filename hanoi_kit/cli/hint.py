"""`hanoi-kit hint`: help in three stages."""

from pathlib import Path

import click

from hanoi_kit.cli.course_options import complete_task, config_option, course_settings
from hanoi_kit.handout import words
from hanoi_kit.views.console import HINT_STAGES, render_hint


@click.command("hint", help=words.HINT_HELP())
@click.argument("task", shell_complete=complete_task)
@click.option("--stage", type=click.IntRange(1, HINT_STAGES), default=1, help=words.STAGE_HELP())
@config_option
def command(task: str, stage: int, config: Path | None) -> int:
    settings = course_settings(config, [task], Path())
    if not settings.hints:
        print(words.HINTS_OFF())
        return 1
    (exercise,) = settings.exercises
    print(render_hint(exercise, stage))
    if stage < HINT_STAGES:
        print(
            "",
            words.NEXT_HINT(command=f"hanoi-kit hint {exercise.id} --stage {stage + 1}"),
            sep="\n",
        )
    return 0
