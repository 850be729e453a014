from hanoi_kit import Element, UngueltigerZug


class Turm:
    def __init__(self):
        self._kopf = None

    def gib_oben(self):
        return self._kopf

    def ist_leer(self):
        return self._kopf is None

    def hoehe(self):
        return sum(1 for _ in self)

    def __iter__(self):
        e = self._kopf
        while e:
            yield e
            e = e.gib_naechstes()

    def lege_drauf(self, neu):
        if not self.ist_leer() and neu.gib_wert() >= self._kopf.gib_wert():
            raise UngueltigerZug("zu gross")
        neu.setze_naechstes(self._kopf)
        self._kopf = neu

    def nimm_herunter(self):
        if self.ist_leer():
            raise UngueltigerZug("leer")
        alt = self._kopf
        self._kopf = alt.gib_naechstes()
        alt.setze_naechstes(None)
        return alt
