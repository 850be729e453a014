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

    def lege_drauf(self, neu):
        vorher, alter_link = self._oben, neu.gib_naechstes()
        neu.setze_naechstes(vorher)
        self._oben = neu
        if vorher is not None and vorher.gib_wert() <= neu.gib_wert():
            self._oben = vorher  # rollback
            neu.setze_naechstes(alter_link)
            raise UngueltigerZug("zurückgenommen")

    def nimm_herunter(self):
        scheibe = self._oben
        if scheibe is None:
            raise UngueltigerZug("Hier liegt nichts.")
        self._oben = scheibe.gib_naechstes()
        scheibe.setze_naechstes(None)
        return scheibe
