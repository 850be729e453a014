"""What is on the board at one moment, and where it goes in a window of a given size.

Lengths are in dots: a character cell is two dots wide and two high. Heights count up from the base.
"""

from dataclasses import dataclass
from typing import NamedTuple

from hanoi_kit.puzzle import Move

NARROWEST_DISC = 3  # In columns, to hold a number.
PEG_TIP = 2  # How far a peg stands out of a full tower.
LOWEST_ARC = 2
CLIMB = 0.2  # The share of a flight that is spent sliding up a peg, and again sliding down.


class Flight(NamedTuple):
    """The top `discs` of the target peg are still on their way there."""

    source: int
    target: int
    discs: int
    progress: float = 0.0


class Hand(NamedTuple):
    """The top `discs` of this peg are lifted."""

    peg: int
    discs: int


class Scene(NamedTuple):
    stacks: list[list[int]]
    goal: int
    flight: Flight | None = None
    hand: Hand | None = None
    marker: int | None = None
    hint: Move | None = None


@dataclass(frozen=True)
class Geometry:
    columns: int
    rows: int
    discs: int
    pegs: int

    @property
    def sky(self) -> int:
        """The height above the base, which takes the last row."""
        return 2 * (self.rows - 1)

    @property
    def thickness(self) -> int:
        """Of a disc: as thick as leaves room to fly, down to half a row."""
        for dots in (6, 4):
            if self.discs * dots <= 0.6 * self.sky and self.spacing >= 4 * dots:
                return dots
        return 2 if self._has_room_for(2) else 1

    @property
    def fits(self) -> bool:
        return self._has_room_for(1) and self.spacing > NARROWEST_DISC + 1

    def _has_room_for(self, thickness: int) -> bool:
        return (self.discs + 1) * thickness + PEG_TIP + LOWEST_ARC <= self.sky

    @property
    def spacing(self) -> int:
        """The columns from one peg to the next."""
        return self.columns // self.pegs

    @property
    def peg_height(self) -> int:
        return self.discs * self.thickness + PEG_TIP

    def column_of(self, peg: int) -> int:
        return self.columns % self.pegs // 2 + (peg - 1) * self.spacing + (self.spacing - 1) // 2

    def peg_at(self, column: int) -> int:
        return min(range(1, self.pegs + 1), key=lambda peg: abs(self.column_of(peg) - column))

    def level_at(self, row: int) -> int:
        """How many discs of a stack lie below this row."""
        return max(self.sky - 2 * (row + 1), 0) // self.thickness

    def width_of(self, disc: int) -> int:
        """In columns. Where there is room, each disc is whole columns wider on both sides."""
        widest, steps = self.spacing - 1, max(self.discs - 1, 1)
        growth = min((widest - NARROWEST_DISC) / steps, max(self.thickness, 4))
        if growth >= 1:
            growth = 2 * (growth // 2) or 1
        spare = widest - NARROWEST_DISC - steps * growth
        smallest = NARROWEST_DISC + 2 * min(round(spare) // 2, self.thickness // 2)
        return round(smallest + (disc - 1) * growth)

    def on_arc(self, source: int, target: int, share: float, discs: int = 1) -> tuple[float, float]:
        """The column and height on the parabola from the tip of one peg to that of another."""
        start, end = self.column_of(source), self.column_of(target)
        headroom = self.sky - self.peg_height - discs * self.thickness
        rise = max(min(headroom, abs(end - start) / 3), LOWEST_ARC)
        return start + (end - start) * share, self.peg_height + 4 * rise * share * (1 - share)

    def in_flight(self, flight: Flight, leaves: int, lands: int) -> tuple[float, float]:
        """Where the pile's underside is, between the heights at which it leaves and lands."""
        share = arc_share(flight)
        column, height = self.on_arc(flight.source, flight.target, share, flight.discs)
        from_rest = min(flight.progress, 1 - flight.progress)
        if from_rest < CLIMB:
            rest = leaves if flight.progress < CLIMB else lands
            height = rest + (height - rest) * from_rest / CLIMB
        return column, height


def arc_share(flight: Flight) -> float:
    """How much of its parabola a flight has covered."""
    return min(max((flight.progress - CLIMB) / (1 - 2 * CLIMB), 0), 1)
