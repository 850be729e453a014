"""Set up a script's games, note their moves, and see whether a recursion makes them."""

import sys
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import wraps
from types import CodeType, FrameType
from typing import Any

from hanoi_kit.element import Element
from hanoi_kit.errors import UngueltigerZug
from hanoi_kit.sandbox.child.program import Program
from hanoi_kit.sandbox.child.protocol import DEEP, PUT, REFUSE, TAKE, Observation
from hanoi_kit.sandbox.child.steps import Meter
from hanoi_kit.turm import Turm

_MOST_EVENTS = 40_000
_MOST_SCREENING_EVENTS = 1000
_LARGEST_DISC = 999
_ACTIONS = {"lege_drauf": PUT, "nimm_herunter": TAKE}

Listener = Callable[[str, int, object], None]
"""It is called with the action, the peg and the disc's value."""

_identity = object.__hash__  # Unlike `id`, this does not call the audit hook.

_MOST_OPERANDS = 3
"""Arithmetic such as `potenz(self, basis, n)` has at most this many. A plan needs more."""


class TowerWatch:
    """It sees what towers do by wrapping their classes' methods, so the objects stay unchanged."""

    def __init__(self) -> None:
        self._pegs: dict[int, int] = {}
        """The peg of each tower in the game, by its identity. A copy of a tower has no peg."""
        self._wrappers: set[object] = set()
        self._reports = 0

    def wrap(self, classes: Iterable[type]) -> None:
        """The wrappers stay for the whole job, since changing a class slows Python down."""
        for cls in classes:
            for name, action in _ACTIONS.items():
                if name in vars(cls) and vars(cls)[name] not in self._wrappers:
                    self._wrappers.add(wrapper := self._reporting(vars(cls)[name], action))
                    setattr(cls, name, wrapper)

    def follow(self, towers: Mapping[int, object], listener: Listener) -> None:
        self.wrap({cls for tower in towers.values() for cls in type(tower).__mro__})
        self._pegs = {_identity(tower): peg for peg, tower in towers.items()}
        self._listener = listener

    def stop(self) -> None:
        self._pegs = {}

    def _reporting(self, method: Callable[..., Any], action: str) -> Callable[..., Any]:
        @wraps(method)
        def report(*args: Any, **keywords: Any) -> Any:
            peg = self._pegs.get(_identity(args[0])) if args else None
            before = self._reports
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


class Table:
    """It sets up and plays the games of one script."""

    def __init__(self, program: Program, towers: TowerWatch, names: dict[int, str]) -> None:
        self.during_play: AbstractContextManager[None] = nullcontext()
        self.listener: Listener | None = None
        self.source = 0
        """The peg that a disc was last taken from."""
        self._program, self._towers, self._names = program, towers, names
        self._events: list[str] = []
        self._most_events = _MOST_SCREENING_EVENTS if program.job.screening else _MOST_EVENTS
        self._moves_made = self._pause_at = 0

    def new_game(self, game_class: Any, height: int, pegs: int) -> Any:
        """The student's `__init__` may or may not take the number of pegs, so both are tried."""
        self._towers.wrap([Turm])  # First, as a constructor may keep a bound method.
        short, long = (height,), (height, pegs)
        usual, other = (short, long) if pegs == 3 else (long, short)
        try:
            return game_class(*usual)
        except TypeError as error:
            if error.__traceback__ and error.__traceback__.tb_next:
                raise  # The arguments did fit, and the error comes from inside the constructor.
        return game_class(*other)

    def set_up(self, game: Any, height: int, roles: Sequence[int]) -> dict[int, Turm]:
        """Stack the game's discs on the first peg of `roles`. Return the towers in that order."""
        self._names[id(game)] = "self"
        towers, discs = {}, {}
        for peg in roles:
            name = f"turm{peg}"
            if not all(hasattr(getattr(game, name), method) for method in _ACTIONS):
                setattr(game, name, Turm(peg))
            towers[peg] = tower = getattr(game, name)
            self._names[id(tower)] = name
            while not tower.ist_leer():
                disc = tower.nimm_herunter()
                discs[disc.gib_wert()] = disc
        for size in range(height, 0, -1):
            towers[roles[0]].lege_drauf(discs[size] if size in discs else Element(size))
        return towers

    def watch(self, method: Any, n: int, towers: Mapping[int, Turm], pause_at: int) -> None:
        """Have the student's method move n discs. Stop it at the move `pause_at`, unless 0."""
        self._pause_at = pause_at
        self._towers.follow(towers, self._note)
        try:
            with self.during_play:
                method(n, *towers.values())
        finally:
            self._towers.stop()

    def take_events(self) -> str:
        events, self._events = self._events, []
        return " ".join(events)

    def _note(self, action: str, peg: int, disc: object) -> None:
        if self.listener:
            self.listener(action, peg, disc)
        size = disc if type(disc) is int and 0 < disc <= _LARGEST_DISC else 0
        self._events.append(f"{action}{peg}{size}")
        if action == TAKE:
            self.source = peg
        elif action == PUT and peg != self.source:
            self._moves_made += 1
            if self._moves_made == self._pause_at:
                self._program.meter.stop("paused")
        if len(self._events) > self._most_events:
            self._program.meter.stop("steps")


