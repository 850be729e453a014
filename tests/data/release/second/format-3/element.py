"""Eine Scheibe, die die nächste kennt."""


class Element:
    """Eine Scheibe: Sie hat einen Wert und kennt ihren Nachfolger. Beides ist
    privat, deshalb beginnt der Name jedes Attributs mit einem Unterstrich.
    """

    def __init__(self, wert: int) -> None:
        """Der Konstruktor: Merk dir `wert`. Einen Nachfolger gibt es noch
        nicht.
        """
        # TODO: Ersetze die nächste Zeile durch deinen Code.
        self._wert = wert
        self._naechstes: Element | None = None

    def gib_wert(self) -> int:
        """Gib den Wert zurück."""
        # TODO: Ersetze die nächste Zeile durch deinen Code.
        return self._wert

    def gib_naechstes(self) -> "Element | None":
        """Gib den Nachfolger zurück, oder `None`, wenn es keinen gibt."""
        # TODO: Ersetze die nächste Zeile durch deinen Code.
        return self._naechstes

    def setze_naechstes(self, element: "Element | None") -> None:
        """Mach `element` zum Nachfolger. Es darf auch `None` sein."""
        # TODO: Ersetze die nächste Zeile durch deinen Code.
        self._naechstes = element


# Führ die Datei zum Ausprobieren aus. Dieser Teil wird nicht bewertet.
if __name__ == "__main__":
    from hanoi_kit.probelauf import probelauf, vergleiche

    with probelauf("de"):  # erklärt Fehler und stoppt Endlosschleifen
        klein = Element(1)
        gross = Element(2)
        vergleiche(klein.gib_wert(), 1)
        vergleiche(klein.gib_naechstes(), None)
        klein.setze_naechstes(gross)
        vergleiche(klein.gib_naechstes().gib_wert(), 2)
