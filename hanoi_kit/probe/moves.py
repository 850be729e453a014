"""Run `Moves`: let the student's method loose on towers that note what happens to them."""

import sys
from types import FrameType
from typing import Any

from hanoi_kit.element import Element
from hanoi_kit.errors import UngueltigerZug
from hanoi_kit.probe.crashes import Missing
from hanoi_kit.probe.program import Program
from hanoi_kit.probe.protocol import PUT, REFUSE, TAKE, Moves, Observation
from hanoi_kit.turm import Turm

MOST_EVENTS = 40_000
_LARGEST_DISC = 999


class MovesObserver:
    HARMLESS = ()
    """The kinds of crash that right work may end with."""

    def __init__(self, program: Program, moves: Moves) -> None:
        self.program = program
        self.moves = moves
        self.names: dict[int, str] = {}
        self.source = 0
        """The peg that a disc was last taken from."""
        self._events: list[tuple[str, int, int]] = []
        self._recursive = False
        self._most_events = MOST_EVENTS // 40 if program.job.screening else MOST_EVENTS
        self._done = 0

    def observe(self) -> list[Observation]:
        _, crash = self.program.attempt(self._play, self.names, self.moves.method)
        seen = Observation(crash=crash, printed=self.program.printed > 0, events=[*self._events])
        if self.moves.watch_recursion and not self._recursive and not crash:
            self.program.reload()  # Earlier calls may have filled a cache that hides the recursion.
            self.program.attempt(self._play, self.names, self.moves.method)
        return [seen._replace(recursive=self._recursive)]

    def start(self, method: Any, towers: list[Turm]) -> None:
        if self.moves.watch_recursion:
            sys.setprofile(self._watch)
        try:
            method(self.moves.n, *towers)
        finally:
            sys.setprofile(None)

    def note(self, action: str, peg: int, disc: object) -> None:
        size = disc if type(disc) is int and 0 < disc <= _LARGEST_DISC else 0
        self._events.append((action, peg, size))
        if action == TAKE:
            self.source = peg
        elif action == PUT and peg != self.source:
            self._done += 1
            if self._done == self.moves.pause_at:
                self.program.meter.stop("paused")
        if len(self._events) > self._most_events:
            self.program.meter.stop("steps")

    def _play(self) -> None:
        self._events.clear()
        simulation = self._construct()
        if not hasattr(simulation, self.moves.method):
            raise Missing(self.moves.method)
        self.names[id(simulation)] = "self"
        towers = [self._take_over(simulation, peg) for peg in self.moves.roles]
        for size in range(self.moves.height, 0, -1):
            Turm.lege_drauf(towers[0], Element(size))
        self.start(getattr(simulation, self.moves.method), towers)

    def _construct(self) -> Any:
        owner = self.program.find(self.moves.owner)
        if len(self.moves.roles) == 3:
            return _construct_with(owner, (self.moves.height,), (self.moves.height, 3))
        return _construct_with(owner, (self.moves.height, 4), (self.moves.height,))

    def _take_over(self, simulation: Any, peg: int) -> Turm:
        """Empty a tower and make it report. It stays the same object, as others may know it."""
        name = f"turm{peg}"
        tower = getattr(simulation, name)
        if type(tower) is Turm:
            tower.__class__ = _ReportingTower
        else:
            tower = _ReportingTower()
            setattr(simulation, name, tower)
        Turm.__init__(tower, peg)
        vars(tower).update(observer=self, peg=peg)
        self.names[id(tower)] = name
        return tower  # type: ignore[no-any-return]

    def _watch(self, frame: FrameType, event: str, _: object) -> None:
        if event != "call" or frame.f_code.co_filename not in self.program.files:
            return
        caller = frame.f_back
        while caller is not None and caller.f_code is not frame.f_code:
            caller = caller.f_back
        if caller is not None:
            self._recursive = True
            sys.setprofile(None)


class _ReportingTower(Turm):
    observer: MovesObserver
    peg: int

    def lege_drauf(self, element: Element) -> None:
        try:
            Turm.lege_drauf(self, element)
        except UngueltigerZug:
            self.observer.note(REFUSE, self.peg, element.gib_wert())
            raise
        self.observer.note(PUT, self.peg, element.gib_wert())

    def nimm_herunter(self) -> Element:
        element = Turm.nimm_herunter(self)
        self.observer.note(TAKE, self.peg, element.gib_wert())
        return element


_ReportingTower.__name__ = "Turm"  # Python's error messages quote it.


def _construct_with(owner: Any, usual: tuple[int, ...], other: tuple[int, ...]) -> Any:
    """An own `__init__` may fix the number of towers, or insist on getting it."""
    try:
        return owner(*usual)
    except TypeError as error:
        if error.__traceback__ and error.__traceback__.tb_next:
            raise
    return owner(*other)
