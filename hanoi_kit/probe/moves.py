"""Run `Moves`: let the student's method loose on its towers, and note what happens to them."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from types import CodeType
from typing import Any

from hanoi_kit.element import Element
from hanoi_kit.probe.crashes import Missing
from hanoi_kit.probe.program import Program
from hanoi_kit.probe.protocol import DEEP, PUT, TAKE, Moves, Observation
from hanoi_kit.probe.recursion import RecursionWatch, skipping
from hanoi_kit.probe.towers import ACTIONS
from hanoi_kit.turm import Turm

MOST_EVENTS = 40_000
_LARGEST_DISC = 999


class MovesObserver:
    def __init__(self, program: Program, moves: Moves) -> None:
        self.program = program
        self.moves = moves
        self.names: dict[int, str] = {}
        self.source = 0
        """The peg that a disc was last taken from."""
        self._events: list[str] = []
        self._most_events = MOST_EVENTS // 40 if program.job.screening else MOST_EVENTS
        self._done = 0
        self._watch: RecursionWatch | None = None

    def observe(self) -> list[Observation]:
        if not self.moves.watch_recursion:
            return [self._attempt(nullcontext())]
        seen, planners = self._watch_recursion()
        if len(seen.depths) >= DEEP:
            return [seen]
        if not (seen.crash or planners):  # Earlier calls may have filled a cache that hides it.
            self.program.reload(bare=False)
            seen, planners = self._watch_recursion()
        return [seen._replace(planned=self._depends_on(planners, seen))]

    def _watch_recursion(self) -> tuple[Observation, set[CodeType]]:
        self._watch = RecursionWatch(self.program.files, self.moves.n)
        seen = self._attempt(self._watch.running())
        return seen._replace(depths=sorted(self._watch.depths)), self._watch.planners()

    def _depends_on(self, functions: set[CodeType], seen: Observation) -> bool:
        """Whether the game goes differently when these do nothing."""
        if not functions:
            return False
        self.program.reload(bare=False)
        return self._attempt(skipping(functions, self.program.meter)).events != seen.events

    def start(self, method: Any, towers: list[Turm]) -> None:
        method(self.moves.n, *towers)

    def note(self, action: str, peg: int, disc: object) -> None:
        size = disc if type(disc) is int and 0 < disc <= _LARGEST_DISC else 0
        self._events.append(f"{action}{peg}{size}")
        if self._watch:
            self._watch.disc_is_handled()
        if action == TAKE:
            self.source = peg
        elif action == PUT and peg != self.source:
            self._done += 1
            if self._done == self.moves.pause_at:
                self.program.meter.stop("paused")
        if len(self._events) > self._most_events:
            self.program.meter.stop("steps")

    def _attempt(self, watching: AbstractContextManager[None]) -> Observation:
        self._events, moves = [], self.moves
        _, crash = self.program.attempt(
            lambda: self._play(watching), self.names, moves.method, spare_after=moves.spare_after
        )
        self.program.towers.stop()
        events = " ".join(self._events)
        return Observation(crash=crash, printed=self.program.printed > 0, events=events)

    def _play(self, watching: AbstractContextManager[None]) -> None:
        self.program.towers.wrap([Turm])  # First, as a constructor may keep a bound method.
        if earlier := self.moves.after_game_of:
            other = self._construct(earlier)
            getattr(other, self.moves.method)(earlier, *self._set_up(other, earlier))
        simulation = self._construct(self.moves.height)
        if not hasattr(simulation, self.moves.method):
            raise Missing(self.moves.method)
        self.names[id(simulation)] = "self"
        method = getattr(simulation, self.moves.method)
        if self.moves.again:
            source, target, *spares = self.moves.roles
            there = (target, source, *spares)
            method(self.moves.n, *self._set_up(simulation, self.moves.height, there))
        towers = self._set_up(simulation, self.moves.height)
        self.program.towers.follow(towers, self.moves.roles, self.note)
        with watching:
            self.start(method, towers)

    def _construct(self, height: int) -> Any:
        owner = self.program.find(self.moves.owner)
        if len(self.moves.roles) == 3:
            return _construct_with(owner, (height,), (height, 3))
        return _construct_with(owner, (height, 4), (height,))

    def _set_up(self, simulation: Any, height: int, roles: Sequence[int] = ()) -> list[Turm]:
        """Stack the game's own discs on the source, and return its towers in their roles."""
        towers, discs = [], {}
        for peg in roles or self.moves.roles:
            name = f"turm{peg}"
            if not all(hasattr(getattr(simulation, name), method) for method in ACTIONS):
                setattr(simulation, name, Turm(peg))
            towers.append(tower := getattr(simulation, name))
            self.names[id(tower)] = name
            while not tower.ist_leer():
                disc = tower.nimm_herunter()
                discs[disc.gib_wert()] = disc
        for size in range(height, 0, -1):
            towers[0].lege_drauf(discs[size] if size in discs else Element(size))
        return towers


def _construct_with(owner: Any, usual: tuple[int, ...], other: tuple[int, ...]) -> Any:
    """An own `__init__` may fix the number of towers, or insist on getting it."""
    try:
        return owner(*usual)
    except TypeError as error:
        if error.__traceback__ and error.__traceback__.tb_next:
            raise
    return owner(*other)
