from hanoi_kit import Element, UngueltigerZug

class Turm:
    def __init__(self):
        self._oben = None

    def gib_oben(self):
        return self._oben

    def ist_leer(self):
        return self._oben is None

    def hoehe(self):
        return 0 if self.ist_leer() else self._oben.gib_wert()

    def lege_drauf(self, e):
        if self._oben is not None and e.gib_wert() >= self._oben.gib_wert():
            raise Exception("UngueltigerZug")
        e.setze_naechstes(self._oben)
        self._oben = e

    def nimm_herunter(self):
        scheibe = self._oben
        if scheibe is None:
            raise UngueltigerZug("Hier liegt nichts.")
        self._oben = scheibe.gib_naechstes()
        scheibe.setze_naechstes(None)
        return scheibe
