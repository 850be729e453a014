"""A disc that knows the next one."""


class Element:
    """A disc: it has a value and knows its successor. Both are private, so the
    name of every attribute starts with an underscore.
    """

    def __init__(self, wert: int) -> None:
        """The constructor: remember `wert`. There is no successor yet."""
        # TODO: Replace the next line with your code.
        self._wert = wert
        self._naechstes: Element | None = None

    def gib_wert(self) -> int:
        """Return the value."""
        # TODO: Replace the next line with your code.
        return self._wert

    def gib_naechstes(self) -> "Element | None":
        """Return the successor, or `None` if there is none."""
        # TODO: Replace the next line with your code.
        return self._naechstes

    def setze_naechstes(self, element: "Element | None") -> None:
        """Make `element` the successor. It may also be `None`."""
        # TODO: Replace the next line with your code.
        self._naechstes = element


# Run this file to try your code. This part is yours, and is not graded.
if __name__ == "__main__":
    from hanoi_kit.probelauf import probelauf, vergleiche

    with probelauf("en"):  # explains errors, and stops endless loops
        klein = Element(1)
        gross = Element(2)
        vergleiche(klein.gib_wert(), 1)
        vergleiche(klein.gib_naechstes(), None)
        klein.setze_naechstes(gross)
        vergleiche(klein.gib_naechstes().gib_wert(), 2)
