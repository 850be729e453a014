"""A trace as text: indented calls, with a picture at each move or the links that changed."""

import shutil
from collections.abc import Iterator
from itertools import islice

from hanoi_kit.grading.traces import Playback, Trace, move_in
from hanoi_kit.messages import Text, tr
from hanoi_kit.picture import draw_pegs
from hanoi_kit.sandbox.child.protocol import Objects
from hanoi_kit.sandbox.child.recording import OUTSIDE, VARIABLES
from hanoi_kit.sandbox.child.values import Value, name_in, named, same
from hanoi_kit.terminal import BOLD, CYAN, DIM, GREEN, PLAIN, RED, YELLOW, paint, printable
from hanoi_kit.views import console
from hanoi_kit.views.trace import (
    OTHER_MISTAKE,
    call_text,
    cut_note,
    ending_text,
    headline,
    move_text,
    source_line,
    value_text,
)
from hanoi_kit.words import START

TOO_MANY_LINES = Text("The output is cut here, at its limit of {lines} lines. Try fewer discs.")

MOST_LINES = 5000
_VERDICT_COLOURS = {"right": GREEN, "wrong": RED, "unfinished": YELLOW}
_GUIDE = "|  "
_FEWEST_PICTURE_COLUMNS = 36

_TextLine = tuple[int, str, int]
"""The depth, the text and the colour of a line."""


def render(trace: Trace, colour: bool = False) -> str:
    rows = _game_rows(trace.playback) if trace.playback.pegs else _object_rows(trace)
    lines = [
        paint(_GUIDE * depth, DIM, colour) + paint(printable(text), code, colour)
        for depth, text, code in islice(rows if trace.playback.steps else (), MOST_LINES + 1)
    ]
    note = cut_note(trace.playback)
    if len(lines) > MOST_LINES:
        lines, note = lines[:MOST_LINES], TOO_MANY_LINES(lines=MOST_LINES)
    parts = ["\n".join(lines), paint(note, YELLOW, colour), render_verdict(trace, colour)]
    return "\n\n".join(filter(None, parts))


def render_verdict(trace: Trace, colour: bool = False) -> str:
    """How the run ended, and what the tutor says."""
    playback = trace.playback
    lines = [paint(headline(playback), _VERDICT_COLOURS[playback.verdict], colour)]
    lines += [f"  {line}" for line in printable(playback.comparison).splitlines()]
    result = trace.report.tasks[0]
    if result.status != "passed":
        lines.append("")
        if playback.verdict != "wrong" and result.status == "failed":
            lines.append(OTHER_MISTAKE())
        lines.append(console.render(trace.report, colour=colour))
    return "\n".join(lines)


def _game_rows(playback: Playback) -> Iterator[_TextLine]:
    depths = _depths(playback)
    stacks = [list(stack) for stack in playback.pegs]
    moves = 0
    yield 0, START(), BOLD
    yield from _picture(stacks, 0)
    for step in playback.steps:
        depth = depths[step.call]
        if step.kind == "call":
            yield depth - 1, call_text(playback, step), CYAN
        elif step.kind == "move":
            move = move_in(step)
            moves += 1
            stacks[move.target - 1].append(stacks[move.source - 1].pop())
            yield depth, move_text(step, moves), BOLD
            yield from _picture(stacks, depth)
        elif step.kind == "refused":
            yield depth, move_text(step, moves), RED
        elif step.kind == "raise":
            yield depth, ending_text(step), RED


def _picture(stacks: list[list[int]], depth: int) -> Iterator[_TextLine]:
    room = shutil.get_terminal_size().columns - len(_GUIDE) * depth - 3
    for line in draw_pegs(stacks, max(room, _FEWEST_PICTURE_COLUMNS)).splitlines():
        yield depth, f"  {line}", PLAIN


def _object_rows(trace: Trace) -> Iterator[_TextLine]:
    playback = trace.playback
    depths = _depths(playback)
    before: Objects = {}
    for step in playback.steps:
        depth = depths[step.call]
        changes = [*_changes(before, step.objects)]
        if step.kind == "op":
            yield from ((0, line, CYAN) for line in step.value.split("\n"))
        elif changes and step.call != OUTSIDE and step.kind != "call":
            code = source_line(trace.sources[playback.calls[step.call].file], step.line)
            yield depth, tr("Line {line}: {code}", line=step.line, code=code), PLAIN
        if step.kind != "op":
            yield from ((depth, f"    {change}", BOLD) for change in changes)
        if step.kind == "shown" and step.value:
            yield from ((0, line, BOLD) for line in step.value.split("\n"))
        elif step.kind == "call" and (depth > 1 or not playback.columns):
            yield depth - 1, call_text(playback, step), CYAN
        elif step.kind == "raise":
            yield depth, ending_text(step), YELLOW
        elif step.kind == "return" and step.value is not None:
            yield depth, ending_text(step), PLAIN
        before = step.objects


def _changes(before: Objects, after: Objects) -> Iterator[str]:
    for owner, attributes in after.items():
        for name, value in attributes.items():
            if name in before.get(owner, {}) and same(value, before[owner][name]):
                continue
            if value is None or name_in(value) in after:
                yield f"{owner}.{name} -> {_chain(owner, value, after)}".removeprefix(
                    f"{VARIABLES}."
                )
            else:
                yield f"{owner}.{name} = {value_text(value)}".removeprefix(f"{VARIABLES}.")


def _chain(owner: str, first: Value, objects: Objects) -> str:
    chain = [first]
    while "naechstes" in (fields := objects.get(name_in(chain[-1]), {})):
        if chain[-1] in (named(owner), *chain[:-1]):
            return " -> ".join([*map(value_text, chain), "..."])
        chain.append(fields["naechstes"])
    return " -> ".join(map(value_text, chain))


def _depths(playback: Playback) -> dict[int, int]:
    depths = {OUTSIDE: 0}
    for index, call in enumerate(playback.calls):
        depths[index] = depths[call.parent] + 1
    return depths
