"""Ein Turm als verketteter Stapel.

Schreib deinen Code dorthin, wo TODO steht. Führ diese Datei aus, um ihn
auszuprobieren; den Teil ganz unten darfst du ändern, er wird nicht bewertet.
"""

try:
    from hanoi_kit import Element, UngueltigerZug
except ImportError:
    raise SystemExit(
        "Dieses Python findet hanoi_kit nicht.\n"
        "Entpacke die ganze Zip-Datei und lass diese Datei neben dem Ordner hanoi_kit.\n"
        "Fehlt der Ordner? Nimm das Python, in dem hanoi-kit installiert ist, oder\n"
        "bitte deine Lehrkraft um Vorlagen aus `hanoi-kit new --standalone`."
    ) from None


class Turm:
    """Ein Stapel, der nur seine oberste Scheibe kennt; jede Scheibe kennt die
    darunter. Nimm dafür keine Listen, Tupel, Mengen oder Dictionaries, und
    benutze von einem `Element` nur `gib_wert`, `gib_naechstes` und
    `setze_naechstes`.
    """

    def __init__(self) -> None:
        """Der Konstruktor: Ein neuer Turm ist leer."""
        self._oben = None

    def gib_oben(self) -> Element | None:
        """Gib das oberste `Element` zurück und lass es liegen. Beim leeren
        Turm gib `None` zurück.
        """
        return self._oben

    def ist_leer(self) -> bool:
        """Gib `True` zurück, wenn der Turm keine Scheibe hat, und sonst
        `False`.
        """
        return self._oben is None

    def hoehe(self) -> int:
        """Gib die Anzahl der Scheiben zurück."""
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
        if not self.ist_leer() and element.gib_wert() >= self._oben.gib_wert():
            raise UngueltigerZug("Ungültiger Zug")
        element.setze_naechstes(self._oben)
        self._oben = element

    def nimm_herunter(self) -> Element:
        """Nimm das oberste `Element` herunter und gib es zurück. Ist der Turm
        leer, melde das mit `raise UngueltigerZug`.
        """
        if self.ist_leer():
            raise UngueltigerZug("Turm ist leer")
        element = self._oben
        self._oben = element.gib_naechstes()
        return element


if __name__ == "__main__":
    from hanoi_kit.messages import use_language

    use_language("de")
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
            print("Scheibe 5 durfte auf Scheibe 3. Das darf nicht passieren.")
        except UngueltigerZug:
            print("Scheibe 5 wurde abgelehnt, so soll es sein.")
    except NotImplementedError:
        print(
            "In Turm gibt es noch etwas zu schreiben.\n"
            "Such nach TODO und ersetze `raise NotImplementedError` durch deinen Code."
        )
