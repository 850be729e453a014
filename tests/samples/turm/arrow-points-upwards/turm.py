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

    def lege_drauf(self, element):
        if self.ist_leer():
            self._oben = element
        elif element.gib_wert() < self._oben.gib_wert():
            self._oben.setze_naechstes(element)
            self._oben = element
        else:
            raise UngueltigerZug("Scheibe zu groß")

    def nimm_herunter(self):
        scheibe = self._oben
        if scheibe is None:
            raise UngueltigerZug("Hier liegt nichts.")
        self._oben = scheibe.gib_naechstes()
        scheibe.setze_naechstes(None)
        return scheibe
