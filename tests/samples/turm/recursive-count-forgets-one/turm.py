from hanoi_kit import Element, UngueltigerZug

def laenge(kette):
    if kette is None:
        return 0
    return laenge(kette.gib_naechstes())

class Turm:
    def __init__(self):
        self._oben = None

    def gib_oben(self): return self._oben
    def ist_leer(self): return self._oben is None
    def hoehe(self): return laenge(self._oben)

    def lege_drauf(self, scheibe):
        if self._oben is None or self._oben.gib_wert() > scheibe.gib_wert():
            scheibe.setze_naechstes(self._oben)
            self._oben = scheibe
        else:
            raise UngueltigerZug("Nur kleinere Scheiben!")

    def nimm_herunter(self):
        scheibe = self._oben
        if scheibe is None:
            raise UngueltigerZug("Hier liegt nichts.")
        self._oben = scheibe.gib_naechstes()
        scheibe.setze_naechstes(None)
        return scheibe
