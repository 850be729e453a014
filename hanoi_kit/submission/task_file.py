"""What is looked for in a submission."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple


class Member(NamedTuple):
    """A function, or a method of the class `owner`, that the student has to write."""

    owner: str
    name: str
    parameters: tuple[str, ...] = ()
    optional: bool = False
    """It may rightly return None."""

    @property
    def part(self) -> str:
        return self.owner or self.name

    @property
    def signature(self) -> str:
        return ", ".join(("self",) * bool(self.owner) + self.parameters)


@dataclass(frozen=True, eq=False, kw_only=True)
class TaskFile:
    """What tells the file that answers a task from others."""

    id: str
    """Also the name of the file, without `.py`."""
    interface: Sequence[Member]
    builds_on: Sequence[str] = ()
    """The tasks whose answer this file may hold as a mere helper."""

    @cached_property
    def parts(self) -> dict[str, str]:
        """Its classes and functions, each with where the work is: itself, or its only method."""
        parts = [member.part for member in self.interface]
        return {m.part: m.name if parts.count(m.part) == 1 else m.part for m in self.interface}

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset([*self.parts, *self.parts.values()]) - {"__init__"}


Tasks = Mapping[str, TaskFile]
"""By their ids."""
