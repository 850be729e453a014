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
        raise NotImplementedError

    def gib_oben(self) -> Element | None:
        """Gib das oberste `Element` zurück und lass es liegen. Beim leeren
        Turm gib `None` zurück.
        """
        # TODO: Ersetze die nächste Zeile durch deinen Code.
        raise NotImplementedError

    def ist_leer(self) -> bool:
        """Gib `True` zurück, wenn der Turm keine Scheibe hat, und sonst
        `False`.
        """
        # TODO: Ersetze die nächste Zeile durch deinen Code.
        raise NotImplementedError

    def hoehe(self) -> int:
        """Gib die Anzahl der Scheiben zurück."""
        # TODO: Ersetze die nächste Zeile durch deinen Code.
        raise NotImplementedError

    def lege_drauf(self, element: Element) -> None:
        """Leg `element` obendrauf. Ist es größer als die oberste Scheibe oder
        gleich groß, ändere nichts und melde das mit `raise UngueltigerZug`.
        """
        # TODO: Ersetze die nächste Zeile durch deinen Code.
        raise NotImplementedError

    def nimm_herunter(self) -> Element:
        """Nimm das oberste `Element` herunter und gib es zurück. Ist der Turm
        leer, melde das mit `raise UngueltigerZug`.
        """
        # TODO: Ersetze die nächste Zeile durch deinen Code.
        raise NotImplementedError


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
