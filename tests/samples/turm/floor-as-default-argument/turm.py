from hanoi_kit import Element, UngueltigerZug

class Turm:
    def __init__(self, anker=Element(0)):
        self._anker = anker

    def gib_oben(self):
        return self._anker.gib_naechstes()

    def ist_leer(self):
        return self.gib_oben() is None

    def hoehe(self):
        h, e = 0, self._anker
        while (e := e.gib_naechstes()) is not None:
            h += 1
        return h

    def lege_drauf(self, neu):
        alt = self.gib_oben()
        if alt and alt.gib_wert() <= neu.gib_wert():
            raise UngueltigerZug("zu groß")
        neu.setze_naechstes(alt)
        self._anker.setze_naechstes(neu)

    def nimm_herunter(self):
        alt = self.gib_oben()
        if alt is None:
            raise UngueltigerZug("leer")
        self._anker.setze_naechstes(alt.gib_naechstes())
        return alt
