"""A trace as one page that holds all it needs. The script only draws; the words are made here.

A standalone handout makes this page too, so it uses the standard library alone.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from hanoi_kit.grading.traces import Playback, Trace, move_in
from hanoi_kit.messages import Text, language, points_text, tr
from hanoi_kit.report import Finding
from hanoi_kit.sandbox.child.protocol import Objects, TraceStep
from hanoi_kit.sandbox.child.recording import OUTSIDE
from hanoi_kit.sandbox.child.values import Value, items_of, name_in, same
from hanoi_kit.views.trace import (
    OTHER_MISTAKE,
    call_text,
    cut_note,
    ending_text,
    headline,
    move_text,
    source_line,
    summary,
    value_text,
)
from hanoi_kit.views.web import WEB, data_element, framed, script, styles, without_unfit
from hanoi_kit.views.words import PLACE

MARKER = b'"endsWrong": '
"""The data of every trace has this key, which tells its page from other files."""

_FOLDER = Path(__file__).parent
_SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 32)
_LONGEST_LABEL = 16
_LARGEST_LABEL = 999  # A node of the call tree has room for three digits.

Highlighter = Callable[[list[str]], Iterable[str]]
"""Turns each line of a file into safe HTML."""


def render(trace: Trace, highlight: Highlighter = lambda lines: map(escape, lines)) -> str:
    playback, result = trace.playback, trace.report.tasks[0]
    finding = result.lead
    in_use = {result.file, finding and finding.file, *(call.file for call in playback.calls)}
    sources = {path: lines for path, lines in trace.sources.items() if path in in_use}
    page = framed(
        language=language(),
        title=escape(f"{playback.title} · {tr('Step by step')}"),
        style=styles(WEB / "drawing.css", _FOLDER / "trace.css"),
        header=_header(playback, result.title),
        main=_main(playback, finding, {path: highlight(lines) for path, lines in sources.items()}),
        end=_scripts(playback, finding, sources),
    )
    return without_unfit(page)


def _tag(name: str, text: str, attributes: str = "") -> str:
    """An element that holds just this text, or nothing if there is no text."""
    return f"<{name}{attributes}>{escape(text)}</{name}>" if text else ""


def _header(playback: Playback, task_title: str) -> str:
    about = [tr("Step by step"), *[task_title] * (task_title != playback.title)]
    heading = _tag("p", " · ".join(about)) + _tag("h1", playback.title)
    parts = [f'<div class="heading">{heading}</div>']
    if playback.verdict == "wrong" and playback.steps:
        label = tr("To the mistake")
        button = f'<button id="mistake" type="button">{label} <kbd>F</kbd></button>'
        parts.append(f'<p id="notice">{_tag("strong", summary(playback))}{button}</p>')
    if playback.pegs:
        minimum = _tag("small", tr("minimum {count}", count=playback.minimum))
        label = tr("Moves")
        parts.append(f'<p class="tally">{label} <strong id="moves"></strong> {minimum}</p>')
    return "\n".join(parts)


def _main(playback: Playback, finding: Finding | None, code: Mapping[str, Iterable[str]]) -> str:
    labels = {
        "picture": tr("The towers") if playback.pegs else tr("The objects and their links"),
        "outline": tr("Call tree") if playback.pegs else tr("Test program"),
        "needs_script": tr("This page needs JavaScript."),
        "source": tr("Source code"),
        "stack": tr("Call stack"),
        "no_open_call": tr("No call is open."),
        "more_calls": Text("and {count} more").unfilled(),
        "step": tr("Step"),
        "speed": tr("Speed"),
        "hide_source": tr("Hide source"),
        "predict": tr("Predict"),
        "play": tr("Play (Space)"),
        "pause": tr("Pause (Space)"),
        "to_start": tr("To the start (Home)"),
        "to_end": tr("To the end (End)"),
        "back": tr("One step back (←)"),
        "forward": tr("One step forward (→)"),
        "leap_back": tr("To the previous change (Page Up)"),
        "leap_forward": tr("To the next change (Page Down)"),
    }
    return Template((_FOLDER / "trace.html").read_text("utf-8")).substitute(
        {name: escape(label) for name, label in labels.items()},
        listings="".join(_listing(path, lines) for path, lines in code.items()),
        verdict=_verdict(playback, finding),
        speeds="".join(map(_speed_option, _SPEEDS)),
    )


def _speed_option(speed: float) -> str:
    selected = " selected" if speed == 1 else ""
    return _tag("option", f"{points_text(speed)}×", f' value="{speed}"{selected}')


def _listing(path: str, lines: Iterable[str]) -> str:
    items = "".join(f"<li>{line}</li>" for line in lines)
    return f'<ol class="code" data-file="{escape(path)}">{items}</ol>'


def _verdict(playback: Playback, finding: Finding | None) -> str:
    if playback.verdict == "right" and not (playback.cut or finding):
        return ""
    tone = "none" if playback.verdict == "wrong" else "partial"
    parts = [
        _tag("h2", headline(playback)),
        _tag("p", cut_note(playback), ' id="note"'),
        _tag("pre", playback.comparison),
        _finding(playback, finding) if finding else "",
    ]
    return (
        f'<section id="verdict" class="card {tone}" tabindex="0" hidden>{"".join(parts)}</section>'
    )


def _finding(playback: Playback, finding: Finding) -> str:
    place = f"{PLACE(file=finding.file, line=finding.line)}: " if finding.line else ""
    parts = [
        _tag("p", OTHER_MISTAKE() if playback.verdict != "wrong" else ""),
        f"<p>{_tag('strong', place + finding.summary)} {escape(finding.advice)}</p>",
    ]
    if finding.example:
        state = "" if playback.comparison or playback.steps else " open"
        example = _tag("summary", tr("The tutor's example")) + _tag("pre", finding.example)
        parts.append(f"<details{state}>{example}</details>")
    return f'<div id="finding">{"".join(parts)}</div>'


def _scripts(playback: Playback, finding: Finding | None, sources: dict[str, list[str]]) -> str:
    data = {
        "pegs": playback.pegs,
        "endsWrong": playback.verdict == "wrong" and not playback.cut,
        "calls": [call._asdict() for call in playback.calls],
        "steps": list(_steps(playback, sources)),
        "columns": playback.columns,
        "variables": tr("Variables"),
        "blame": [finding.file, finding.line] if finding else None,
        "captions": {
            "question": tr("Which move comes next?"),
            "line": tr("A line of the code has run."),
        },
    }
    code = script(_FOLDER / "main.js")
    return f'{data_element("data", data)}\n<script type="module">\n{code}</script>'


def _steps(playback: Playback, sources: dict[str, list[str]]) -> Iterator[dict[str, Any]]:
    opening = tr("Press Play, or go step by step.") if playback.steps else headline(playback)
    yield {"kind": "start", "call": OUTSIDE, "caption": opening, "objects": []}
    moves = 0
    objects: Objects = {}
    calls = {step.call: call_text(playback, step) for step in playback.steps if step.kind == "call"}
    results = {step.call: step for step in playback.steps if step.kind == "return"}
    for step in playback.steps:
        if step.kind == "move":
            moves += 1
        changes = not same(step.objects, objects)
        if (
            changes and step.kind == "return" and playback.columns
        ):  # The line that changed a link says more.
            step = step._replace(kind="line")
        entry: dict[str, Any] = {"kind": step.kind, "call": step.call, "line": step.line}
        entry["caption"] = _caption(playback, step, moves, calls, sources)
        entry["variables"] = _shown(step.variables)
        if step.kind == "call":
            entry["label"] = _label(playback, step, results.get(step.call))
        if step.kind in ("move", "refused"):
            entry["move"] = move_in(step)._asdict()
        if changes:
            objects = step.objects
            entry["objects"] = [(name, _shown(fields)) for name, fields in objects.items()]
        yield entry
    if playback.verdict == "right" and not playback.cut:
        yield {"kind": "end", "call": OUTSIDE, "caption": headline(playback)}


def _shown(values: Mapping[str, Value]) -> list[tuple[str, str]]:
    return [(name, value_text(value)) for name, value in values.items()]


def _caption(
    playback: Playback,
    step: TraceStep,
    moves: int,
    calls: dict[int, str],
    sources: dict[str, list[str]],
) -> str:
    if step.kind == "op":
        return str(step.value)
    if step.kind == "shown":
        return tr("Result: {value}", value=step.value) if step.value else tr("The line is done.")
    if step.kind in ("move", "refused"):
        return move_text(step, moves)
    if step.kind == "call":
        return tr("Call: {call}", call=calls[step.call])
    if step.kind == "line":
        lines = sources[playback.calls[step.call].file]
        return tr("Line {line}: {code}", line=step.line, code=source_line(lines, step.line))
    return f"{calls[step.call]} {ending_text(step)}"


def _label(playback: Playback, step: TraceStep, end: TraceStep | None) -> tuple[str, str]:
    """For a node of the call tree: the height and the route, or the arguments and the result."""
    values = step.variables.values()
    if not (playback.pegs or playback.columns):
        result = f"→ {value_text(end.value)}" if end and end.value is not None else ""
        return _short(", ".join(map(value_text, values)) or call_text(playback, step)), _short(
            result
        )
    numbers = [str(it) for it in values if type(it) is int and abs(it) <= _LARGEST_LABEL]
    towers = map(name_in, items_of([*values])) if playback.pegs else ()
    pegs = [name.removeprefix("turm") for name in towers if name]
    height = numbers[0] if numbers else playback.calls[step.call].name[:2]
    return height, "→".join(pegs[:2])


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST_LABEL else f"{text[: _LONGEST_LABEL - 1]}…"
