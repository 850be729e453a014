"""A queue as a chain of elements

In a queue, whoever came first leaves first. Build it from the kit's `Element`s: each one knows
the one that came after it, and the queue knows only the first and the last.
"""

from hanoi_kit import Element


class LeereSchlange(Exception):
    """There is nothing to take from the queue."""


class Schlange:
    """A queue of elements.

    >>> schlange = Schlange()
    >>> schlange.stelle_an(Element(4))
    >>> schlange.stelle_an(Element(7))
    >>> schlange.laenge()
    2
    >>> schlange.bediene()
    Element(4)
    >>> schlange.laenge()
    1
    """

    def __init__(self) -> None:
        """A new queue is empty."""
        # TODO: Ersetze die nächste Zeile durch deinen Code.
        self._erstes: Element | None = None
        self._letztes: Element | None = None

    def laenge(self) -> int:
        """Return the number of elements."""
        # TODO: Ersetze die nächste Zeile durch deinen Code.
        anzahl = 0
        element = self._erstes
        while element is not None:
            anzahl += 1
            element = element.gib_naechstes()
        return anzahl

    def stelle_an(self, element: Element) -> None:
        """Put `element` at the end, as the successor of the last one."""
        # TODO: Ersetze die nächste Zeile durch deinen Code.
        element.setze_naechstes(None)
        if self._letztes is None:
            self._erstes = element
        else:
            self._letztes.setze_naechstes(element)
        self._letztes = element

    def bediene(self) -> Element:
        """Take the first element out and return it. If there is none, raise `LeereSchlange`."""
        # TODO: Ersetze die nächste Zeile durch deinen Code.
        if self._erstes is None:
            raise LeereSchlange("The queue is empty.")
        element = self._erstes
        self._erstes = element.gib_naechstes()
        if self._erstes is None:
            self._letztes = None
        return element


# Führ die Datei zum Ausprobieren aus. Dieser Teil wird nicht bewertet.
if __name__ == "__main__":
    from hanoi_kit.probelauf import probelauf

    with probelauf("de"):  # erklärt Fehler und stoppt Endlosschleifen
        schlange = Schlange()
        schlange.stelle_an(Element(4))
        schlange.stelle_an(Element(7))
        print(schlange.laenge())  # 2
        print(schlange.bediene())  # Element(4)
        print(schlange.laenge())  # 1
