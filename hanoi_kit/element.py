"""A disc of the game, and a link in a chain."""

from __future__ import annotations

from hanoi_kit import words


class Element:
    """Has a value and knows its successor. Nobody else touches either."""

    def __init__(self, wert: int) -> None:
        # float lets math.inf through, which makes a handy floor below all discs.
        if not isinstance(wert, int | float):
            raise TypeError(words.NOT_A_NUMBER(given=wert))
        self._wert = wert
        self._naechstes: Element | None = None

    def gib_wert(self) -> int:
        """Return the size of this disc."""
        return self._wert

    def gib_naechstes(self) -> Element | None:
        """Return the successor, or None if there is none."""
        return self._naechstes

    def setze_naechstes(self, element: Element | None) -> None:
        """Make `element` the successor."""
        if element is not None and not isinstance(element, Element):
            raise TypeError(words.NOT_A_SUCCESSOR(given=element))
        self._naechstes = element

    def __repr__(self) -> str:
        return f"Element({self._wert})"
