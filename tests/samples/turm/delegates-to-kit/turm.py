from hanoi_kit import Turm as Stapel

class Turm:
    def __init__(self):
        self._s = Stapel()
    def gib_oben(self):
        return self._s.gib_oben()
    def ist_leer(self):
        return self._s.ist_leer()
    def hoehe(self):
        return self._s.hoehe()
    def lege_drauf(self, e):
        self._s.lege_drauf(e)
    def nimm_herunter(self):
        return self._s.nimm_herunter()
