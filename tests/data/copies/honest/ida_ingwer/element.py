"""Eine Scheibe, die die nächste kennt.

Schreib deinen Code dorthin, wo TODO steht. Führ diese Datei aus, um ihn
auszuprobieren; den Teil ganz unten darfst du ändern, er wird nicht bewertet.
"""


class Element:
    """Eine Scheibe: Sie hat einen Wert und kennt ihren Nachfolger. Beides ist
    privat, deshalb beginnt der Name jedes Attributs mit einem Unterstrich.
    """

    def __init__(self, wert: int) -> None:
        """Der Konstruktor: Merk dir `wert`. Einen Nachfolger gibt es noch
        nicht.
        """
        self._wert = wert
        self._naechstes = None

    def gib_wert(self) -> int:
        """Gib den Wert zurück."""
        return self._wert

    def gib_naechstes(self) -> "Element | None":
        """Gib den Nachfolger zurück, oder `None`, wenn es keinen gibt."""
        return self._naechstes

    def setze_naechstes(self, element: "Element | None") -> None:
        """Mach `element` zum Nachfolger. Es darf auch `None` sein."""
        self._naechstes = element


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
            "In Element gibt es noch etwas zu schreiben.\n"
            "Such nach TODO und ersetze `raise NotImplementedError` durch deinen Code."
        )
