"""See what towers do. Their classes' methods are wrapped, so the towers stay as they are."""

from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from typing import Any

from hanoi_kit.errors import UngueltigerZug
from hanoi_kit.probe.protocol import PUT, REFUSE, TAKE

ACTIONS = {"lege_drauf": PUT, "nimm_herunter": TAKE}

Listener = Callable[[str, int, object], None]
"""It hears the action, the peg and the disc's value."""

_identity = object.__hash__
"""Unlike `id`, this does not call the audit hook."""


class TowerWatch:
    def __init__(self) -> None:
        self._pegs: dict[int, int] = {}
        """Of each tower in play. A copy of one has none."""
        self._wrappers: set[object] = set()
        self._reports = 0

    def wrap(self, classes: Iterable[type]) -> None:
        """It lasts for the job, since a class that keeps changing is slow."""
        for cls in classes:
            for name, action in ACTIONS.items():
                if name in vars(cls) and vars(cls)[name] not in self._wrappers:
                    self._wrappers.add(wrapper := self._reporting(vars(cls)[name], action))
                    setattr(cls, name, wrapper)

    def follow(self, towers: Sequence[object], pegs: Sequence[int], listener: Listener) -> None:
        self.wrap({cls for tower in towers for cls in type(tower).__mro__})
        self._pegs, self._listener = dict(zip(map(_identity, towers), pegs, strict=True)), listener

    def stop(self) -> None:
        self._pegs = {}

    def _reporting(self, method: Callable[..., Any], action: str) -> Callable[..., Any]:
        @wraps(method)
        def report(*args: Any, **keywords: Any) -> Any:
            peg, before = args and self._pegs.get(_identity(args[0])), self._reports
            try:
                result = method(*args, **keywords)
            except UngueltigerZug:
                if peg and action == PUT and self._reports == before:
                    self._reports += 1
                    self._listener(REFUSE, peg, (*args, *keywords.values())[1].gib_wert())
                raise
            # An override that calls the inherited method has been reported by that one.
            if peg and self._reports == before:
                self._reports += 1
                disc = result if action == TAKE else (*args, *keywords.values())[1]
                self._listener(action, peg, disc.gib_wert())
            return result

        return report
