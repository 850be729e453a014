"""What the terminal and the page both say about a step and about a run."""

from hanoi_kit.probe.protocol import MEGABYTE, Step
from hanoi_kit.probe.recording import LONGEST_VALUE, MOST_BYTES, MOST_OPEN_CALLS, MOST_STEPS
from hanoi_kit.probe.values import Value, show
from hanoi_kit.tracing.playback import Playback, move_in
from hanoi_kit.views.trace import words
from hanoi_kit.words import MOVE


def value_text(value: Value) -> str:
    text = show(value)
    return text if len(text) <= LONGEST_VALUE else text[: LONGEST_VALUE - 3] + "..."


def call_text(playback: Playback, step: Step) -> str:
    arguments = ", ".join(f"{name}={value_text(value)}" for name, value in step.variables.items())
    return f"{playback.calls[step.call].name}({arguments})"


def move_text(step: Step, number: int) -> str:
    move = move_in(step)
    if step.kind == "refused":
        return words.REFUSED(move=move)
    return MOVE(number=number, **move._asdict())


def ending_text(step: Step) -> str:
    if step.kind == "raise":
        return words.STOPPED() if step.value == "Stop" else words.RAISES(error=step.value)
    return words.ENDS() if step.value is None else words.RETURNS(value=value_text(step.value))


def source_line(lines: list[str], number: int) -> str:
    return lines[number - 1].strip()[:100] if 1 <= number <= len(lines) else ""


def cut_note(playback: Playback) -> str:
    limits = {"steps": MOST_STEPS, "calls": MOST_OPEN_CALLS, "megabytes": MOST_BYTES // MEGABYTE}
    return words.CUT(limit=words.LIMITS[playback.cut](**limits)) if playback.cut else ""


def summary(playback: Playback) -> str:
    """The verdict for someone who has not seen the steps."""
    is_shown = playback.verdict == "wrong" and playback.steps
    return words.WRONG_AT(moment=playback.moment) if is_shown else headline(playback)


def headline(playback: Playback) -> str:
    if playback.verdict == "right":
        return words.RIGHT_GAME(count=playback.minimum) if playback.pegs else words.RIGHT_TOWER()
    if playback.verdict == "unfinished":
        return words.UNFINISHED()
    if playback.cut:
        return words.WRONG_LATER()
    return words.WRONG() if playback.steps else words.NOT_STARTED()
