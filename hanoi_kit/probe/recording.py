"""Run an experiment, and record what each line of the student's code did."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from json import dumps
from opcode import opname
from types import CodeType, FrameType, MemberDescriptorType
from typing import Any

from hanoi_kit.probe import discs
from hanoi_kit.probe.moves import MovesObserver
from hanoi_kit.probe.program import Program
from hanoi_kit.probe.protocol import (
    MEGABYTE,
    PUT,
    TAKE,
    Call,
    Moves,
    Objects,
    Op,
    Recording,
    Script,
    Step,
)
from hanoi_kit.probe.scripts import ScriptObserver
from hanoi_kit.probe.values import Value, describe, items_of, name_in, same
from hanoi_kit.turm import Turm

MOST_STEPS = 10_000
MOST_OPEN_CALLS = 50
MOST_BYTES = 4 * MEGABYTE
OUTSIDE = -1
"""Stands for a call where none of the student's is open."""

_MOST_VALUES = 12
_MOST_OBJECTS = 30
LONGEST_VALUE = 48
_GENERATOR = 0x20


class _OpenCall:
    def __init__(self, index: int, depth: int) -> None:
        self.index = index
        self.depth = depth
        self.line = 0
        self.error = ""
        self.variables: dict[str, Value] | None = None


class _Recorder:
    """At a limit it only stops recording. The run goes on, so that it can still be judged."""

    def __init__(
        self, program: Program, names: dict[int, str], look: Callable[[], Objects] = dict
    ) -> None:
        self.calls: list[Call] = []
        self.steps: list[Step] = []
        self.cut = ""
        self.skips_arithmetic = False
        self._files, self._names, self._look = program.files, names, look
        self._open: dict[FrameType, _OpenCall] = {}
        self._skipped: set[CodeType] = set()
        self._bytes = 0

    @contextmanager
    def running(self) -> Iterator[None]:
        sys.settrace(None if self.cut else self._enter)
        try:
            yield
        finally:
            sys.settrace(None)

    def add(self, kind: str, frame: FrameType | None, value: Value = None) -> None:
        """Record a step of the innermost recorded call at or around `frame`."""
        if self.cut:
            return
        objects, frame = self._look(), self._recorded(frame)
        step = Step(kind, OUTSIDE, 0, value, {}, objects)
        if frame:
            call = self._open[frame]
            call.variables = self._variables(frame)
            step = Step(kind, call.index, call.line, value, call.variables, objects)
        if frame and self.steps[-1:] and self.steps[-1][:3] == ("line", step.call, step.line):
            self.steps.pop()  # A line and its effect are one step.
        self._bytes += len(dumps(step))
        if len(self.steps) == MOST_STEPS or self._bytes > MOST_BYTES:
            self._stop("size" if self._bytes > MOST_BYTES else "steps")
        else:
            self.steps.append(step)

    def recording(self) -> Recording:
        return Recording(self.calls, self.steps, self.cut)

    def _stop(self, limit: str) -> None:
        self.cut = limit
        sys.settrace(None)

    def _enter(self, frame: FrameType, _event: str, _: object) -> Any:
        code = frame.f_code
        if code.co_filename not in self._files or code in self._skipped:
            return None
        if frame in self._open:  # A generator goes on.
            return self._follow
        if code.co_name.startswith("<") or self._only_calculates(frame):
            self._skipped.add(code)
            return None
        caller = self._recorded(frame.f_back)
        parent = self._open[caller] if caller else _OpenCall(OUTSIDE, 0)
        if parent.depth == MOST_OPEN_CALLS:
            self._stop("depth")
            return None
        self._catch_up(caller)
        self._open[frame] = _OpenCall(len(self.calls), parent.depth + 1)
        self.calls.append(Call(code.co_name[:LONGEST_VALUE], code.co_filename, parent.index))
        return self._follow

    def _follow(self, frame: FrameType, event: str, value: Any) -> Any:
        call = self._open[frame]
        if event == "line":
            # The first line is the step counter's, which lies on the `def` below any decorator.
            kind = "line" if call.line else "call"
            self._catch_up(frame)
            call.line = frame.f_lineno
            self.add(kind, frame)
        elif event == "exception":
            call.error = value[0].__name__[:LONGEST_VALUE]
        elif opname[frame.f_code.co_code[frame.f_lasti]] in ("RETURN_VALUE", "RETURN_CONST"):
            self.add("return", frame, self.describe(value))
            del self._open[frame]
        elif not frame.f_code.co_flags & _GENERATOR:
            self.add("raise", frame, call.error)
            del self._open[frame]
        return self._follow

    def _catch_up(self, frame: FrameType | None) -> None:
        """Python reports a line before it runs, so its effect shows only at the next event."""
        if frame and (before := self._open[frame].variables) is not None and self.steps:
            after = self._look(), self._variables(frame)
            if not same(after, (self.steps[-1].objects, before)):
                self.add("line", frame)

    def _recorded(self, frame: FrameType | None) -> FrameType | None:
        while frame and frame not in self._open:
            frame = frame.f_back
        return frame

    def _only_calculates(self, frame: FrameType) -> bool:
        """A call that moves towers gets them, or at least a height and two peg numbers."""
        values = list(self._variables(frame).values())
        return self.skips_arithmetic and len(values) < 3 and not any(map(name_in, items_of(values)))

    def _variables(self, frame: FrameType) -> dict[str, Value]:
        code, held = frame.f_code, frame.f_locals
        names = [name for name in (*code.co_varnames, *code.co_cellvars) if name in held]
        values = {name[:LONGEST_VALUE]: self.describe(held[name]) for name in names}
        return dict([item for item in values.items() if name_in(item[1]) != "self"][:_MOST_VALUES])

    def describe(self, value: object) -> Value:
        return describe(value, self._names, LONGEST_VALUE)


