from hanoi_kit import Element, UngueltigerZug

class Turm:
    def __init__(self) -> None:
        self._oben = None

    def ist_leer(self) -> bool:
        return self._oben is None

    def gib_oben(self):
        """Oberste Scheibe oder None."""
        return self._oben

    def hoehe(self) -> int:
        anzahl = 0
        laeufer = self._oben
        while laeufer is not None:
            laeufer = laeufer.gib_naechstes()
            anzahl += 1
        return anzahl

    def lege_drauf(self, element: Element):
        if not self.ist_leer():
            differenz = self._oben.gib_wert() - element.gib_wert()
            if differenz != 1:
                raise UngueltigerZug(f"Differenz {differenz}")
        element.setze_naechstes(self._oben)
        self._oben = element

    def nimm_herunter(self):
        scheibe = self._oben
        if scheibe is None:
            raise UngueltigerZug("Hier liegt nichts.")
        self._oben = scheibe.gib_naechstes()
        scheibe.setze_naechstes(None)
        return scheibe
