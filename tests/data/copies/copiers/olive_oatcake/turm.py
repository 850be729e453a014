"""A tower as a linked stack.

Write your code where it says TODO. Run this file to try it out; the part at
the bottom is yours to change, and is not graded.
"""

try:
    from hanoi_kit import Element, UngueltigerZug
except ImportError:
    raise SystemExit(
        "This Python cannot find hanoi_kit.\n"
        "Unpack the whole handout, and keep this file next to its folder hanoi_kit.\n"
        "No such folder? Use the Python that has hanoi-kit, or ask your teacher\n"
        "for a handout made with `hanoi-kit new --standalone`."
    ) from None


class Turm:
    """A stack that knows only its top disc; each disc knows the one below it.
    Keep the discs in no list, tuple, set or dictionary, and reach into an
    `Element` only through `gib_wert`, `gib_naechstes` and `setze_naechstes`.
    """

    def __init__(self) -> None:
        """The constructor: a new tower is empty."""
        self.top = None

    def gib_oben(self) -> Element | None:
        """Return the top `Element` and leave it there, or `None` if the tower
        is empty.
        """
        return self.top

    def ist_leer(self) -> bool:
        """Return `True` if the tower has no disc, and else `False`."""
        return self.top is None

    def hoehe(self) -> int:
        """Return the number of discs."""
        return self._count_from(self.top)

    def _count_from(self, node):
        # recursive: one disc plus whatever is under it
        if node is None:
            return 0
        return 1 + self._count_from(node.gib_naechstes())

    def lege_drauf(self, element: Element) -> None:
        """Put `element` on top. If it is larger than the top disc or of the
        same size, change nothing and `raise UngueltigerZug`.
        """
        # an empty peg takes anything, so act like the floor is endless
        limit = float("inf") if self.top is None else self.top.gib_wert()
        if element.gib_wert() >= limit:
            raise UngueltigerZug("Rule 2 broken: smaller discs only, please")
        element.setze_naechstes(self.top)
        self.top = element

    def nimm_herunter(self) -> Element:
        """Take the top `Element` off and return it. If the tower is empty,
        `raise UngueltigerZug`.
        """
        if self.top is None:
            raise UngueltigerZug("Bare peg, nothing to lift")
        lifted, self.top = self.top, self.top.gib_naechstes()
        return lifted


if __name__ == "__main__":
    from hanoi_kit.messages import use_language

    use_language("en")
    try:
        stapel = Turm()
        print(f"{stapel.ist_leer() = }")  # True
        stapel.lege_drauf(Element(3))
        stapel.lege_drauf(Element(1))
        print(f"{stapel.hoehe() = }")  # 2
        print(f"{stapel.nimm_herunter() = }")  # Element(1)
        print(f"{stapel.gib_oben() = }")  # Element(3)
        try:
            stapel.lege_drauf(Element(5))
            print("Disc 5 went on disc 3. That must not happen.")
        except UngueltigerZug:
            print("Disc 5 was refused, as it should be.")
    except NotImplementedError:
        print(
            "There is still something to write in Turm.\n"
            "Look for TODO, and replace `raise NotImplementedError` with your code."
        )
