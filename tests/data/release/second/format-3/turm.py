"""Ein Turm als verketteter Stapel."""

from hanoi_kit import Element, UngueltigerZug


class Turm:
    """Ein Stapel, der nur seine oberste Scheibe kennt; jede Scheibe kennt die
    darunter. Nimm dafür keine Listen, Tupel, Mengen oder Dictionaries, und
    benutze von einem `Element` nur `gib_wert`, `gib_naechstes` und
    `setze_naechstes`.
    """

    def __init__(self) -> None:
        """Der Konstruktor: Ein neuer Turm ist leer."""
        # TODO: Ersetze die nächste Zeile durch deinen Code.
        self._oben: Element | None = None

    def gib_oben(self) -> Element | None:
        """Gib das oberste `Element` zurück und lass es liegen. Beim leeren
        Turm gib `None` zurück.
        """
        # TODO: Ersetze die nächste Zeile durch deinen Code.
        return self._oben

    def ist_leer(self) -> bool:
        """Gib `True` zurück, wenn der Turm keine Scheibe hat, und sonst
        `False`.
        """
        # TODO: Ersetze die nächste Zeile durch deinen Code.
        return self._oben is None

    def hoehe(self) -> int:
        """Gib die Anzahl der Scheiben zurück."""
        # TODO: Ersetze die nächste Zeile durch deinen Code.
        anzahl = 0
        element = self._oben
        while element is not None:
            anzahl += 1
            element = element.gib_naechstes()
        return anzahl

    def lege_drauf(self, element: Element) -> None:
        """Leg `element` obendrauf. Ist es größer als die oberste Scheibe oder
        gleich groß, ändere nichts und melde das mit `raise UngueltigerZug`.
        """
        # TODO: Ersetze die nächste Zeile durch deinen Code.
        if self._oben is not None and element.gib_wert() >= self._oben.gib_wert():
            raise UngueltigerZug("Only a smaller disc may go on top.")
        element.setze_naechstes(self._oben)
        self._oben = element

    def nimm_herunter(self) -> Element:
        """Nimm das oberste `Element` herunter und gib es zurück. Ist der Turm
        leer, melde das mit `raise UngueltigerZug`.
        """
        # TODO: Ersetze die nächste Zeile durch deinen Code.
        if self._oben is None:
            raise UngueltigerZug("The tower is empty.")
        element = self._oben
        self._oben = element.gib_naechstes()
        element.setze_naechstes(None)
        return element


# Führ die Datei zum Ausprobieren aus. Dieser Teil wird nicht bewertet.
if __name__ == "__main__":
    from hanoi_kit.probelauf import erwarte, probelauf, vergleiche

    with probelauf("de"):  # erklärt Fehler und stoppt Endlosschleifen
        stapel = Turm()
        vergleiche(stapel.ist_leer(), True)
        stapel.lege_drauf(Element(3))
        stapel.lege_drauf(Element(1))
        vergleiche(stapel.gib_oben().gib_wert(), 1)
        vergleiche(stapel.hoehe(), 2)
        vergleiche(stapel.nimm_herunter().gib_wert(), 1)
        with erwarte(UngueltigerZug):
            stapel.lege_drauf(Element(5))