def observe_recursion(
    program: Program, table: Table, discs: int, play: Callable[[], Observation]
) -> Observation:
    """`play` runs the game once. It may take three games to tell what moves the discs."""

    def play_watched() -> tuple[Observation, set[CodeType]]:
        watch = _RecursionWatch(program.files, discs)
        table.during_play, table.listener = _profiled(watch.follow), watch.disc_is_handled
        return play()._replace(depths=sorted(watch.depths)), watch.planners()

    seen, planners = play_watched()
    if len(seen.depths) >= DEEP:
        return seen
    if not (seen.crash or planners):  # A cache from earlier calls may hide the recursion.
        program.reload(skip_expressions=False)
        seen, planners = play_watched()
    if not planners:
        return seen
    # These functions really plan the game if it goes differently when they are skipped.
    program.reload(skip_expressions=False)
    table.during_play = _skipping(planners, program.meter)
    return seen._replace(planned=play().events != seen.events)


class _RecursionWatch:
    def __init__(self, files: Collection[str], discs: int) -> None:
        self.depths: set[int] = set()
        """How many calls of one and the same function were open while a disc was handled."""
        self._files, self._discs = files, discs
        self._open: Counter[CodeType] = Counter()
        self._frames: set[FrameType] = set()
        self._starts: Counter[CodeType] = Counter()
        self._recursive: set[CodeType] = set()
        self._moving: set[CodeType] = set()
        self._returns_non_numbers: set[CodeType] = set()

    def disc_is_handled(self, *_: object) -> None:
        self.depths.add(max(self._open.values(), default=1))
        self._moving.update(self._open)

    def planners(self) -> set[CodeType]:
        """The recursions that may plan the game: no arithmetic, and not run for every move."""
        return {
            code
            for code in self._recursive - self._moving
            if self._starts[code] <= self._discs
            and (code in self._returns_non_numbers or code.co_argcount > _MOST_OPERANDS)
        }

    def follow(self, frame: FrameType, event: str, result: object) -> None:
        code = frame.f_code
        if code.co_filename not in self._files:
            return
        if event == "call":
            self._open[code] += 1
            if self._open[code] >= DEEP:
                self._recursive.add(code)
            elif self._open[code] == 1 and frame not in self._frames:
                self._frames.add(frame)  # A generator that resumes must not count again.
                self._starts[code] += 1
        elif event == "return":
            self._open[code] -= 1
            if not self._open[code]:
                del self._open[code]
            if not isinstance(result, int | float):
                self._returns_non_numbers.add(code)


def _skipping(functions: Collection[CodeType], meter: Meter) -> AbstractContextManager[None]:
    """Make these functions return at once within the block."""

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
