"""Whether a recording holds together. The student's code ran where it was made."""

from collections.abc import Collection, Sequence

from hanoi_kit.probe.protocol import Call, Recording
from hanoi_kit.probe.recording import MOST_OPEN_CALLS, MOST_STEPS, OUTSIDE

_OF_A_CALL = ("call", "line", "return", "raise")
_KINDS = (*_OF_A_CALL, "move", "refused", "op")
_CUTS = ("", "steps", "depth", "size")


def is_sound(recording: Recording, files: Collection[str]) -> bool:
    is_whole = _calls_are_sound(recording.calls, files) and _steps_are_sound(recording)
    return is_whole and recording.cut in _CUTS


def _calls_are_sound(calls: Sequence[Call], files: Collection[str]) -> bool:
    depths = {OUTSIDE: 0}
    for index, call in enumerate(calls):
        if call.file not in files or call.parent not in depths:
            return False
        depths[index] = depths[call.parent] + 1
    return max(depths.values()) <= MOST_OPEN_CALLS


def _steps_are_sound(recording: Recording) -> bool:
    begun = {OUTSIDE}
    for step in recording.steps:
        begins = step.kind == "call" and step.call in range(len(recording.calls))
        if begins and recording.calls[step.call].parent in begun:
            begun.add(step.call)
        lacks_call = step.kind in _OF_A_CALL and step.call == OUTSIDE
        if step.kind not in _KINDS or step.call not in begun or lacks_call:
            return False
    return len(recording.steps) <= MOST_STEPS
