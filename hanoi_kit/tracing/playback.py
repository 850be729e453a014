"""A traced run, as the plain data that the terminal and the page show."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from hanoi_kit.probe.protocol import Call, Observation, Recording, Step
from hanoi_kit.report import Report
from hanoi_kit.trials.moves import DiscMove
from hanoi_kit.trials.trial import Trial

Verdict = Literal["right", "wrong", "unfinished"]
"""An unfinished run is too long to follow to its end, and right as far as it went."""


@dataclass(frozen=True)
class Playback:
    """The steps of a run, up to the first that is wrong."""

    title: str
    verdict: Verdict
    calls: Sequence[Call]
    steps: Sequence[Step]
    """The `value` of an "op" is its line of Python."""
    cut: str
    """The limit that ended the steps before the run did, if any."""
    comparison: str = ""
    """For a wrong run: what was expected, and what happened."""
    pegs: Sequence[Sequence[int]] = ()
    """The discs at the start of a game, from the bottom to the top."""
    minimum: int = 0
    columns: Sequence[Sequence[str]] = ()
    """Where the objects of a script are drawn. Those in one column take turns."""
    moment: str = ""
    """For a wrong run: when it goes wrong, such as "at move 3"."""


class Tracing(NamedTuple):
    """How `trace` shows an exercise."""

    trial: Callable[[int], Trial]
    """For a number of discs."""
    play_back: Callable[[Any, Sequence[Observation], Recording, bool], Playback]
    """Gets that trial, what the probe saw of it, and whether the task passes its checks."""
    usual_discs: int
    most_discs: int
    preference: int = 0
    """Of several tasks, the one with the highest is shown."""


@dataclass(frozen=True)
class Trace:
    playback: Playback
    sources: Mapping[str, list[str]]
    """The lines of the student's files by their paths, the task's own first."""
    report: Report
    """What `check` says about this task."""

    @property
    def exit_status(self) -> int:
        return int(self.playback.verdict == "wrong")


def move_in(step: Step) -> DiscMove:
    """The move of a step of the kind "move" or "refused"."""
    return DiscMove(*step.value)


def up_to_crash(steps: list[Step]) -> list[Step]:
    """End where the exception began, while the calls that led to it are still open."""
    end = len(steps)
    while (
        end > 1 and steps[end - 1].kind == "raise" and steps[end - 2].kind in ("raise", "refused")
    ):
        end -= 1
    return steps[:end]
