from hanoi_kit import UngueltigerZug


class Turm:
    def __init__(self):
        self._s = ()

    def gib_oben(self):
        return self._s[-1] if self._s else None

    def ist_leer(self):
        return not self._s

    def hoehe(self):
        return len(self._s)

    def lege_drauf(self, e):
        if self._s and e.gib_wert() >= self._s[-1].gib_wert():
            raise UngueltigerZug("passt nicht")
        e.setze_naechstes(self.gib_oben())
        self._s += (e,)

    def nimm_herunter(self):
        if not self._s:
            raise UngueltigerZug("leer")
        e, self._s = self._s[-1], self._s[:-1]
        return e
