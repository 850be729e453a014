from hanoi_kit import Element, UngueltigerZug

class Turm:
    def __init__(self):
        self._etagen = {}
    def hoehe(self):
        return len(self._etagen)
    def ist_leer(self):
        return self.hoehe() == 0
    def gib_oben(self):
        return self._etagen.get(self.hoehe())
    def lege_drauf(self, element):
        o = self.gib_oben()
        if o is not None and o.gib_wert() <= element.gib_wert():
            raise UngueltigerZug("zu breit")
        element.setze_naechstes(o)
        self._etagen[self.hoehe() + 1] = element
    def nimm_herunter(self):
        if self.ist_leer():
            raise UngueltigerZug("leer")
        return self._etagen.pop(self.hoehe())
