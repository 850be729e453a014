"""The trace's own page, for a frame."""

from hanoi_kit.views.trace import page
from hanoi_kit.workbench.worker import Answer, Request


def answer(request: Request) -> Answer:
    trace = request.workspace().trace(request.asked["discs"])
    return {"page": page.render(trace), "discs": sum(map(len, trace.playback.pegs))}
