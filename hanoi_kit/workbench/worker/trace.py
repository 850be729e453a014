"""The trace's own page, for a frame."""

from typing import cast

from hanoi_kit.puzzle.limits import check_range
from hanoi_kit.puzzle.words import DISCS
from hanoi_kit.tracing.playback import Tracing
from hanoi_kit.views.trace import page
from hanoi_kit.workbench.worker.serving import Answer, Request


def answer(request: Request) -> Answer:
    tracing, discs = cast(Tracing, request.task.tracing), request.asked["discs"]
    check_range(discs, 1, tracing.most_discs, DISCS)
    return {"page": page.render(request.grader().trace(request.submission(), tracing, discs))}
