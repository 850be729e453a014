"""Run a script, and record what each line of the student's code did."""

import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from json import dumps
from opcode import opname
from types import CodeType, FrameType, ModuleType
from typing import Any

from hanoi_kit.sandbox.child import discs
from hanoi_kit.sandbox.child.games import TowerWatch
from hanoi_kit.sandbox.child.objects import fields_of, is_box
from hanoi_kit.sandbox.child.program import Program
from hanoi_kit.sandbox.child.protocol import (
    MEGABYTE,
    PUT,
    TAKE,
    Call,
    Command,
    Objects,
    Recording,
    Script,
    TraceStep,
)
from hanoi_kit.sandbox.child.scripts import Observer, variable_in
from hanoi_kit.sandbox.child.shell import ShellObserver
from hanoi_kit.sandbox.child.values import Names, Value, describe, items_of, name_in, same

MOST_STEPS = 10_000
MOST_OPEN_CALLS = 50
MOST_BYTES = 4 * MEGABYTE
OUTSIDE = -1
"""It stands for the index of a call while none of the student's functions is running."""

_MOST_VALUES = 12
MOST_OBJECTS = 30
LONGEST_VALUE = 48
_GENERATOR_FLAG = 0x20

VARIABLES = "#"
"""The name of the box that holds the example's own variables."""
_BY_A_HELPER = re.compile(r"\w+ = _\w+\(")
"""Such a line only sets the scene, so it is shown as one step."""


class _OpenCall:
    def __init__(self, index: int, depth: int) -> None:
        self.index = index
        self.depth = depth
        self.line = 0
        self.error = ""
        self.variables: dict[str, Value] | None = None


class Recorder:
    """At a limit it only stops recording. The run goes on, so that it can still be judged."""

    def __init__(self, program: Program, names: Names, find_objects: Callable[[], Objects]) -> None:
        self.calls: list[Call] = []
        self.steps: list[TraceStep] = []
        self.cut = ""
        self.skips_arithmetic = False
        self.notice: Callable[[object], None] = lambda _: None
        """It gets each value before that is described, and may give it a name."""
        self._files, self._names, self._find_objects = program.files, names, find_objects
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
        if frame := self._recorded(frame):
            self._open[frame].variables = self._variables(frame)  # This may name new objects.
        objects = self._find_objects()
        step = TraceStep(kind, OUTSIDE, 0, value, {}, objects)
        if frame:
            call = self._open[frame]
            step = TraceStep(kind, call.index, call.line, value, call.variables or {}, objects)
            if self.steps and self.steps[-1][:3] == ("line", step.call, step.line):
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
        is_inner = code.co_name.startswith("<") and code.co_name != "<module>"
        if is_inner or self._only_calculates(frame):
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
        elif not frame.f_code.co_flags & _GENERATOR_FLAG:
            self.add("raise", frame, call.error)
            del self._open[frame]
        return self._follow

    def _catch_up(self, frame: FrameType | None) -> None:
        """Python reports a line before it runs, so its effect shows only at the next event."""
        if frame and (before := self._open[frame].variables) is not None and self.steps:
            after = self._find_objects(), self._variables(frame)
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
        values = {
            name[:LONGEST_VALUE]: self.describe(it) for name, it in variables_of(frame).items()
        }
        return dict([item for item in values.items() if name_in(item[1]) != "self"][:_MOST_VALUES])

    def describe(self, value: object) -> Value:
        self.notice(value)
        return describe(value, self._names, LONGEST_VALUE)


def variables_of(frame: FrameType) -> dict[str, object]:
    code, held = frame.f_code, frame.f_locals
    if code.co_name == "<module>":
        return data_in(held)
    return {name: held[name] for name in (*code.co_varnames, *code.co_cellvars) if name in held}


def data_in(namespace: Mapping[str, object]) -> dict[str, object]:
    """The variables of a module, without its functions, classes and imports."""
    return {
        name: value
        for name, value in namespace.items()
        if not (name.startswith("_") or callable(value) or isinstance(value, ModuleType))
    }


