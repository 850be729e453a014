"""Run the lines of a `Script` on the student's code, and note what each one did."""

from collections.abc import Callable
from functools import lru_cache, partial
from types import CodeType
from typing import Any

from hanoi_kit.messages import use_language
from hanoi_kit.sandbox.child.discs import WatchedDiscs, holds
from hanoi_kit.sandbox.child.games import Table, TowerWatch, observe_recursion
from hanoi_kit.sandbox.child.objects import public_fields
from hanoi_kit.sandbox.child.program import Missing, Program
from hanoi_kit.sandbox.child.protocol import Command, Observation, Script
from hanoi_kit.sandbox.child.steps import LAZY_ANNOTATIONS
from hanoi_kit.sandbox.child.values import Value, describe

_FILE_NAME = "<example>"


class Observer:
    def __init__(self, program: Program, towers: TowerWatch, script: Script) -> None:
        self.program = program
        self.conditions, self._commands = script
        self.objects: dict[str, Any] = {}
        """What the lines have assigned, by the names of their variables."""
        self.names: dict[int, str] = {}
        self.discs = WatchedDiscs(self.names)
        self.table = Table(program, towers, self.names)
        self.namespace = self.new_namespace()

    def observe(self) -> list[Observation]:
        use_language(self.conditions.language or self.program.job.language)
        if self.conditions.setup:
            setup = partial(self.execute, self.conditions.setup, "exec")
            if (prepared := self._attempt(setup)).crash:
                return [prepared]
        if self.conditions.recursion_of:
            discs = self.conditions.recursion_of
            return [observe_recursion(self.program, self.table, discs, self._observe_afresh)]
        observations = []
        for command in self._commands:
            observations.append(seen := self._observe(command))
            if seen.crash and self._ends_script(command, seen.crash.kind):
                break
        return observations

    def perform(self, command: Command) -> Value:
        """Run one line, and describe its value."""
        variable = variable_in(command)
        value = self.execute(command.source, "exec" if variable else "eval")
        if variable:
            self.keep(variable, self.namespace[variable])
        return describe(value, self.names)

    def keep(self, name: str, made: object) -> None:
        self.objects[name] = made
        self.names[id(made)] = name

    def _observe(self, command: Command) -> Observation:
        return self._attempt(partial(self.perform, command), command.called)

    def _observe_afresh(self) -> Observation:
        """Run the script's only line again, on the student's module as it is now."""
        self.namespace = self.new_namespace()
        return self._observe(self._commands[0])

    def _attempt(self, action: Callable[[], Value], called: str = "") -> Observation:
        value, crash = self.program.attempt(
            action, self.names, called, excuse_after=self.conditions.excuse_after
        )
        return Observation(
            value,
            crash,
            self.program.printed > 0,
            self.discs.take_links(),
            self.discs.take_private_line(),
            self.table.take_events(),
        )

    def _ends_script(self, command: Command, crash_kind: str) -> bool:
        return self.conditions.until_crash or bool(variable_in(command))

    def execute(self, source: str, mode: str) -> object:
        try:
            return eval(_compiled(source, mode), self.namespace)
        except (NameError, AttributeError) as error:
            if name := _missing_name(error):
                raise Missing(name) from error
            raise

    def new_namespace(self) -> dict[str, Any]:
        defined = self.program.defined(self.conditions.names)
        return {**self._helpers(), **defined, "__name__": self.program.job.module}

    def _helpers(self) -> dict[str, Any]:
        helpers = {
            "Element": self.discs.make,
            "links": self.discs.links,
            "holds": holds,
            "public_fields": public_fields,
            "new_game": self.table.new_game,
            "set_up": self.table.set_up,
            "watch": self.table.watch,
        }
        return {name: helpers[name] for name in self.conditions.helpers}


def variable_in(command: Command) -> str:
    """The variable that a line such as `a = Turm()` assigns, or nothing."""
    variable, assigns, _ = command.source.partition(" = ")
    return variable if assigns else ""


@lru_cache(maxsize=8192)
def _compiled(source: str, mode: str) -> CodeType:
    code: CodeType = compile(source, _FILE_NAME, mode, LAZY_ANNOTATIONS, dont_inherit=True)
    return code


def _missing_name(error: NameError | AttributeError) -> str | None:
    """A name that the line itself did not find is one that the student's file lacks."""
    if isinstance(error, AttributeError) and _is_plain_value(error.obj):
        return None  # The student's code has given None, say, where an object was wanted.
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    return error.name if last and last.tb_frame.f_code.co_filename == _FILE_NAME else None


def _is_plain_value(value: object) -> bool:
    return value is None or type(value) in (bool, int, float, str, list, tuple, dict, set)
