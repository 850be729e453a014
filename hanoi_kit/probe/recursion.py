"""See whether a recursion moves the discs, by itself or by working out the moves ahead."""

import sys
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import AbstractContextManager, contextmanager
from types import CodeType, FrameType

from hanoi_kit.probe.protocol import DEEP
from hanoi_kit.probe.steps import Meter

_MOST_OPERANDS = 3
"""As in `potenz(self, basis, n)`. A plan for a tower takes more."""


class RecursionWatch:
    def __init__(self, files: Collection[str], discs: int) -> None:
        self.depths: set[int] = set()
        """How many calls of one and the same function were open while a disc was handled."""
        self._files, self._discs = files, discs
        self._open: Counter[CodeType] = Counter()
        self._frames: set[FrameType] = set()
        self._starts: Counter[CodeType] = Counter()
        self._recursive: set[CodeType] = set()
        self._moving: set[CodeType] = set()
        self._beyond_numbers: set[CodeType] = set()

    def running(self) -> AbstractContextManager[None]:
        return _profiled(self._follow)

    def disc_is_handled(self) -> None:
        self.depths.add(max(self._open.values(), default=1))
        self._moving.update(self._open)

    def planners(self) -> set[CodeType]:
        """The recursions that may plan the game: no arithmetic, and not run for every move."""
        return {
            code
            for code in self._recursive - self._moving
            if self._starts[code] <= self._discs
            and (code in self._beyond_numbers or code.co_argcount > _MOST_OPERANDS)
        }

    def _follow(self, frame: FrameType, event: str, result: object) -> None:
        code = frame.f_code
        if code.co_filename not in self._files:
            return
        if event == "call":
            self._open[code] += 1
            if self._open[code] >= DEEP:
                self._recursive.add(code)
            elif self._open[code] == 1 and frame not in self._frames:  # Or a generator goes on.
                self._frames.add(frame)
                self._starts[code] += 1
        elif event == "return":
            self._open[code] -= 1
            if not self._open[code]:
                del self._open[code]
            if not isinstance(result, int | float):
                self._beyond_numbers.add(code)


def skipping(functions: Collection[CodeType], meter: Meter) -> AbstractContextManager[None]:
    """Within this, these functions do nothing."""

    def skip(frame: FrameType, event: str, _: object) -> None:
        if event == "call" and frame.f_code in functions:
            meter.skip_call()

    return _profiled(skip)


@contextmanager
def _profiled(hook: Callable[[FrameType, str, object], None]) -> Iterator[None]:
    sys.setprofile(hook)
    try:
        yield
    finally:
        sys.setprofile(None)