class RecordingObserver(Observer):
    """It records the moves of a game, or the objects of any other script."""

    def __init__(self, program: Program, towers: TowerWatch, script: Script) -> None:
        super().__init__(program, towers, script)
        self._is_game = "watch" in script.conditions.helpers
        self.recorder = Recorder(program, self.names, self._find_objects)
        self._under_construction: Command | None = None
        self._own_discs = 0
        self.table.during_play, self.table.listener = self._recording_game(), self._note_move

    def perform(self, command: Command) -> Value:
        if self._is_game:
            return super().perform(command)
        variable = variable_in(command)
        self._under_construction = command if variable and command.called else None
        if variable and not command.called:  # The kit makes a disc.
            super().perform(command)
            self.recorder.add("op", None)
            return None
        self.recorder.add("op", None)
        with self.recorder.running():
            return super().perform(command)

    @contextmanager
    def _recording_game(self) -> Iterator[None]:
        # The search for the best split would bury the moves of a game on four pegs.
        self.recorder.skips_arithmetic = "turm4" in self.names.values()
        with self.recorder.running():
            yield

    def _note_move(self, action: str, peg: int, disc: object) -> None:
        source = self.table.source
        if action != TAKE and peg != source:
            move = [describe(disc, {}), source, peg]
            self.recorder.add("move" if action == PUT else "refused", sys._getframe(), move)

    def _find_objects(self) -> Objects:
        if self._is_game:
            return {}
        self._name_new_object()
        found = {}
        waiting = list(self.objects.items())
        for name, subject in waiting:
            fields = fields_of(subject)
            for value in fields.values():
                is_new_disc = type(value) is discs.Element and id(value) not in self.names
                if is_new_disc and len(waiting) < MOST_OBJECTS:  # Such as a dummy head.
                    self._own_discs += 1
                    waiting.append((f"x{self._own_discs}", value))
                    self.keep(*waiting[-1])
            found[name] = {
                field[:LONGEST_VALUE]: self.recorder.describe(value)
                for field, value in fields.items()
            }
        return found

    def _name_new_object(self) -> None:
        """An object gets its name while `__init__` still runs, so that its lines can be seen."""
        frame: FrameType | None = sys._getframe()
        while frame and (command := self._under_construction):
            code = frame.f_code
            if code.co_name == "__init__" and code.co_argcount:
                made = frame.f_locals.get(code.co_varnames[0])
                if type(made) is self.program.names.get(command.called):
                    self.keep(variable_in(command), made)
                    self._under_construction = None
            frame = frame.f_back


class RecordingShell(ShellObserver):
    def __init__(self, program: Program, towers: TowerWatch, script: Script) -> None:
        super().__init__(program, towers, script)
        self.recorder = Recorder(program, self.names, self._find_objects)
        self.recorder.notice = self._name
        self._counts: Counter[str] = Counter()
        self._given: set[str] | None = None

    def perform(self, command: Command) -> Value:
        self._given = self._given or set(self.namespace)
        self.recorder.add("op", None)
        with nullcontext() if _BY_A_HELPER.match(command.source) else self.recorder.running():
            super().perform(command)
        self.recorder.add("shown", None)
        return None

    def _name(self, value: object) -> None:
        """Objects are numbered by their class, in the order in which they turn up."""
        if id(value) not in self.names and len(self.objects) < MOST_OBJECTS and is_box(value):
            kind = type(value).__name__[:LONGEST_VALUE]
            self._counts[kind] += 1
            self.keep(f"{kind}#{self._counts[kind]}", value)

    def _find_objects(self) -> Objects:
        made = {name: it for name, it in self.namespace.items() if name not in (self._given or ())}
        found = {VARIABLES: self._described(data_in(made))}
        while waiting := [name for name in self.objects if name not in found]:
            found |= {name: self._described(fields_of(self.objects[name])) for name in waiting}
        if not found[VARIABLES]:
            del found[VARIABLES]
        return found if self.objects else {}

    def _described(self, fields: dict[str, object]) -> dict[str, Value]:
        return {name[:LONGEST_VALUE]: self.recorder.describe(it) for name, it in fields.items()}
