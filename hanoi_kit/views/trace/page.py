"""A trace as one page that holds all it needs. The script only draws; the words are made here."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from markupsafe import Markup

from hanoi_kit.probe.protocol import Objects, Step
from hanoi_kit.probe.recording import OUTSIDE
from hanoi_kit.probe.values import Value, items_of, name_in, same
from hanoi_kit.tracing.playback import Playback, Trace, move_in
from hanoi_kit.views.console import PLACE
from hanoi_kit.views.pages.engine import fill
from hanoi_kit.views.pages.highlight import highlight
from hanoi_kit.views.trace import wording, words

FOLDER = Path(__file__).parent
_MODULES = ("dom", "timeline", "pegs", "links", "tree", "panels", "player", "main")
_IMPORT = re.compile(r"^import .*\n", re.MULTILINE)


def render(trace: Trace) -> str:
    playback, result = trace.playback, trace.report.tasks[0]
    finding = result.lead
    in_use = {result.file, finding and finding.file, *(call.file for call in playback.calls)}
    sources = {path: lines for path, lines in trace.sources.items() if path in in_use}
    place = f"{PLACE(file=finding.file, line=finding.line)}: " if finding and finding.line else ""
    return fill(
        "trace.html",
        say=words,
        seed=trace.report.seed,
        task_title=result.title,
        playback=playback,
        headline=wording.headline(playback),
        note=wording.cut_note(playback),
        finding=finding,
        place=place,
        listings={path: highlight(lines) for path, lines in sources.items()},
        data={
            "pegs": playback.pegs,
            "endsWrong": playback.verdict == "wrong" and not playback.cut,
            "calls": [call._asdict() for call in playback.calls],
            "steps": list(_steps(playback, sources)),
            "columns": playback.columns,
            "blame": [finding.file, finding.line] if finding else None,
        },
        style=Markup((FOLDER / "trace.css").read_text("utf-8")),
        script=Markup("\n".join(map(_module, _MODULES))),
    )


def _module(name: str) -> str:
    """The modules share one script element, where they see each other without their imports."""
    return _IMPORT.sub("", (FOLDER / f"{name}.js").read_text("utf-8"))


def _steps(playback: Playback, sources: dict[str, list[str]]) -> Iterator[dict[str, Any]]:
    """Mappings become lists of pairs, because the page's JSON would sort their keys."""
    opening = words.READY() if playback.steps else wording.headline(playback)
    yield {"kind": "start", "call": OUTSIDE, "caption": opening, "objects": []}
    moves = 0
    objects: Objects = {}
    for step in playback.steps:
        moves += step.kind == "move"
        entry: dict[str, Any] = {"kind": step.kind, "call": step.call, "line": step.line}
        entry["caption"] = _caption(playback, step, moves, sources)
        entry["variables"] = _shown(step.variables)
        if step.kind == "call":
            entry["label"] = _label(playback, step)
        if step.kind in ("move", "refused"):
            entry["move"] = move_in(step)._asdict()
        if not same(step.objects, objects):
            objects = step.objects
            entry["objects"] = [(name, _shown(fields)) for name, fields in objects.items()]
            if step.kind == "return":  # The line that changed a link says more than its ending.
                entry["caption"] = _caption(playback, step._replace(kind="line"), moves, sources)
                entry["kind"] = "line"
        yield entry
    if playback.verdict == "right" and not playback.cut:
        yield {"kind": "end", "call": OUTSIDE, "caption": wording.headline(playback)}


def _shown(values: Mapping[str, Value]) -> list[tuple[str, str]]:
    return [(name, wording.value_text(value)) for name, value in values.items()]


def _caption(playback: Playback, step: Step, moves: int, sources: dict[str, list[str]]) -> str:
    if step.kind == "op":
        return str(step.value)
    if step.kind in ("move", "refused"):
        return wording.move_text(step, moves)
    if step.kind == "call":
        return words.CALL(call=wording.call_text(playback, step))
    call = playback.calls[step.call]
    if step.kind == "line":
        return words.LINE(line=step.line, code=wording.source_line(sources[call.file], step.line))
    return f"{call.name} {wording.ending_text(step)}"


def _label(playback: Playback, step: Step) -> tuple[str, str]:
    """What a node of the call tree has room for: the height, and from where to where."""
    values = step.variables.values()
    numbers = [str(value) for value in values if type(value) is int and abs(value) < 1000]
    towers = map(name_in, items_of([*values])) if playback.pegs else ()
    pegs = [name.removeprefix("turm") for name in towers if name]
    return numbers[0] if numbers else playback.calls[step.call].name[:2], "→".join(pegs[:2])
