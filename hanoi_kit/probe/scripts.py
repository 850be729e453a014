"""Run a `Script`: call the student's functions and objects, and note what each line did."""

import gc
from types import FunctionType, MemberDescriptorType, ModuleType
from typing import Any

from hanoi_kit.probe import discs
from hanoi_kit.probe.crashes import Missing
from hanoi_kit.probe.program import Program
from hanoi_kit.probe.protocol import Observation, Op, Script
from hanoi_kit.probe.values import describe

_successor = discs.Element.gib_naechstes
"""The student's code may have assigned to a disc's method."""


class ScriptObserver:
    def __init__(self, program: Program, script: Script) -> None:
        self.program = program
        self._ops = [Op(*fields) for fields in script.ops]
        self._script = script
        self.objects: dict[str, Any] = {}
        self.names: dict[int, str] = {}
        self.discs: dict[str, discs.Element] = {}
        self._private_lines: list[int] = []

    def observe(self) -> list[Observation]:
        observations = []
        for op in self._ops:
            observations.append(self._observe(op))
            crash = observations[-1].crash
            if crash and (op.verb == "new" or self._script.until_crash):
                break
        return observations

    def _observe(self, op: Op) -> Observation:
        self._private_lines.clear()
        value, crash = self.program.attempt(
            lambda: describe(self.perform(op), self.names),
            self.names,
            op.name,
            spare_after=self._script.spare_after,
        )
        linked = self.discs.items() if op.verb == "links" else ()
        links = {name: describe(_successor(disc), self.names) for name, disc in linked}
        return Observation(value, crash, self.program.printed > 0, links, sum(self._private_lines))

    def perform(self, op: Op) -> object:
        args = [self.objects[arg] if isinstance(arg, str) else arg for arg in op.args]
        if op.verb == "disc":
            self.discs[op.subject] = discs.watched_disc(args[0], self._private_lines)
            return self._keep(op.subject, self.discs[op.subject])
        if op.verb == "new":
            return self._keep(op.subject, self.program.find(op.name)(*args))
        if op.verb == "links":
            return [_successor(self.discs[str(name)]) for name in op.args]
        if not op.subject:
            return self.program.find(op.name)(*args)
        subject = self.objects[op.subject]
        if op.verb == "fields":
            return _public_fields(subject)
        if op.verb == "holds":
            return _held_discs(subject).issuperset(map(id, args))
        if not hasattr(subject, op.name):
            raise Missing(op.name)
        return getattr(subject, op.name)(*args)

    def _keep(self, name: str, made: object) -> object:
        self.objects[name] = made
        self.names[id(made)] = name
        return made


def _public_fields(subject: object) -> list[str]:
    slots = [
        name
        for cls in type(subject).__mro__
        for name, member in vars(cls).items()
        if isinstance(member, MemberDescriptorType) and hasattr(subject, name)
    ]
    return sorted(name for name in (*getattr(subject, "__dict__", ()), *slots) if name[:1] != "_")


def _held_discs(subject: object) -> set[int]:
    """Find the discs behind the attributes of an object and of its class."""
    found, seen = set(), set()
    waiting = [subject, *vars(type(subject)).values()]
    while waiting:
        current = waiting.pop()
        if isinstance(current, discs.Element):
            found.add(id(current))
        elif id(current) not in seen and not isinstance(current, type | ModuleType | FunctionType):
            seen.add(id(current))
            waiting += gc.get_referents(current)
    return found
