"""All stages of help. The page shows them one at a time."""

from hanoi_kit.tutor.hints import hints_for
from hanoi_kit.workbench.worker.check import result_for
from hanoi_kit.workbench.worker.serving import Answer, Request


def answer(request: Request) -> Answer:
    result, tutoring = result_for(request), request.task.tutoring
    own = result if request.settings.tutor else None
    found = hints_for(own, tutoring.hints, tutoring.teachings)
    hints = [{**hint._asdict(), "about": hint.about and hint.about.line} for hint in found]
    if own and len(result.right_lines) > 2 and not result.untouched:
        heading, *lines = result.right_lines
        shuffled = found[-1].listing.removeprefix(f"{heading}\n").split("\n")
        hints[-1] |= {"listing": heading, "shuffled": shuffled, "ordered": lines}
    return {"hints": hints, "passed": result.status == "passed"}
