from hanoi_kit import Element, UngueltigerZug


class Turm:
    def __init__(self):
        self._anker = Element(0)

    def gib_oben(self):
        return self._anker.gib_naechstes()

    def ist_leer(self):
        return self._anker.gib_naechstes() is None

    def hoehe(self):
        anzahl = 0
        e = self._anker.gib_naechstes()
        while e is not None:
            anzahl += 1
            e = e.gib_naechstes()
        return anzahl

    def lege_drauf(self, neu):
        if not self.ist_leer() and neu.gib_wert() >= self._anker.gib_naechstes().gib_wert():
            raise UngueltigerZug("zu gross")
        neu.setze_naechstes(self._anker.gib_naechstes())
        self._anker.setze_naechstes(neu)

    def nimm_herunter(self):
        if self.ist_leer():
            raise UngueltigerZug("leer")
        alt = self._anker.gib_naechstes()
        self._anker.setze_naechstes(alt.gib_naechstes())
        alt.setze_naechstes(None)
        return alt