class MovesRecorder(MovesObserver):
    def __init__(self, program: Program, moves: Moves) -> None:
        super().__init__(program, moves)
        self.recorder = _Recorder(program, self.names)
        # The search for the best split would bury the moves of a game on four pegs.
        self.recorder.skips_arithmetic = len(moves.roles) == 4

    def start(self, method: Any, towers: list[Turm]) -> None:
        with self.recorder.running():
            super().start(method, towers)

    def note(self, action: str, peg: int, disc: object) -> None:
        if action != TAKE and peg != self.source:
            move = [describe(disc, {}), self.source, peg]
            self.recorder.add("move" if action == PUT else "refused", sys._getframe(), move)
        super().note(action, peg, disc)


class ScriptRecorder(ScriptObserver):
    def __init__(self, program: Program, script: Script) -> None:
        super().__init__(program, script)
        self.recorder = _Recorder(program, self.names, self._look)
        self._unborn: Op | None = None
        self._own_discs = 0

    def perform(self, op: Op) -> object:
        self._unborn = op if op.verb == "new" else None
        if op.verb == "disc":
            made = super().perform(op)
            self.recorder.add("op", None)
            return made
        self.recorder.add("op", None)
        with self.recorder.running():
            return super().perform(op)

    def _look(self) -> Objects:
        self._name_new_tower()
        found = {}
        waiting = list(self.objects.items())
        for name, subject in waiting:
            attributes = _attributes(subject)
            for value in attributes.values():
                is_new_disc = type(value) is discs.Element and id(value) not in self.names
                if is_new_disc and len(waiting) < _MOST_OBJECTS:  # Such as a dummy head.
                    self._own_discs += 1
                    waiting.append((f"x{self._own_discs}", value))
                    self._keep(*waiting[-1])
            found[name] = {key: self.recorder.describe(value) for key, value in attributes.items()}
        return found

    def _name_new_tower(self) -> None:
        """A tower gets its name while `__init__` still runs, so that its lines can be seen."""
        frame: FrameType | None = sys._getframe()
        while frame and self._unborn:
            code = frame.f_code
            if code.co_name == "__init__" and code.co_argcount:
                made = frame.f_locals.get(code.co_varnames[0])
                if type(made) is self.program.find(self._unborn.name):
                    self._keep(self._unborn.subject, made)
                    self._unborn = None
            frame = frame.f_back


def _attributes(subject: Any) -> dict[str, object]:
    """The data of an object and of its classes, read without running the student's code."""
    if type(subject) is discs.Element:
        return {
            "wert": discs.Element.gib_wert(subject),
            "naechstes": discs.Element.gib_naechstes(subject),
        }
    found = {}
    for cls in reversed(type(subject).__mro__[:-1]):
        for name, member in vars(cls).items():
            if type(member) is MemberDescriptorType:
                with suppress(AttributeError):  # A slot that is still empty.
                    found[name] = member.__get__(subject)
            elif not name.endswith("__") and not hasattr(type(member), "__get__"):
                found[name] = member
    with suppress(AttributeError):
        found.update(object.__getattribute__(subject, "__dict__"))
    mangled = f"_{type(subject).__name__}__"
    return {
        str(name).replace(mangled, "__")[:LONGEST_VALUE]: value
        for name, value in list(found.items())[:_MOST_VALUES]
        if name != "_abc_impl"
    }
