"""A tower of discs, built as a linked stack."""

from hanoi_kit import words
from hanoi_kit.element import Element
from hanoi_kit.errors import UngueltigerZug


class Turm:
    """Knows only its top disc. Each disc knows the one below it."""

    def __init__(self, nummer: int | None = None) -> None:
        self._nummer = nummer
        self._oben: Element | None = None

    def gib_oben(self) -> Element | None:
        """Return the top disc, or None if the tower is empty."""
        return self._oben

    def ist_leer(self) -> bool:
        """Tell whether the tower has no disc."""
        return self._oben is None

    def hoehe(self) -> int:
        """Count the discs by following the links."""
        anzahl = 0
        element = self._oben
        while element is not None:
            anzahl += 1
            element = element.gib_naechstes()
        return anzahl

    def lege_drauf(self, element: Element) -> None:
        """Put a disc on top. It must be smaller than the disc that lies there."""
        if not isinstance(element, Element):
            raise TypeError(words.NOT_AN_ELEMENT(given=element))
        if self._oben is not None and element.gib_wert() >= self._oben.gib_wert():
            raise UngueltigerZug(
                words.DOES_NOT_FIT(disc=element.gib_wert(), top=self._oben.gib_wert())
            )
        element.setze_naechstes(self._oben)
        self._oben = element

    def nimm_herunter(self) -> Element:
        """Take the top disc off and return it."""
        if self._oben is None:
            raise UngueltigerZug(words.NOTHING_TO_TAKE())
        element = self._oben
        self._oben = element.gib_naechstes()
        element.setze_naechstes(None)
        return element

    def __repr__(self) -> str:
        name = "Turm" if self._nummer is None else f"Turm {self._nummer}"
        return f"{name} {werte(self)}"


def werte(turm: Turm) -> list[int]:
    """Return the values of a tower from the bottom to the top, to print or draw it."""
    von_oben = []
    element = turm.gib_oben()
    while element is not None:
        von_oben.append(element.gib_wert())
        element = element.gib_naechstes()
    return von_oben[::-1]
