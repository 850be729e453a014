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
        self._oberstes = None

    def gib_oben(self) -> Element | None:
        """Gib das oberste `Element` zurück und lass es liegen. Beim leeren
        Turm gib `None` zurück.
        """
        return self._oberstes

    def ist_leer(self) -> bool:
        """Gib `True` zurück, wenn der Turm keine Scheibe hat, und sonst
        `False`.
        """
        return self._oberstes == None

    def hoehe(self) -> int:
        """Gib die Anzahl der Scheiben zurück."""
        # Scheiben zählen
        n = 0
        akt = self._oberstes
        while akt != None:
            n += 1
            akt = akt.gib_naechstes()
        return n

    def lege_drauf(self, element: Element) -> None:
        """Leg `element` obendrauf. Ist es größer als die oberste Scheibe oder
        gleich groß, ändere nichts und melde das mit `raise UngueltigerZug`.
        """
        if not self.ist_leer() and element.gib_wert() >= self._oberstes.gib_wert():
            raise UngueltigerZug("zu groß")
        element.setze_naechstes(self._oberstes)
        self._oberstes = element

    def nimm_herunter(self) -> Element:
        """Nimm das oberste `Element` herunter und gib es zurück. Ist der Turm
        leer, melde das mit `raise UngueltigerZug`.
        """
        if self.ist_leer():
            raise UngueltigerZug("leer")
        alt = self._oberstes
        self._oberstes = alt.gib_naechstes()
        return alt
