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

    def lege_drauf(self, scheibe):
        if self._oben is None or self._oben.gib_wert() > scheibe.gib_wert():
            scheibe.setze_naechstes(self._oben)
            self._oben = scheibe
        else:
            raise UngueltigerZug("Nur kleinere Scheiben!")

    def nimm_herunter(self):
        try:
            if self.ist_leer():
                raise UngueltigerZug("Keine Scheibe vorhanden")
            weg = self._oben
            self._oben = weg.gib_naechstes()
            return weg
        except UngueltigerZug as ex:
            print("Fehler:", ex)
