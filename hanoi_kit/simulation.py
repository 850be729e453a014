"""The game: towers, moves between them, and a picture."""

from hanoi_kit import words
from hanoi_kit.element import Element
from hanoi_kit.errors import UngueltigerZug
from hanoi_kit.picture import draw_pegs
from hanoi_kit.rules import RULES
from hanoi_kit.turm import Turm, werte

MOST_DISCS = 10_000


class Simulation:
    """Starts with all discs on `turm1`. A subclass adds the way to move them."""

    regel = ""
    """A subclass may allow fewer moves, with "adjacent" or "cyclic"."""

    # How every game starts, also one whose class builds its towers in an __init__ of its own.
    _nummer_des_zuges = 0
    _zeigt_jeden_zug = False

    def __init__(self, anzahl_scheiben: int, anzahl_tuerme: int = 3) -> None:
        if type(anzahl_scheiben) is not int or not 1 <= anzahl_scheiben <= MOST_DISCS:
            raise ValueError(words.DISC_COUNT(given=anzahl_scheiben, most=MOST_DISCS))
        if type(anzahl_tuerme) is not int or anzahl_tuerme not in (3, 4):
            raise ValueError(words.TOWER_COUNT(given=anzahl_tuerme))
        self.turm1 = self.baue_turm(1)
        self.turm2 = self.baue_turm(2)
        self.turm3 = self.baue_turm(3)
        if anzahl_tuerme == 4:
            self.turm4 = self.baue_turm(4)
        for wert in range(anzahl_scheiben, 0, -1):
            self.turm1.lege_drauf(self.baue_scheibe(wert))

    def baue_turm(self, nummer: int) -> Turm:
        """Make an empty tower. Override this to play with a tower class of your own."""
        return Turm(nummer)

    def baue_scheibe(self, wert: int) -> Element:
        """Make a disc. Override this to play with an element class of your own."""
        return Element(wert)

    def verschiebe_scheibe(self, quelle: Turm, ziel: Turm) -> None:
        """Move the top disc of `quelle` onto `ziel`. A refused move changes nothing."""
        for turm in (quelle, ziel):
            if not hasattr(turm, "lege_drauf"):
                raise TypeError(words.NOT_A_TOWER(given=turm))
        if quelle is ziel:
            raise UngueltigerZug(words.SAME_TOWER())
        if self.regel in RULES:
            von, nach = tuerme(self).index(quelle) + 1, tuerme(self).index(ziel) + 1
            if einwand := RULES[self.regel].objection(von, nach):
                raise UngueltigerZug(einwand)
        scheibe = quelle.nimm_herunter()
        try:
            ziel.lege_drauf(scheibe)
        except UngueltigerZug:
            quelle.lege_drauf(scheibe)
            raise
        self._nummer_des_zuges += 1
        if self._zeigt_jeden_zug:
            von = tuerme(self).index(quelle) + 1
            nach = tuerme(self).index(ziel) + 1
            print(
                words.MOVE(
                    number=self._nummer_des_zuges, disc=scheibe.gib_wert(), source=von, target=nach
                )
            )
            self.zeige_tuerme()

    def zeige_tuerme(self) -> None:
        """Print the towers side by side."""
        print(draw_pegs([werte(turm) for turm in tuerme(self)]), end="\n\n")

    def zeige_jeden_zug(self) -> None:
        """Print the towers now, and again after every move."""
        self._zeigt_jeden_zug = True
        print(words.START())
        self.zeige_tuerme()


def tuerme(spiel: Simulation) -> list[Turm]:
    """Return the three or four towers of a game, from left to right."""
    if hasattr(spiel, "turm4"):
        return [spiel.turm1, spiel.turm2, spiel.turm3, spiel.turm4]
    return [spiel.turm1, spiel.turm2, spiel.turm3]
