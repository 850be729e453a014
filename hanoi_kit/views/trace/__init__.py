"""A traced run, as text and as a page. Here is what both say about a step and about a run."""

from hanoi_kit.grading.traces import Playback, move_in
from hanoi_kit.messages import Text, tr
from hanoi_kit.sandbox.child.protocol import MEGABYTE, TraceStep
from hanoi_kit.sandbox.child.recording import LONGEST_VALUE, MOST_BYTES, MOST_OPEN_CALLS, MOST_STEPS
from hanoi_kit.sandbox.child.values import Value, show
from hanoi_kit.words import MOVE

OTHER_MISTAKE = Text("But check tries more than this one run, and finds a mistake:")
CUT = Text("The trace is cut here, at its limit of {limit}.")
LIMITS = {
    "steps": Text("{steps} steps"),
    "depth": Text("{calls} open calls"),
    "size": Text("{megabytes} MB"),
}

_LONGEST_SOURCE_LINE = 100


def value_text(value: Value) -> str:
    text = show(value)
    return text if len(text) <= LONGEST_VALUE else text[: LONGEST_VALUE - 3] + "..."


def call_text(playback: Playback, step: TraceStep) -> str:
    arguments = ", ".join(f"{name}={value_text(value)}" for name, value in step.variables.items())
    name = playback.calls[step.call].name
    return tr("Your program") if name == "<module>" else f"{name}({arguments})"


def move_text(step: TraceStep, number: int) -> str:
    move = move_in(step)
    if step.kind == "refused":
        return tr("Refused: {move}", move=move)
    return MOVE(number=number, **move._asdict())


def ending_text(step: TraceStep) -> str:
    if step.kind == "raise":
        return tr("is stopped") if step.value == "Stop" else tr("raises {error}", error=step.value)
    if step.value is None:
        return tr("is done")
    return tr("returns {value}", value=value_text(step.value))


def source_line(lines: list[str], number: int) -> str:
    return lines[number - 1].strip()[:_LONGEST_SOURCE_LINE] if 1 <= number <= len(lines) else ""


def cut_note(playback: Playback) -> str:
    limits = {"steps": MOST_STEPS, "calls": MOST_OPEN_CALLS, "megabytes": MOST_BYTES // MEGABYTE}
    return CUT(limit=LIMITS[playback.cut](**limits)) if playback.cut else ""


def summary(playback: Playback) -> str:
    """The verdict for someone who has not seen the steps."""
    if playback.verdict == "wrong" and playback.steps:
        return tr("This run goes wrong {moment}.", moment=playback.moment)
    return headline(playback)


def headline(playback: Playback) -> str:
    if playback.verdict == "right" and playback.pegs:
        return tr("This run is right. Moves: {count}, the fewest possible.", count=playback.minimum)
    if playback.verdict == "right" and playback.columns:
        return tr("This run is right: your tower did all that it should.")
    if playback.verdict == "right":
        return tr("This run is right.")
    if playback.verdict == "unfinished":
        return tr("This run is too long to follow to its end. No move was wrong so far.")
    if playback.cut:
        return tr("The run goes wrong.")
    if playback.steps:
        return tr("Here the run goes wrong.")
    return tr("This run left no steps to show.")
