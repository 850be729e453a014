from hanoi_kit import Element, UngueltigerZug


class ZuGross(UngueltigerZug):
    pass


class Turm:
    def __init__(self):
        self._kopf = None

    def gib_oben(self):
        return self._kopf

    def ist_leer(self):
        return self._kopf is None

    def hoehe(self):
        anzahl = 0
        e = self._kopf
        while e is not None:
            anzahl += 1
            e = e.gib_naechstes()
        return anzahl

    def lege_drauf(self, neu):
        if not self.ist_leer() and neu.gib_wert() >= self._kopf.gib_wert():
            raise ZuGross("zu gross")
        neu.setze_naechstes(self._kopf)
        self._kopf = neu

    def nimm_herunter(self):
        if self.ist_leer():
            raise UngueltigerZug("leer")
        alt = self._kopf
        self._kopf = alt.gib_naechstes()
        alt.setze_naechstes(None)
        return alt
