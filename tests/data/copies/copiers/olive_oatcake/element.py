"""A disc that knows the next one.

Write your code where it says TODO. Run this file to try it out; the part at
the bottom is yours to change, and is not graded.
"""


class Element:
    """A disc: it has a value and knows its successor. Both are private, so the
    name of every attribute starts with an underscore.
    """

    def __init__(self, wert: int) -> None:
        """The constructor: remember `wert`. There is no successor yet."""
        self._val = wert  # width of the disc
        self._next = None  # a fresh disc is not resting on anything

    def gib_wert(self) -> int:
        """Return the value."""
        return self._val

    def gib_naechstes(self) -> "Element | None":
        """Return the successor, or `None` if there is none."""
        return self._next

    def setze_naechstes(self, element: "Element | None") -> None:
        """Make `element` the successor. It may also be `None`."""
        self._next = element


if __name__ == "__main__":
    try:
        klein = Element(1)
        gross = Element(2)
        print(f"{klein.gib_wert() = }")  # 1
        print(f"{klein.gib_naechstes() = }")  # None
        klein.setze_naechstes(gross)
        print(f"{klein.gib_naechstes() is gross = }")  # True
    except NotImplementedError:
        print(
            "There is still something to write in Element.\n"
            "Look for TODO, and replace `raise NotImplementedError` with your code."
        )
