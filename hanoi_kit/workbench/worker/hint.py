"""All stages of help. The page shows them one at a time, and has an order of lines tried."""

from hanoi_kit.handout.progress import subject_of
from hanoi_kit.workbench.worker import Answer, Request
from hanoi_kit.workbench.worker.check import result_for


def answer(request: Request) -> Answer:
    result, workspace = result_for(request), request.workspace()
    puzzle = workspace.puzzle(result)
    if order := request.asked.get("order"):
        return {"isRight": bool(puzzle and workspace.passes(result, puzzle.file_with(order)))}
    found = workspace.hints(result.id, result, puzzle)
    hints = [{**hint._asdict(), "about": hint.about and hint.about.line} for hint in found]
    if puzzle and len(puzzle.lines) > 1:
        hints[-1] |= {"listing": puzzle.heading, "shuffled": puzzle.shuffled}
    return {"hints": hints, "subject": subject_of(result), "passed": result.status == "passed"}
